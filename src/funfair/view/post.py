"""One eye's way from the scene to the screen: an HDR picture, bloom, then tone mapping."""

from __future__ import annotations

import math

import numpy as np
from panda3d import core

from funfair.view.daze import Daze, Sight
from funfair.view.geometry import mesh_node, never_cull, square
from funfair.view.glsl import Uniforms, shader
from funfair.view.quality import Preset
from funfair.view.window import Window

_SOFT_PIXELS = 560 * 315  # at most, in the blurred picture of a daze


class Grade:
    """What the last pass does to the picture. It is the same for both eyes."""

    def __init__(self) -> None:
        self.brightness = self.contrast = 1.0
        self.fade = 0.0  # 1 is black
        self.blink = 0.0  # a fade that lifts by itself; set it to 1 to hide a teleport
        self.curtain = 0.0  # a game's own fade, which the kit leaves alone
        self.vignette = 0.0
        self.daze: Daze | None = None  # with None, its passes are not even built
        self.edge_glow = (0.0, 0.0, 0.0)
        self.uniforms = Uniforms("grade", "levels", "edge_glow")

    def send(self) -> None:
        shown = 1 - max(self.fade, self.blink, self.curtain)
        self.uniforms["levels"] = self.brightness**2, self.contrast, self.vignette, shown
        self.uniforms["edge_glow"] = (*self.edge_glow, 0)


class PostChain:
    """Draws what `camera` sees into `region`."""

    def __init__(
        self,
        window: Window,
        camera: core.NodePath[core.Camera],
        region: core.DisplayRegion,
        preset: Preset,
        grade: Grade,
        sight: Sight,
        *,
        feels_depth: bool = False,
    ) -> None:
        self._window, self._grade, self._lens = window, grade, camera.node().get_lens()
        self._buffers: list[core.GraphicsOutput] = []
        self._feeler: tuple[core.NodePath, core.Texture] | None = None
        self._sight = sight
        region.set_clear_depth_active(not preset.bloom_steps)
        if not preset.bloom_steps:
            region.set_camera(camera)
            return
        width, height = max(region.get_pixel_width(), 1), max(region.get_pixel_height(), 1)
        scale = math.sqrt(min(preset.most_pixels / (width * height), 1) * preset.share_of_pixels)
        sizes = [
            (math.ceil(width * scale / step), math.ceil(height * scale / step)) for step in (1, *preset.bloom_steps)
        ]

        scene_region, scene = self._target(sizes[0], depth_bits=24, samples=preset.samples)
        scene_region.set_camera(camera)
        scene_region.set_clear_depth_active(True)
        depths = core.Texture("depths")
        if feels_depth or grade.daze:
            self._buffers[0].add_render_texture(depths, window.output.RTM_bind_or_copy, window.output.RTP_depth)
            depths.set_magfilter(core.SamplerState.FT_nearest)
            depths.set_minfilter(core.SamplerState.FT_nearest)
        if feels_depth:
            self._feeler = self._feel(depths)
        shrunk = [scene]
        for size in sizes[1:]:
            shrunk.append(self._blur(size, ("SHRINK", *["FIRST"] * (len(shrunk) == 1)), shrunk[-1], shrunk[-1], 0.4))
        bloom = shrunk[-1]
        for size, picture in zip(sizes[-2:0:-1], shrunk[-2:0:-1], strict=True):
            bloom = self._blur(size, ("GROW",), picture, bloom, 0.75)
        softened = self._soften(sizes[0], scene, depths) if grade.daze else None
        if scale < 1:  # grading the small picture and then stretching it is far cheaper than the other way round
            graded_region, graded = self._target(sizes[0], colour_bits=8)
            show_picture(region, graded, grade)
            region = graded_region
        last = _cover(region, () if softened is None else ("DAZED",), scene, bloom, grade)
        if softened is not None:
            last.set_shader_input("softened", softened)
            sight.uniforms.apply(last)

    def depth_at(self, across: float, high: float) -> float:
        """Asks how far ahead the scene is at a point from (0, 0) to (1, 1), and returns the last frame's answer."""
        near, far = self._lens.get_near(), self._lens.get_far()
        if self._feeler is None:
            return far
        quad, answer = self._feeler
        quad.set_shader_input("reach", (across, high))
        if not answer.has_ram_image():
            return far
        nearness = float(np.frombuffer(answer.get_ram_image().get_data(), f"f{answer.get_component_width()}")[0])
        return near * far / (near + nearness * (far - near))

    def close(self) -> None:
        for buffer in self._buffers:
            self._window.engine.remove_window(buffer)

    def _target(
        self, size: tuple[int, int], colour_bits: int = 16, depth_bits: int = 0, samples: int = 0
    ) -> tuple[core.DisplayRegion, core.Texture]:
        buffer, texture = self._window.picture_buffer(size, -100 + len(self._buffers), colour_bits, depth_bits, samples)
        self._buffers.append(buffer)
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
        quad = _cover(region, defines, picture, blurred, self._grade)
        quad.set_shader_input("reach", (texels / size[0], texels / size[1]))
        return texture

    def _soften(self, size: tuple[int, int], scene: core.Texture, depths: core.Texture) -> core.Texture:
        scale = min(math.sqrt(_SOFT_PIXELS / (size[0] * size[1])), 0.5)
        region, texture = self._target((math.ceil(size[0] * scale), math.ceil(size[1] * scale)))
        quad = _cover(region, ("SOFTEN",), scene, scene, self._grade)
        quad.set_shader_input("depths", depths)
        self._sight.uniforms.apply(quad)
        return texture

    def _feel(self, depths: core.Texture) -> tuple[core.NodePath, core.Texture]:
        answer = core.Texture("depth")
        buffer = self._window.buffer((1, 1), -100 + len(self._buffers), colour_bits=32)
        buffer.add_render_texture(answer, buffer.RTM_copy_ram)
        self._buffers.append(buffer)
        return _cover(buffer.make_display_region(), ("FEEL",), depths, depths, self._grade), answer


def show_picture(region: core.DisplayRegion, picture: core.Texture, grade: Grade) -> core.NodePath:
    """The node's `reach` is the share of the picture's width and height that shows."""
    return _cover(region, ("STRETCH",), picture, picture, grade)


def _cover(
    region: core.DisplayRegion, defines: tuple[str, ...], picture: core.Texture, blurred: core.Texture, grade: Grade
) -> core.NodePath:
    quad = mesh_node(square())
    never_cull(quad)
    quad.set_shader(shader("post", *defines))
    quad.set_shader_inputs(picture=picture, blurred=blurred, reach=(1, 1))
    quad.set_depth_test(False)
    quad.set_depth_write(False)
    grade.uniforms.apply(quad)
    region.set_camera(quad.attach_new_node(core.Camera("pass")))
    return quad
