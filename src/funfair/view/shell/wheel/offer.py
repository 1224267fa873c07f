"""Offers calibration when a new wheel is first used."""

from collections.abc import Sequence

from funfair.view.shell.booth import Booth
from funfair.view.shell.director import Director
from funfair.view.shell.page import Page
from funfair.view.shell.wheel.calibrating import CalibrationPage
from funfair.view.ui import Item


def offer_calibration(booth: Booth) -> None:
    """Call it every frame. It asks once a run for each wheel, and only in a game that binds one."""
    wheels = booth.app.devices.wheels
    device = wheels.uncalibrated_in_use
    if device and device.key not in wheels.offered and booth.bindings.wants_wheel:
        wheels.offered.add(device.key)
        booth.director.navigator.reset()
        booth.director.push(_OfferPage(booth.director, device.name))


class _OfferPage(Page):
    guarded = True

    def __init__(self, director: Director, name: str) -> None:
        super().__init__(director, "New wheel", name)

    def items(self) -> Sequence[Item]:
        return [
            Item("Calibrate it", self._calibrate, "Its pedals and force feedback need this, once. It takes a minute."),
            Item("Not now", self.back, "You can do it later under Options, then Wheel."),
        ]

    def _calibrate(self) -> None:
        self.director.pop()
        self.director.push(CalibrationPage(self.director))
