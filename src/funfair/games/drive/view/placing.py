"""Where the player's car is, between two ticks."""

import math
from typing import NamedTuple

from panda3d import core

from funfair.games.drive.state import Seen
from funfair.sim.contract import Frame
from funfair.view.geometry import turn_toward

_POSE = ["x", "y", "z", "heading", "pitch", "roll"]
_LARGEST = 1e7
_FURTHEST_STEP = 20.0  # metres; any more, and it has been put somewhere else


class Pose(NamedTuple):
    position: core.LVector3f
    turn: core.LQuaternionf
    hpr: tuple[float, float, float]  # degrees, as Panda3D means them


def pose_of(frame: Frame[Seen]) -> Pose:
    before, after = frame.before.car[0], frame.after.car[0]
    blend = frame.blend if math.hypot(after["x"] - before["x"], after["y"] - before["y"]) < _FURTHEST_STEP else 1.0
    x, y, z, heading, pitch, roll = (float(before[name] * (1 - blend) + after[name] * blend) for name in _POSE)
    hpr = math.degrees(heading) - 90, math.degrees(pitch), math.degrees(roll)
    return Pose(core.Vec3(x, y, z), turn_toward(*hpr), hpr)


def is_sound(seen: Seen) -> bool:
    """A damaged replay may hold any bits at all, and Panda3D refuses a place that is not a number."""
    values = (value for part in (seen.car, seen.driver, seen.story) for value in part.item() if type(value) is float)
    return sum(map(abs, values)) < _LARGEST
