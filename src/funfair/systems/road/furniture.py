"""Signs and guard rails, placed from the shape of the road and of the ground."""

import math
from collections.abc import Callable, Iterator
from enum import IntEnum
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter1d

from funfair.base.arrays import Floats, Records
from funfair.systems.road.junction import MOUTH, Junction
from funfair.systems.road.line import EDGE, LANE, SPACING, Road

RAIL = 5.3  # a guard rail's offset

_POST = 5.8  # a sign's
_DROP = 8.0  # metres of fall beside the road that call for a rail
_SHARP = 2.6  # m/s² at the limit, from which a bend gets a warning
_NOTICE = 4.5  # seconds at the limit, from a warning to its bend
_REMINDER = 700.0  # metres between signs for one limit
_APART = 20.0


class Sign(IntEnum):
    LIMIT = 0
    BEND_LEFT = 1  # left and right are as the driver who reads it sees them
    BEND_RIGHT = 2
    CHEVRON_LEFT = 3
    CHEVRON_RIGHT = 4
    JUNCTION_LEFT = 5
    JUNCTION_RIGHT = 6
    GIVE_WAY = 7


SIGN = np.dtype(
    [
        ("kind", "i8"),
        ("x", "f8"),  # of the foot of its post
        ("y", "f8"),
        ("z", "f8"),
        ("facing", "f8"),  # the heading that its face looks along
        ("speed", "f8"),  # metres a second: the limit, or what is advised for a bend
        ("distance", "f8"),  # along the main road
        ("way", "i8"),  # 1 for traffic that goes the road's way, -1 against it, and 0 on the side road
    ]
)


def place_rails(road: Road, heights: Callable[[Floats, Floats], Floats], junction: Junction | None = None) -> None:
    """Sets the stations' `rails`, wherever the ground falls away and round the outside of tight bends."""
    for column, side in enumerate((-1, 1)):
        beside = road.points(road.distances[::4, None], side * (EDGE + np.array([8.0, 18.0])))
        fall = (beside[..., 2] - heights(beside[..., 0], beside[..., 1])).max(axis=1)
        wanted = np.interp(road.distances, road.distances[::4], fall) > _DROP
        wanted = maximum_filter1d(wanted | (side * road.stations["curvature"] > 1 / 45), 21)
        if junction and junction.side == side:
            wanted &= np.abs(road.distances - junction.distance) > MOUTH + 4
        road.stations["rails"][:, column] = wanted


def place_signs(road: Road, keep: int = 1, junction: Junction | None = None, start: float = 30.0) -> Records:
    """Signs for both ways. Traffic keeps right if `keep` is 1, and left if -1. The first limit stands at `start`."""
    signs = []
    for way in (1, -1):
        taken = [junction.distance] if junction else []
        for kind, along, speed in _wanted(road, way, junction, start):
            distance, side = along if way == 1 else road.length - along, keep * way
            if kind in (Sign.CHEVRON_LEFT, Sign.CHEVRON_RIGHT):
                side = way if kind == Sign.CHEVRON_LEFT else -way
            else:
                while any(abs(distance - other) < _APART for other in taken):
                    distance -= way * _APART / 2
                taken.append(distance)
            if 0 <= distance <= road.length:
                facing = road.sample("heading", distance) + math.pi * (way == 1)
                signs.append((kind, *road.points(distance, side * _POST), facing, speed, distance, way))
    if junction:
        foot = junction.road.points(LANE + MOUTH, -keep * _POST)
        signs.append((Sign.GIVE_WAY, *foot, junction.road.sample("heading", MOUTH), 0.0, junction.distance, 0))
    return np.sort(np.array(signs, SIGN), order="distance")


def _wanted(road: Road, way: int, junction: Junction | None, start: float) -> Iterator[tuple[Sign, float, float]]:
    """Each sign's kind, its distance from where this way begins, and its speed."""
    limit, bend = road.stations["limit"][::way], way * road.stations["curvature"][::way]
    changes = [start, *(np.flatnonzero(np.diff(limit)) + 1) * SPACING, road.length]
    for first, last in pairwise(changes):
        for along in np.arange(first, max(last - _REMINDER / 4, min(first + 1, last)), _REMINDER):
            yield Sign.LIMIT, along, limit[int(along / SPACING)]
    for sense, warning, chevron in ((1, Sign.BEND_LEFT, Sign.CHEVRON_LEFT), (-1, Sign.BEND_RIGHT, Sign.CHEVRON_RIGHT)):
        for first, last in _runs(maximum_filter1d(sense * bend * limit**2 > _SHARP, 11)):
            advised = math.sqrt(_SHARP / (sense * bend[first:last]).max())
            yield warning, first * SPACING - _NOTICE * limit[first], advised
            for row in range(first + 4, last - 3, 8):
                yield chevron, row * SPACING, advised
    if junction:
        along = junction.distance if way == 1 else road.length - junction.distance
        yield Sign.JUNCTION_RIGHT if junction.side == way else Sign.JUNCTION_LEFT, along - 90, 0.0


def _runs(flags: NDArray[np.bool_]) -> list[list[int]]:
    return np.flatnonzero(np.diff(np.r_[False, flags, False])).reshape(-1, 2).tolist()
