"""Paints on a skin's panels. Places are shares of the way across and down a panel."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageChops, ImageColor, ImageDraw

from funfair.art.skins.layout import CELLS, PANELS, SIDE

Points = Sequence[tuple[float, float]]
_CELL = 2 * SIDE // CELLS  # painted at twice the size, which smooths its edges


def shade(colour: str, strength: float) -> str:
    """Darker below 1, and nearer to white above it."""
    channels = ImageColor.getrgb(colour)[:3]
    return "#" + bytes(round(c * strength if strength < 1 else c + (255 - c) * (strength - 1)) for c in channels).hex()


class Brush:
    """With `both`, a mark is repeated on the other side of the panel's middle."""

    def __init__(self, image: Image.Image) -> None:
        self._image, self._draw = image, ImageDraw.Draw(image)

    def band(self, colour: str, top: float = 0.0, bottom: float = 1.0) -> None:
        self.box(colour, 0, top, 1, bottom)

    def box(self, colour: str, left: float, top: float, right: float, bottom: float, both: bool = False) -> None:
        self.shape(colour, [(left, top), (right, top), (right, bottom), (left, bottom)], both)

    def shape(self, colour: str, points: Points, both: bool = False) -> None:
        for pixels in self._placed(points, both):
            self._draw.polygon(pixels, colour)

    def line(self, colour: str, points: Points, pixels: float = 2.0, both: bool = False) -> None:
        for path in self._placed(points, both):
            self._draw.line(path, colour, round(2 * pixels), "curve")

    def oval(self, colour: str, x: float, y: float, wide: float, high: float, both: bool = False) -> None:
        for (left, top), (right, bottom) in self._placed([(x - wide, y - high), (x + wide, y + high)], both):
            self._draw.ellipse((min(left, right), top, max(left, right), bottom), colour)

    def darken_downward(self, amount: float) -> None:
        ramp = Image.linear_gradient("L").point(lambda level: round(255 - level * amount)).resize(self._image.size)
        self._image.paste(ImageChops.multiply(self._image, ramp.convert("RGB")))

    def _placed(self, points: Points, both: bool) -> list[list[tuple[float, float]]]:
        width, height = self._image.size
        return [[((1 - x if flip else x) * width, y * height) for x, y in points] for flip in range(1 + both)]


class Easel:
    def __init__(self) -> None:
        self._image = Image.new("RGB", (2 * SIDE, 2 * SIDE), "white")

    @contextmanager
    def panel(self, name: str) -> Iterator[Brush]:
        """Nothing that the brush paints spills onto another panel."""
        left, top, width, height = (cells * _CELL for cells in PANELS[name])
        part = self._image.crop((left, top, left + width, top + height))
        yield Brush(part)
        self._image.paste(part, (left, top))

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(2).save(file, "PNG", compress_level=2)
        return file.getvalue()
