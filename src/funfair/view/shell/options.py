"""The options screen, and rebinding."""

from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name
from typing import Any, get_args

from funfair.input import Slot
from funfair.input.names import POINTER_AXES, is_wheel_axis, kind_of
from funfair.sim.settings import Quality
from funfair.view.shell.booth import SECOND_KEYBOARD, Booth
from funfair.view.shell.director import Director
from funfair.view.shell.page import Page
from funfair.view.shell.wheel import WheelPage
from funfair.view.ui import Item, selector
from funfair.view.ui.navigation import BINDINGS

_LISTEN_SECONDS = 6.0


class OptionsPage(Page):
    def __init__(self, director: Director, booth: Booth | None = None) -> None:
        super().__init__(director, "Options")
        self._booth = booth

    def items(self) -> Sequence[Item]:
        booth = self._booth
        sharing = "The keys of a friend who shares yours."
        quality = "Low suits a computer with no graphics card. Auto keeps the game smooth."
        return [
            *(
                [Item("Controls", lambda: self.director.push(ControlsPage(booth)), "Rebind keys and buttons.")]
                if booth
                else []
            ),
            *(
                [Item("Second keyboard", lambda: self.director.push(ControlsPage(booth, second=True)), sharing)]
                if booth and booth.game.second_keyboard
                else []
            ),
            *(
                [
                    self._percent("look_speed", "Look speed", range(20, 301, 10)),
                    self._switch("invert_look", "Invert look"),
                ]
                if booth and resolve_name(booth.game.view).mouse_look
                else []
            ),
            Item("Wheel", lambda: self.director.push(WheelPage(self.director)), "Calibration, sensitivity and forces."),
            self._setting("quality", "Quality", get_args(Quality), str.title, quality),
            self._switch("fullscreen", "Full screen"),
            self._percent("brightness", "Brightness", range(50, 151, 5)),
            self._percent("contrast", "Contrast", range(50, 151, 5)),
            self._percent("master_volume", "Volume", range(0, 101, 5)),
            self._percent("music_volume", "Music", range(0, 101, 5)),
            self._percent("effects_volume", "Effects", range(0, 101, 5)),
            self._switch("camera_motion", "Camera motion", "Shake, sway and a view that widens with speed."),
            self._switch("rumble", "Rumble"),
            self.director.debug.item(),
            self.back_item(),
        ]

    def _setting(self, name: str, label: str, choices: Sequence[Any], text: Callable[[Any], str], about: str) -> Item:
        return selector(label, choices, getattr(self.app.settings, name), partial(self._set, name), about, text)

    def _switch(self, name: str, label: str, about: str = "") -> Item:
        return self._setting(name, label, (False, True), lambda on: "On" if on else "Off", about)

    def _percent(self, name: str, label: str, steps: range) -> Item:
        now = min(steps, key=lambda step: abs(step - 100 * getattr(self.app.settings, name)))
        return selector(label, steps, now, lambda step: self._set(name, step / 100), text="{}%".format, wraps=False)

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()
        self.director.save_settings()


class ControlsPage(Page):
    def __init__(self, booth: Booth, *, second: bool = False) -> None:
        super().__init__(booth.director, "Second keyboard" if second else "Controls", width=1420)
        halves = booth.bindings, booth.second_keyboard
        self._bindings, self._other_half, self._is_second = halves[second], halves[not second], second
        self._saved_as = booth.game.name + SECOND_KEYBOARD * second
        self._waiting: Slot | None = None
        self._seconds_left = 0.0

    def items(self) -> Sequence[Item]:
        return [
            *map(self._slot_item, self._slots()),
            Item("Restore the defaults", self._restore),
            self.back_item(),
        ]

    def press(self, name: str) -> None:
        if self._waiting is None:
            super().press(name)

    def update(self, dt: float) -> None:
        slot, controls = self._waiting, self.app.controls
        if slot is None:
            super().update(dt)
            return
        self._seconds_left -= dt
        heard = controls.heard()
        if heard in POINTER_AXES and not set(slot.defaults) & set(POINTER_AXES):
            controls.listen()  # a nudged mouse is no answer here
        elif heard and self._is_second and kind_of(heard) != "keyboard" and heard not in BINDINGS.controls("menu"):
            controls.listen()
        elif heard and any(heard in self._other_half.controls(other.id) for other in self._other_half.slots):
            self.subtitle.write(f"{self.app.label(heard)} belongs to the other half of the keyboard.")
            controls.listen()
        elif heard or self._seconds_left <= 0:
            self._waiting = None
            if heard and heard not in BINDINGS.controls("menu"):
                self._bind(slot, heard)
            self.director.navigator.reset()
            self.refresh()

    def _slots(self) -> list[Slot]:
        """In VR, those that a controller can work."""
        in_vr = self.app.controls.in_use == "vr"
        return [slot for slot in self._bindings.slots if not in_vr or "vr" in map(kind_of, slot.defaults)]

    def _slot_item(self, slot: Slot) -> Item:
        if slot == self._waiting:
            about = f"Press [{self.app.prompt(BINDINGS, 'menu')}], or wait, to leave it as it is."
            return Item(slot.label, None, about, "Press a key or a button…")
        keys, pad, joy, vr = (
            [control for control in self._bindings.controls(slot.id) if kind_of(control) == kind]
            for kind in ("keyboard", "pad", "joy", "vr")
        )
        in_use = self.app.controls.in_use
        if self.app.controls.has_wheel:
            joy = [control for control in joy if not control.startswith("joy:axis0")]
        else:
            joy = [control for control in joy if not control.startswith("wheel:")]
        groups = [vr] if in_use == "vr" else [keys, (joy or pad) if in_use == "joy" else (pad or joy)]
        value = "   |   ".join(", ".join(map(self.app.label, group)) for group in groups if group)
        about = "A new key replaces the keys, and a new button the buttons."
        return Item(slot.label, partial(self._listen, slot), about, value or "Unbound")

    def _listen(self, slot: Slot) -> None:
        self._waiting, self._seconds_left = slot, _LISTEN_SECONDS
        self.app.controls.listen()

    def _bind(self, slot: Slot, control: str) -> None:
        if is_wheel_axis(control):  # it gives three at once, and the game has chosen among them
            chosen = (default for other in self._bindings.slots for default in other.defaults if is_wheel_axis(default))
            control = next(chosen, "wheel:turn+")[:-1] + control[-1]
        loser = self._bindings.rebind(slot.id, control)
        taken_from = next((other.label for other in self._bindings.slots if other.id == loser), None)
        self._save(f"{self.app.label(control)} was taken from {taken_from}." if taken_from else "Saved.")

    def _restore(self) -> None:
        self._bindings.reset()
        self._save("Restored.")

    def _save(self, news: str) -> None:
        self.subtitle.write(news)
        self.app.settings.bindings[self._saved_as] = self._bindings.overrides
        self.director.save_settings()
