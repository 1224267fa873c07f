"""Many bars and panels in one draw call."""

from collections.abc import Sequence

import numpy as np
from panda3d import core

from funfair.art.colour import Colour
from funfair.view.geometry import set_members
from funfair.view.glsl import shader
from funfair.view.ui.widgets import Widget, square_node

Slab = tuple[float, float, float, float, Colour, float]  # left, middle height, width, height, colour and alpha
_SLAB = np.dtype([("extent", "f4", 4), ("ink", "f4", 4)])


class Slabs(Widget):
    """Rectangles, drawn in order, that `lean` to the right by that share of their height. `sheen` lights their tops."""

    __slots__ = ("_geometry", "_placed")

    def __init__(self, parent: core.NodePath, lean: float = 0.25, sheen: float = 0.14) -> None:
        self._geometry = square_node(_SLAB)
        super().__init__(self._geometry, parent, 0, 0)
        self.node.set_shader(shader("slabs"))
        self.node.set_shader_inputs(lean=lean, sheen=sheen)
        self._placed: Sequence[Slab] | None = None
        self.place([])

    def place(self, slabs: Sequence[Slab]) -> None:
        if slabs != self._placed:
            self._placed = slabs
            set_members(
                self._geometry, np.array([(*slab[:4], *slab[4], slab[5]) for slab in slabs if slab[2] > 0], "f4")
            )
