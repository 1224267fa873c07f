"""The paths that traffic follows. At the junction it turns only on its own side, so it never crosses a lane."""

from typing import NamedTuple

import numpy as np

from funfair.base.arrays import Floats, Records
from funfair.systems.centreline import travelled
from funfair.systems.road import LANE, SPACING, STATION, Junction, Road, comfortable_speeds, stations_of
from funfair.systems.road.junction import MOUTH

ALONG, AGAINST, LEAVING, JOINING = range(4)  # the road's way; the other; onto the side road; off it

PLAN = np.dtype(
    [
        ("first", "i8", (5,)),  # lane n is stations[first[n] : first[n + 1]]
        ("length", "f8", (4,)),
        ("near", "i8"),  # the lane that passes the side road, or -1
        ("fork", "f8"),  # how far along that lane LEAVING begins
        ("merge", "f8"),  # and JOINING ends
        ("give_way", "f8"),  # how far along JOINING its cars wait
    ]
)


class Lanes(NamedTuple):
    """A distance along ALONG is the road's own, and one along AGAINST is what is left of the road."""

    stations: Records  # of STATION, whose `limit` is the speed that a careful driver keeps
    plan: Records  # one PLAN

    def lane(self, number: int) -> Records:
        first = self.plan[0]["first"]
        return self.stations[first[number] : first[number + 1]]


def lay_lanes(road: Road, keep: int = 1, junction: Junction | None = None) -> Lanes:
    """Traffic keeps right if `keep` is 1, and left if -1."""
    middle, plan = keep * LANE / 2, np.zeros(1, PLAN)
    lanes = [
        stations_of(road.points(road.distances, way * middle)[::way], road.stations["limit"][::way]) for way in (1, -1)
    ]
    plan["near"] = -1
    if junction:
        near = ALONG if junction.side == keep else AGAINST
        main, side = Road(lanes[near]), junction.road
        centre = junction.distance if near == ALONG else road.length - junction.distance
        beyond, limit = side.distances[side.distances >= MOUTH], side.stations["limit"][0]
        leaving = _joined(main.points(centre - MOUTH + np.array([-1, 0])), side.points(beyond, middle))[1:]
        joining = _joined(side.points(beyond[::-1], -middle), main.points(centre + MOUTH + np.array([0, 1])))[:-1]
        lanes += [stations_of(_spaced(leaving), limit), stations_of(_spaced(joining[::-1])[::-1], limit)]
        plan["near"], plan["fork"], plan["merge"] = near, centre - MOUTH, centre + MOUTH
        plan["give_way"] = (len(lanes[JOINING]) - 1) * SPACING - 1.45 * MOUTH
    counts = [len(lane) for lane in lanes] + [0] * (4 - len(lanes))
    plan["first"], plan["length"] = np.cumsum([0, *counts]), (np.array(counts) - 1) * SPACING
    stations = np.zeros(sum(counts), STATION)
    for lane, first in zip(lanes, plan[0]["first"], strict=False):
        lane["limit"] = comfortable_speeds(lane)
        stations[first : first + len(lane)] = lane
    return Lanes(stations, plan)


def _joined(before: Floats, after: Floats) -> Floats:
    """Two lines, and a curve that leaves the first and meets the second without a kink."""
    start, end = before[-1], after[0]
    reach = 0.39 * np.linalg.norm(end - start)  # which makes a right angle nearly a circle's
    out, back = (step * reach / np.linalg.norm(step) for step in (start - before[-2], end - after[1]))
    share = np.linspace(0, 1, 24)[1:-1, None]
    rest = 1 - share
    curve = rest**3 * start + 3 * rest * share * (rest * (start + out) + share * (end + back)) + share**3 * end
    return np.vstack([before, curve, after])


def _spaced(line: Floats) -> Floats:
    along = travelled(line[:, :2])
    return np.column_stack([np.interp(np.arange(0, along[-1], SPACING), along, axis) for axis in line.T])
