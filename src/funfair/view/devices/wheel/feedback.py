"""Sends each frame's forces to the wheel, or as rumble to whatever else is in the player's hands."""

from collections.abc import Callable

from funfair.input import Feel
from funfair.view.devices.wheel.reading import clamp
from funfair.view.devices.wheel.wheels import Wheels

_ROUGH_RUMBLE, _ROUGH_SECONDS, _JOLT_SECONDS = 0.45, 0.2, 0.3


class ForceFeedback:
    """Forces last only while they are asked for on every frame, so nothing has to remember to stop them."""

    def __init__(self, wheels: Wheels, rumble: Callable[[float, float], None]) -> None:
        self._wheels, self._rumble = wheels, rumble
        self._dt = self._rumble_left = 0.0
        self._allowed, self._asked = True, False

    def begin_frame(self, dt: float, *, focused: bool) -> None:
        if not (self._asked and focused):
            self.let_go()
        self._dt, self._allowed, self._asked = dt, focused, False
        self._rumble_left = max(self._rumble_left - dt, 0.0)

    def feel(self, feel: Feel | None, *, by_wheel: bool = True) -> None:
        """Without `by_wheel` the wheel stays still, since nobody is holding it."""
        if feel is None or not self._allowed:
            self.let_go()
            return
        self._asked = True
        wheel = self._wheels.current if by_wheel else None
        self._wheels.let_go(spared=wheel)
        if wheel:
            wheel.feel(feel, self._dt)
        if not (wheel and wheel.motor.can_shake):
            self._rumble_instead(feel)

    def let_go(self) -> None:
        self._wheels.let_go()
        if self._rumble_left:
            self._rumble_left = 0.0
            self._rumble(0, 0)

    def _rumble_instead(self, feel: Feel) -> None:
        if jolt := abs(clamp(feel.jolt)):
            self._rumble_left = _JOLT_SECONDS
            self._rumble(jolt, _JOLT_SECONDS)
        elif feel.roughness > 0 and self._rumble_left <= _ROUGH_SECONDS / 2:
            self._rumble_left = _ROUGH_SECONDS
            self._rumble(_ROUGH_RUMBLE * clamp(feel.roughness), _ROUGH_SECONDS)
