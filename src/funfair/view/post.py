"""One eye's way from the scene to the screen: an HDR picture, bloom, then tone mapping."""

import math

from panda3d import core

from funfair.view.geometry import mesh_node, never_cull, square
from funfair.view.glsl import Uniforms, shader
from funfair.view.quality import Preset
from funfair.view.window import Window


class Grade:
    """What the last pass does to the picture. It is the same for both eyes."""

    def __init__(self) -> None:
        self.brightness = self.contrast = 1.0
        self.fade = 0.0  # 1 is black
        self.vignette = 0.0
        self.edge_glow = (0.0, 0.0, 0.0)
        self.uniforms = Uniforms("grade", "levels", "edge_glow")

    def send(self) -> None:
        self.uniforms["levels"] = self.brightness**2, self.contrast, self.vignette, 1 - self.fade
        self.uniforms["edge_glow"] = (*self.edge_glow, 0)


class PostChain:
    """Draws what `camera` sees into `region`."""

    def __init__(
        self, window: Window, camera: core.NodePath, region: core.DisplayRegion, preset: Preset, grade: Grade
    ) -> None:
        self._window, self._grade = window, grade
        self._buffers: list[core.GraphicsOutput] = []
        region.set_clear_depth_active(not preset.bloom_steps)
        if not preset.bloom_steps:
            region.set_camera(camera)
            return
        width, height = max(region.get_pixel_width(), 1), max(region.get_pixel_height(), 1)
        scale = min(math.sqrt(preset.most_pixels / (width * height)), 1)
        sizes = [
            (math.ceil(width * scale / step), math.ceil(height * scale / step)) for step in (1, *preset.bloom_steps)
        ]

        scene_region, scene = self._target(sizes[0], depth_bits=24, samples=preset.samples)
        scene_region.set_camera(camera)
        scene_region.set_clear_depth_active(True)
        shrunk = [scene]
        for size in sizes[1:]:
            shrunk.append(self._blur(size, ("SHRINK", *["FIRST"] * (len(shrunk) == 1)), shrunk[-1], shrunk[-1], 0.4))
        bloom = shrunk[-1]
        for size, picture in zip(sizes[-2:0:-1], shrunk[-2:0:-1], strict=True):
            bloom = self._blur(size, ("GROW",), picture, bloom, 0.75)
        if scale == 1:
            self._cover(region, (), scene, bloom)
        else:  # grading the small picture and then stretching it is far cheaper than the other way round
            graded_region, graded = self._target(sizes[0], colour_bits=8)
            self._cover(graded_region, (), scene, bloom)
            self._cover(region, ("STRETCH",), graded, graded)

    def close(self) -> None:
        for buffer in self._buffers:
            self._window.engine.remove_window(buffer)

    def _target(
        self, size: tuple[int, int], colour_bits: int = 16, depth_bits: int = 0, samples: int = 0
    ) -> tuple[core.DisplayRegion, core.Texture]:
        buffer = self._window.buffer(size, -100 + len(self._buffers), colour_bits, depth_bits, samples)
        self._buffers.append(buffer)
        texture = core.Texture("pass")
        buffer.add_render_texture(texture, buffer.RTM_bind_or_copy)
        texture.set_wrap_u(core.SamplerState.WM_clamp)
        texture.set_wrap_v(core.SamplerState.WM_clamp)
        texture.set_minfilter(core.SamplerState.FT_linear)
        return buffer.make_display_region(), texture

    def _blur(
        self,
        size: tuple[int, int],
        defines: tuple[str, ...],
        picture: core.Texture,
        blurred: core.Texture,
        texels: float,
    ) -> core.Texture:
        region, texture = self._target(size)
        self._cover(region, defines, picture, blurred).set_shader_input("reach", (texels / size[0], texels / size[1]))
        return texture

    def _cover(
        self, region: core.DisplayRegion, defines: tuple[str, ...], picture: core.Texture, blurred: core.Texture
    ) -> core.NodePath:
        quad = mesh_node(square())
        never_cull(quad)
        quad.set_shader(shader("post", *defines))
        quad.set_shader_inputs(picture=picture, blurred=blurred, reach=(0, 0))
        quad.set_depth_test(False)
        quad.set_depth_write(False)
        self._grade.uniforms.apply(quad)
        region.set_camera(quad.attach_new_node(core.Camera("pass")))
        return quad
