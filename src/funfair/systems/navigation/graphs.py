"""Graphs as arrays, for SciPy to search."""

from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from funfair.base.arrays import Floats, Ints

_ANY_COST = 1e30  # a search with no limit would go through edges whose cost is infinite


class Groups:
    """Finds rows by their labels, which run from 0 to `count`."""

    def __init__(self, labels: Ints, count: int) -> None:
        self._rows, self._sizes = np.argsort(labels, kind="stable"), np.bincount(labels, minlength=count)
        self._ends = np.cumsum(self._sizes)

    def members(self, labels: Ints) -> tuple[Ints, Ints]:
        """Every pair of an index into `labels` and a row with that label."""
        sizes = self._sizes[labels]
        which = np.repeat(np.arange(len(labels)), sizes)
        return which, self._rows[np.arange(len(which)) + (self._ends[labels] - np.cumsum(sizes))[which]]


class Edges(NamedTuple):
    starts: Ints
    ends: Ints
    costs: Floats
    locks: Ints  # which set of doors must be open. Set 0 is empty

    def then(self, others: "Edges") -> "Edges":
        joined: list[Any] = [np.concatenate(pair) for pair in zip(self, others, strict=True)]
        return Edges(*joined)


class Graph:
    """Of `count` nodes. `shut` says which locks are."""

    def __init__(self, edges: Edges, count: int, shut: Any) -> None:
        self._order = order = np.argsort(edges.starts, kind="stable")
        self._ends, self._costs = edges.ends[order], np.where(shut[edges.locks], np.inf, edges.costs)[order]
        self._rows = np.append(0, np.cumsum(np.bincount(edges.starts, minlength=count)))
        self._matrix = csr_array((self._costs, self._ends.astype("i4"), self._rows.astype("i4")), shape=(count, count))

    def reached_from(self, first: int) -> Any:
        """Whether there is a way to each node."""
        return np.isfinite(dijkstra(self._matrix, indices=first, limit=_ANY_COST))

    def path(self, first: int, last: int, likely: float = 0.0) -> list[int] | None:
        """The nodes of the cheapest way. It is found sooner if it costs no more than `likely`."""
        for limit in (likely, _ANY_COST) if likely else (_ANY_COST,):
            before = dijkstra(self._matrix, indices=first, return_predecessors=True, limit=limit)[1].data
            if first == last or before[last] >= 0:
                path = [last]
                while path[-1] != first:
                    path.append(before[path[-1]])
                return path[::-1]
        return None

    def edge(self, start: int, end: int) -> int:
        """The index of the cheapest from one node to another."""
        row = slice(self._rows[start], self._rows[start + 1])
        return int(self._order[row][np.where(self._ends[row] == end, self._costs[row], np.inf).argmin()])
