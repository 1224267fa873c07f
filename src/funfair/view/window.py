"""Opens a window, or a picture in memory, with OpenGL 3.3."""

import ctypes
import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from panda3d import core

from funfair.base.errors import UserError

_CONFIG = """
gl-version 3 3
textures-power-2 none
transform-cache 0
garbage-collect-states-rate 0.1
notify-level-display fatal
notify-level-glgsg error
notify-level-device fatal
notify-level-text error
notify-level-util error
"""
# transform-cache: on Arm, all transforms with a negative coordinate share one hash.

_HEADLESS = "p3headlessgl"
# The system's libraries that Panda3D itself draws through.
_OPENGL = {"win32": "opengl32", "darwin": "/System/Library/Frameworks/OpenGL.framework/OpenGL"}.get(
    sys.platform, "libGL.so.1"
)
_NO_DISPLAY = (
    "There is no display to open a window on. Without one, `funfair sim racer` runs a race and "
    "`funfair shot racer --at 20 --out race.png` takes a picture of one."
)
_NO_OPENGL = (
    "OpenGL 3.3 did not start. Update the graphics driver; on Debian or Ubuntu, install libegl1, libgl1 and "
    "libgl1-mesa-dri. `funfair sim` needs no graphics."
)


@dataclass(frozen=True)
class Window:
    engine: core.GraphicsEngine
    output: core.GraphicsOutput

    @property
    def size(self) -> tuple[int, int]:
        return max(self.output.get_x_size(), 1), max(self.output.get_y_size(), 1)

    @property
    def is_open(self) -> bool:
        return not (isinstance(self.output, core.GraphicsWindow) and self.output.is_closed())

    @property
    def renderer(self) -> str:
        return self.output.get_gsg().get_driver_renderer()

    @property
    def is_software(self) -> bool:
        return any(name in self.renderer.lower() for name in ("llvmpipe", "softpipe", "software", "basic render"))

    def buffer(
        self, size: tuple[int, int], sort: int, colour_bits: int, depth_bits: int = 0, samples: int = 0
    ) -> core.GraphicsOutput:
        """Somewhere else to draw, before the window is drawn. Those with a lower `sort` come first."""
        flags = core.GraphicsPipe.BF_refuse_window | core.GraphicsPipe.BF_resizeable
        host, kind = self.output, _buffer_kind(colour_bits, depth_bits, samples)
        made = self.engine.make_output(
            host.get_pipe(), "pass", sort, kind, core.WindowProperties(size=size), flags, host.get_gsg(), host
        )
        if made is None:
            raise UserError(f"The graphics driver cannot draw a picture of {size[0]}x{size[1]}. Try a smaller one.")
        made.disable_clears()
        return made

    def picture_buffer(
        self, size: tuple[int, int], sort: int, colour_bits: int, depth_bits: int = 0, samples: int = 0
    ) -> tuple[core.GraphicsOutput, core.Texture]:
        """A buffer, and the texture that later passes can read it from."""
        buffer, texture = self.buffer(size, sort, colour_bits, depth_bits, samples), core.Texture("pass")
        buffer.add_render_texture(texture, buffer.RTM_bind_or_copy)
        texture.set_wrap_u(core.SamplerState.WM_clamp)
        texture.set_wrap_v(core.SamplerState.WM_clamp)
        texture.set_minfilter(core.SamplerState.FT_linear)
        return buffer, texture

    def read_events(self) -> None:
        """Draws nothing. Panda3D hears keys, the mouse and the close button only in the course of a frame."""
        drawn = [output for output in self.engine.get_windows() if output.is_active()]
        for output in drawn:
            output.set_active(False)
        self.engine.render_frame()
        for output in drawn:
            output.set_active(True)

    def wait_for_gpu(self) -> None:
        """Until all that has been drawn so far is done. Panda3D has no call for it."""
        _opengl().glFinish()

    def time_drawing(self, draw: Callable[[], None]) -> tuple[float, float]:
        """The seconds from an idle GPU to a finished picture, and how many of those came after `draw` returned."""
        self.engine.flip_frame()  # or waiting for the monitor would count
        self.wait_for_gpu()
        started = time.perf_counter()
        draw()
        returned = time.perf_counter()
        self.wait_for_gpu()
        finished = time.perf_counter()
        return finished - started, finished - returned

    def regions(self) -> list[core.DisplayRegion]:
        """Each pass of a frame, in the window and in every buffer."""
        outputs = (output for output in self.engine.get_windows() if output.is_active())
        return [region for output in outputs for region in output.get_active_display_regions() if region.camera]

    def draw_calls(self) -> int:
        """In the last frame: the scene, shadows, post effects and the UI, for all eyes."""
        results = (region.make_cull_result_graph() for region in self.regions())
        graphs = (core.NodePath(result) for result in results if result is not None)  # a new pass has none yet
        nodes = (path.node() for graph in graphs for path in graph.find_all_matches("**"))
        return sum(node.get_num_geoms() for node in nodes if isinstance(node, core.GeomNode))

    def set_fullscreen(self, fullscreen: bool, windowed_size: tuple[int, int]) -> None:
        if isinstance(self.output, core.GraphicsWindow) and self.output.is_fullscreen() != fullscreen:
            pipe = self.output.get_pipe()
            size = (pipe.get_display_width(), pipe.get_display_height()) if fullscreen else windowed_size
            self.output.request_properties(core.WindowProperties(fullscreen=fullscreen, size=size))

    def set_title(self, title: str) -> None:
        if isinstance(self.output, core.GraphicsWindow):
            self.output.request_properties(core.WindowProperties(title=title))

    def hide_pointer(self, hidden: bool) -> None:
        if isinstance(self.output, core.GraphicsWindow) and self.output.get_properties().cursor_hidden != hidden:
            self.output.request_properties(core.WindowProperties(cursor_hidden=hidden))

    def close(self) -> None:
        self.engine.remove_all_windows()


def open_window(size: tuple[int, int], *, offscreen: bool = False, vsync: bool = True) -> Window:
    _configure()
    core.ConfigVariableBool("sync-video").set_value(vsync)
    kind = _buffer_kind(colour_bits=8, depth_bits=24, alpha=False)
    kind.set_back_buffers(int(not offscreen))
    flags = core.GraphicsPipe.BF_refuse_window if offscreen else core.GraphicsPipe.BF_require_window
    # Only Linux has the headless module. Elsewhere the usual one draws into memory as well.
    for module in (_HEADLESS, "pandagl") if offscreen and sys.platform == "linux" else ("pandagl",):
        if pipe := _headless_pipe() if module == _HEADLESS else _pipe(module):
            engine = core.GraphicsEngine()
            properties = core.WindowProperties(size=size, title="Funfair")
            if output := engine.make_output(pipe, "Funfair", 0, kind, properties, flags):
                engine.open_windows()
                if output.is_valid() and output.get_gsg().get_supports_glsl():
                    output.disable_clears()
                    return Window(engine, output)
                engine.remove_all_windows()
    raise UserError(_NO_OPENGL if offscreen or _pipe("pandagl") else _NO_DISPLAY)


def describe_display() -> str:
    _configure()
    pipe = _pipe("pandagl")
    if pipe is None:
        raise UserError(_NO_DISPLAY)
    return f"{pipe.get_display_width()}x{pipe.get_display_height()}"


def describe_graphics() -> str:
    window = open_window((64, 64), offscreen=True)
    found = f"{window.renderer}, OpenGL {window.output.get_gsg().get_driver_version()}"
    advice = ". It draws in software, so games start at low quality. A GPU driver is far faster." * window.is_software
    window.close()
    return found + advice


@cache
def _opengl() -> ctypes.CDLL:
    return ctypes.CDLL(_OPENGL)


@cache
def _configure() -> None:
    core.load_prc_file_data("funfair", _CONFIG)


def _buffer_kind(colour_bits: int, depth_bits: int, samples: int = 0, alpha: bool = True) -> core.FrameBufferProperties:
    kind = core.FrameBufferProperties()
    kind.set_rgb_color(colour_bits > 0)
    kind.set_float_color(colour_bits > 8)
    kind.set_rgba_bits(colour_bits, colour_bits, colour_bits, colour_bits if alpha else 0)
    kind.set_depth_bits(depth_bits)
    kind.set_multisamples(samples)
    return kind


@cache
def _headless_pipe() -> core.GraphicsPipe | None:
    """It is never let go. All such pipes share one EGL display, which the first to be freed would end for the rest."""
    return _pipe(_HEADLESS)


def _pipe(module: str) -> core.GraphicsPipe | None:
    # Left to itself, Panda3D would try display :0, which may be someone else's.
    if module == "pandagl" and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        return None
    pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
    return pipe if pipe is not None and pipe.is_valid() else None
