"""A window with a stage, eyes, UI, input and sound."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from panda3d import core

from funfair.input import Bindings, Controls
from funfair.sim.settings import Settings
from funfair.view.audio import Mixer
from funfair.view.devices import Change, Devices
from funfair.view.geometry import never_cull
from funfair.view.quality import PRESETS, Preset
from funfair.view.rig import FIELD_OF_VIEW, Rig
from funfair.view.stage import Stage
from funfair.view.ui import Canvas, theme
from funfair.view.window import open_window

if TYPE_CHECKING:
    from PIL.Image import Image

WINDOW_SIZE = (1280, 720)


class App:
    """Each frame is `poll`, your own updates, then `draw`. A `preset` overrides the quality in the settings."""

    def __init__(
        self,
        size: tuple[int, int] | None = None,
        settings: Settings | None = None,
        *,
        offscreen: bool = False,
        stereo: bool = False,
        preset: Preset | None = None,
        vsync: bool = True,
    ) -> None:
        self.settings = settings or Settings()
        self._size, self._fixed_preset = size or WINDOW_SIZE, preset
        self.window = open_window(self._size, offscreen=offscreen, vsync=vsync)
        self.stage = Stage(self.window, self.preset)
        self.canvas = Canvas()
        self.rig = Rig(self.window, self.stage, self.canvas, self.preset, stereo=stereo)
        self.controls = Controls()
        self.devices = Devices(self.window.output, self.controls)
        self.mixer = Mixer(silent=offscreen)
        self.changes: list[Change] = []  # to focus and pads, at the last poll
        self._polled_at = time.perf_counter()
        self.apply_settings()

    @property
    def preset(self) -> Preset:
        automatic = "low" if self.window.is_software else "high"
        return self._fixed_preset or PRESETS[automatic if self.settings.quality == "auto" else self.settings.quality]

    def apply_settings(self) -> None:
        settings = self.settings
        if self.rig.preset != self.preset:
            self.rig.preset = self.preset
            self.stage.set_quality(self.preset)
        self.rig.grade.brightness, self.rig.grade.contrast = settings.brightness, settings.contrast
        self.mixer.set_volumes(settings.master_volume, settings.music_volume, settings.effects_volume)
        self.window.set_fullscreen(settings.fullscreen, self._size)

    def reset_scene(self) -> None:
        """Takes away all that a game put on the stage or did to the picture."""
        self.stage.clear()
        self.rig.field_of_view, self.rig.grade.vignette, self.rig.grade.edge_glow = FIELD_OF_VIEW, 0.0, (0, 0, 0)

    def prompt(self, bindings: Bindings, slot: str) -> str:
        """The name of a slot's control on the device in use, such as "W" or "RT"."""
        control = bindings.first(slot, self.controls.in_use)
        return "unbound" if control is None else self.devices.label(control)

    def rumble(self, strength: float, seconds: float) -> None:
        if self.settings.rumble:
            self.devices.rumble(strength, seconds)

    def poll(self) -> float:
        """Reads the devices, and returns the seconds since the last poll."""
        dt, self._polled_at = (now := time.perf_counter()) - self._polled_at, now
        self.changes = self.devices.poll()
        self.mixer.update(dt)
        # Chores that Panda3D leaves to its program. Nothing here listens to its events.
        core.EventQueue.get_global_event_queue().clear()
        core.RenderState.garbage_collect()
        core.TransformState.garbage_collect()
        return dt

    def draw(self) -> None:
        self.rig.prepare()
        self.window.engine.render_frame()

    def run(self, update: Callable[[float], object]) -> None:
        """Until the window closes, or `update` returns False."""
        while self.window.is_open and update(self.poll()) is not False:
            self.draw()

    def warm_up(self) -> None:
        """Draws everything once, hidden or not and in view or not, so that no shader compiles during play.

        Call it while the picture is faded out.
        """
        theme.draw_common_glyphs()
        roots = self.stage.root, self.canvas.space
        hidden = [node for root in roots for node in root.find_all_matches("**") if node.node().is_overall_hidden()]
        for node in hidden:
            node.show()
        never_cull(self.stage.root)
        self.canvas.space.set_alpha_scale(0)
        self.draw()
        self.canvas.space.clear_color_scale()
        self.stage.root.node().clear_bounds()
        self.stage.root.node().set_final(False)
        for node in hidden:
            node.hide()
        self._polled_at = time.perf_counter()

    def picture(self) -> "Image":
        """Draws a frame and returns it."""
        from PIL import Image

        self.draw()
        frame = self.window.output.get_screenshot()
        pixels = bytes(frame.get_ram_image_as("RGB"))
        return Image.frombytes("RGB", self.window.size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def close(self) -> None:
        self.devices.close()
        self.mixer.close()
        self.window.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
