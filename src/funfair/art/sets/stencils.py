"""One grey image that holds the shapes of a set's words, glows and mists."""

import font_source_sans_pro
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Cell = tuple[float, float, float, float]  # left, right, bottom and top, from 0 to 1
_SIZE, _ROW, _TYPE = 1024, 64, 52
_FACES = "SourceSansProBlack", "SourceSansProBlackIt"


class Stencils:
    def __init__(self) -> None:
        self._image = Image.new("L", (_SIZE, _SIZE))
        self._fonts = [ImageFont.truetype(font_source_sans_pro.font_files_ttf[face], _TYPE) for face in _FACES]
        self._words: dict[tuple[str, bool], Cell] = {}
        self._left = self._top = 0
        x, y = np.meshgrid(*[np.linspace(-1.06, 1.06, _ROW)] * 2)
        edge, down = np.clip(1 - x * x - y * y, 0, 1), np.clip((y + 1) / 2, 0, 1)
        cone = np.clip(1 - (x / (0.08 + 0.92 * down)) ** 2, 0, 1) * (1 - down) ** 1.3 * (y > -1)
        self.halo = self._paste(edge**2 / (1 + 9 * (x * x + y * y)))
        self.puff, self.shaft, self.disc = map(self._paste, (edge**2, cone, np.clip(edge * 14, 0, 1)))

    def words(self, text: str, *, slanted: bool) -> Cell:
        if (text, slanted) not in self._words:
            font = self._fonts[slanted]
            left, top, self._words[text, slanted] = self._reserve(int(font.getlength(text)) + 16)
            ImageDraw.Draw(self._image).text((left + 6, top + _ROW / 2 - 2), text, 255, font, anchor="lm")
        return self._words[text, slanted]

    def pixels(self) -> NDArray[np.uint8]:
        """Bottom row first."""
        return np.asarray(self._image)[::-1]

    def _paste(self, cover: NDArray[np.float64]) -> Cell:
        left, top, cell = self._reserve(_ROW)
        self._image.paste(Image.fromarray((cover * 255).astype(np.uint8)), (left, top))
        return cell

    def _reserve(self, width: int) -> tuple[int, int, Cell]:
        if self._left + width > _SIZE:
            self._left, self._top = 0, self._top + _ROW
        if self._top >= _SIZE or width > _SIZE:
            raise ValueError("There is no room for more words in this set.")
        left, top, self._left = self._left, self._top, self._left + width
        return left, top, (left / _SIZE, (left + width) / _SIZE, 1 - (top + _ROW) / _SIZE, 1 - top / _SIZE)
