"""A coarse map, on which a route is planned before it is worked out step by step.

A district is a patch of like ground in which every spot has a way to every other, whichever doors are shut. So there is
a way between two spots exactly when there is one between their districts.
"""

from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from funfair.base.arrays import Floats, Ints
from funfair.systems.navigation.graphs import Edges, Groups

SIDE = 8  # the most spots across a district


class Districts:
    """`steps` and `locks` have a row for each spot. Spots of different `kinds` are kept apart."""

    def __init__(self, spots: Floats, dearness: Floats, kinds: Ints, steps: Ints, locks: Ints, links: Edges) -> None:
        is_step = steps != np.arange(len(spots))[:, None]
        inner = is_step & (kinds[steps] == kinds[:, None]) & (locks == 0)
        rows = np.append(0, np.cumsum(np.count_nonzero(inner, axis=1))).astype("i4")
        patches = csr_array((np.ones(rows[-1]), steps[inner], rows), shape=(len(spots),) * 2)
        self.count, labels = connected_components(patches, connection="strong")
        self.of: Ints = labels  # each spot
        self._spots, sizes = Groups(self.of, self.count), np.bincount(self.of)
        self._middles = np.column_stack([np.bincount(self.of, axis) / sizes for axis in spots.T])
        self._dearness = np.bincount(self.of, dearness) / sizes
        borders = self._borders(self.of[steps], locks)
        self._neighbours = Groups(borders.starts, self.count)
        starts, ends = self.of[links.starts], self.of[links.ends]
        walks = self._walks(starts, spots[links.starts]) + self._walks(ends, spots[links.ends])
        self.edges = borders.then(Edges(starts, ends, links.costs + walks, links.locks))

    def spots_along(self, path: list[int]) -> Ints:
        """Those of some districts, and of their neighbours, which leave room to cut corners."""
        beside = self.edges.ends[self._neighbours.members(np.array(path))[1]]
        return self._spots.members(np.union1d(path, beside))[1]

    def _borders(self, beyond: Ints, locks: Ints) -> Edges:
        spot, way = np.nonzero(beyond != self.of[:, None])
        shape: Any = self.count, self.count, int(locks.max(initial=0)) + 1
        keys = np.sort(np.ravel_multi_index((self.of[spot], beyond[spot, way], locks[spot, way]), shape))
        starts, ends, locks = np.unravel_index(keys[np.diff(keys, prepend=-1) > 0], shape)
        halfway = (self._middles[starts] + self._middles[ends]) / 2
        return Edges(starts, ends, self._walks(starts, halfway) + self._walks(ends, halfway) + 0.01, locks)

    def _walks(self, districts: Ints, places: Floats) -> Floats:
        """The cost from the middle of each to a place."""
        return np.linalg.norm(self._middles[districts] - places, axis=1) * self._dearness[districts]
