"""The glow round lamps, and the shafts that beams make in the air. Each is a mesh and a material."""

from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.shapes import sheet
from funfair.view.glsl import shader
from funfair.view.material import Material, add_light

_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


class Switch(IntEnum):
    """What sets a halo's strength. The middle four are the parts of a crowd member's tint."""

    NONE = 0
    RED = 1
    GREEN = 2
    BLUE = 3
    ALPHA = 4
    REFLECTOR = 5  # the player's own beam


@dataclass(frozen=True)
class _Halo(Material):
    def apply(self, node: core.NodePath, mesh: Mesh, *defines: str) -> None:
        node.set_shader(shader("halos", *(name for name in defines if name == "CROWD")))
        node.set_two_sided(True)
        add_light(node)


HALO = _Halo(lit=False, blend="light")

# A card that swings about its beam to face the eye. It thins out toward the ground, which would cut it off sharply.
SHAFT = Material(
    lit=False,
    blend="light",
    two_sided=True,
    vertex="""
        vec3 eye = p3d_ViewMatrixInverse[3].xyz - p3d_ModelMatrix[3].xyz - member_position;
        eye += 2.0 * cross(member_turn.yzw, cross(member_turn.yzw, eye) - member_turn.x * eye);
        point.xz += normalize((eye - point).zx * vec2(1.0, -1.0) + 1e-4) * mark.x * vec2(1.0, 0.45);
    """,
    surface="""
        float across = uv.x / (0.1 + uv.y * float(pattern)), far = 1.0 - uv.y, middle = max(1.0 - across * across, 0.0);
        alpha *= middle * middle * far * far / (0.22 + 1.1 * uv.y);
        alpha *= smoothstep(0.0, 0.7, local.z) * smoothstep(2.0, 6.0, range);
    """,
)


def halos(
    points: ArrayLike,
    radius: float,
    colour: str,
    glow: float,
    facing: ArrayLike = (0, 0, 0),
    *,
    dazzle: float = 0.0,
    switch: Switch = Switch.NONE,
) -> Mesh:
    """For HALO. One with no `facing` shines every way. Seen from dead ahead, it is `1 + dazzle` times as large."""
    places = np.reshape(np.asarray(points, float), (-1, 3))
    count = len(places)
    ways = np.broadcast_to(np.asarray(facing, float), places.shape)
    marks = np.tile([(*corner, dazzle, switch) for corner in _CORNERS * radius], (count, 1))
    triangles = np.add.outer(4 * np.arange(count), [0, 1, 2, 0, 2, 3]).reshape(-1, 3)
    colours = np.tile([*linear(colour), glow], (4 * count, 1))
    return Mesh(places.repeat(4, axis=0), ways.repeat(4, axis=0), colours, marks, triangles)


def shaft(length: float, width: int, colour: str) -> Mesh:
    """For a Crowd with SHAFT, whose alpha is the strength. It runs along Y, to `width` metres on either side."""
    along = np.repeat(np.linspace(0, 1, 7) ** 2, 2)
    card = sheet(np.outer(along, (0, length, 0)).reshape(-1, 2, 3)).painted(colour)
    card = card.mapped(np.tile([-1, 1], 7) * (0.1 + along * width), along, width)
    return replace(card, normals=np.tile([0.0, 0, 1], (len(along), 1)))
