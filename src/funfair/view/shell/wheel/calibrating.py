"""The screen that asks the player to work each part of their wheel."""

from collections.abc import Sequence

from funfair.view import menu_sounds
from funfair.view.devices import Change
from funfair.view.devices.wheel.calibration import Calibration, Step
from funfair.view.shell.director import Director
from funfair.view.shell.page import MARGIN, Page
from funfair.view.shell.wheel.gauges import Gauges
from funfair.view.ui import Bar, Item, Label, Panel, theme

PATIENCE_SECONDS = 20  # until Back is known, waiting is a wheel's only way out
_WIDTH, _PADDING = 740, 30
_LET_GO = "Let the pedal go", "Take your foot right off, then press Choose."
_ASKS = {
    Step.CHOOSE: ("Pick a button for Choose", "Press one on the wheel that your thumb can reach while you turn."),
    Step.BACK: ("Pick a button for Back", "Press another. It will leave a menu."),
    Step.MENU: ("Pick a button for Menu", "Press a third. It will pause a game."),
    Step.CENTRE: ("Centre the wheel", "Take your feet off the pedals, then press Choose."),
    Step.RIGHT: ("Turn fully right", "Hold the wheel at its stop and press Choose."),
    Step.LEFT: ("Turn fully left", "Hold the wheel at its stop and press Choose."),
    Step.QUARTER: ("Turn a quarter right", "From the centre, turn the top to three o'clock and press Choose."),
    Step.THROTTLE: ("Floor the accelerator", "Hold it down and press Choose."),
    Step.THROTTLE_UP: _LET_GO,
    Step.BRAKE: ("Floor the brake", "Hold it as hard as you would to stop, and press Choose."),
    Step.BRAKE_UP: _LET_GO,
}
_NUMBERED = [step for step in _ASKS if _ASKS[step] is not _LET_GO]
_WAYS = {Step.RIGHT: 1, Step.LEFT: -1, Step.QUARTER: 1}
_PEDALS = {Step.BRAKE: 0, Step.BRAKE_UP: 0, Step.THROTTLE: 1, Step.THROTTLE_UP: 1}


class CalibrationPage(Page):
    def __init__(self, director: Director) -> None:
        super().__init__(director, "Calibrate", width=_WIDTH, has_table=True)
        self.calibration, self._wheels = Calibration(), self.app.devices.wheels
        Panel(self.left, MARGIN + _WIDTH / 2, 65, _WIDTH, 450, alpha=0.94, cut=0)
        self._progress = Bar(self.left, MARGIN, 290, _WIDTH, 10, theme.COOL)
        left, room = MARGIN + _PADDING, _WIDTH - 2 * _PADDING
        self._ask = Label(self.left, "", left, 215, 60, theme.ACCENT, bold=True, room=room)
        self._detail = Label(self.left, "", left, 130, 42, wrap=room)
        self._complaint = Label(self.left, "", left, -50, 36, theme.BAD, wrap=room)
        self.menu.node.set_z(-180)
        self._gauges = Gauges(self.left)
        self._waited = 0.0
        self._wheels.offered.update(self._wheels.devices)
        self._wheels.claim()

    def items(self) -> Sequence[Item]:
        """For the keyboard, the mouse or the laser."""
        onward = [Item("Next", self.calibration.advance)] * (self.calibration.step > Step.MENU)
        return [*onward, Item("Cancel", self.back)]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._wheels.claim()
        if Change.PAD_REMOVED in self.app.changes:
            self.calibration = Calibration()
            self.calibration.complaint = "Something was unplugged. Start again."
        calibration, devices = self.calibration, self._wheels.devices
        claimed = [devices[key] for key in self._wheels.claimed if key in devices]
        calibration.move({(each.key, axis): each.position(axis) for each in claimed for axis in range(each.axis_count)})
        self._waited += dt
        for device, button in self._wheels.presses:
            self._waited, step = 0.0, calibration.step
            calibration.press(device, button)
            self.app.mixer.play(menu_sounds.REFUSE if calibration.step == step else menu_sounds.CONFIRM)
        if calibration.step == Step.DONE:
            self._save()
        elif calibration.step == Step.CANCELLED or (calibration.step <= Step.BACK and self._waited > PATIENCE_SECONDS):
            self.back()
        else:
            self.refresh()
            self._show_words()
            self._show_gauges()

    def _save(self) -> None:
        profiles, device = self.app.settings.wheels, self.calibration.device
        profiles[device] = self.calibration.profile(profiles.get(device))
        self.app.apply_settings()
        self.director.save_settings()
        self.back()
        for page in self.director.pages:
            page.forget_hints()

    def _show_words(self) -> None:
        calibration, step = self.calibration, self.calibration.step
        names = [f"Button {button + 1}" for button in calibration.buttons]
        number = sum(numbered <= step for numbered in _NUMBERED)
        device = self._wheels.devices.get(calibration.device)
        self.subtitle.write(f"Step {number} of {len(_NUMBERED)}" + (f"  ·  {device.name}" if device else ""))
        self._progress.fill(number / len(_NUMBERED))
        ask, detail = _ASKS[step] if self._wheels.devices else ("Plug in a wheel", "None has been found yet.")
        self._ask.write(ask)
        self._detail.write(detail)
        self._complaint.write(calibration.complaint)
        if step <= Step.BACK:
            hints = f"Wait {PATIENCE_SECONDS - self._waited:.0f} s to leave things as they are"
        elif step == Step.MENU:
            hints = f"[{names[1]}]  Cancel"
        else:
            hints = "[{}]  Next      [{}]  Step back      [{}]  Cancel".format(*names)
        self._hints.write(hints)

    def _show_gauges(self) -> None:
        calibration, step = self.calibration, self.calibration.step
        self._gauges.show_wheel(*calibration.turned(), _WAYS.get(step, 0), measured=step > Step.QUARTER)
        brake, throttle = (
            calibration.pressed(which) if which == step or which in calibration.pedals else None
            for which in (Step.BRAKE, Step.THROTTLE)
        )
        self._gauges.show_pedals(brake, throttle, _PEDALS.get(step))
        self._gauges.show_buttons(tuple(calibration.buttons), step)
