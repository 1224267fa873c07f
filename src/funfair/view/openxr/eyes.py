"""Where the eyes are in the runtime's space, and the head between them."""

import math
from ctypes import c_uint32

import xr
from xr import raw_functions as raw

from funfair.input.tracking import EYE_SPACING, EyeView, Pose, Turn, Vector
from funfair.view.openxr.results import check
from funfair.view.openxr.runtime import STEREO
from funfair.view.openxr.seat import Seat, read_pose, write_pose
from funfair.view.openxr.session import Session


class Eyes:
    """While tracking is lost, the last good poses stand, for the game and for the compositor alike."""

    def __init__(self, session: Session) -> None:
        self.head = Pose()
        self.views: list[xr.View] = []  # empty until the head has been found
        self._session = session
        self._query = xr.ViewLocateInfo(view_configuration_type=STEREO, space=session.space)
        self._state, self._count = xr.ViewState(), c_uint32()
        # The runtime writes into one pair while the other keeps the last good answer.
        self._pairs = [(xr.View * 2)(xr.View(), xr.View()) for _ in range(2)]
        self._poses = [Pose(), Pose()]
        self._spacing = EYE_SPACING

    def locate(self, time: int) -> bool:
        """Returns whether the head is found now."""
        self._query.display_time, pair = time, self._pairs[0]
        check(raw.xrLocateViews(self._session.handle, self._query, self._state, 2, self._count, pair))
        views, flags = list(pair), self._state._view_state_flags
        (left, left_turn), (right, right_turn) = read_pose(views[0].pose, flags), read_pose(views[1].pose, flags)
        if not (left_turn and right_turn):
            return False
        turn = _midway(left_turn, right_turn)  # some headsets' screens are angled outwards
        if left and right:
            self.head, self._spacing = Pose(_middle(left, right), turn), math.dist(left, right)
            self._poses = [Pose(left, left_turn), Pose(right, right_turn)]
        else:
            self.head = Pose(self.head.position, turn)
            for eye, own_turn in enumerate((left_turn, right_turn)):
                place = self.head.point(((eye - 0.5) * self._spacing, 0, 0))
                self._poses[eye] = Pose(tuple(place.tolist()), own_turn)
                write_pose(views[eye].pose, self._poses[eye])
        self.views = views
        self._pairs.reverse()
        return True

    def seen_from(self, seat: Seat) -> tuple[EyeView, ...]:
        return tuple(
            EyeView(seat.locate(*pose), _tangents(view.fov)) for pose, view in zip(self._poses, self.views, strict=True)
        )


def _tangents(fov: xr.Fovf) -> tuple[float, float, float, float]:
    return math.tan(fov.angle_left), math.tan(fov.angle_right), math.tan(fov.angle_down), math.tan(fov.angle_up)


def _middle(a: Vector, b: Vector) -> Vector:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2


def _midway(a: Turn, b: Turn) -> Turn:
    if a == b:
        return a
    sign = math.copysign(1, sum(one * other for one, other in zip(a, b, strict=True)))
    w, x, y, z = (one + sign * other for one, other in zip(a, b, strict=True))
    length = math.hypot(w, x, y, z)
    return w / length, x / length, y / length, z / length
