"""One calibrated wheel that is plugged in, with its pedals."""

from collections.abc import Mapping

from funfair.input import Feel
from funfair.input.controls import LET_GO
from funfair.sim.wheel_profile import Pedal, WheelProfile
from funfair.view.devices.controller import Controller
from funfair.view.devices.wheel.motor import Motor
from funfair.view.devices.wheel.reading import clamp, degrees_turned, pedal_level, share_of_lock
from funfair.view.devices.wheel.shaping import Shaper

_FLICK_DEGREES = 60


class Wheel:
    def __init__(self, device: Controller, profile: WheelProfile) -> None:
        self.device, self.profile = device, profile
        self.motor = Motor(device.sdl, device.joystick)
        self.share_of_lock = self.degrees = self.throttle = self.brake = 0.0
        self._shaper: Shaper | None = None
        self._may_flick = False

    @property
    def steer(self) -> float:
        return clamp(self.share_of_lock * self.profile.sensitivity)

    def read(self, devices: Mapping[str, Controller]) -> None:
        profile, device = self.profile, self.device
        position = device.position(profile.steering.axis)
        self.share_of_lock = share_of_lock(profile.steering, position)
        self.degrees = degrees_turned(profile.steering, position)
        self.throttle, self.brake = _level(profile.throttle, devices), _level(profile.brake, devices)
        flick = self.degrees / _FLICK_DEGREES
        self._may_flick = device.awake and (self._may_flick or abs(flick) < LET_GO)
        device.set_halves("wheel:steer", self.steer)
        device.set_halves("wheel:turn", self.degrees / 90 * profile.sensitivity)
        device.set_halves("wheel:flick", flick * self._may_flick)
        device.set_level("wheel:throttle", self.throttle)
        device.set_level("wheel:brake", self.brake)

    def wait_for_centre(self) -> None:
        """A wheel that was left turned, or that its motor has turned, must not scroll a menu."""
        self._may_flick = False

    def feel(self, feel: Feel, dt: float) -> None:
        profile = self.profile
        self._shaper = self._shaper or Shaper()
        forces = self._shaper.shape(feel, dt, profile.strength, self.share_of_lock)
        if profile.reversed:
            forces = forces._replace(torque=-forces.torque, jolt=-forces.jolt)
        self.motor.play(forces, dt)

    def let_go(self) -> None:
        self._shaper = None
        self.motor.stop()


def _level(pedal: Pedal | None, devices: Mapping[str, Controller]) -> float:
    if pedal is None or (device := devices.get(pedal.device)) is None:
        return 0.0
    position = device.position(pedal.axis)
    return pedal_level(pedal, position) if device.has_reported(pedal.axis) else 0.0
