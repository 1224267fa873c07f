"""The screen that adjusts a calibrated wheel."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from funfair.input import Feel
from funfair.view.devices.wheel.calibrated import Wheel
from funfair.view.shell.director import Director
from funfair.view.shell.page import Page
from funfair.view.shell.wheel.calibrating import CalibrationPage
from funfair.view.shell.wheel.gauges import Gauges
from funfair.view.ui import Item, selector

_TRIAL_SECONDS = 1.0
_TRIAL = Feel(torque=0.6)


class WheelPage(Page):
    def __init__(self, director: Director) -> None:
        super().__init__(director, "Wheel", width=740, has_table=True)
        self._wheels = self.app.devices.wheels
        self._wheels.offered.update(self._wheels.devices)
        self._gauges = Gauges(self.left)
        self._shown = self._wheels.current
        self._trial_left = 0.0

    def items(self) -> Sequence[Item]:
        about = "Finds the wheel's centre and stops, its pedals, and the buttons for menus."
        calibrate = Item("Calibrate", lambda: self.director.push(CalibrationPage(self.director)), about)
        wheel = self._wheels.current
        if wheel is None:
            return [calibrate, self.back_item()]
        about = "Higher steers further for the same turn of the wheel."
        return [
            calibrate,
            self._percent(wheel, "sensitivity", "Sensitivity", range(50, 301, 10), about),
            *(self._force_items(wheel) if wheel.motor.abilities else ()),
            Item("Forget this wheel", partial(self._forget, wheel), "It will count as a plain joystick again."),
            self.back_item(),
        ]

    def refresh(self) -> None:
        wheel = self._shown = self._wheels.current
        motor = "" if wheel is None or wheel.motor.abilities else "  ·  No force feedback"
        self.subtitle.write(wheel.device.name + motor if wheel else "No calibrated wheel is plugged in.")
        super().refresh()

    def press(self, name: str) -> None:
        if self._trial_left > 0 and name in ("up", "down"):
            return  # it is the motor that is turning the wheel
        self._trial_left = 0.0
        super().press(name)

    def update(self, dt: float) -> None:
        super().update(dt)
        wheel = self._wheels.current
        if wheel is not self._shown:
            self._trial_left = 0.0
            self.refresh()
        if wheel is None:
            self._gauges.show_wheel(0, 0, measured=False)
            self._gauges.show_pedals(None, None)
            self._gauges.show_buttons(())
            return
        profile, trying = wheel.profile, self._trial_left > 0
        if trying:
            self._trial_left -= dt
            wheel.wait_for_centre()
            self.app.forces.feel(_TRIAL)
        self._gauges.show_wheel(wheel.steer, wheel.degrees, int(trying))
        self._gauges.show_pedals(wheel.brake if profile.brake else None, wheel.throttle if profile.throttle else None)
        self._gauges.show_buttons(profile.buttons)

    def _force_items(self, wheel: Wheel) -> list[Item]:
        strength = "At 0% the wheel never moves by itself. Start low on a direct-drive wheel."
        trial = "Hold the wheel lightly. It should pull to the right for a second."
        direction = selector(
            "Force direction",
            (False, True),
            wheel.profile.reversed,
            partial(self._set, wheel, "reversed"),
            "Reverse it if the test pulls left, or the wheel pulls into bends.",
            lambda reverse: "Reversed" if reverse else "Normal",
        )
        aiming = [Item("Test the force", self._try, trial), direction] * wheel.motor.can_pull
        return [self._percent(wheel, "strength", "Force strength", range(0, 101, 5), strength), *aiming]

    def _percent(self, wheel: Wheel, name: str, label: str, steps: range, about: str) -> Item:
        def pick(step: int) -> None:
            self._set(wheel, name, step / 100)

        now = min(steps, key=lambda step: abs(step - 100 * getattr(wheel.profile, name)))
        return selector(label, steps, now, pick, about, "{}%".format, wraps=False)

    def _try(self) -> None:
        self._trial_left = _TRIAL_SECONDS

    def _set(self, wheel: Wheel, name: str, value: object) -> None:
        self.app.settings.wheels[wheel.device.key] = replace(wheel.profile, **{name: value})
        self._save()

    def _forget(self, wheel: Wheel) -> None:
        self.app.settings.wheels.pop(wheel.device.key, None)
        self._save()
        for page in self.director.pages:
            page.forget_hints()

    def _save(self) -> None:
        self.app.apply_settings()
        self.director.save_settings()
