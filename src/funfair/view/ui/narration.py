"""A page of a story, which fades in line by line. `funfair.systems.narration` does the timing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from panda3d import core

from funfair.art.colour import Colour
from funfair.view.geometry import set_shown
from funfair.view.ui import theme
from funfair.view.ui.label import Label
from funfair.view.ui.widgets import Panel

_SIZE, _GAP, _PADDING, _PROMPT_ROOM = 40, 26, 48, 56
_TALLEST = 940  # a longer page is shrunk to fit


class Paragraph(NamedTuple):
    text: str
    colour: Colour = theme.TEXT
    note: str = ""  # in small type below it, such as a source


class Narration:
    """Once all its lines are up, its middle is at `node`."""

    def __init__(self, parent: core.NodePath) -> None:
        self.node = parent.attach_new_node("narration")
        self.height = 0.0
        self._board = self.node.attach_new_node("board")
        self._back = Panel(self._board, 0, 0, 1, 1, alpha=0.9, cut=26)
        self._prompt = Label(self._board, "", 0, 0, 34, theme.ACCENT, "right", bold=True)
        self._lines: list[core.NodePath] = []
        self._width, self._depths = 0.0, [0.0]  # of the board, with each number of lines up
        self._shown: tuple[float, float] | None = None
        self.node.hide()

    def open(self, paragraphs: Sequence[Paragraph], width: float = 1000) -> None:
        for line in self._lines:
            line.remove_node()
        self._lines, self._shown, left, down = [], None, -width / 2, float(_PADDING + _SIZE // 2)
        self._width, self._depths = width + 2 * _PADDING, [down]
        for text, colour, note in paragraphs:
            line = self._board.attach_new_node("line")
            words = Label(line, text, left, -down, _SIZE, colour, wrap=width)
            down += words.height
            if note:
                down += Label(line, note, left, -down, 30, theme.QUIET, room=width).height
            down += _GAP
            self._lines.append(line)
            self._depths.append(down)
        height = self._depths[-1] = down + _PROMPT_ROOM
        self._prompt.node.set_pos(width / 2, 0, -down - 14)
        scale = min(_TALLEST / height, 1)
        self.height = scale * height
        self._board.set_scale(scale)
        self._board.set_z(self.height / 2)

    def draw(self, lines_up: float, prompt: str = "", opacity: float = 1.0) -> None:
        """With `lines_up` at 2.5, two are up and the third is half way. `prompt` is for when they have been read."""
        self._prompt.write(prompt)
        # In steps, since each new alpha is a new render state.
        shown = round(lines_up * 32) / 32, round(opacity * 32) / 32 * bool(self._lines)
        if shown == self._shown:
            return
        self._shown = shown
        self.node.set_alpha_scale(shown[1])
        set_shown(self.node, shown[1] > 0)
        whole, part = divmod(shown[0], 1)
        depth = float(np.interp(whole + min(3 * part, 1), range(len(self._depths)), self._depths))  # ahead of its line
        self._back.resize(self._width, depth)
        self._back.node.set_z(-depth / 2)
        for index, line in enumerate(self._lines):
            line.set_alpha_scale(min(max(shown[0] - index, 0), 1))
