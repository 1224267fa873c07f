"""Measures of driving, from samples 50 times a second. docs/scenarios.md defines each one.

One running tally serves both a drive in progress and a stored trace, so the two always agree.
"""

import math
from typing import NamedTuple

import numpy as np

from funfair.base.arrays import Record, Records
from funfair.base.jit import compiled, inlined

SAMPLE_RATE = 50
MOST_HAZARDS = 16
BRAKE_PRESSED = 0.1
QUICKEST = 0.15  # seconds. A foot that comes sooner was already on its way
FOLLOWING = 6.0  # seconds of headway within which a car counts as being followed
MOVING = 2.0  # metres a second
BACK_IN_LANE = 0.1  # metres inside the line at which a departure is over

SAMPLE = np.dtype(
    [
        ("time", "f8"),  # seconds at the wheel
        ("x", "f4"),
        ("y", "f4"),
        ("distance", "f4"),  # from the start, along the road
        ("lane_position", "f4"),  # of the car's middle, in metres to the right of its lane's
        ("lane_margin", "f4"),  # from the car's side to the nearer line; negative when over it
        ("speed", "f4"),
        ("limit", "f4"),
        ("gap", "f4"),  # between bumpers, to the car ahead; negative if there is none
        ("lead_speed", "f4"),
        ("steer", "f4"),  # these three are what the driver did
        ("throttle", "f4"),
        ("brake", "f4"),
        ("car_steer", "f4"),  # and these what reached the car
        ("car_throttle", "f4"),
        ("car_brake", "f4"),
        ("hazard", "i2"),  # the number of the one that calls for braking now, from 1, or 0
        ("crashes", "i2"),  # so far
    ],
    align=True,
)

_SUMS = ("samples", "moving", "position", "position_squares", "speed", "speed_squares", "top_speed", "speeding")
_MORE = ("departures", "outside", "following", "headway", "closest", "soonest", "crashes", "hazard", "onset")
TALLY = np.dtype([*((name, "f8") for name in (*_SUMS, *_MORE, "departed")), ("reactions", "f8", (MOST_HAZARDS, 2))])
_UNMET, _UNANSWERED, _ALREADY_BRAKING = 0.0, -1.0, -2.0  # in `reactions`: the pedal's time, then the car's


class Measures(NamedTuple):
    """In metres and seconds. None means that the drive gave nothing to measure."""

    seconds: float
    mean_position: float | None
    sdlp: float | None
    departures: int
    seconds_outside: float
    mean_speed: float | None
    speed_deviation: float | None
    top_speed: float
    seconds_speeding: float
    mean_headway: float | None
    least_headway: float | None
    least_time_to_collision: float | None
    pedal_reaction: float | None
    car_reaction: float | None
    hazards_missed: int
    crashes: int

    @property
    def departures_a_minute(self) -> float | None:
        return 60 * self.departures / self.seconds if self.seconds else None


@inlined
def count(tally: Record, sample: Record) -> None:
    """Adds a sample to a tally, which starts as zeros."""
    speed, position = abs(np.float64(sample["speed"])), np.float64(sample["lane_position"])
    tally["samples"] += 1
    tally["crashes"], tally["top_speed"] = sample["crashes"], max(tally["top_speed"], speed)
    tally["speeding"] += speed > 1.05 * sample["limit"]
    tally["outside"] += sample["lane_margin"] < 0
    if sample["lane_margin"] < 0 and not tally["departed"]:
        tally["departures"], tally["departed"] = tally["departures"] + 1, 1
    elif sample["lane_margin"] >= BACK_IN_LANE:
        tally["departed"] = 0
    if speed >= MOVING:
        tally["moving"] += 1
        tally["position"] += position
        tally["position_squares"] += position**2
        tally["speed"] += speed
        tally["speed_squares"] += speed**2
        if sample["gap"] >= 0:
            _follow(tally, max(np.float64(sample["gap"]), 1e-3), speed, sample["lead_speed"])
    _react(tally, sample)


def measures_of(tally: Record) -> Measures:
    moving, reactions = tally["moving"], tally["reactions"]

    def mean(total: float, among: float) -> float | None:
        return float(total / among) if among else None

    def deviation(name: str) -> float | None:
        spread = tally[f"{name}_squares"] - tally[name] ** 2 / max(moving, 1)
        return math.sqrt(max(spread, 0) / (moving - 1)) if moving > 1 else None

    answered = reactions[(reactions > 0).all(axis=1)]
    return Measures(
        float(tally["samples"] / SAMPLE_RATE),
        mean(tally["position"], moving),
        deviation("position"),
        int(tally["departures"]),
        float(tally["outside"] / SAMPLE_RATE),
        mean(tally["speed"], moving),
        deviation("speed"),
        float(tally["top_speed"]),
        float(tally["speeding"] / SAMPLE_RATE),
        mean(tally["headway"], tally["following"]),
        mean(1, tally["closest"]),
        mean(1, tally["soonest"]),
        mean(answered[:, 0].sum(), len(answered)),
        mean(answered[:, 1].sum(), len(answered)),
        int(np.count_nonzero(reactions[:, 0] == _UNANSWERED)),
        int(tally["crashes"]),
    )


def measure(trace: Records) -> Measures:
    """Of an array of SAMPLE."""
    tallies = np.zeros(1, TALLY)
    _count_all(tallies, np.array(trace, SAMPLE))
    return measures_of(tallies[0])


@compiled
def _count_all(tallies: Records, trace: Records) -> None:
    for index in range(len(trace)):
        count(tallies[0], trace[index])


@inlined
def _follow(tally: Record, gap: float, speed: float, lead_speed: float) -> None:
    # The least times are kept as the greatest reciprocals, so that zero can mean none.
    tally["soonest"] = max(tally["soonest"], (speed - lead_speed) / gap)
    if gap <= FOLLOWING * speed:
        tally["following"] += 1
        tally["headway"] += gap / speed
        tally["closest"] = max(tally["closest"], speed / gap)


@inlined
def _react(tally: Record, sample: Record) -> None:
    hazard, reactions = sample["hazard"], tally["reactions"]
    fresh, tally["hazard"] = hazard != tally["hazard"], hazard
    if not 1 <= hazard <= MOST_HAZARDS:
        return
    row = hazard - 1
    if fresh and reactions[row, 0] == _UNMET:
        tally["onset"] = sample["time"]
        reactions[row, 0] = _ALREADY_BRAKING if sample["car_brake"] >= BRAKE_PRESSED else _UNANSWERED
    since = sample["time"] - tally["onset"]
    if reactions[row, 0] == _UNANSWERED and sample["brake"] >= BRAKE_PRESSED:
        reactions[row, 0] = since if since >= QUICKEST else _ALREADY_BRAKING
    if reactions[row, 0] > 0 and reactions[row, 1] == _UNMET and sample["car_brake"] >= BRAKE_PRESSED:
        reactions[row, 1] = since
