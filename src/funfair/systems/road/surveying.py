"""Makes a smooth road from a few points, and refuses one that cannot be driven."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline, PchipInterpolator
from scipy.spatial import KDTree

from funfair.base.arrays import Floats, Ints, Records
from funfair.geometry.easing import smoothstep
from funfair.systems.centreline import blurred, travelled
from funfair.systems.road.line import EDGE, SPACING, STATION, Road, RoadError

TIGHTEST = 10.0  # metres of radius
STEEPEST = 0.2
SHORTEST, LONGEST = 100.0, 120_000.0
CLEARANCE = 2 * EDGE + 3  # between the centres of two parts of a road

_LIFT = 1.5  # m/s²; the most that a crest or a dip may take from gravity or add to it, at the limit
_CORNERING = 2.2  # m/s², as a careful driver takes a bend
_SLOWING = 1.2


def lay_road(
    points: ArrayLike, limits: Sequence[tuple[float, float]] = ((0.0, 22.0),), level_at: float | None = None
) -> Road:
    """The road through rows of x, y and z. Each limit is a distance, and the metres a second allowed from there on.

    It is made level round the distance `level_at`, as a junction needs.
    """
    corners = np.asarray(points, float)
    knots = travelled(corners[:, :2])
    if (close := np.diff(knots) < 1).any():
        raise RoadError(f"point {np.argmax(close) + 2} is within a metre of the one before it. Remove one of them.")
    if not SHORTEST <= knots[-1] <= LONGEST:
        raise RoadError(f"the road is {knots[-1]:,.0f} m long. It must be from {SHORTEST:.0f} to {LONGEST:,.0f} m.")
    fine = np.linspace(0, knots[-1], int(2 * knots[-1]))
    curve = CubicSpline(knots, corners[:, :2], bc_type="natural")
    along = travelled(curve(fine))
    if along[-1] > 1.5 * knots[-1]:
        raise RoadError("the road swings far from its points. Space them more evenly.")
    distances = np.arange(0, along[-1], SPACING)
    places = np.interp(distances, along, fine)
    starts, speeds = np.array(limits).T
    limit = speeds[np.maximum(np.searchsorted(starts, distances, side="right") - 1, 0)]
    heights = PchipInterpolator(knots, corners[:, 2])(places)
    if level_at is not None:
        landing = np.interp(level_at, distances, heights)
        heights = landing + (heights - landing) * smoothstep(35, 200, np.abs(distances - level_at))
    heights = _eased(heights, limit)
    road = Road(stations_of(np.column_stack([curve(places), heights]), limit))
    _check(road, np.searchsorted(knots, places) + 1.0)
    return road


def stations_of(line: Floats, limit: ArrayLike) -> Records:
    """The stations of a line whose points are already SPACING apart."""
    stations = np.zeros(len(line), STATION)
    stations["x"], stations["y"], stations["z"] = line.T
    east, north, rise = np.gradient(line, SPACING, axis=0).T
    stations["heading"] = np.unwrap(np.arctan2(north, east))
    stations["curvature"] = np.gradient(stations["heading"], SPACING)
    stations["grade"], stations["limit"] = rise, limit
    return stations


def comfortable_speeds(stations: Records) -> Floats:
    """What a careful driver does at each station: within the limit, and slowing in good time for what lies ahead."""
    squares = np.minimum(stations["limit"] ** 2, _CORNERING / np.maximum(np.abs(stations["curvature"]), 1e-9))
    shed = 2 * _SLOWING * SPACING * np.arange(len(stations))
    return np.sqrt(np.minimum.accumulate((squares + shed)[::-1])[::-1] - shed)


def clashes(line: Floats, spacing: float, clearance: float = CLEARANCE) -> Ints:
    """For each row of an evenly spaced line, the latest on an earlier pass that is too near it from above, or -1."""
    apart = math.ceil(max(2 * clearance, 3 * TIGHTEST) / spacing)
    tree, earlier = KDTree(line[:, :2]), np.full(len(line), -1)
    for start in range(0, len(line), 512):  # in pieces, since a line of many laps has too many pairs to list
        pairs = KDTree(line[start : start + 512, :2]).sparse_distance_matrix(tree, clearance, output_type="ndarray")
        pairs = pairs[pairs["i"] + start - pairs["j"] > apart]
        np.maximum.at(earlier, pairs["i"] + start, pairs["j"])
    return earlier


def _eased(heights: Floats, limit: Floats) -> Floats:
    """Rounds crests and dips until a car at the limit barely feels them."""
    reach = 8.0
    while True:
        eased = blurred(heights, reach)
        if reach > 200 or (np.abs(np.diff(eased, 2)) * (limit[1:-1] / SPACING) ** 2).max() <= _LIFT:
            return eased
        reach *= 1.5


def _check(road: Road, point_numbers: Floats) -> None:
    bends, grades = np.abs(road.stations["curvature"]), np.abs(road.stations["grade"])
    if bends.max() > 1 / TIGHTEST:
        where = f"near point {point_numbers[bends.argmax()]:.0f}"
        raise RoadError(f"the bend {where} has a radius of {1 / bends.max():.1f} m. Open it to {TIGHTEST:.0f} m.")
    if grades.max() > STEEPEST:
        where = f"near point {point_numbers[grades.argmax()]:.0f}"
        raise RoadError(f"the hill {where} has a grade of {grades.max():.0%}. Ease it to {STEEPEST:.0%}.")
    earlier = clashes(road.points(road.distances[::2]), 2 * SPACING)
    if earlier[later := np.argmax(earlier >= 0)] >= 0:
        first, second = (f"{point_numbers[2 * row]:.0f}" for row in (earlier[later], later))
        raise RoadError(f"the road meets itself near points {first} and {second}. Keep it {CLEARANCE:.0f} m apart.")
