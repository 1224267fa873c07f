"""Heights and trees for any piece of the country. Nothing fine is stored, so a long road takes little memory."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from funfair.base.arrays import Floats, Records
from funfair.geometry.easing import smoothstep
from funfair.systems.road import EDGE, Road
from funfair.systems.terrain.earthworks import REACH, cut_and_fill
from funfair.systems.terrain.lie import Landscape, Lie
from funfair.systems.terrain.noise import chance, rolling

TREE = np.dtype([("x", "f8"), ("y", "f8"), ("z", "f8"), ("height", "f8"), ("radius", "f8"), ("variety", "f8")])
TREE_CELL = 8.0  # each square of this side holds one tree or boulder at most
TALLEST_BOULDER = 3.0
_STONY = 0.09  # the chance of a boulder in a square with no tree

_SEA_BED = -9.0
_BATCH = 2_048  # points that share one search for the road near them


class Terrain:
    """Any thread may ask it anything. `roads` begins with the main one."""

    def __init__(self, roads: Sequence[Road], landscape: Landscape) -> None:
        self.has_sea, self._salt = bool(landscape.sea_side), 20 * landscape.seed
        self._lie = Lie(roads[0], landscape)
        self.low, self.high = self._lie.low, self._lie.high  # the south-west and north-east corners of the map
        lines = [road.points(np.linspace(0, road.length, len(road.stations) // 2)) for road in roads]
        self._pieces = np.vstack([np.hstack([line[:-1], np.diff(line, axis=0)]) for line in lines])
        self._index = KDTree(self._pieces[:, :2])

    def heights(self, x: ArrayLike, y: ArrayLike) -> Floats:
        """The ground. Within EDGE of a centre line, that is the road's own height."""
        return self.survey(x, y)[0]

    def survey(self, x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
        """The ground's height, and the distance to the nearest centre line up to 80 m. The arguments broadcast."""
        east, north = np.broadcast_arrays(np.asarray(x, float), np.asarray(y, float))
        xs, ys = east.flatten(), north.flatten()
        heights, gaps = self._untouched(xs, ys), np.empty(len(xs))
        for start in range(0, len(xs), _BATCH):
            part = slice(start, start + _BATCH)
            low, high = np.array([xs[part].min(), ys[part].min()]), np.array([xs[part].max(), ys[part].max()])
            reach = (high - low).max() / 2 + REACH + 10
            near = self._index.query_ball_point((low + high) / 2, reach, p=np.inf, return_sorted=True)
            cut_and_fill(xs[part], ys[part], heights[part], gaps[part], self._pieces[near])
        return heights.reshape(east.shape), gaps.reshape(east.shape)

    def woodedness(self, x: Floats, y: Floats) -> Floats:
        """From 0 to 1: the chance of a tree in each cell, where the ground allows one."""
        forest = self._lie.read("forest", x, y)
        return forest * smoothstep(0.0, 0.25, rolling(x, y, 130, self._salt + 9, 2) - 0.6 + 0.6 * forest)

    def trees(self, west: float, south: float, size: float) -> Records:
        solids = self.solids(west, south, size)
        return solids[solids["height"] > TALLEST_BOULDER]

    def solids(self, west: float, south: float, size: float) -> Records:
        """The trees and boulders in a square, as TREE. Squares side by side share none. `variety` is from 0 to 1."""
        cells = (np.arange(low // TREE_CELL, (low + size) // TREE_CELL + 1, dtype=int) for low in (west, south))
        column, row = (axis.ravel() for axis in np.meshgrid(*cells))
        across, up, luck, growth, variety = (chance(column, row, self._salt + salt) for salt in range(11, 16))
        x, y = (column + 0.1 + 0.8 * across) * TREE_CELL, (row + 0.1 + 0.8 * up) * TREE_CELL
        wooded = luck < self.woodedness(x, y)
        kept = (west <= x) & (x < west + size) & (south <= y) & (y < south + size) & (wooded | (luck > 1 - _STONY))
        trees = np.zeros(np.count_nonzero(kept), TREE)
        trees["x"], trees["y"], trees["variety"] = x[kept], y[kept], variety[kept]
        trees["height"] = np.where(wooded, 7 + 9 * growth, 0.6 + 0.9 * growth)[kept]
        trees["radius"] = np.where(wooded, 0.18 + 0.2 * growth, 0.5 + 0.7 * growth)[kept]
        heights, gaps = self.survey(x[kept, None] + [0, 1, 0], y[kept, None] + [0, 0, 1])
        trees["z"], slope = heights[:, 0], np.hypot(*(heights[:, 1:] - heights[:, :1]).T)
        return trees[
            (gaps[:, 0] > EDGE + np.where(wooded[kept], 2, 3))
            & (slope < 0.9)
            & ((trees["z"] > 2.5) | (not self.has_sea))
        ]

    def _untouched(self, x: Floats, y: Floats) -> Floats:
        lie, salt = self._lie, self._salt
        away, hills = lie.read("away", x, y), lie.read("hills", x, y)
        ridges = 1 - np.abs(2 * rolling(x, y, 620, salt, 4) - 1)
        rise = 0.2 * smoothstep(5, 70, away) * rolling(x, y, 150, salt + 4) + smoothstep(20, 520, away) * ridges**2
        lumps = (rolling(x, y, 34, salt + 5, 2) - 0.5) * (2 + hills / 40)
        if not self.has_sea:
            # With no coast to fall to, the land dips as well as rises.
            valleys = 0.45 * smoothstep(10, 300, away) * smoothstep(0.45, 0.75, rolling(x, y, 800, salt + 17))
            return lie.read("level", x, y) + hills * (rise - valleys) + lumps
        seaward, level = lie.read("seaward", x, y), lie.read("level", x, y)
        inland = lie.read("shore", x, y) - seaward + 14 * (rolling(x, y, 45, salt + 7, 2) - 0.5)
        inland += 500 * smoothstep(150, 900, away) * (rolling(x, y, 700, salt + 16, 3) - 0.5)  # far capes and islands
        # Under high hills the road is a ledge, with a bluff on one side and an open view on the other.
        bluff = 0.45 * np.maximum(hills - 100, 0) * smoothstep(8, 40, -seaward) * rolling(x, y, 70, salt + 18, 2)
        fall = np.minimum(0.16 * np.maximum(seaward, 0), 0.5 * level)
        land = level + hills * rise * np.maximum(smoothstep(0, 30, -seaward), smoothstep(150, 500, away))
        land += bluff + lumps - fall
        # High land ends in a cliff, and low land in a beach.
        width = 14 + 30 * smoothstep(16, 4, land)
        return _SEA_BED + (np.maximum(land, 1.0) - _SEA_BED) * smoothstep(-1, 0.7, inland / width)
