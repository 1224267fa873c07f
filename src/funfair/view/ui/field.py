"""A line of text that is being typed."""

import math

from panda3d import core

from funfair.view.ui import theme
from funfair.view.ui.label import Label
from funfair.view.ui.widgets import Panel

FIELD_HEIGHT = 92
_PADDING = 28
_MOST_SHOWN = 200  # characters, which is more than any field has room for
_PULSE_SECONDS = 1.2


class Field:
    """Its top left corner is at (x, y). Of a text that does not fit, it shows the end."""

    __slots__ = ("_caret", "_label", "_left", "_room", "_still_for", "shown")

    def __init__(self, parent: core.NodePath, x: float, y: float, width: float, size: float = 44) -> None:
        middle = y - FIELD_HEIGHT / 2
        Panel(parent, x + width / 2, middle, width, FIELD_HEIGHT, alpha=0.95)
        Panel(parent, x + width / 2, middle, width, FIELD_HEIGHT, theme.COOL, 1, outline=3)
        self._left, self._room = x + _PADDING, width - 2 * _PADDING
        self._label = Label(parent, "", self._left, middle, size)
        self._caret = Panel(parent, self._left, middle, 5, FIELD_HEIGHT - 36, theme.ACCENT, 1, cut=0)
        self.shown = ""
        self._still_for = 0.0

    def write(self, text: str) -> None:
        self.shown = text = text[-_MOST_SHOWN:]
        while (width := self._measure(self.shown)) > self._room:
            text = text[max(int(len(text) * (1 - self._room / width)), 1) :]
            self.shown = f"…{text}"
        self._label.write(self.shown)
        self._caret.node.set_x(self._left + width + 6)
        self._still_for = 0.0

    def update(self, dt: float) -> None:
        self._still_for += dt
        self._caret.paint(theme.ACCENT, round(0.6 + 0.4 * math.cos(self._still_for * math.tau / _PULSE_SECONDS), 1))

    def _measure(self, text: str) -> float:
        """With the spaces at its end, which a label's width leaves out."""
        self._label.write("|")
        bar = self._label.width
        self._label.write(f"{text}|")
        return self._label.width - bar
