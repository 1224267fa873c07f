"""From OpenXR's axes (Y up, -Z forward) to the seat's. Plain floats, since NumPy is far slower on single poses."""

import math
import struct

import xr

from funfair.input.tracking import Pose, Turn, Vector

_POSE = struct.Struct("7f")
_TURN_IS_VALID, _POSITION_IS_VALID = 1, 2  # the same bits for views as for spaces


def read_pose(pose: xr.Posef, flags: int) -> tuple[Vector | None, Turn | None]:
    """In Funfair's axes. A part that the runtime does not vouch for, or that is no number, is None."""
    qx, qy, qz, qw, x, y, z = _POSE.unpack_from(pose)
    has_position = flags & _POSITION_IS_VALID and math.isfinite(x + y + z)
    has_turn = flags & _TURN_IS_VALID and 0.9 < math.hypot(qx, qy, qz, qw) < 1.1
    return (x, -z, y) if has_position else None, (qw, qx, -qz, qy) if has_turn else None


def write_pose(target: xr.Posef, pose: Pose) -> None:
    (x, y, z), (qw, qx, qy, qz) = pose
    _POSE.pack_into(target, 0, qx, qz, -qy, qw, x, z, -y)


class Seat:
    """A place and a heading in the runtime's space. It is always level, so that the horizon is too."""

    def __init__(self) -> None:
        self.move_to(Pose())

    def move_to(self, head: Pose) -> None:
        w, x, y, z = head.turn
        leftward, forward = 2 * (w * z - x * y), 1 - 2 * (x * x + z * z)
        is_upright = math.hypot(leftward, forward) > 0.2  # a gaze straight up or down has no heading of its own
        heading = math.atan2(leftward, forward) if is_upright else 2 * math.atan2(z, w)
        self._origin = head.position
        self._whole, self._half = ((math.cos(angle), math.sin(angle)) for angle in (heading, heading / 2))

    def locate(self, position: Vector, turn: Turn) -> Pose:
        (cos, sin), (c, s), origin = self._whole, self._half, self._origin
        east, north, up = position[0] - origin[0], position[1] - origin[1], position[2] - origin[2]
        w, x, y, z = turn
        return Pose(
            (cos * east + sin * north, cos * north - sin * east, up),
            (c * w + s * z, c * x + s * y, c * y - s * x, c * z - s * w),
        )
