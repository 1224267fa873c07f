"""Looking and pointing with no headset: the mouse points, and near the window's edge it turns the head."""

import math

from panda3d import core

from funfair.input import LOOK, Actions, Bindings, Controls, Pose
from funfair.view.geometry import turn_toward
from funfair.view.rig import Rig

EDGE = 0.7  # of the way from the window's middle, where turning begins
FASTEST_TURN = 130.0  # degrees a second
LOWEST, HIGHEST = -50.0, 80.0
_LONGEST_STEP = 0.1  # seconds, so that a stall does not spin the view


def facing(position: core.LVecBase3f, direction: core.LVector3f) -> Pose:
    turn = core.Quat()
    core.look_at(turn, direction, core.Vec3.up())
    return Pose((position[0], position[1], position[2]), (turn[0], turn[1], turn[2], turn[3]))


class Gaze:
    """A heading and a pitch in degrees, turned by the mouse and by the action `look` in `bindings`."""

    def __init__(self, controls: Controls, bindings: Bindings) -> None:
        self.heading = self.pitch = 0.0
        self.actions = Actions(controls, bindings)
        self._controls = controls
        self._parked: tuple[float, float] | None = None

    @property
    def mouse(self) -> tuple[float, float] | None:
        return self._controls.pointer if self._controls.in_use == "keyboard" else None

    @property
    def direction(self) -> core.LVector3f:
        return turn_toward(self.heading, self.pitch).get_forward()

    def reset(self) -> None:
        """Looks ahead. A mouse that was left near the edge turns nothing until it moves."""
        self.heading, self.pitch, self._parked = 0.0, 0.0, self._controls.pointer

    def turn(self, dt: float) -> None:
        self.actions.latch()
        look = self.actions["look"]
        # A small push must be slow enough to aim with.
        right, up = (push * (0.25 + 0.75 * look.value**2) for push in look.xy)
        if (mouse := self.mouse) and mouse != self._parked:
            self._parked = None
            x, y = (math.copysign(max(abs(at) - EDGE, 0) / (1 - EDGE), at) for at in mouse)
            right, up = right + x, up + y
        step = FASTEST_TURN * min(dt, _LONGEST_STEP)
        self.heading = math.remainder(self.heading - right * step, 360)
        self.pitch = min(max(self.pitch + 0.7 * up * step, LOWEST), HIGHEST)


class Desk:
    """Tracking for a game that is aimed on a monitor. The pointer lies at the eye."""

    def __init__(self, controls: Controls, rig: Rig) -> None:
        self._tracking, self._rig = controls.tracking, rig
        self._gaze = Gaze(controls, Bindings([LOOK]))

    def rebind(self, bindings: Bindings) -> None:
        """Takes a game's bindings for LOOK, if it declares that action."""
        self._gaze.actions = Actions(
            self._gaze.actions.controls, bindings if LOOK in bindings.actions else Bindings([LOOK])
        )

    def update(self, dt: float) -> None:
        self._gaze.turn(dt)
        self._tracking.head = self._tracking.pointer = facing(core.Point3(), self._gaze.direction)
        self._rig.follow()
        if mouse := self._gaze.mouse:
            self._tracking.pointer = facing(*self._rig.ray_through(mouse)[:2])

    def recentre(self) -> None:
        self._gaze.reset()
        self._tracking.head = self._tracking.pointer = Pose()
