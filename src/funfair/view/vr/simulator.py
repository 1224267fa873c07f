"""A headset and its controller, played by a mouse and keys."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from panda3d import core

from funfair.input import Bindings, Controls, kind_of, stick
from funfair.input.tracking import Vector
from funfair.view.devices import Change
from funfair.view.geometry import turn_toward
from funfair.view.vr.headset import Headset
from funfair.view.vr.looking import Gaze, facing

Profile = Literal["full", "rotation"]
Hover = Callable[[tuple[float, float]], core.LPoint3f]

# Each control's name in prompts, then what stands in for it.
_BUTTONS = {
    "vr:trigger": ("Trigger (click)", "mouse:left", "key:space", "pad:righttrigger"),
    "vr:back": ("Esc", "key:escape", "key:backspace", "mouse:middle", "pad:start"),
    "vr:padx-": ("Pad left (A)", "key:a", "key:arrow_left", "pad:leftx-"),
    "vr:padx+": ("Pad right (D)", "key:d", "key:arrow_right", "pad:leftx+"),
    "vr:pady-": ("Pad down (S)", "key:s", "key:arrow_down", "mouse:wheel_down", "pad:lefty-"),
    "vr:pady+": ("Pad up (W)", "key:w", "key:arrow_up", "mouse:wheel_up", "pad:lefty+"),
    "vr:padclick": ("Pad click (Enter)", "key:enter", "key:lshift", "mouse:right", "pad:a"),
    "vr:b": ("R", "key:r", "pad:back"),
}
_FULL_BUTTONS = {"vr:grip": ("Grip (G)", "key:g", "pad:lefttrigger"), "vr:a": ("A (F)", "key:f", "pad:x")}
_MOVES = {
    "key:j": (-1, 0, 0),
    "key:l": (1, 0, 0),
    "key:k": (0, -1, 0),
    "key:i": (0, 1, 0),
    "key:u": (0, 0, -1),
    "key:o": (0, 0, 1),
}
_RIGHT_STICK = Bindings([stick("look", "Look", *((half, f"pad:right{half}") for half in ("x-", "x+", "y-", "y+")))])
_MOVING_HAND = "key:h"
_MOVE_SPEED, _REACH = 0.6, 0.6  # metres a second, and metres
_HAND = core.Vec3(0.2, 0.45, -0.27)  # from the eyes, turning with the head, and below a cockpit's instruments
_EYES_FROM_NECK = core.Vec3(0, 0.08, 0.08)
_ELBOW, _FOREARM = core.Vec3(0.2, 0.1, -0.26), 0.36


@dataclass(frozen=True)
class Simulated:
    """`rotation` is a headset that feels only turns, whose one controller is placed by a model of the arm."""

    profile: Profile = "full"
    eyes: int = 1


class Simulator(Headset):
    """Real devices write to `desk`, and a game sees only what a headset would give it.

    A test can script `desk`, or call `look`, `point_at` and `hold`. `rumbles` lists the strengths asked for.
    """

    def __init__(self, kind: Simulated, controls: Controls, hover: Hover) -> None:
        self.desk = Controls()
        self.eye_count, self.profile = kind.eyes, kind.profile
        self.rumbles: list[float] = []
        self._controls, self._hover = controls, hover
        self._gaze = Gaze(self.desk, _RIGHT_STICK)
        self._buttons = _BUTTONS | (_FULL_BUTTONS if kind.profile == "full" else {})
        self._stands_for = {desk: control for control, (_, *stand_ins) in self._buttons.items() for desk in stand_ins}
        self._lean, self._hand_shift = core.Vec3(), core.Vec3()
        self._scripted: tuple[core.LPoint3f, tuple[float, float] | None] | None = None
        self.desk.watch(self._desk_moved)

    def look(self, heading: float, pitch: float = 0.0) -> None:
        self._gaze.heading, self._gaze.pitch = heading, pitch

    def point_at(self, target: Vector) -> None:
        """Aims at a point in the seat's axes, until the mouse moves."""
        self._scripted = core.Point3(*target), self.desk.pointer

    def hold(self, control: str, level: float = 1.0) -> None:
        if control not in self._buttons:
            raise KeyError(f"The {self.profile} profile has no '{control}'. It has: {', '.join(self._buttons)}.")
        self._controls.set(control, level, "vr-right")

    def poll(self, dt: float) -> list[Change]:
        self._controls.has_wheel = self.desk.has_wheel
        self._gaze.turn(dt)
        yaw = turn_toward(self._gaze.heading)
        direction, tracking = self._gaze.direction, self._controls.tracking
        if self.profile == "full":
            self._move(yaw, dt)
            eyes = self._lean
        else:
            eyes = core.Vec3(core.Quat(*facing(self._lean, direction).turn).xform(_EYES_FROM_NECK) - _EYES_FROM_NECK)
        tracking.head = facing(eyes, direction)

        if self._scripted and self._scripted[1] != self.desk.pointer:
            self._scripted = None
        target = self._scripted[0] if self._scripted else self._hover(self._gaze.mouse or (1 / self.eye_count - 1, 0))
        if self.profile == "full":
            hand = eyes + core.Quat(*tracking.head.turn).xform(_HAND + self._hand_shift)
        else:  # the forearm lies along the aim, so only the controller's turn decides where it is
            elbow = yaw.xform(_ELBOW)
            hand = elbow + core.Vec3(target - elbow).normalized() * _FOREARM
        tracking.pointer = tracking.hands["right"] = facing(hand, core.Vec3(target - hand))
        return []

    def recentre(self) -> None:
        self._gaze.reset()
        self._lean, self._hand_shift = core.Vec3(), core.Vec3()

    def rumble(self, strength: float, seconds: float) -> None:
        self.rumbles = [*self.rumbles[-99:], strength]

    def label(self, control: str) -> str:
        return self._buttons[control][0] if control in self._buttons else control.removeprefix("vr:").title()

    def _move(self, yaw: core.LQuaternionf, dt: float) -> None:
        held = self.desk.levels.get("keyboard", {})
        step = (
            core.Vec3(sum((core.Vec3(*way) for key, way in _MOVES.items() if key in held), core.Vec3()))
            * _MOVE_SPEED
            * dt
        )
        moved = self._hand_shift if _MOVING_HAND in held else self._lean
        moved += step if _MOVING_HAND in held else yaw.xform(step)
        moved *= _REACH / max(moved.length(), _REACH)

    def _desk_moved(self, device: str, control: str, value: float) -> None:
        if kind_of(control) == "joy":  # someone in a headset can hold a wheel
            self._controls.set(control, value, device)
        elif stands_for := self._stands_for.get(control):
            stand_ins = self._buttons[stands_for][1:]
            self.hold(
                stands_for,
                max((held.get(name, 0.0) for held in self.desk.levels.values() for name in stand_ins), default=0.0),
            )
