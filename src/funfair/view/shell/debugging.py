"""Turns the debug overlay on and off."""

from typing import TYPE_CHECKING

from funfair.view.app import App
from funfair.view.ui import Item, selector
from funfair.view.vr.simulator import Simulator

if TYPE_CHECKING:
    from funfair.view.debug.overlay import Overlay
    from funfair.view.shell.director import Scene

LEVELS = OFF, FIGURES, HIT_BOXES = "Off", "Figures", "Hit boxes"
_KEY = "key:f3"


class DebugSwitch:
    def __init__(self, app: App) -> None:
        self._app, self.level = app, OFF
        self.overlay: Overlay | None = None
        (app.headset.desk if isinstance(app.headset, Simulator) else app.controls).watch(self._hear)

    def item(self) -> Item:
        about = "Frame times, draw calls and network traffic, then hit boxes too. "
        about += "It stands to your left." if self._app.headset else "[F3] does the same."
        return selector("Debug overlay", LEVELS, self.level, lambda level: setattr(self, "level", level), about)

    def update(self, scene: "Scene", dt: float, *, covered: bool) -> None:
        if self.level != OFF:
            if self.overlay is None:
                from funfair.view.debug.overlay import Overlay

                self.overlay = Overlay(self._app)
            self.overlay.update(scene, dt, outlined=self.level == HIT_BOXES, covered=covered)
        elif self.overlay:
            self.overlay.close()
            self.overlay = None

    def _hear(self, device: str, control: str, value: float) -> None:
        if control == _KEY and value:
            self.level = LEVELS[(LEVELS.index(self.level) + 1) % len(LEVELS)]
