"""The ground and the trees round one place, as a record that a kernel can read."""

import math

import numpy as np

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.systems.terrain.land import TREE_CELL, Terrain

_HOME = 32.0  # a patch serves one square of this side
_MARGIN = 8.0
_STEP = 2.0
_SIDE = _HOME + 2 * _MARGIN
_POINTS = int(_SIDE / _STEP) + 1

PATCH = np.dtype(
    [
        ("filled", "?"),
        ("west", "f8"),
        ("south", "f8"),
        ("heights", "f8", (_POINTS, _POINTS)),
        ("tree_count", "i8"),
        ("trees", "f8", (int(_SIDE / TREE_CELL) ** 2, 5)),  # and boulders: x, y, z, radius and height
    ],
    align=True,
)


def fill_patch(patch: Record, terrain: Terrain, x: float, y: float) -> None:
    """Makes it cover a place. What it then holds depends on that place alone, so it need not be part of State."""
    west, south = _corner(x), _corner(y)
    steps = np.arange(_POINTS) * _STEP
    trees = terrain.solids(west, south, _SIDE)
    patch["filled"], patch["west"], patch["south"], patch["tree_count"] = True, west, south, len(trees)
    patch["heights"] = terrain.heights(west + steps[:, None], south + steps)
    patch["trees"][: len(trees)] = np.column_stack([trees[field] for field in ("x", "y", "z", "radius", "height")])


@inlined
def covers(patch: Record, x: float, y: float) -> bool:
    """Whether it holds all within 8 m of a place."""
    return patch["filled"] and patch["west"] == _corner(x) and patch["south"] == _corner(y)


@inlined
def ground_at(patch: Record, x: float, y: float) -> tuple[float, float, float]:
    """The height, and how fast it rises to the east and to the north."""
    u = min(max((x - patch["west"]) / _STEP, 0.0), _POINTS - 1.001)
    v = min(max((y - patch["south"]) / _STEP, 0.0), _POINTS - 1.001)
    column, row, heights = int(u), int(v), patch["heights"]
    u, v = u - column, v - row
    corner = heights[column, row]
    east, north = heights[column + 1, row] - corner, heights[column, row + 1] - corner
    twist = heights[column + 1, row + 1] - corner - east - north
    return corner + east * u + north * v + twist * u * v, (east + twist * v) / _STEP, (north + twist * u) / _STEP


@inlined
def _corner(place: float) -> float:
    return math.floor(place / _HOME) * _HOME - _MARGIN
