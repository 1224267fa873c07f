"""The lie of the land: coarse maps that spread what is said of each stretch of road over the country round it."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy.ndimage import distance_transform_edt, gaussian_filter, map_coordinates

from funfair.base.arrays import Floats
from funfair.geometry.easing import smoothstep
from funfair.systems.road import Road

MARGIN = 1_500.0  # metres mapped beyond the road. Further out, the land goes on as it is at the map's edge

_FINEST = 10.0
_MOST_CELLS = 500_000

Layer = Literal["level", "away", "seaward", "shore", "hills", "forest"]


@dataclass(frozen=True)
class Landscape:
    """Each of the first three is one number, or one for each of the road's stations."""

    hills: ArrayLike = 80.0  # metres that they rise above the road
    forest: ArrayLike = 0.5  # from bare to dense, 0 to 1
    shore: ArrayLike = 40.0  # metres from the centre line to the sea
    sea_side: int = 0  # 1 on the right, -1 on the left, or 0 for no sea
    seed: int = 0


class Lie:
    def __init__(self, road: Road, landscape: Landscape) -> None:
        line = road.points(road.distances)
        self.low, self.high = line[:, :2].min(axis=0) - MARGIN, line[:, :2].max(axis=0) + MARGIN
        self._cell = max(_FINEST, math.sqrt(np.prod(self.high - self.low) / _MOST_CELLS))
        shape = tuple(np.ceil((self.high - self.low) / self._cell).astype(int) + 1)
        owner = np.full(shape, -1)
        owner[tuple(np.rint((line[:, :2] - self.low) / self._cell).astype(int).T)] = np.arange(len(line))
        nearest = owner[tuple(distance_transform_edt(owner < 0, return_distances=False, return_indices=True))]
        east, north = (np.indices(shape)[axis] * self._cell + self.low[axis] - line[nearest, axis] for axis in (0, 1))
        away = np.hypot(east, north)
        far = smoothstep(30, 250, away)

        def spread(values: ArrayLike) -> Floats:
            # Sharp beside the road, and ever softer further off, where the nearest station changes in jumps.
            sharp = np.broadcast_to(np.asarray(values, float), len(line))[nearest]
            return self._blurred(sharp, 15) * (1 - far) + self._blurred(sharp, 110) * far

        self._maps: dict[Layer, Floats] = {
            "level": spread(line[:, 2]),
            "away": self._blurred(away, 15),
            "hills": spread(landscape.hills),
            "forest": spread(landscape.forest),
        }
        if landscape.sea_side:
            heading = road.stations["heading"][nearest]
            across = east * np.sin(heading) - north * np.cos(heading)
            offset = np.where((nearest == 0) | (nearest == len(line) - 1), across, np.copysign(away, across))
            self._maps["seaward"] = self._blurred(landscape.sea_side * offset, 8)
            self._maps["shore"] = spread(landscape.shore)

    def read(self, layer: Layer, x: Floats, y: Floats) -> Floats:
        places = [(x - self.low[0]) / self._cell, (y - self.low[1]) / self._cell]
        return map_coordinates(self._maps[layer], places, float, order=1, mode="nearest")

    def _blurred(self, values: Floats, metres: float) -> Floats:
        return gaussian_filter(values.astype(np.float32), max(metres / self._cell, 0.6), mode="nearest", truncate=3)
