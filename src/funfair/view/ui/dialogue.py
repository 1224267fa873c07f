"""A line of a conversation, under its speaker's name."""

from panda3d import core

from funfair.art.colour import Colour
from funfair.systems.dialogue.lines import LETTERS_A_SECOND
from funfair.view.ui import theme
from funfair.view.ui.label import Label
from funfair.view.ui.slabs import Slabs

_WIDTH, _HEIGHT, _MIDDLE = 1500, 190, 135
_LONG = 200  # letters, past which the type is smaller


class Dialogue:
    """It stands on its parent. The words appear a whole one at a time, so that none jumps to the next line."""

    def __init__(self, parent: core.NodePath) -> None:
        self.node = parent.attach_new_node("dialogue")
        left, top = -_WIDTH / 2, _MIDDLE + _HEIGHT / 2
        self._slabs = Slabs(self.node, lean=0.12)
        self._speaker = Label(self.node, "", left + 60, top + 4, 44, theme.INK, bold=True, room=700)
        self._words = [Label(self.node, "", left + 60, top - 22 - size, size, wrap=_WIDTH - 120) for size in (40, 28)]
        self._prompt = Label(self.node, "", -left - 40, _MIDDLE - _HEIGHT / 2 + 24, 27, theme.QUIET, "right")

    def say(self, speaker: str, words: str, seconds: float, colour: Colour = theme.ACCENT, prompt: str = "") -> None:
        """`seconds` is how long it has been up. With no speaker, it is narration."""
        end = words.find(" ", int(seconds * LETTERS_A_SECOND))
        for small, label in enumerate(self._words):
            label.write((words if end < 0 else words[:end]) * (small == (len(words) > _LONG)))
            label.paint(theme.TEXT if speaker else theme.COOL)
        self._speaker.write(speaker)
        self._prompt.write(prompt)
        left, top = -_WIDTH / 2, _MIDDLE + _HEIGHT / 2
        self._slabs.place(
            [
                (left, _MIDDLE, _WIDTH, _HEIGHT, theme.INK, 0.9),
                (left + 11, top, _WIDTH, 5, colour, 1),
                (left + 34, top + 4, (self._speaker.width + 56) * bool(speaker), 58, colour, 1),
            ]
        )
