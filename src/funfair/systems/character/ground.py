"""The land as a height field. Whatever stands on it, collides with it or draws it uses the same triangles."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from funfair.base.arrays import Floats, Ints
from funfair.base.errors import UserError

MOST_HEIGHTS = 1025 * 1025


class Ground:
    """`heights[row, column]` lies at `corner + spacing * (column, row)`. With no corner, it is centred on the origin.

    Each square is cut from its south-west corner to its north-east one.
    """

    def __init__(self, heights: ArrayLike, spacing: float = 1.0, corner: tuple[float, float] | None = None) -> None:
        self.heights: Floats = np.array(heights, float)
        if self.heights.ndim != 2 or min(self.heights.shape) < 2 or self.heights.size > MOST_HEIGHTS:
            raise UserError(f"The ground needs a grid of 2 by 2 to {MOST_HEIGHTS:,} heights, not {self.heights.shape}.")
        if not np.isfinite(self.heights).all() or not 0 < spacing < np.inf:
            raise UserError("The ground's heights must be finite, and its spacing above 0.")
        self.heights.flags.writeable = False
        self.spacing = float(spacing)
        rows, columns = self.heights.shape
        width, depth = (columns - 1) * self.spacing, (rows - 1) * self.spacing
        self.west, self.south = map(float, corner or (-width / 2, -depth / 2))
        self.east, self.north = self.west + width, self.south + depth
        self._columns, self._last_column, self._last_row = columns, columns - 2, rows - 2
        self._flat = self.heights.ravel()
        self._numbers = self._flat.data  # gives Python floats, which are several times as fast as NumPy's

    def surface_at(self, x: float, y: float) -> tuple[float, float, float]:
        """The height, and the metres that it climbs for each metre east and north. Past the rim it is the rim's."""
        x = self.west if x < self.west else self.east if x > self.east else x
        y = self.south if y < self.south else self.north if y > self.north else y
        u, v = (x - self.west) / self.spacing, (y - self.south) / self.spacing
        column = int(u) if u < self._last_column else self._last_column
        row = int(v) if v < self._last_row else self._last_row
        return self._plane(self._numbers, row * self._columns + column, u - column, v - row)

    def height_at(self, x: float, y: float) -> float:
        return self.surface_at(x, y)[0]

    def surfaces_at(self, x: Floats, y: Floats) -> tuple[Floats, Floats, Floats]:
        """`surface_at` for arrays."""
        u = (np.clip(x, self.west, self.east) - self.west) / self.spacing
        v = (np.clip(y, self.south, self.north) - self.south) / self.spacing
        column, row = np.minimum(u.astype(int), self._last_column), np.minimum(v.astype(int), self._last_row)
        return self._plane(self._flat, row * self._columns + column, u - column, v - row)

    def near_cliffs(self, steepest: float, metres: float) -> NDArray[np.bool_]:
        """For each height, whether ground whose climb squared is over `steepest` may lie so near a place beside it."""
        east, north = np.diff(self.heights, axis=1) / self.spacing, np.diff(self.heights, axis=0) / self.spacing
        steep = np.maximum(east[:-1] ** 2 + north[:, 1:] ** 2, east[1:] ** 2 + north[:, :-1] ** 2) > steepest
        near = np.pad(steep, (0, 1), mode="edge")
        for _ in range(math.ceil(metres / self.spacing)):
            for view in (near, near.T):
                view[1:] |= view[:-1]
                view[:-1] |= view[1:]
        return near

    def triangles(self) -> tuple[Floats, Ints]:
        """Points, and rows of three of them that run anticlockwise seen from above."""
        row, column = np.indices(self.heights.shape)
        points = np.stack([self.west + column * self.spacing, self.south + row * self.spacing, self.heights], axis=-1)
        first = (row * self._columns + column)[:-1, :-1].reshape(-1, 1)
        offsets = np.array([0, 1, self._columns + 1, 0, self._columns + 1, self._columns])
        return points.reshape(-1, 3), (first + offsets).reshape(-1, 3)

    def _plane(self, heights: Any, first: Any, u: Any, v: Any) -> tuple[Any, Any, Any]:
        south_west, north_east = heights[first], heights[first + self._columns + 1]
        eastern = u > v
        third = heights[first + self._columns + eastern * (1 - self._columns)]
        east = north_east - third + eastern * (2 * third - south_west - north_east)
        north = north_east - south_west - east
        return south_west + east * u + north * v, east / self.spacing, north / self.spacing
