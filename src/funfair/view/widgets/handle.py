"""Which device is working a widget, where it points, and what its buttons are called."""

import math

from panda3d import core

from funfair.art.sound import Sound
from funfair.input import Bindings, button, stick
from funfair.input.names import POINTER_AXES
from funfair.view.ui.menu import Point
from funfair.view.ui.navigation import BINDINGS
from funfair.view.widgets.host import Host

# What a widget may read besides the menu's presses.
HELD = (
    stick(
        "pan",
        "Move",
        ("Left", "key:arrow_left", "key:a", "pad:leftx-", "pad:dpleft", "joy:hat0left"),
        ("Right", "key:arrow_right", "key:d", "pad:leftx+", "pad:dpright", "joy:hat0right"),
        ("Down", "key:arrow_down", "key:s", "pad:lefty-", "pad:dpdown", "joy:hat0down"),
        ("Up", "key:arrow_up", "key:w", "pad:lefty+", "pad:dpup", "joy:hat0up"),
    ),
    button("closer", "Zoom in", "key:x", "key:=", "pad:righttrigger", "pad:righty+", "joy:button3"),
    button("further", "Zoom out", "key:z", "key:-", "pad:lefttrigger", "pad:righty-", "joy:button2"),
)
_NAMED = Bindings([*BINDINGS.actions, *HELD])
_WHEEL = ("mouse:wheel", "vr:pady")
_NUDGE = 0.015  # of the pointer's range, which a bumped desk stays under


class Handle:
    def __init__(self, host: Host) -> None:
        self.host, self._last = host, ""
        self.pointing = host.controls.in_use == "vr"  # a mouse or a laser leads, rather than keys or a pad
        self._rest: Point | None = None
        host.controls.watch(self._hear)

    @property
    def clicking(self) -> bool:
        return any("mouse:left" in levels or "vr:trigger" in levels for levels in self.host.controls.levels.values())

    def wake(self) -> None:
        """Call it when the widget appears, so that only later movement counts."""
        self.pointing, self._rest = self._last.startswith("mouse:") or self.host.controls.in_use == "vr", None

    def point(self, node: core.NodePath) -> Point | None:
        """In the node's units, or None while keys or a pad lead."""
        pointer = self.host.pointer
        if pointer and not self.pointing:
            self._rest = self._rest or pointer
            self.pointing = math.dist(pointer, self._rest) > _NUDGE
        return self.host.canvas.locate(pointer, node) if self.pointing else None

    def refined(self, name: str) -> str:
        """Tells apart what the menus lump together: "wheel_up", "wheel_down" and "right_click"."""
        if name in ("up", "down") and self._last.startswith(_WHEEL):
            return f"wheel_{name}"
        if name == "confirm" and self._last.startswith("vr:"):
            return "right_click"
        return "right_click" if name == "back" and self._last == "mouse:right" else name

    def button(self, slot: str) -> str:
        """The name of a slot's control on the device in use, or "" if it has none."""
        in_vr = self.host.controls.in_use == "vr"
        if not self.pointing:
            control = _NAMED.first("menu" if slot == "back" and self._by_keys else slot, self.host.controls.in_use)
        elif slot == "wheel":
            return "Up / down" if in_vr else "Wheel"
        elif slot == "confirm":
            control = "vr:trigger" if in_vr else "mouse:left"
        else:
            control = ("vr:back" if in_vr else "key:escape") if slot == "back" else None
        return self.host.label(control) if control else ""

    def sound(self, sound: Sound) -> None:
        if self.host.mixer:
            self.host.mixer.play(sound)

    @property
    def _by_keys(self) -> bool:
        return self.host.controls.in_use == "keyboard"

    def _hear(self, _device: str, control: str, value: float) -> None:
        if value >= 0.5 and control not in POINTER_AXES:
            self._last, self.pointing, self._rest = control, control.startswith(("mouse:", "vr:")), self.host.pointer
