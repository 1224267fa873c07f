"""The one family of materials that everything in the world is drawn with."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from panda3d import core

from funfair.art.mesh import Mesh
from funfair.base.errors import suggest
from funfair.view.glsl import shader

Blend = Literal["solid", "glass", "light"]


@dataclass(frozen=True)
class Material:
    """Colour and glow come from the mesh.

    `surface` is GLSL that runs before lighting. It may change `albedo`, `glow`, `alpha`, `gloss` and `normal`, and
    read `uv`, `local`, `pattern`, `view`, `range` and `TIME`. `lines(at, width)` draws smooth stripes. `vertex` is GLSL
    that may change a vertex's `point` and `normal`, in the mesh's own axes. `rotation(radians)` is a mat2.
    A `surface` may also lower `sunny`, to shade itself. `header` declares uniforms and functions for both.
    """

    lit: bool = True
    blend: Blend = "solid"  # glass mixes by alpha; light adds
    gloss: float = 0.5
    rim: float = 1.0
    two_sided: bool = False
    surface: str = ""
    vertex: str = ""
    header: str = ""

    def __post_init__(self) -> None:
        if self.blend not in get_args(Blend):
            raise ValueError(f"A material has no blend '{self.blend}'. {suggest(self.blend, get_args(Blend))}")

    def apply(self, node: core.NodePath, mesh: Mesh, *defines: str) -> None:
        """The stage gives the `defines`, such as CROWD and SHADOWS."""
        switches = {"UNLIT": not self.lit, "ADDED": self.blend == "light", "TEXTURED": bool(mesh.images)}
        own = (name for name, on in switches.items() if on)
        given = (name for name in defines if self.lit or name != "SHADOWS")
        node.set_shader(shader("material", *own, *given, surface=self.surface, vertex=self.vertex, header=self.header))
        node.set_shader_input("finishing", (self.gloss, self.rim))
        node.set_two_sided(self.two_sided)
        if mesh.images:
            node.set_shader_input("images", _texture_array(mesh))
        if self.blend == "light":
            add_light(node)
        elif self.blend == "glass":
            node.set_transparency(core.TransparencyAttrib.M_alpha)
            node.set_depth_write(False)


LIT = Material()
UNLIT = Material(lit=False)


def add_light(node: core.NodePath) -> None:
    """Adds what the node draws to the picture. Sums need no sorting."""
    node.set_attrib(core.ColorBlendAttrib.make(core.ColorBlendAttrib.M_add))
    node.set_depth_write(False)
    node.set_bin("fixed", 0)


def _texture_array(mesh: Mesh) -> core.Texture:
    height, width, _ = mesh.images[0].shape
    texture = core.Texture("images")
    texture.setup_2d_texture_array(width, height, len(mesh.images), texture.T_unsigned_byte, texture.F_srgb)
    texture.set_ram_image(np.stack(mesh.images)[..., ::-1].tobytes())
    texture.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
    return texture
