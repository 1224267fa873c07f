"""The sun's shadows, in one map that follows the player."""

from collections.abc import Sequence

from panda3d import core

from funfair.view.glsl import Uniforms, shader
from funfair.view.window import Window

SHADOW_CAMERA = core.BitMask32.bit(1)
WIDTH, DEPTH = 130.0, 600.0  # metres across the sun's rays, and along them
AHEAD = 0.3 * WIDTH  # from the body to the map's middle


class Shadows:
    def __init__(self, window: Window, root: core.NodePath, uniforms: Uniforms) -> None:
        self._window, self._root, self._uniforms = window, root, uniforms
        self._buffer: core.GraphicsOutput | None = None
        self.size = 0
        self._width, self._ahead = WIDTH, AHEAD
        self._lens = lens = core.OrthographicLens()
        lens.set_film_size(WIDTH, WIDTH)
        lens.set_near_far(-DEPTH / 2, DEPTH / 2)
        camera = core.Camera("sun", lens)
        camera.set_camera_mask(SHADOW_CAMERA)
        camera.set_tag_state_key("shadow")
        no_colour = core.ColorWriteAttrib.make(core.ColorWriteAttrib.C_off)  # Panda3D gives the map colour regardless
        for tag, defines in {"one": (), "crowd": ("CROWD",), "skinned": ("SKINNED",)}.items():
            depth_only = core.ShaderAttrib.make(shader("material", "DEPTH_ONLY", *defines), 10)
            camera.set_tag_state(tag, core.RenderState.make(depth_only, no_colour))
        self._camera = root.attach_new_node(camera)

    @staticmethod
    def add_caster(node: core.NodePath, *, crowd: bool) -> None:
        node.show_through(SHADOW_CAMERA)
        node.set_tag("shadow", "crowd" if crowd else "one")

    def resize(self, size: int) -> None:
        if size == self.size:
            return
        if self._buffer is not None:
            self._window.engine.remove_window(self._buffer)
        self.size, self._buffer = size, None
        if size:
            depths = core.Texture("shadows")
            self._buffer = self._window.buffer((size, size), -200, colour_bits=0, depth_bits=24)
            self._buffer.add_render_texture(depths, self._buffer.RTM_bind_or_copy, self._buffer.RTP_depth)
            self._buffer.set_clear_depth_active(True)
            self._buffer.make_display_region().set_camera(self._camera)
            depths.set_minfilter(core.SamplerState.FT_shadow)
            depths.set_magfilter(core.SamplerState.FT_shadow)
            self._root.set_shader_input("shadow_map", depths)

    def focus(self, width: float, ahead: float) -> None:
        """Call `aim` afterwards."""
        self._width, self._ahead = width, ahead
        self._lens.set_film_size(width, width)

    def aim(self, toward_sun: Sequence[float]) -> None:
        self._camera.set_pos(0, 0, 0)
        self._camera.look_at(-core.Point3(*toward_sun))
        turn = self._camera.get_quat()
        self._across = turn.get_right(), turn.get_up()
        self._uniforms["shadow_x"] = (*turn.get_right() / self._width, 0)
        self._uniforms["shadow_y"] = (*turn.get_up() / self._width, 0)
        self._uniforms["shadow_z"] = (*turn.get_forward() / DEPTH, 0)
        self.follow(core.Vec3(), core.Vec3.forward())

    def follow(self, body: core.Vec3, forward: core.LVector3f) -> None:
        if not self.size:
            return
        middle = forward * self._ahead
        # Moving by whole texels keeps the edges of still shadows from crawling.
        for axis in self._across:
            middle -= axis * ((body + middle).dot(axis) % (self._width / self.size))
        self._camera.set_pos(middle)
        self._uniforms["shadow_middle"] = (*middle, 1 / self.size)
