"""A window's keyboard and mouse."""

from typing import cast

from panda3d.core import ButtonEvent, GraphicsWindow, GraphicsWindowInputDevice

from funfair.input import Controls
from funfair.view.devices.typist import Typist

MOUSE_BUTTONS = {
    "mouse1": "mouse:left",
    "mouse2": "mouse:middle",
    "mouse3": "mouse:right",
    "mouse4": "mouse:back",
    "mouse5": "mouse:forward",
    "wheel_up": "mouse:wheel_up",
    "wheel_down": "mouse:wheel_down",
}


class Keyboard:
    def __init__(self, window: GraphicsWindow, controls: Controls, typist: Typist) -> None:
        self._window = window
        self._device = cast(GraphicsWindowInputDevice, window.get_input_device(0))
        self._controls, self._typist = controls, typist
        self._keys_down: set[str] = set()
        self._typed_with: set[str] = set()  # these stay off the controls until they are let go
        self._active = True

    def poll(self, focused: bool) -> None:
        if focused:
            self._active = True
            self._controls.pointer = self._pointer()
        if self._device.has_button_event():
            events = self._device.get_button_events()
            if focused:
                self._read(list(events.events))
        if self._active and not focused:
            self.release()

    def release(self) -> None:
        self._active = False
        self._keys_down.clear()
        self._typed_with.clear()
        self._typist.release()
        self._controls.release("keyboard")

    def _pointer(self) -> tuple[float, float] | None:
        pointer, (width, height) = self._device.get_pointer(), self._window.get_size()
        if not (pointer.in_window and width and height):
            return None
        x, y = 2 * pointer.x / width - 1, 1 - 2 * pointer.y / height
        # During a drag, the window goes on hearing of a pointer that has left it.
        return (x, y) if abs(x) <= 1 and abs(y) <= 1 else None

    def _read(self, events: list[ButtonEvent]) -> None:
        lifted_symbols = set()
        for event in events:
            self._typist.read(event)
            kind, name = event.type, event.button.name
            if kind in (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up):
                self._set_key(name, kind == ButtonEvent.T_raw_down)
            elif name in MOUSE_BUTTONS:
                self._controls.set(MOUSE_BUTTONS[name], kind != ButtonEvent.T_up)
            elif kind == ButtonEvent.T_up:
                lifted_symbols.add(name)
            else:
                lifted_symbols.discard(name)
        # If the focus leaves and returns within a frame, Panda3D lifts the keys' symbols but not their positions.
        if lifted_symbols and self._keys_down:
            layout = self._window.get_keyboard_map()
            for key in [key for key in self._keys_down if layout.get_mapped_button(key).name in lifted_symbols]:
                self._set_key(key, False)

    def _set_key(self, key: str, down: bool) -> None:
        if down:
            self._keys_down.add(key)
            if self._typist.listening and key != "escape":
                self._typed_with.add(key)
            if key in self._typed_with:
                self._controls.in_use = self._controls.device_in_use = "keyboard"
                return
        else:
            self._keys_down.discard(key)
            self._typed_with.discard(key)
        self._controls.set(f"key:{key}", down)
