"""Draws the sets of `funfair.art.sets`."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from funfair.art.mesh import Mesh
from funfair.art.sets import BakedSet
from funfair.art.sets.baking import DIRECT, MARK, MOTION, NORMAL, PIVOT, POINT, STEADY, STENCILLED
from funfair.art.sets.patterns import SIZE, pattern_images
from funfair.view.geometry import add_bin, add_columns, mesh_node, never_cull
from funfair.view.glsl import shader
from funfair.view.material import Material
from funfair.view.stage import Stage


@dataclass(frozen=True)
class _Baked(Material):
    def apply(self, node: core.NodePath, mesh: Mesh, *defines: str) -> None:
        node.set_shader(shader("baked", *(name for name in defines if name == "SHADOWS")))


def set_layer(stage: Stage) -> core.NodePath:
    """For any number of sets. They take the shadows of casters, and the point lights' flashes."""
    layer, images, patterns = stage.layer(_Baked()), pattern_images(), core.Texture("patterns")
    patterns.setup_2d_texture_array(SIZE, SIZE, len(images), patterns.T_unsigned_byte, patterns.F_red)
    layer.set_shader_input("patterns", _filled(patterns, images))
    return layer


def set_node(baked: BakedSet) -> core.NodePath:
    """For `add_set`: one draw call for each group in view. A loading thread may call this."""
    root = core.NodePath("set")
    for group in np.unique(baked.groups).tolist():
        used, triangles = np.unique(baked.triangles[baked.groups == group], return_inverse=True)
        rows = baked.vertices[used]
        node = mesh_node(Mesh(rows[:, POINT], rows[:, NORMAL], rows[:, STEADY], rows[:, MARK], triangles))
        add_columns(node, direct=rows[:, DIRECT], pivot=rows[:, PIVOT], motion=rows[:, MOTION])
        node.reparent_to(root)
        node.node().modify_geom(0).set_bounds_type(core.BoundingVolume.BT_box)
        node.node().set_bounds_type(core.BoundingVolume.BT_box)
        if group == STENCILLED:
            stencils = core.Texture("stencils")
            height, width = baked.stencils.shape
            stencils.setup_2d_texture(width, height, stencils.T_unsigned_byte, stencils.F_red)
            node.name = "stencilled"
            node.set_shader_input("stencils", _filled(stencils, baked.stencils))
            node.set_transparency(core.TransparencyAttrib.M_premultiplied_alpha)
            node.set_depth_write(False)
            node.set_bin(add_bin("stencils", core.CullBinManager.BT_unsorted, 27), 0)
            never_cull(node)
        node.get_bounds()  # measured here, and not in the middle of a frame
    return root


def add_set(layer: core.NodePath, node: core.NodePath) -> None:
    node.reparent_to(layer)
    for stencilled in node.find_all_matches("stencilled"):
        stencilled.set_shader(shader("baked", "STENCILLED"), 1)


def _filled(texture: core.Texture, pixels: NDArray[np.uint8]) -> core.Texture:
    texture.set_ram_image(pixels.tobytes())
    texture.set_minfilter(core.SamplerState.FT_linear_mipmap_nearest)
    return texture
