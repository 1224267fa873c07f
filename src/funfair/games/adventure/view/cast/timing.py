"""Every attack's clip keeps one timetable, which is then stretched over the move's own frames."""

import numpy as np

from funfair.art.rigs.build import Build
from funfair.art.rigs.figure import Clip
from funfair.art.rigs.keys import Key, Pose, tween
from funfair.art.rigs.kinematics import bone_places
from funfair.base.arrays import Floats

WOUND, STRIKES, SPENT = 0.3, 0.4, 0.6  # phases: it is drawn back, first hurts, and last hurts
_SNAP = 3  # frames from being drawn back to the blow


def phase_of(frame: float, first: int, last: int, frames: int) -> float:
    """For a move that hurts from its `first` frame to its `last`."""
    marks = 0, max(first - _SNAP, first / 2), first, last + 1, max(frames, last + 2)
    return float(np.interp(frame, marks, (0, WOUND, STRIKES, SPENT, 1)))


def played(*keys: Key) -> Floats:
    return tween(keys, np.linspace(0, 1, 41))


def attack(stance: Pose, wound: Pose, contact: Pose, through: Pose, end: Pose | None = None) -> Floats:
    return played(
        (0, stance),
        (0.6 * WOUND, stance.toward(wound, 0.9), "out"),
        (WOUND, wound),
        (STRIKES, contact, "linear"),
        (SPENT, through, "linear"),
        (0.8, through),
        (1, end or stance),
    )


def breathing(pose: Pose, depth: float = 1.0) -> Floats:
    return played((0, pose), (0.5, pose.plus(hips=(0, 0, -0.018 * depth), chest=(0, -2.5 * depth, 0))), (1, pose))


def clips(build: Build, rows: dict[str, Floats]) -> dict[str, Clip]:
    places = bone_places(build, np.concatenate(list(rows.values())))
    ends = np.cumsum([len(clip) for clip in rows.values()])[:-1]
    return {name: Clip(frames, 1.0) for name, frames in zip(rows, np.split(places, ends), strict=True)}
