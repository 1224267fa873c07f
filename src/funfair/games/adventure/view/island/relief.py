"""Pictures of the island from above, which its materials and its map read. Rows run from the south."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from funfair.base.arrays import Floats
from funfair.games.adventure.view.island.palettes import SUN
from funfair.systems.character import Ground, Solid

TEXEL = 0.5  # metres
_LONGEST_SHADOW = 128.0
_SHADOWLESS = 1.0  # metres toward the sun within which nothing shades, or a wall would shade its own face


class Survey(NamedTuple):
    x: Floats
    y: Floats
    heights: Floats
    slopes: Floats
    tops: Floats  # of the ground, or of what stands on it
    covered: NDArray[np.bool_]  # by a solid, even one that is off the ground

    def window(self, x: float, y: float, reach: float) -> tuple[slice, slice]:
        """The texels that are about a place."""
        row, column, span = (y - self.y[0, 0]) / TEXEL, (x - self.x[0, 0]) / TEXEL, reach / TEXEL + 1
        rows, columns = (slice(max(int(at - span), 0), max(int(at + span) + 1, 0)) for at in (row, column))
        return rows, columns

    def inside(self, solid: Solid) -> tuple[tuple[slice, slice], NDArray[np.bool_]]:
        (width, depth, _), (x, y, _) = solid.size, solid.at
        window = self.window(x, y, math.hypot(width, depth) / 2)
        own = (self.x[window] - x + 1j * (self.y[window] - y)) * np.exp(-1j * math.radians(solid.heading))
        if solid.shape == "cylinder":
            return window, abs(own) < width / 2
        return window, (abs(own.real) < width / 2) & (abs(own.imag) < depth / 2)


def survey(ground: Ground, solids: Iterable[Solid]) -> Survey:
    xs, ys = (
        np.arange(low + TEXEL / 2, high, TEXEL)
        for low, high in ((ground.west, ground.east), (ground.south, ground.north))
    )
    x, y = np.meshgrid(xs, ys)
    heights, east, north = (part.reshape(x.shape) for part in ground.surfaces_at(x.ravel(), y.ravel()))
    found = Survey(x, y, heights, np.hypot(east, north), np.maximum(heights, 0), np.zeros(x.shape, bool))
    for solid in solids:
        if not solid.moves:
            window, inside = found.inside(solid)
            standing = inside & (solid.at[2] < found.tops[window] + 0.6)
            found.covered[window] |= standing
            top = solid.at[2] + solid.size[2] * (solid.shape != "ramp")
            found.tops[window][standing] = np.maximum(found.tops[window][standing], top)
    return found


def shadow_heights(tops: Floats) -> Floats:
    """For each texel, the height below which the sun is hidden. Each pass doubles how far it has looked."""
    level = math.hypot(*SUN[:2])

    def seen_from(heights: Floats, metres: float) -> Floats:
        for axis, way in enumerate((SUN[1], SUN[0])):
            further = np.arange(heights.shape[axis]) + round(metres * way / level / TEXEL)
            heights = heights.take(further, axis, mode="clip")
        return heights - metres * SUN[2] / level

    hidden, metres = seen_from(tops, _SHADOWLESS), TEXEL
    while metres < _LONGEST_SHADOW:
        hidden, metres = np.maximum(hidden, seen_from(hidden, metres)), 2 * metres
    return np.asarray(ndimage.gaussian_filter(hidden, 0.7))


def relief(found: Survey, paving: Floats) -> Floats:
    """Its channels are those that the materials' `heights` gives."""
    about = ndimage.gaussian_filter(found.tops, 1.3 / TEXEL)
    return np.dstack([shadow_heights(found.tops), about, found.heights, paving])
