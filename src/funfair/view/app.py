"""A window with a stage, eyes, UI, input and sound."""

import gc
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Literal, Self

from panda3d import core

from funfair.input import Bindings, Controls
from funfair.sim.settings import Settings
from funfair.view.audio import Mixer
from funfair.view.devices import Change, Devices
from funfair.view.devices.wheel.feedback import ForceFeedback
from funfair.view.geometry import never_cull
from funfair.view.governor import STEPS, Governor
from funfair.view.quality import PRESETS, Preset
from funfair.view.rig import FAR, FIELD_OF_VIEW, Rig
from funfair.view.stage import Stage
from funfair.view.ui import Canvas, theme
from funfair.view.vr.hands import Hands
from funfair.view.vr.headset import Headset
from funfair.view.vr.looking import Desk
from funfair.view.vr.simulator import Simulated, Simulator
from funfair.view.window import open_window

if TYPE_CHECKING:
    from PIL.Image import Image

Vr = Literal["openxr"] | Simulated | None

WINDOW_SIZE = (1280, 720)
_MONITORS_PERIOD = 1 / 60  # a faster monitor is no reason for a thinner picture
_BLINK_SECONDS = 0.35
_ARMS_REACH = 1.0  # metres; the mouse does not hover over what is nearer, such as the controller itself


class App:
    """Each frame is `poll`, your own updates, then `draw`. A `preset` overrides the quality in the settings."""

    def __init__(
        self,
        size: tuple[int, int] | None = None,
        settings: Settings | None = None,
        *,
        offscreen: bool = False,
        stereo: bool = False,
        vr: Vr = None,
        preset: Preset | None = None,
        vsync: bool = True,
    ) -> None:
        self.settings = settings or Settings()
        self.controls = Controls()
        self.changes: list[Change] = []  # to focus and pads, at the last poll
        self.focused = True  # the window is in front, or the headset is on
        self.aiming = False  # on a monitor, the mouse and sticks then turn the head and the pointer
        self.laser = False  # in VR, the pointer then works the canvas
        self._size, self._fixed_preset = size or WINDOW_SIZE, preset
        self._keeps_pace = preset is None and not offscreen
        self._governor: Governor | None = None
        with ExitStack() as opened:
            self.headset = self._open_window_and_headset(opened, vr, offscreen=offscreen, vsync=vsync)
            self.stage = Stage(self.window, self.preset)
            self.canvas = Canvas(floating=stereo or vr is not None)
            tracking, eye_count = self.controls.tracking, self.headset.eye_count if self.headset else 1 + stereo
            self.rig = Rig(self.window, self.stage, self.canvas, self.preset, tracking, eye_count, self.headset)
            self._hands = Hands(self.stage, self.canvas, tracking) if self.headset else None
            self._desk = None if self.headset else Desk(self.controls, self.rig)
            real_controls = self.headset.desk if isinstance(self.headset, Simulator) else self.controls
            self.devices = Devices(self.window.output, real_controls, needs_focus=vr != "openxr")
            opened.callback(self.devices.close)
            self.forces = ForceFeedback(self.devices.wheels, self.rumble)
            self.mixer = Mixer(silent=offscreen)
            opened.callback(self.mixer.close)
            self.apply_settings()
            self._opened = opened.pop_all()
        self._polled_at = self._began_at = time.perf_counter()
        self.frame_seconds = 0.0, 0.0  # of the last frame, before drawing and drawing

    @property
    def preset(self) -> Preset:
        automatic = "low" if self.window.is_software else "high"
        return self._fixed_preset or PRESETS[automatic if self.settings.quality == "auto" else self.settings.quality]

    @property
    def pointer(self) -> tuple[float, float] | None:
        """Where the mouse or the laser is on the canvas, from -1 to 1."""
        return self._hands.pointer if self._hands else self.controls.pointer

    def apply_settings(self) -> None:
        settings = self.settings
        if self.stage.preset != self.preset:
            self.stage.set_quality(self.preset)
        is_governed = self._keeps_pace and settings.quality == "auto" and self.preset == STEPS[0]
        self._governor = (self._governor or Governor()) if is_governed else None
        self.rig.preset = STEPS[self._governor.step] if self._governor else self.preset
        self.rig.grade.brightness, self.rig.grade.contrast = settings.brightness, settings.contrast
        self.mixer.set_volumes(settings.master_volume, settings.music_volume, settings.effects_volume)
        self.devices.wheels.use(settings.wheels)
        self.window.set_fullscreen(settings.fullscreen, self._size)

    def reset_scene(self) -> None:
        """Takes away all that a game put on the stage or did to the picture."""
        self.forces.let_go()
        self.stage.clear()
        self.rig.field_of_view, self.rig.grade.vignette, self.rig.grade.edge_glow = FIELD_OF_VIEW, 0.0, (0, 0, 0)
        self.rig.grade.curtain, self.rig.grade.daze = 0.0, None
        self.canvas.face(0)
        self.aiming = False
        if self.rig.in_window:  # a real head stays where its owner has put it
            self.recentre()

    def recentre(self) -> None:
        if tracker := self.headset or self._desk:
            tracker.recentre()

    def look_with(self, bindings: Bindings) -> None:
        if self._desk:
            self._desk.rebind(bindings)

    def label(self, control: str) -> str:
        """A control's name as the player knows it, such as "W" or "RT"."""
        return (self.headset if self.headset and control.startswith("vr:") else self.devices).label(control)

    def prompt(self, bindings: Bindings, slot: str) -> str:
        """The name of a slot's control on the device in use."""
        control = bindings.first(slot, self.controls.prompt_kind)
        return "unbound" if control is None else self.label(control)

    def rumble(self, strength: float, seconds: float, device: str | None = None) -> None:
        if self.settings.rumble:
            self.devices.rumble(strength, seconds, device)
            if self.headset and (device or self.controls.in_use) == "vr":
                self.headset.rumble(strength, seconds)

    def listen(self, velocity: tuple[float, float, float] = (0, 0, 0)) -> None:
        """Puts the ears where the head is in the world. Call it after placing the body."""
        _, forward, up, position = (row.xyz for row in self.rig.head.get_mat(self.stage.world).rows)
        self.mixer.listen(tuple(position), tuple(forward), tuple(up), velocity)

    def poll(self, dt: float | None = None) -> float:
        """Reads the devices, and returns the seconds since the last poll, unless told how many to assume."""
        self._began_at = time.perf_counter()
        self.changes = self.devices.poll()
        elapsed, self._polled_at = (now := time.perf_counter()) - self._polled_at, now
        if self._governor and self.focused:  # a desktop may slow a window that is behind others
            self._governor.count(elapsed, self._period)
        dt = elapsed if dt is None else dt
        if self.headset and self._hands:
            self.changes += self.headset.poll(dt)
            self._began_at += time.perf_counter() - now  # a runtime waits there for its next frame
            self.rig.follow()
            self._hands.update(laser=self.laser)
        elif self._desk and self.aiming:
            self._desk.update(dt)
        for change in self.changes:
            self.focused = {Change.FOCUS_GAINED: True, Change.FOCUS_LOST: False}.get(change, self.focused)
        self.forces.begin_frame(dt, focused=self.focused)
        self.rig.grade.blink = max(self.rig.grade.blink - dt / _BLINK_SECONDS, 0)
        self.mixer.update(dt)
        # Chores that Panda3D leaves to its program. Nothing here listens to its events.
        core.EventQueue.get_global_event_queue().clear()
        core.RenderState.garbage_collect()
        core.TransformState.garbage_collect()
        return dt

    def draw(self) -> None:
        ready_at = time.perf_counter()
        if self.headset and not self.headset.wants_pictures:
            self.window.read_events()
        elif self._governor and self._governor.wants_timing:
            self._governor.take(*self.window.time_drawing(self._render), self._period)
            self.rig.preset = STEPS[self._governor.step]
        else:
            self._render()
        if self.headset:
            self.headset.end_frame()
        self.frame_seconds = ready_at - self._began_at, time.perf_counter() - ready_at

    def run(self, update: Callable[[float], object]) -> None:
        """Until the window closes, the headset's runtime says to quit, or `update` returns False."""
        while (
            self.window.is_open and (self.headset is None or self.headset.is_open) and update(self.poll()) is not False
        ):
            self.draw()

    def warm_up(self) -> None:
        """Draws everything once, hidden or not and in view or not, so that no shader compiles during play.

        Call it while the picture is faded out.
        """
        theme.draw_common_glyphs()
        roots = self.stage.root, self.canvas.space
        stashed = self.stage.root.find_all_matches("**/@@*")
        stashed.unstash()
        hidden = [node for root in roots for node in root.find_all_matches("**") if node.node().is_overall_hidden()]
        for node in hidden:
            node.show()
        never_cull(self.stage.root)
        self.canvas.space.set_alpha_scale(0)
        self._render()
        self.canvas.space.clear_color_scale()
        self.stage.root.node().clear_bounds()
        self.stage.root.node().set_final(False)
        for node in hidden:
            node.hide()
        stashed.stash()
        # A full collection over Numba's objects would drop several frames, so all that is here now is spared it.
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._polled_at = self._began_at = time.perf_counter()

    def picture(self) -> "Image":
        """Draws a frame and returns it."""
        from PIL import Image

        self.draw()
        frame = self.window.output.get_screenshot()
        pixels = bytes(frame.get_ram_image_as("RGB"))
        return Image.frombytes("RGB", self.window.size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _render(self) -> None:
        self.rig.prepare()
        self.window.engine.render_frame()

    @property
    def _period(self) -> float:
        return (self.headset and self.headset.period) or _MONITORS_PERIOD

    def _open_window_and_headset(self, opened: ExitStack, vr: Vr, *, offscreen: bool, vsync: bool) -> Headset | None:
        if vr == "openxr":
            from funfair.view import openxr

            openxr.require_runtime()
        self.window = open_window(self._size, offscreen=offscreen, vsync=vsync and vr != "openxr")
        opened.callback(self.window.close)
        if vr is None:
            return None
        self.controls.in_use = "vr"
        if isinstance(vr, Simulated):
            return Simulator(vr, self.controls, self._hovered)
        self.window.engine.render_frame()  # the runtime takes the OpenGL context that is current
        headset = openxr.open_headset(self.window, self.controls)
        opened.callback(headset.close)
        return headset

    def _hovered(self, mouse: tuple[float, float]) -> core.LPoint3f:
        self.rig.follow()
        eye, direction, distance = self.rig.ray_through(mouse)
        if self.laser and (met := self.canvas.meet(eye, direction)):
            distance = met[0]
        return eye + direction * (distance if distance > _ARMS_REACH else FAR)
