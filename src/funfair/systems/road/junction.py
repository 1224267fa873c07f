"""A side road that meets a main road square on."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from funfair.geometry.easing import smoothstep
from funfair.systems.road.line import SPACING, Road, RoadError
from funfair.systems.road.surveying import CLEARANCE, stations_of

MOUTH = 13.0  # metres each way along the main road, and up the side road, that the junction's corners take
_STRAIGHT = 40.0
_SWEEP = 0.7  # radians that it then turns through, which takes its far end out of sight
_GRADE = 0.04


@dataclass(frozen=True)
class Junction:
    distance: float  # along the main road
    side: int  # 1 if it leaves to the right, and -1 to the left
    road: Road  # starts on the main road's centre line


def branch(main: Road, distance: float, side: int, length: float = 300.0, limit: float = 13.4) -> Junction:
    if not 100 <= distance <= main.length - 100:
        raise RoadError(f"the junction must be from 100 to {main.length - 100:.0f} m along the road.")
    if np.abs(main.sample("curvature", distance + np.arange(-20, 21))).max() > 1 / 120:
        raise RoadError("the junction is on a bend. Move it to a straighter stretch.")
    if np.ptp(main.sample("z", distance + np.arange(-MOUTH, MOUTH))) > 0.3:
        raise RoadError("the junction is on a slope. Move it to a flatter stretch.")
    along = np.arange(0, length, SPACING)
    heading = main.sample("heading", distance) - side * (np.pi / 2 - _SWEEP * smoothstep(_STRAIGHT, length, along))
    steps = np.column_stack([np.cos(heading), np.sin(heading), _GRADE * smoothstep(MOUTH, 2 * _STRAIGHT, along)])
    line = main.points(distance) + (np.cumsum(steps, axis=0) - steps[0]) * SPACING
    gaps = KDTree(main.points(main.distances)[:, :2]).query(line[along > 2 * CLEARANCE, :2])[0]
    if gaps.min() < CLEARANCE:
        raise RoadError("the side road runs into the main road. Shorten it, or move the junction.")
    return Junction(distance, side, Road(stations_of(line, limit)))
