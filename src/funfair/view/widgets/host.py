"""What a widget needs from its program. An App is a Host, and a plain Panda3D program can make one."""

from collections.abc import Callable
from typing import Any, Protocol

from panda3d import core

from funfair.input import Controls
from funfair.view.audio import Mixer
from funfair.view.devices import Devices
from funfair.view.devices.keyboard import MOUSE_BUTTONS
from funfair.view.ui import Canvas, Navigator


class Host(Protocol):
    controls: Controls
    canvas: Canvas

    @property
    def mixer(self) -> Mixer | None: ...

    @property
    def pointer(self) -> tuple[float, float] | None: ...

    def label(self, control: str) -> str: ...


class ShowBaseHost:
    """Draws the canvas over a ShowBase window, and listens to it without taking any of its events."""

    mixer = None

    def __init__(self, base: Any) -> None:
        self.controls, self.canvas, self._base = Controls(), Canvas(), base
        self._navigator = Navigator(self.controls)
        self._devices = Devices(None, self.controls)
        self._devices.open_controllers()
        region = base.win.make_display_region()
        region.set_sort(30)  # over render2d
        region.set_camera(self.canvas.space.attach_new_node(core.Camera("canvas", self.canvas.flat_lens)))
        thrower = core.ButtonThrower("funfair")
        thrower.set_specific_flag(False)
        thrower.button_down_event, thrower.button_up_event = "funfair-down", "funfair-up"
        thrower.raw_button_down_event, thrower.raw_button_up_event = "funfair-key-down", "funfair-key-up"
        base.mouseWatcher.attach_new_node(thrower)
        for way, level in (("down", 1), ("up", 0)):
            base.accept(f"funfair-{way}", self._mouse, [level])
            base.accept(f"funfair-key-{way}", self._key, [level])

    @property
    def pointer(self) -> tuple[float, float] | None:
        return self.controls.pointer

    def label(self, control: str) -> str:
        return self._devices.label(control)

    def poll(self, dt: float, press: Callable[[str], object]) -> None:
        """Call it once a frame. It gives each of the menu's presses to `press`."""
        mouse = self._base.mouseWatcherNode
        self.canvas.fit(self._base.get_aspect_ratio())
        self.controls.pointer = (mouse.get_mouse_x(), mouse.get_mouse_y()) if mouse.has_mouse() else None
        self._devices.poll()
        self._navigator.advance(dt)
        while name := self._navigator.next_press():
            press(name)

    def _mouse(self, level: int, button: str) -> None:
        if button in MOUSE_BUTTONS:
            self.controls.set(MOUSE_BUTTONS[button], level)

    def _key(self, level: int, key: str) -> None:
        self.controls.set(f"key:{key}", level)
