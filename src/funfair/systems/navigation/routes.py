"""The cheapest way between two places, on foot and by the links that a level adds."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

import numpy as np
from msgspec import Meta
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import cKDTree

from funfair.base.arrays import Floats, Ints
from funfair.base.errors import UserError
from funfair.sim.datafile import Table
from funfair.systems.character import Place, Point, Walker
from funfair.systems.navigation.survey import Survey

_EDGE_COST, _OVERHANG_COST = 1.0, 12.0  # keep a route away from walls and brinks
_SHORT, _ANY = 100.0, 1e30  # the costs at which searches stop. Infinity would let them through shut doors
_SNAP = 3.0  # a place further than this from any spot is off the grid


class Link(Table, frozen=True):
    """A way that is not plain walking. What `kind` and `by` mean is up to whoever follows the route."""

    start: Place
    end: Place
    kind: str = "jump"
    by: str = ""  # such as the id of a platform
    needs: tuple[str, ...] = ()  # it is usable only while all of these are open
    both_ways: bool = False
    cost: Annotated[float, Meta(ge=0, le=1e6)] = 2.0  # in metres, beyond its length


class Waypoint(NamedTuple):
    at: Point
    link: Link | None = None  # how to get here from the waypoint before, if not by walking straight


class Navigation:
    """It belongs in Rules or in a bot.

    `doors` are the ids of moving solids that bar the way until opened. Other moving solids need links. `cost` gives
    the cost of a metre at each of some points: 1 for plain ground, and infinity for none to be crossed.
    """

    def __init__(
        self,
        walker: Walker,
        doors: Collection[str] = (),
        links: Sequence[Link] = (),
        cost: Callable[[Floats], Floats] | None = None,
        spacing: float = 1.0,
        drop: float = 1.0,
    ) -> None:
        self._walker, self._spacing = walker, spacing
        survey = Survey(walker.world, walker.build, spacing, tuple(doors))
        steps, self.spots = survey.steps(drop), survey.spots
        exits = np.bincount(steps.starts, minlength=len(self.spots))
        dearness = np.ones(len(self.spots)) if cost is None else np.maximum(cost(self.spots), 0.01)
        dearness = dearness + _EDGE_COST * (exits < 8) + _OVERHANG_COST * survey.overhangs
        self._usable = np.flatnonzero((exits > 0) & np.isfinite(dearness))
        self._tree = cKDTree(self.spots[self._usable], balanced_tree=False, compact_nodes=False)
        lengths = np.linalg.norm(self.spots[steps.ends] - self.spots[steps.starts], axis=1)
        self._links = [way for link in links for way in _ways_of(link)]
        ends = np.array([(self._end(link, link.start), self._end(link, link.end)) for link in self._links], int)
        ends = ends.reshape(-1, 2)
        self._link_ends = ends.tolist()
        link_costs = [math.dist(link.start, link.end) + link.cost + 0.01 for link in self._links]
        costs = np.concatenate([lengths * (dearness[steps.starts] + dearness[steps.ends]) / 2, link_costs])
        # Searches run backwards from the goal, so that one answers for every start.
        sources, targets = np.concatenate([steps.ends, ends[:, 1]]), np.concatenate([steps.starts, ends[:, 0]])
        order = np.argsort(sources, kind="stable")
        self._costs, self._targets = costs[order], targets[order].astype(np.int32)
        self._rows = np.searchsorted(sources[order], np.arange(len(self.spots) + 1)).astype(np.int32)
        slots = np.empty_like(order)
        slots[order] = np.arange(len(order))
        self._link_slots = slots[len(lengths) :]
        self._gates: dict[str, Ints] = {id: slots[barred] for id, barred in steps.doors.items()}
        for link, slot in zip(self._links, self._link_slots, strict=True):
            for id in link.needs:
                self._gates[id] = np.append(self._gates.get(id, np.zeros(0, int)), slot)
        self._graph, self._search = lru_cache(2)(self._new_graph), lru_cache(8)(self._new_search)

    def route(self, start: Point, goal: Point, opened: Collection[str] = ()) -> list[Waypoint] | None:
        """Waypoints from the spot nearest `start` to that nearest `goal`, or None if there is no way."""
        first, last = self.spot_near(start), self.spot_near(goal)
        if first is None or last is None:
            return None
        shut = frozenset(id for id in self._gates if id not in opened)
        # Most goals are close, and a search that may stop early is far cheaper.
        for limit in (_SHORT, _ANY) if math.dist(start, goal) < _SHORT / 2 else (_ANY,):
            onward = self._search(last, shut, limit).data
            if first == last or onward[first] >= 0:
                path = [first]
                while path[-1] != last:
                    path.append(onward[path[-1]])
                return self._waypoints(path, shut)
        return None

    def reachable(self, start: Point, opened: Collection[str] = ()) -> Floats:
        """Every spot to which there is a way."""
        if (first := self.spot_near(start)) is None:
            return self.spots[:0]
        graph = self._graph(frozenset(id for id in self._gates if id not in opened))
        return self.spots[np.isfinite(dijkstra(graph.T, indices=first, limit=_ANY))]

    def spot_near(self, at: Point) -> int | None:
        """The index of the nearest spot, preferring one with nothing solid or shut in between."""
        distances, found = self._tree.query(at, 12, distance_upper_bound=_SNAP * max(self._spacing, 1))
        spots: list[int] = self._usable[found[np.isfinite(distances)]].tolist()
        for spot in spots:
            x, y, z = self.spots[spot].tolist()
            reached = self._walker.walk(at, x - at[0], y - at[1], {})
            if math.dist(reached[:2], (x, y)) < 0.001 and abs(reached[2] - z) < 0.2:
                return spot
        return spots[0] if spots else None

    def _end(self, link: Link, at: Point) -> int:
        if (spot := self.spot_near(at)) is None:
            raise UserError(f"The {link.kind} from {link.start} to {link.end} has nowhere to stand near {at}.")
        return spot

    def _new_graph(self, shut: frozenset[str]) -> Any:
        costs = self._costs.copy()
        for id in shut:
            costs[self._gates[id]] = np.inf
        return csr_array((costs, self._targets, self._rows), shape=(len(self.spots),) * 2)

    def _new_search(self, goal: int, shut: frozenset[str], limit: float) -> Any:
        return dijkstra(self._graph(shut), indices=goal, return_predecessors=True, limit=limit)[1]

    def _waypoints(self, path: list[int], shut: frozenset[str]) -> list[Waypoint]:
        costs, places = self._graph(shut).data, [(x, y, z) for x, y, z in self.spots[path].tolist()]
        taken, legs = {}, set(pairwise(path))
        for link, (start, end), slot in zip(self._links, self._link_ends, self._link_slots, strict=True):
            row = slice(self._rows[end], self._rows[end + 1])
            if (start, end) in legs and costs[slot] == costs[row][self._targets[row] == start].min():
                taken[start, end] = link
        waypoints, way = [Waypoint(places[0])], None
        for index, (before, here) in enumerate(pairwise(places)):
            if chosen := taken.get((path[index], path[index + 1])):
                waypoints += [Waypoint(chosen.start), Waypoint(chosen.end, chosen)]
                way = None
            elif way == (way := (round(here[0] - before[0], 3), round(here[1] - before[1], 3))):
                waypoints.pop()
            waypoints.append(Waypoint(here))
        return waypoints[:1] + [point for before, point in pairwise(waypoints) if point.at != before.at or point.link]


def _ways_of(link: Link) -> list[Link]:
    back = Link(link.end, link.start, link.kind, link.by, link.needs, True, link.cost)
    return [link, back] if link.both_ways else [link]
