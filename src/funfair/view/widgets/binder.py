"""Several screens under one row of tabs."""

from collections.abc import Sequence
from typing import Any

from panda3d import core

from funfair.view import menu_sounds
from funfair.view.geometry import set_shown
from funfair.view.ui import Label, Panel, theme
from funfair.view.widgets.handle import Handle
from funfair.view.widgets.host import Host
from funfair.view.widgets.screen import HEADER, Screen

_PITCH, _HEIGHT = 300, 68


class Binder:
    """Make it after its screens. At most one is open."""

    def __init__(self, host: Host, parent: core.NodePath, screens: Sequence[Screen[Any]]) -> None:
        self.screens, self._handle = screens, Handle(host)
        self.node = parent.attach_new_node("tabs")
        self.node.hide()
        self.middles = [(index - (len(screens) - 1) / 2) * _PITCH for index in range(len(screens))]
        self._tabs = [
            (
                Panel(self.node, x, HEADER, _PITCH - 12, _HEIGHT),
                Label(self.node, screen.title, x, HEADER, 42, align="centre", bold=True, room=_PITCH - 40),
            )
            for screen, x in zip(screens, self.middles, strict=True)
        ]
        edge = len(screens) * _PITCH / 2 + 16
        self._keys = (
            Label(self.node, "", -edge, HEADER, 30, theme.QUIET, "right"),
            Label(self.node, "", edge, HEADER, 30, theme.QUIET),
        )
        self._named_for: object = None
        for screen in screens:
            screen.heading.set_shown(False)

    @property
    def current(self) -> Screen[Any] | None:
        return next((screen for screen in self.screens if screen.is_open), None)

    def toggle(self, screen: Screen[Any]) -> None:
        """Opens it in place of any other, or shuts it if it is open."""
        if current := self.current:
            current.close()
        if current is not screen:
            screen.open()
            self._handle.wake()
        self._handle.sound(menu_sounds.BACK if current is screen else menu_sounds.MOVE)

    def press(self, name: str) -> bool:
        if (current := self.current) is None:
            return False
        if name == "click" and (point := self._handle.point(self.node)) and abs(point[1] - HEADER) < _HEIGHT / 2:
            for screen, x in zip(self.screens, self.middles, strict=True):
                if abs(point[0] - x) < _PITCH / 2 and screen is not current:
                    self.toggle(screen)
                    return True
        if not current.press(name) and name in ("previous", "next") and len(self.screens) > 1:
            self.toggle(self.screens[(self.screens.index(current) + (1 if name == "next" else -1)) % len(self.screens)])
        return True

    def draw(self) -> None:
        set_shown(self.node, (current := self.current) is not None)
        if current is None:
            return
        for screen, (back, label) in zip(self.screens, self._tabs, strict=True):
            back.paint(*(theme.ACCENT, 1.0) if screen is current else (theme.RAISED, 0.9))
            label.paint(theme.INK if screen is current else theme.QUIET)
        if (device := (current.handle.pointing, self._handle.host.controls.device_in_use)) != self._named_for:
            self._named_for = device
            for label, slot, form in zip(self._keys, ("previous", "next"), ("‹  {}", "{}  ›"), strict=True):
                label.write(form.format(name) if (name := current.handle.button(slot)) else "")
