"""The cards on which the sky and its planet are drawn."""

import numpy as np
from panda3d import core

from funfair.art.shapes import sheet
from funfair.art.textures import cloud_cube
from funfair.view.geometry import add_bin, mesh_node, never_cull, set_shown, square
from funfair.view.glsl import shader

_SKY_BIN = 25  # after solid things, so that only the sky that shows is shaded, and before clear ones


class Sky:
    def __init__(self, root: core.NodePath) -> None:
        pixels = cloud_cube()
        clouds = core.Texture("clouds")
        clouds.setup_cube_map(pixels.shape[1], clouds.T_unsigned_byte, clouds.F_rgba8)
        clouds.set_ram_image(pixels.tobytes())
        clouds.set_minfilter(core.SamplerState.FT_linear)
        node = root.attach_new_node("sky")
        never_cull(node)
        node.set_shader_input("clouds", clouds)
        node.set_bin(add_bin("sky", core.CullBinManager.BT_unsorted, _SKY_BIN), 0)
        node.set_depth_write(False)
        node.set_attrib(core.DepthTestAttrib.make(core.DepthTestAttrib.M_less_equal))
        # Outdoors, haze and fog are worked out at the corners of a grid.
        x, z = np.meshgrid(np.linspace(-1, 1, 17), np.linspace(-1, 1, 49))
        self._space, self._grid = mesh_node(square()), mesh_node(sheet(np.stack([x, 0 * x, z], axis=-1)))
        self._planet = mesh_node(square())
        for card in (self._space, self._grid, self._planet):
            card.reparent_to(node)
        self._space.set_shader(shader("sky"))
        self._planet.set_shader(shader("sky", "BODY"))
        self._planet.set_transparency(core.TransparencyAttrib.M_premultiplied_alpha)
        self.set_weather(())

    def show_planet(self, shown: bool) -> None:
        set_shown(self._planet, shown)

    def set_weather(self, defines: tuple[str, ...]) -> None:
        self._grid.set_shader(shader("sky", *defines))
        set_shown(self._grid, bool(defines))
        set_shown(self._space, not defines)
