"""Draws a sketch over the world, in two draw calls."""

from typing import TYPE_CHECKING

import numpy as np
from panda3d import core

from funfair.art.colour import linear
from funfair.art.shapes import sheet
from funfair.base.arrays import Floats
from funfair.view.debug.sketch import COLOURS, Role, Sketch
from funfair.view.geometry import mesh_node, set_members
from funfair.view.glsl import shader
from funfair.view.mirror import MIRROR_CAMERA
from funfair.view.stage import Stage

if TYPE_CHECKING:
    from funfair.view.widgets.rewind import RewindSpline

MOST_WIRES = 16_384  # of each kind
_RING_STEPS = 24
_WIRE = np.dtype([(name, "f4", 3) for name in ("origin", "first", "second", "ink")])
_INKS = {role: linear(code, 1.3) for role, code in COLOURS.items()}


class Wires:
    """They show through everything, and are as thin far off as near."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._nodes = self._strip(1), self._strip(_RING_STEPS, "RING")
        self._spline: RewindSpline | None = None

    @property
    def draw_calls(self) -> int:
        """For one eye."""
        return sum(not node.is_hidden() for node in self._all_nodes)

    def draw(self, sketch: Sketch) -> None:
        for node, parts in zip(self._nodes, (sketch.rods, sketch.rings), strict=True):
            set_members(node, _members(parts))
        if sketch.trail and not self._spline:
            from funfair.view.widgets.rewind import RewindSpline

            self._spline = RewindSpline(self._stage)
            for node in self._spline.nodes:
                self._stage.keep(node)
        if self._spline:
            self._spline.draw(sketch.trail)

    def close(self) -> None:
        for node in self._all_nodes:
            self._stage.remove(node)

    @property
    def _all_nodes(self) -> tuple[core.NodePath, ...]:
        return *self._nodes, *(self._spline.nodes if self._spline else ())

    def _strip(self, steps: int, *defines: str) -> "core.NodePath[core.GeomNode]":
        """X runs along the wire from 0 to 1, and Z across it."""
        node = mesh_node(sheet([[(step / steps, 0, side) for step in range(steps + 1)] for side in (-1, 1)]), _WIRE)
        self._stage.keep(node).reparent_to(self._stage.world)
        node.set_shader(shader("wire", *defines))
        node.set_transparency(core.TransparencyAttrib.M_premultiplied_alpha)
        node.set_two_sided(True)
        node.set_depth_test(False)
        node.set_depth_write(False)
        node.set_bin("fixed", 9)
        node.hide(MIRROR_CAMERA)
        node.hide()
        return node


def _members(parts: list[tuple[Role, Floats]]) -> Floats:
    members, first = np.empty((sum(len(rows) for _, rows in parts), 12), "f4"), 0
    for role, rows in parts:
        members[first : first + len(rows), :9], members[first : first + len(rows), 9:] = rows, _INKS[role]
        first += len(rows)
    return members[:MOST_WIRES]
