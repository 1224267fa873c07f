"""Text."""

import math
import re
from typing import Literal

from panda3d import core

from funfair.art.colour import Colour
from funfair.view.glsl import shader
from funfair.view.ui import theme
from funfair.view.ui.system_fonts import language_of
from funfair.view.ui.widgets import Widget

Align = Literal["left", "centre", "right"]

_ALIGNMENTS: dict[Align, Literal[0, 1, 2]] = {
    "left": core.TextNode.A_left,
    "centre": core.TextNode.A_center,
    "right": core.TextNode.A_right,
}
# Panda3D reads control characters as markup, and cannot hold the surrogates of an undecodable file name.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\ud800-\udfff]")
_NOT_IN_BOLD = re.compile("[\u0370-\u052f]")  # Greek and Cyrillic
_CAP_HEIGHT = 0.66
_HUGE_FROM = 64


class Label(Widget):
    """Plain text, whose first line is centred on `y`. It wraps at `wrap`, or is cut short to fit in `room`."""

    __slots__ = "_face", "_given", "_room", "_size", "_text"

    def __init__(
        self,
        parent: core.NodePath,
        text: str,
        x: float = 0,
        y: float = 0,
        size: float = 32,
        colour: Colour | str = theme.TEXT,
        align: Align = "left",
        *,
        bold: bool = False,
        wrap: float | None = None,
        room: float | None = None,
    ) -> None:
        self._text = core.TextNode("label")
        self._face = "body" if not bold else "huge" if size >= _HUGE_FROM else "bold"
        self._text.set_font(theme.font(self._face))
        self._text.set_align(_ALIGNMENTS[align])
        if wrap:
            self._text.set_wordwrap(wrap / size)
        super().__init__(core.NodePath(self._text), parent, x, y - size * _CAP_HEIGHT / 2)
        self.node.set_scale(size)
        self.node.set_shader(shader("ui", "TEXT"))
        self._size, self._room, self._given = size, room or math.inf, ""
        self.paint(colour)
        self.write(text)

    @property
    def text(self) -> str:
        return self._given

    @text.setter
    def text(self, text: str) -> None:
        self.write(text)

    @property
    def width(self) -> float:
        return self._text.get_width() * self._size if self._given else 0.0  # Panda3D measures only what was set

    @property
    def height(self) -> float:
        return self._text.get_height() * self._size if self._given else 0.0

    def write(self, text: str) -> bool:
        """Returns whether that changed it."""
        if text == self._given:
            return False
        self._given, shown = text, _UNPRINTABLE.sub(" ", text[:2000])
        self._text.set_font(theme.font(language_of(shown) or ("body" if _NOT_IN_BOLD.search(shown) else self._face)))
        self._text.set_wtext(shown)
        while self.width > self._room and len(shown) > 1:
            shown = shown[: min(int(len(shown) * self._room / self.width), len(shown) - 1)]
            self._text.set_wtext(f"{shown}…")
        return True
