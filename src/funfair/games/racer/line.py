"""What a bot knows of a track, as a practised player would: how good each lane is, all the way round."""

import math
from collections.abc import Sequence

import numpy as np

from funfair.base.arrays import Floats, Records
from funfair.games.racer.course import Course, Kind
from funfair.systems.riding import NEAR_AXIS

STATION = 24.0  # metres between the places at which lanes are compared
LANES = 32
LANE = math.tau / LANES

# Roughly the metres gained or lost.
_WORTH = {Kind.PAD: 22.0, Kind.GATE: -90.0, Kind.JUMP: 35.0, Kind.PICKUP: 12.0}
_FALL = -150.0
_LANE_CHANGE = 0.4
_MARGIN = 2.6  # metres of room left beside a gate or an edge
_USABLE = 0.95  # of a ship's agility; the rest goes on starting and stopping each swerve

PLACE = np.dtype([("gain", "f4"), ("promise", "f4")])  # from passing here, and the best still to come from here on


def study(course: Course, foresight: float, slants: Sequence[float]) -> Records:
    """Places by ship, station and lane.

    `foresight` is how many metres ahead a gain still counts. A ship's slant is its metres sideways for each one on.
    """
    stations = round(course.tube.length / STATION)
    cells = course.tube.cells[course.tube.cell_at(np.arange(stations) * course.tube.length / stations)]
    gain = _gains(course, cells[:, None])
    places = np.zeros((len(slants), *gain.shape), PLACE)
    places["gain"] = gain
    lane_widths = LANE * np.maximum(np.abs(cells["radius"]), NEAR_AXIS)
    for line, slant in zip(places, slants, strict=True):
        crossed = np.cumsum(_USABLE * slant * STATION / lane_widths).astype(int)
        line["promise"] = _promises(gain, foresight, np.diff(crossed, prepend=0).tolist())
    return places


def _promises(gain: Floats, foresight: float, swings: Sequence[int]) -> Floats:
    """`swings` holds the lanes that a ship can cross between each station and the next."""
    fading = math.exp(-STATION / foresight)
    promise = np.zeros_like(gain)
    left, right = np.roll(np.arange(LANES), 1), np.roll(np.arange(LANES), -1)
    # Begin beyond the line, so that the end of the lap knows about the start of the next.
    for station in range(len(gain) + int(4 * foresight / STATION), -1, -1):
        onward = gain[(station + 1) % len(gain)] + promise[(station + 1) % len(gain)]
        for _ in range(swings[station % len(gain)]):
            onward = np.maximum(onward, np.maximum(onward[left], onward[right]) - _LANE_CHANGE)
        promise[station % len(gain)] = fading * onward
    return promise


def _gains(course: Course, cells: Records) -> Floats:
    tube, stations = course.tube, len(cells)
    angles = np.arange(LANES) * LANE
    gain = STATION * cells["radius"] * (cells["bend_up"] * np.cos(angles) + cells["bend_right"] * np.sin(angles))

    period = math.tau / np.maximum(cells["ribbons"], 1)
    offset = np.abs((angles - cells["ribbon_angle"] + period / 2) % period - period / 2)
    beyond = (offset - cells["ribbon_half"]) * cells["radius"]
    gain += np.where(cells["ribbons"] > 0, _FALL * np.clip(beyond / _MARGIN + 1, 0, 2) ** 2 / 2 - offset, 0)

    for along, angle, half, kind in course.features.tolist():
        exact = along / tube.length * stations
        away = np.abs((angles - angle + math.pi) % math.tau - math.pi)
        if kind == Kind.GATE:
            danger = np.clip(1 + (half - away) * tube.radius / (1.5 * _MARGIN), 0, 1)
            for station in (math.floor(exact), math.ceil(exact)):
                gain[station % stations] += _WORTH[kind] * danger / 2
        else:
            gain[round(exact) % stations] += _WORTH[kind] * np.clip(1.1 - (away / half) ** 2, 0, 1)
    return gain
