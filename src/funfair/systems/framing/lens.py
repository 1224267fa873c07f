"""What the camera sees, and its left, right and near planes, which stand upright on level ground at Z = 0."""

import math

import numpy as np

from funfair.base.arrays import Record
from funfair.base.jit import inlined

FIELD_OF_VIEW = 36.0  # degrees from top to bottom, at ASPECT
ASPECT = 16 / 9
AIM_HEIGHT = 1.2  # of the point looked at
HEADROOM = 3.5  # the side planes hold for anything up to this height
MARGIN = 0.45  # metres from a plane to the picture's edge, so that a whole body shows

_HALF_HIGH = math.radians(FIELD_OF_VIEW / 2)
HALF_WIDE = math.tan(_HALF_HIGH) * ASPECT  # metres to either side, for each metre away

CAMERA = np.dtype(
    [
        ("x", "f4"),  # it looks at (x, y, AIM_HEIGHT)
        ("y", "f4"),
        ("yaw", "f4"),  # radians. At 0 it looks along +Y, and more turns it to the left
        ("pitch", "f4"),  # radians downwards
        ("distance", "f4"),
        ("drift", "f4"),  # of `x`, in metres a second
        ("checkpoint", "u1"),
        ("stopped", "?"),  # by someone at a plane
    ],
    align=True,
)


def vertical_field_of_view(aspect: float) -> float:
    """Degrees, for a view of any shape that shows at least what the rules expect."""
    return 2 * math.degrees(math.atan(math.tan(_HALF_HIGH) * max(ASPECT / aspect, 1)))


@inlined
def eye_of(camera: Record) -> tuple[float, float, float]:
    back, yaw = camera["distance"] * math.cos(camera["pitch"]), camera["yaw"]
    height = AIM_HEIGHT + camera["distance"] * math.sin(camera["pitch"])
    return camera["x"] + back * math.sin(yaw), camera["y"] - back * math.cos(yaw), height


@inlined
def span_at(camera: Record, y: float) -> tuple[float, float]:
    """The X of the left plane and of the right one."""
    sine, cosine, pitch = math.sin(camera["yaw"]), math.cos(camera["yaw"]), camera["pitch"]
    half = HALF_WIDE * (camera["distance"] - (HEADROOM - AIM_HEIGHT) * math.sin(pitch)) - MARGIN
    flare, beyond = HALF_WIDE * math.cos(pitch), y - camera["y"]
    left = -(half + beyond * (flare * cosine + sine)) / (cosine - flare * sine)
    right = (half + beyond * (flare * cosine - sine)) / (cosine + flare * sine)
    return camera["x"] + left, camera["x"] + right


@inlined
def nearest_at(camera: Record, x: float) -> float:
    """The Y of the near plane."""
    yaw, pitch, distance = camera["yaw"], camera["pitch"], camera["distance"]
    unseen = (AIM_HEIGHT + distance * math.sin(pitch)) / math.tan(pitch + _HALF_HIGH)
    short = unseen + MARGIN - distance * math.cos(pitch)
    return camera["y"] + (short + (x - camera["x"]) * math.sin(yaw)) / math.cos(yaw)


@inlined
def is_inside(camera: Record, x: float, y: float) -> bool:
    left, right = span_at(camera, y)
    slack = 1e-3  # a position is rounded when it is stored
    return (left - slack <= x) & (x <= right + slack) & (y >= nearest_at(camera, x) - slack)
