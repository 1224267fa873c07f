"""Pictures with words and shapes on them, for signs and dials."""

import math
from collections.abc import Iterable
from functools import cache

import font_source_sans_pro
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
_FINER = 2  # it is drawn this many times larger and then shrunk, which smooths its edges


class Poster:
    """A square that runs from -1 to 1 each way, with y up. Colours are codes."""

    def __init__(self, pixels: int, ground: str) -> None:
        self._half = pixels * _FINER / 2
        self._image = Image.new("RGB", (pixels * _FINER,) * 2, ground)
        self._pen = ImageDraw.Draw(self._image)

    def shape(self, corners: Iterable[Point], colour: str) -> None:
        self._pen.polygon([self._pixel(corner) for corner in corners], colour)

    def disc(self, radius: float, colour: str) -> None:
        self.shape(circle(radius, 96), colour)

    def line(self, points: Iterable[Point], width: float, colour: str) -> None:
        self._pen.line([self._pixel(point) for point in points], colour, round(width * self._half), joint="curve")

    def write(self, text: str, at: Point, size: float, colour: str) -> None:
        """Centred on `at`."""
        self._pen.text(self._pixel(at), text, colour, font(round(size * self._half)), anchor="mm")

    def pixels(self) -> NDArray[np.uint8]:
        """As one of a mesh's `images`."""
        return np.asarray(self._image.reduce(_FINER))[::-1]

    def _pixel(self, point: Point) -> Point:
        return (1 + point[0]) * self._half, (1 - point[1]) * self._half


def circle(radius: float, corners: int) -> list[Point]:
    """Anticlockwise."""
    return [
        (radius * math.cos(math.tau * n / corners), radius * math.sin(math.tau * n / corners)) for n in range(corners)
    ]


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_source_sans_pro.font_files_ttf["SourceSansProBold"], size)
