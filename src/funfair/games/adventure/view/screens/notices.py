"""Words that come and go: what was found or refused, and what is said in passing."""

from collections import deque
from typing import NamedTuple

from panda3d import core
from PIL.Image import Image

from funfair.art.colour import Colour
from funfair.view.geometry import set_shown
from funfair.view.ui import Canvas, Label, Panel, theme
from funfair.view.ui.picture import Picture

_ROWS, _PITCH, _LASTS = 4, 66, 3.6
_WRAP, _WRAP_IN_VR = 1150, 820


class Notice(NamedTuple):
    text: str
    colour: Colour = theme.TEXT
    picture: Image | None = None


class _Row:
    def __init__(self, parent: core.NodePath) -> None:
        self.node, self.text, self.left = parent.attach_new_node("notice"), "", 0.0
        self._back = Panel(self.node, 0, 0, 1, 1, alpha=0.72)
        self._picture, self._label = Picture(self.node, 40, 0, 54), Label(self.node, "", 0, 0, 30, room=1100)
        self.node.hide()

    def write(self, notice: Notice) -> None:
        self.text, self.left, indent = notice.text, _LASTS, 78 if notice.picture else 22
        self._picture.show(notice.picture)
        self._label.write(notice.text)
        self._label.paint(notice.colour)
        self._label.node.set_x(indent)
        self._back.resize(width := indent + self._label.width + 26, _PITCH - 8)
        self._back.node.set_x(width / 2)


class Notices:
    """A short column at the left. More than it holds wait their turn."""

    def __init__(self, canvas: Canvas, parent: core.NodePath) -> None:
        side = canvas.anchor(parent, -1, 0)
        self._rows, self._waiting = [_Row(side) for _ in range(_ROWS)], deque[Notice](maxlen=20)

    def add(self, notice: Notice) -> None:
        if same := next(
            (row for row in self._rows if row.left > 0 and row.text == notice.text and not notice.picture), None
        ):
            same.left = _LASTS - 0.15
        else:
            self._waiting.append(notice)

    def clear(self) -> None:
        self._waiting.clear()
        for row in self._rows:
            row.left = min(row.left, 1e-6)

    def draw(self, dt: float) -> None:
        writes = bool(self._waiting)  # one a frame, since setting type is slow
        for index, row in enumerate(self._rows):
            if row.left <= 0 and writes:
                row.write(self._waiting.popleft())
                writes = False
            if row.left > 0:
                row.left -= dt + 1e-5
                away = max(1 - (_LASTS - row.left) / 0.15, 0) ** 2
                row.node.set_pos(40 - 200 * away, 0, 130 - _PITCH * index)
                row.node.set_alpha_scale(round(min(row.left / 0.3, 1), 1))
                set_shown(row.node, row.left > 0)


class Aside:
    """A remark that does not stop play. One that begins with a name and a colon has that name picked out."""

    def __init__(self, canvas: Canvas, parent: core.NodePath) -> None:
        self.node, self._left = canvas.anchor(parent, 0, -1).attach_new_node("aside"), 0.0
        self._back = Panel(self.node, 0, 0, 1, 1, alpha=0.72)
        self._speaker = Label(self.node, "", 0, 0, 26, theme.ACCENT, "centre", bold=True)
        self._words = Label(self.node, "", 0, -38, 32, align="centre", wrap=_WRAP_IN_VR if canvas.floating else _WRAP)
        self.node.hide()

    def say(self, line: str) -> None:
        speaker, colon, words = line.partition(": ")
        speaker, words = (speaker, words) if colon and len(speaker) < 20 else ("", line)
        self._speaker.write(speaker)
        self._words.write(words)
        self._back.resize(self._words.width + 70, self._words.height + 26 + 36 * bool(speaker))
        self._back.node.set_z(-self._words.height / 2 - 22 + 18 * bool(speaker))
        self._left = 3 + len(words) / 18 if words else 0.0

    def draw(self, dt: float, floor: float) -> None:
        if self._left > 0 or not self.node.is_hidden():
            self._left -= dt
            self.node.set_z(floor + self._words.height + 40)
            set_shown(self.node, self._left > 0)
