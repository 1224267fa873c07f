"""All the devices of one window."""

import logging

from panda3d.core import GraphicsOutput, GraphicsWindow

from funfair.base.errors import UserError
from funfair.input import Controls
from funfair.view.devices import clipboard
from funfair.view.devices.change import Change
from funfair.view.devices.keyboard import Keyboard
from funfair.view.devices.labels import label
from funfair.view.devices.pads import Pads
from funfair.view.devices.typist import Typist
from funfair.view.devices.wheel.wheels import Wheels

_log = logging.getLogger(__name__)

# Importing SDL takes longer than opening the window, so the first frame goes out before it.
_POLL_THAT_STARTS_SDL = 2


class Devices:
    """Feeds `controls` from a window's keyboard and mouse, and from every pad. An offscreen buffer has none.

    SDL has one event queue, so a process should have one of these open at a time.
    """

    def __init__(self, window: GraphicsOutput | None, controls: Controls, *, needs_focus: bool = True) -> None:
        self._needs_focus = needs_focus  # someone in a headset cannot see which window is in front
        self._controls = controls
        self._window = window if isinstance(window, GraphicsWindow) else None
        self.typist = Typist()
        self.wheels = Wheels(controls)
        self._keyboard = Keyboard(self._window, controls, self.typist) if self._window else None
        self._pads: Pads | None = None
        self._polls = 0
        self._focused = True
        self._reports_focus = self._in_front()

    @property
    def plugged_in(self) -> list[str]:
        """The controllers, by the ids that `controls` knows them by."""
        return self._pads.ids if self._pads else []

    def poll(self) -> list[Change]:
        """Call once a frame. It reads what the window received during the last `render_frame`."""
        self.typist.begin_poll()
        clipboard.serve()
        if not self._keyboard:
            return self._pads.poll(focused=True) if self._pads else []
        in_front = self._in_front()
        # With no window manager, a window may take keys and never be told that it has the focus.
        self._reports_focus |= in_front
        was_focused, self._focused = self._focused, in_front or not (self._reports_focus and self._needs_focus)
        changes = []
        if self._focused != was_focused:
            changes.append(Change.FOCUS_GAINED if self._focused else Change.FOCUS_LOST)

        self._keyboard.poll(self._focused)
        self._polls += 1
        if self._polls == _POLL_THAT_STARTS_SDL:
            self.open_controllers()
        if self._pads:
            changes += self._pads.poll(self._focused)
        return changes

    def open_controllers(self) -> None:
        """A window does this by itself. Call it to read controllers with an offscreen buffer."""
        try:
            self._pads = self._pads or Pads(self._controls, self.wheels)
        except UserError as error:
            _log.warning("%s", error)

    def rumble(self, strength: float, seconds: float, device: str | None = None) -> None:
        """Shakes that pad, or else any that is in use. It replaces any earlier rumble, and strength 0 stops it."""
        if self._pads:
            self._pads.rumble(strength, seconds, device)

    def label(self, control: str) -> str:
        """A short name for prompts, as printed on this player's keyboard or pad."""
        if wheel := self.wheels.current:
            printed = {f"joy:button{number}": f"joy:button{own}" for own, number in wheel.device.button_numbers.items()}
            control = printed.get(control, control)
        layout = self._window.get_keyboard_map() if self._window and control.startswith("key:") else None
        return label(control, layout, self._pads.family if self._pads else "xbox")

    def close(self) -> None:
        """Stops any rumble and forces, and lets go of everything. Later calls do nothing."""
        if self._keyboard:
            self._keyboard.release()
        if self._pads:
            self._pads.close()
        clipboard.stop_serving()
        self._window = self._keyboard = self._pads = None

    def _in_front(self) -> bool:
        if not self._window:
            return False
        properties = self._window.get_properties()
        return properties.get_foreground() and not properties.get_minimized()
