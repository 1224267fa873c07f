"""Matches the saved calibrations to the devices that are plugged in."""

from collections.abc import Iterable, Mapping

from funfair.input import Controls
from funfair.sim.wheel_profile import WheelProfile
from funfair.view.devices.controller import Controller
from funfair.view.devices.wheel.calibrated import Wheel
from funfair.view.devices.wheel.reading import button_numbers


class Wheels:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.devices: dict[str, Controller] = {}  # every controller, by the key that profiles know it by
        self.presses: list[tuple[str, int]] = []  # the keys and button numbers of claimed devices, at the last poll
        self.offered: set[str] = set()  # the devices whose owner has been asked to calibrate them
        self._profiles: Mapping[str, WheelProfile] = {}
        self._wheels: dict[str, Wheel] = {}
        self._last_used = ""
        self._claim = False
        self.claimed: set[str] = set()

    @property
    def current(self) -> Wheel | None:
        """The calibrated wheel that was used last, or else any."""
        return self._wheels.get(self._last_used) or next(iter(self._wheels.values()), None)

    @property
    def uncalibrated_in_use(self) -> Controller | None:
        for key, device in self.devices.items():
            if device.id == self._controls.device_in_use and device.is_wheel and key not in self._wheels:
                return device
        return None

    def use(self, profiles: Mapping[str, WheelProfile]) -> None:
        self._profiles = dict(profiles)
        self._match()

    def claim(self) -> None:
        """For the next poll, whatever might be a wheel fills `presses` and moves no control."""
        self._claim = True

    def plug_in(self, device: Controller) -> None:
        model, copies = device.key, 1
        while device.key in self.devices:
            copies += 1
            device.key = f"{model} ({copies})"
        self.devices[device.key] = device
        self._match()

    def unplug(self, device: Controller) -> None:
        del self.devices[device.key]
        self._match()

    def begin_poll(self) -> None:
        # A wheel that passes for a pad can be calibrated too. Beside a known wheel, pads go on working the menu.
        spares_pads = any(device.is_wheel for device in self.devices.values())
        candidates = (key for key, device in self.devices.items() if not (spares_pads and device.is_pad))
        self.claimed, self._claim = set(candidates) if self._claim else set(), False
        self.presses = []

    def read(self) -> None:
        for key, wheel in self._wheels.items():
            wheel.read(self.devices)
            if wheel.device.id == self._controls.device_in_use:
                self._last_used = key

    def let_go(self, spared: Wheel | None = None) -> None:
        for wheel in self._wheels.values():
            if wheel is not spared:
                wheel.let_go()

    def _match(self) -> None:
        profiles = {key: profile for key, profile in self._profiles.items() if key in self.devices}
        for key in self._wheels.keys() - profiles.keys():
            self._wheels.pop(key).motor.close()
        for key, device in self.devices.items():
            profile = profiles.get(key)
            device.take_on(_axes_used(key, profiles.items()), button_numbers(profile.buttons) if profile else {})
            if profile:
                self._wheels[key] = self._wheels.get(key) or Wheel(device, profile)
                self._wheels[key].profile = profile
        self._controls.has_wheel = bool(self._wheels)


def _axes_used(device: str, profiles: Iterable[tuple[str, WheelProfile]]) -> set[int]:
    used = set()
    for key, profile in profiles:
        used |= {profile.steering.axis} if key == device else set()
        used |= {pedal.axis for pedal in (profile.throttle, profile.brake) if pedal and pedal.device == device}
    return used
