"""Panels, bars, dials and other shapes."""

from __future__ import annotations

from functools import cache
from typing import cast

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from funfair.art.colour import Colour, srgb
from funfair.art.shapes import sheet
from funfair.base.arrays import Floats
from funfair.geometry.poses import normalised
from funfair.view.geometry import mesh_node, set_members, set_shown, square
from funfair.view.glsl import shader
from funfair.view.ui import theme

_DOT = np.dtype([("spot", "f4", 3), ("ink", "f4", 3)])


def square_node(members: np.dtype[np.void] | None = None) -> core.NodePath[core.GeomNode]:
    """As `mesh_node(square(), members)`, but far quicker, since all share their corners."""
    return cast("core.NodePath[core.GeomNode]", _first_square(members).copy_to(core.NodePath()))


@cache
def _first_square(members: np.dtype[np.void] | None) -> core.NodePath[core.GeomNode]:
    return mesh_node(square(), members)


class Widget:
    """Its slots make a guess such as `bar.value = 1` fail, which would otherwise do nothing."""

    __slots__ = "_paint", "node"

    def __init__(self, node: core.NodePath, parent: core.NodePath, x: float, y: float) -> None:
        self.node = node
        node.reparent_to(parent)
        node.set_pos(x, 0, y)
        self._paint: tuple[Colour | str, float] | None = None

    def paint(self, colour: Colour | str, alpha: float = 1.0) -> None:
        if self._paint != (colour, alpha):
            self._paint = colour, alpha
            self.node.set_color_scale(*(srgb(colour) if isinstance(colour, str) else colour), alpha)

    def set_shown(self, visible: bool) -> None:
        set_shown(self.node, visible)


class Panel(Widget):
    """A rectangle about (x, y) with two corners cut. `fade` thins it toward the right."""

    __slots__ = ("_cut", "_outline")

    def __init__(
        self,
        parent: core.NodePath,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour | str = theme.INK,
        alpha: float = 0.8,
        *,
        cut: float = 14,
        outline: float = 0,
        fade: float = 0,
    ) -> None:
        super().__init__(square_node(), parent, x, y)
        self._cut, self._outline = cut, outline
        self.node.set_shader(shader("ui", "PANEL"))
        self.node.set_shader_input("detail", (fade, 0, 0, 0))
        self.resize(width, height)
        self.paint(colour, alpha)

    def resize(self, width: float, height: float) -> None:
        self.node.set_scale(max(width, 0.1) / 2, 1, max(height, 0.1) / 2)
        self.node.set_shader_input("shape", (width / 2, height / 2, self._cut, self._outline))


class Bar(Widget):
    """Fills from its left end, which is at `x`."""

    __slots__ = ()

    def __init__(
        self, parent: core.NodePath, x: float, y: float, width: float, height: float, colour: Colour | str
    ) -> None:
        Panel(parent, x + width / 2, y, width, height, theme.RAISED, 0.9, cut=0)
        super().__init__(mesh_node(square().moved(x=1).scaled(width / 2, 1, height / 2)), parent, x, y)
        self.node.set_shader(shader("ui"))
        self.paint(colour)
        self.fill(0)

    def fill(self, share: float) -> None:
        self.node.set_sx(min(share, 1) if share > 1e-4 else 1e-4)


class Dial(Widget):
    """An arc that fills. `start` and `sweep` are degrees clockwise from the top; the defaults make a ring."""

    __slots__ = ("_detail",)

    def __init__(
        self,
        parent: core.NodePath,
        x: float,
        y: float,
        radius: float,
        thickness: float,
        colour: Colour | str,
        alpha: float = 1.0,
        *,
        start: float = 0,
        sweep: float = 360,
        segments: int = 0,
    ) -> None:
        super().__init__(square_node(), parent, x, y)
        self.node.set_scale(radius)
        self.node.set_shader(shader("ui", "ARC"))
        inner = 1 - thickness / radius if thickness < radius else -1
        self._detail = core.PTA_LVecBase4f.empty_array(1)
        self.node.set_shader_inputs(shape=(start / 360, sweep / 360, inner, segments), detail=self._detail)
        self.paint(colour, alpha)
        self.fill(1)

    def fill(self, share: float) -> None:
        self._detail.set_element(0, core.UnalignedLVecBase4f(share, 0.16, 0, 0))


class Dots(Widget):
    """Any number of coloured dots, in one draw call."""

    __slots__ = ("_geometry", "_radius")

    def __init__(self, parent: core.NodePath, radius: float) -> None:
        self._geometry, self._radius = square_node(_DOT), radius
        super().__init__(self._geometry, parent, 0, 0)
        self.node.set_shader(shader("ui", "DOTS"))

    def place(self, points: Floats, colours: Floats) -> None:
        rows = np.full((len(points), 6), self._radius, "f4")
        rows[:, :2], rows[:, 3:] = points, colours
        set_members(self._geometry, rows)


class Outline(Widget):
    """A line through 2D points."""

    __slots__ = ()

    def __init__(
        self,
        parent: core.NodePath,
        points: ArrayLike,
        width: float,
        colour: Colour | str,
        alpha: float = 1.0,
        *,
        closed: bool = True,
    ) -> None:
        path = np.insert(np.asarray(points, float), 1, 0, axis=1)
        padded = np.pad(path, ((1, 1), (0, 0)), "wrap" if closed else "edge")
        aside = normalised(np.cross(padded[2:] - padded[:-2], (0, 1, 0))) * width / 2
        super().__init__(mesh_node(sheet([path - aside, path + aside], closed=closed)), parent, 0, 0)
        self.node.set_shader(shader("ui"))
        self.paint(colour, alpha)
