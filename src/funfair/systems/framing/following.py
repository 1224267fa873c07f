"""Moves the camera after its group, and never so that a plane passes one of them."""

import math

import numpy as np

from funfair.base.arrays import Record, Records
from funfair.base.jit import compiled, inlined
from funfair.systems.framing.lens import HALF_WIDE, nearest_at, span_at

# `weight` is 1 for a player and less for others. The planes hold those who are `kept`.
SUBJECT = np.dtype([("x", "f8"), ("y", "f8"), ("weight", "f8"), ("kept", "?")], align=True)

_ELBOW_ROOM = 2.6  # metres wanted between the widest subject and the picture's edge
_PAN_SECONDS, _ZOOM_SECONDS = 0.25, 0.6
_FASTEST = 9.0  # metres a second
_HALVINGS = 7


def cut(cameras: Records, index: int, checkpoints: Records, x: float, y: float) -> None:
    """Puts a camera straight where it would settle for one subject."""
    subject = np.array([(x, y, 1.0, False)], SUBJECT)
    cameras[index] = 0
    follow(cameras, index, checkpoints, subject, -math.inf, math.inf, 1e6)


@compiled
def follow(
    cameras: Records, index: int, checkpoints: Records, subjects: Records, least_x: float, most_x: float, dt: float
) -> None:
    """One tick for `cameras[index]`. Its aim also stays from `least_x` to `most_x`, as when a fight locks a screen."""
    camera = cameras[index]
    total = x = y = 0.0
    for subject in subjects:
        weight = subject["weight"]
        total, x, y = total + weight, x + weight * subject["x"], y + weight * subject["y"]
    camera["drift"], camera["stopped"] = 0, False
    if total <= 0:
        return
    x, y = min(max(x / total, least_x), most_x), y / total

    number = min(int(camera["checkpoint"]), len(checkpoints) - 1)
    while number > 0 and _share(checkpoints[number], x, y) < 0:
        number -= 1
    while number < len(checkpoints) - 1 and _share(checkpoints[number], x, y) > 1:
        number += 1
    camera["checkpoint"], section = number, checkpoints[number]
    share = min(max(_share(section, x, y), 0.0), 1.0)
    blend = share * share * (3 - 2 * share)  # a cubic spline, level at each pose, so that it overshoots none
    yaw = section["yaw"][0] + blend * (section["yaw"][1] - section["yaw"][0])
    pitch = section["pitch"][0] + blend * (section["pitch"][1] - section["pitch"][0])
    x = min(max(x, section["least"][0]), section["most"][0])
    y = min(max(y, section["least"][1]), section["most"][1])

    spread = 0.0
    for subject in subjects:
        aside = (subject["x"] - x) * math.cos(yaw) + (subject["y"] - y) * math.sin(yaw)
        spread = max(spread, abs(aside) * math.sqrt(subject["weight"]))
    distance = min(max((spread + _ELBOW_ROOM) / HALF_WIDE, section["distance"][0]), section["distance"][1])

    pan, zoom = 1 - math.exp(-dt / _PAN_SECONDS), 1 - math.exp(-dt / _ZOOM_SECONDS)
    step = min(max((x - camera["x"]) * pan, -_FASTEST * dt), _FASTEST * dt)
    from_x = camera["x"]
    # Each motion is tried alone: someone at the near plane should not hold up a pan.
    for wanted in (
        (0.0, 0.0, 0.0, 0.0, (distance - camera["distance"]) * zoom),
        (step, 0.0, 0.0, 0.0, 0.0),
        (0.0, (y - camera["y"]) * pan, 0.0, 0.0, 0.0),
        (0.0, 0.0, (yaw - camera["yaw"]) * zoom, (pitch - camera["pitch"]) * zoom, 0.0),
    ):
        _move_as_far_as_allowed(camera, wanted, subjects)
    camera["drift"] = (camera["x"] - from_x) / dt


@inlined
def _move_as_far_as_allowed(camera: Record, change: tuple[float, ...], subjects: Records) -> None:
    """By halving, so that a camera held back by someone who walks moves at their pace, and not in jerks."""
    allowed, share = _overstep(camera, subjects), 1.0
    for _ in range(_HALVINGS):
        before = camera["x"], camera["y"], camera["yaw"], camera["pitch"], camera["distance"]
        camera["x"] += share * change[0]
        camera["y"] += share * change[1]
        camera["yaw"] += share * change[2]
        camera["pitch"] += share * change[3]
        camera["distance"] += share * change[4]
        if _overstep(camera, subjects) > allowed:
            camera["x"], camera["y"], camera["yaw"], camera["pitch"], camera["distance"] = before
            camera["stopped"] = True
        elif share == 1:
            return
        share /= 2


@inlined
def _share(section: Record, x: float, y: float) -> float:
    start, end = section["start"], section["end"]
    along, across = end[0] - start[0], end[1] - start[1]
    return ((x - start[0]) * along + (y - start[1]) * across) / (along * along + across * across)


@inlined
def _overstep(camera: Record, subjects: Records) -> float:
    """How far those who are kept stand outside the planes, in all. Only rounding makes it more than 0."""
    total = 0.0
    for subject in subjects:
        if subject["kept"]:
            x, y = subject["x"], subject["y"]
            left, right = span_at(camera, y)
            total += max(left - x, 0.0) + max(x - right, 0.0) + max(nearest_at(camera, x) - y, 0.0)
    return total
