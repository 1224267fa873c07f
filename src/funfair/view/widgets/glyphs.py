"""Icons on one sheet, and any number of them drawn in one call."""

from collections.abc import Mapping
from functools import cache

import font_source_sans_pro
import numpy as np
from numpy.typing import ArrayLike
from panda3d import core
from PIL import Image, ImageDraw, ImageFont, ImageOps

from funfair.systems.atlas import MOST_MARKERS
from funfair.view.geometry import set_members
from funfair.view.glsl import shader
from funfair.view.ui.picture import load_image
from funfair.view.ui.widgets import Widget, square_node
from funfair.view.widgets.drawings import STOCK, Shape

BEARINGS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

_GLYPH = np.dtype([("spot", "f4", 3), ("look", "f4", 3)])
_PIXELS, _COLUMNS, _FINER = 128, 8, 2
_HALF = _PIXELS * _FINER / 2
_INK, _CLEAR = "#0b0d1c", "#0b0d1c00"


class Sheet:
    """The stock shapes, and any images of your own by name. A name that it lacks is drawn as a dot."""

    def __init__(self, own: Mapping[str, Image.Image] | None = None) -> None:
        pictures = _stock() | dict(own or {})
        self._numbers = {name: number for number, name in enumerate(pictures)}
        self.size = _COLUMNS, 1 << ((len(pictures) - 1) // _COLUMNS).bit_length()
        whole = Image.new("RGBA", (self.size[0] * _PIXELS, self.size[1] * _PIXELS), _CLEAR)
        for number, picture in enumerate(pictures.values()):
            fitted = ImageOps.pad(picture.convert("RGBA"), (_PIXELS, _PIXELS), color=_CLEAR)
            whole.alpha_composite(fitted, (number % _COLUMNS * _PIXELS, number // _COLUMNS * _PIXELS))
        self.texture = load_image(core.Texture("glyphs"), whole, shrinks=True)

    def __getitem__(self, shape: str) -> int:
        return self._numbers.get(shape, 0)


@cache
def stock_sheet() -> Sheet:
    return Sheet()


class Glyphs(Widget):
    """Nothing is drawn outside a `window` of that size about the node."""

    def __init__(
        self, parent: core.NodePath, sheet: Sheet | None = None, window: tuple[float, float] = (1e6, 1e6)
    ) -> None:
        self.sheet = sheet or stock_sheet()
        self._geometry = square_node(_GLYPH)
        super().__init__(self._geometry, parent, 0, 0)
        self.node.set_shader(shader("glyphs"))
        halves = window[0] / 2, window[1] / 2
        self.node.set_shader_inputs(picture=self.sheet.texture, sheet_size=self.sheet.size, window=halves)
        self.place([])

    def place(self, rows: ArrayLike) -> None:
        """Each row is x, y, radius, the sheet's number for a shape, alpha, and radians anticlockwise."""
        self.rows = np.asarray(rows, "f4").reshape(-1, 6)
        set_members(self._geometry, self.rows)

    def row(self, shape: str, x: float, y: float, radius: float, turn: float = 0.0) -> tuple[float, ...]:
        return x, y, radius, self.sheet[shape], 1.0, turn


@cache
def _stock() -> dict[str, Image.Image]:
    pictures = {name: _drawn(*drawing) for name, drawing in STOCK.items()}
    for number in range(1, MOST_MARKERS + 1):
        pictures[f"pin{number}"] = _written(pictures["pin"].copy(), str(number), 0.95, 0.24, _INK, 0)
    for name in BEARINGS:
        size, colour = (1.7, "#ffc23d" if name == "N" else "#f4f6ff") if len(name) == 1 else (1.0, "#a3aecb")
        pictures[name] = _written(_drawn(_INK, [], []), name, size, 0, colour, 10)
    return {name: picture.reduce(_FINER) for name, picture in pictures.items()}


def _drawn(colour: str, filled: list[Shape], inked: list[Shape]) -> Image.Image:
    picture = Image.new("RGBA", (_PIXELS * _FINER,) * 2, _CLEAR)
    pen = ImageDraw.Draw(picture)
    for shape in filled:
        pen.line(_pixels([*shape, *shape[:2]]), _INK, round(0.23 * _HALF), joint="curve")
    for shapes, fill in ((filled, colour), (inked, _INK)):
        for shape in shapes:
            pen.polygon(_pixels(shape), fill)
    return picture


def _written(picture: Image.Image, text: str, size: float, y: float, colour: str, rim: int) -> Image.Image:
    font = ImageFont.truetype(font_source_sans_pro.font_files_ttf["SourceSansProBold"], round(size * _HALF))
    middle = _HALF, (1 - y + 0.33 * size) * _HALF
    ImageDraw.Draw(picture).text(middle, text, colour, font, "ms", stroke_width=rim, stroke_fill=_INK)
    return picture


def _pixels(shape: Shape) -> Shape:
    return [((1 + x) * _HALF, (1 - y) * _HALF) for x, y in shape]
