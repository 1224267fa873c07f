"""A cheap way between two places, on foot and by the links that a level adds."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from funfair.base.arrays import Floats, Ints
from funfair.base.errors import UserError
from funfair.sim.datafile import Table
from funfair.systems.character import Place, Point, Walker
from funfair.systems.navigation.districts import SIDE, Districts
from funfair.systems.navigation.graphs import Edges, Graph
from funfair.systems.navigation.survey import WAYS, Survey

_EDGE_COST, _OVERHANG_COST = 1.0, 12.0  # keep a route away from walls and brinks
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
        prices = np.ones(len(survey.spots)) if cost is None else np.maximum(cost(survey.spots), 0.01)
        survey.keep(allowed := np.isfinite(prices))
        prices, self.spots, (self._steps, barred) = prices[allowed], survey.spots, survey.steps(drop)
        exits = np.count_nonzero(self._steps != np.arange(len(prices))[:, None], axis=1)
        self._dearness = prices + _EDGE_COST * (exits < len(WAYS)) + _OVERHANG_COST * survey.overhangs
        self._usable = np.flatnonzero(exits)
        self._tree = cKDTree(self.spots[self._usable], 64, balanced_tree=False, compact_nodes=False)
        self._lock_numbers = {frozenset[str](): 0}
        self._locks = np.zeros_like(self._steps)
        for step, ids in barred.items():
            self._locks[step] = self._lock(ids)
        self._links = [way for link in links for way in _ways_of(link)]
        self._leaps = Edges(
            np.array([self._end(link, link.start) for link in self._links], int),
            np.array([self._end(link, link.end) for link in self._links], int),
            np.array([math.dist(link.start, link.end) + link.cost + 0.01 for link in self._links]),
            np.array([self._lock(link.needs) for link in self._links], int),
        )
        kinds = survey.tiles(SIDE) * 64 + np.log2(prices).round().clip(max=56).astype(int)
        self._districts = Districts(self.spots, self._dearness, kinds, self._steps, self._locks, self._leaps)
        self._overview = lru_cache(4)(self._new_overview)

    def route(self, start: Point, goal: Point, opened: Collection[str] = ()) -> list[Waypoint] | None:
        """Waypoints from the spot nearest `start` to that nearest `goal`, or None if there is no way."""
        if (plan := self._plan(start, goal, opened)) is None:
            return None
        first, last, districts = plan
        spots, shut = self._districts.spots_along(districts), self._overview(frozenset(opened))[1]
        numbers = np.full(len(self.spots), -1, "i4")
        numbers[spots] = np.arange(len(spots))
        starts, ends = numbers[self._leaps.starts], numbers[self._leaps.ends]
        links = np.flatnonzero((starts >= 0) & (ends >= 0))
        leaps = Edges(starts[links], ends[links], self._leaps.costs[links], self._leaps.locks[links])
        graph = Graph(leaps.then(self._steps_among(spots, numbers)), len(spots), shut)
        path = graph.path(numbers[first], numbers[last]) or []
        maybe = {*zip(leaps.starts.tolist(), leaps.ends.tolist(), strict=True)}
        edges = {index: graph.edge(*leg) for index, leg in enumerate(pairwise(path)) if leg in maybe}
        taken = {index: self._links[links[edge]] for index, edge in edges.items() if edge < len(links)}
        return _waypoints(self.spots[spots[path]], taken)

    def connects(self, start: Point, goal: Point, opened: Collection[str] = ()) -> bool:
        """Whether there is a route. It is quicker than finding one."""
        return self._plan(start, goal, opened) is not None

    def reachable(self, start: Point, opened: Collection[str] = ()) -> Floats:
        """Every spot to which there is a way."""
        if (first := self.spot_near(start)) is None:
            return self.spots[:0]
        overview, district_of = self._overview(frozenset(opened))[0], self._districts.of
        return self.spots[overview.reached_from(district_of[first])[district_of]]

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

    def _plan(self, start: Point, goal: Point, opened: Collection[str]) -> tuple[int, int, list[int]] | None:
        """The first spot, the last, and the districts on the way."""
        first, last = self.spot_near(start), self.spot_near(goal)
        if first is None or last is None:
            return None
        likely, district_of = 2 * math.dist(start, goal) + 4 * SIDE * self._spacing, self._districts.of
        districts = self._overview(frozenset(opened))[0].path(district_of[first], district_of[last], likely)
        return None if districts is None else (first, last, districts)

    def _end(self, link: Link, at: Point) -> int:
        if (spot := self.spot_near(at)) is None:
            raise UserError(f"The {link.kind} from {link.start} to {link.end} has nowhere to stand near {at}.")
        return spot

    def _lock(self, ids: Collection[str]) -> int:
        return self._lock_numbers.setdefault(frozenset(ids), len(self._lock_numbers))

    def _new_overview(self, opened: frozenset[str]) -> tuple[Graph, NDArray[np.bool_]]:
        shut = np.array([not ids <= opened for ids in self._lock_numbers])
        return Graph(self._districts.edges, self._districts.count, shut), shut

    def _steps_among(self, spots: Ints, numbers: Ints) -> Edges:
        """`numbers` has each spot's place in `spots`, or -1. A step that leaves them leads nowhere."""
        ends, own = numbers.take(self._steps.take(spots, axis=0)), np.arange(len(spots))[:, None]
        ends = np.where(ends < 0, own, ends)
        heights, dearness = self.spots[spots, 2], self._dearness[spots] / 2
        lengths = np.sqrt((heights[ends] - heights[:, None]) ** 2 + np.square(WAYS).sum(axis=1) * self._spacing**2)
        costs = lengths * (dearness[ends] + dearness[:, None])
        return Edges(own.repeat(len(WAYS)), ends.ravel(), costs.ravel(), self._locks.take(spots, axis=0).ravel())


def _waypoints(places: Floats, links: dict[int, Link]) -> list[Waypoint]:
    """The ends and the corners. `links` has those that are taken, by the index of the place before."""
    turns = np.flatnonzero(np.abs(np.diff(places[:, :2], 2, axis=0)).max(axis=1) > 0.001) + 1
    waypoints = []
    for index in sorted({0, *turns.tolist(), *links, *(index + 1 for index in links), len(places) - 1}):
        x, y, z = places[index].tolist()
        waypoints.append(Waypoint((x, y, z)))
        if link := links.get(index):
            waypoints += [Waypoint(link.start), Waypoint(link.end, link)]
    return waypoints[:1] + [point for before, point in pairwise(waypoints) if point.at != before.at or point.link]


def _ways_of(link: Link) -> list[Link]:
    back = Link(link.end, link.start, link.kind, link.by, link.needs, True, link.cost)
    return [link, back] if link.both_ways else [link]
