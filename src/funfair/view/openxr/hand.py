"""One controller: its pose, its controls and its motor."""

import math
from ctypes import POINTER, cast, pointer

import xr
from xr import raw_functions as raw

from funfair.input import Controls
from funfair.input.controls import FIRM
from funfair.input.tracking import Pose, Vector
from funfair.view.openxr.actions import LEVELS
from funfair.view.openxr.profiles import Layout
from funfair.view.openxr.results import check
from funfair.view.openxr.seat import Seat, read_pose
from funfair.view.openxr.session import Session

_ROLL_SLACK, _FULL_ROLL = math.radians(8), math.radians(45)
_LONGEST_RUMBLE = 60.0


class Hand:
    def __init__(self, side: str, path: int, session: Session, actions: dict[str, xr.Action], controls: Controls):
        self.side, self.path, self.device = side, path, f"vr-{side}"
        self.layout: Layout = {}
        self.pose: Pose | None = None
        self._session, self._controls = session, controls
        self._queries = {name: xr.ActionStateGetInfo(action, path) for name, action in actions.items()}
        self._space = xr.create_action_space(session.handle, xr.ActionSpaceCreateInfo(actions["aim"], path))
        self._motor = xr.HapticActionInfo(actions["rumble"], path)
        self._level, self._point, self._location = xr.ActionStateFloat(), xr.ActionStateVector2f(), xr.SpaceLocation()
        self._levels: list[tuple[str, xr.ActionStateGetInfo]] = []
        # Where a controller that knows only its turn is held, until it has been seen somewhere.
        self._position: Vector = (0.2 if side == "right" else -0.2, 0.3, -0.3)
        self._is_pulled = False

    def set_layout(self, layout: Layout) -> None:
        if layout != self.layout:
            self.release()
            self.layout = layout
            self._levels = [(f"vr:{name}", self._queries[name]) for name in LEVELS if name in layout]

    def locate(self, time: int, seat: Seat) -> None:
        location = self._location
        check(raw.xrLocateSpace(self._space, self._session.space, time, location))
        position, turn = read_pose(location.pose, location._location_flags)
        if turn is None:
            self.pose = None
        elif position is None:
            self.pose = Pose(self._position, seat.locate(self._position, turn).turn)
        else:
            self.pose = seat.locate(position, turn)
            self._position = self.pose.position

    def read_buttons(self) -> bool:
        """Returns whether the trigger has just been pulled."""
        was_pulled = self._is_pulled
        for control, query in self._levels:
            level = self._read(query)
            self._controls.set(control, level, self.device)
            if control == "vr:trigger":
                self._is_pulled = level >= FIRM
        return self._is_pulled and not was_pulled

    def read_pad(self, is_pointing: bool) -> None:
        x = y = 0.0
        if "pad" not in self.layout:
            # Only for the hand that points, or one lying on its side would steer.
            x = _roll(self.pose) if self.layout and self.pose and is_pointing else 0.0
        elif "padtouch" not in self.layout or self._read(self._queries["padtouch"]):
            check(raw.xrGetActionStateVector2f(self._session.handle, self._queries["pad"], self._point))
            if self._point.is_active:
                point = self._point.current_state
                x, y = point.x, point.y
        # The side let go of comes first, so that a reader never sees both at once.
        for level, control in sorted(((-x, "vr:padx-"), (x, "vr:padx+"), (-y, "vr:pady-"), (y, "vr:pady+"))):
            self._controls.set(control, level, self.device)

    def rumble(self, strength: float, seconds: float) -> None:
        """A failure is left for the next poll to find."""
        if strength > 0 and seconds > 0:
            nanoseconds = round(min(seconds, _LONGEST_RUMBLE) * 1e9)
            shake = xr.HapticVibration(nanoseconds, xr.FREQUENCY_UNSPECIFIED, min(strength, 1.0))
            header = cast(pointer(shake), POINTER(xr.HapticBaseHeader))
            raw.xrApplyHapticFeedback(self._session.handle, self._motor, header)
        else:
            raw.xrStopHapticFeedback(self._session.handle, self._motor)

    def release(self) -> None:
        self.pose, self._is_pulled = None, False
        self._controls.release(self.device)

    def _read(self, query: xr.ActionStateGetInfo) -> float:
        check(raw.xrGetActionStateFloat(self._session.handle, query, self._level))
        return self._level.current_state if self._level.is_active else 0.0


def _roll(pose: Pose) -> float:
    """From -1 to 1, positive when the hand's right side dips."""
    w, x, y, z = pose.turn
    angle = math.asin(max(-1.0, min(2 * (w * y - x * z), 1.0)))
    return math.copysign(min(max(abs(angle) - _ROLL_SLACK, 0) / (_FULL_ROLL - _ROLL_SLACK), 1), angle)
