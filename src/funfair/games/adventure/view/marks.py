"""Strokes of light and shade that are laid afresh each frame: slashes, warnings, ripples, shadows and bars."""

import math

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.colour import Colour
from funfair.art.mesh import Mesh
from funfair.art.shapes import sheet, sphere
from funfair.games.adventure.view.materials import GLEAM, SHADE, STAIN
from funfair.systems.character import Point
from funfair.view import UNLIT, Crowd, Material, Stage
from funfair.view.geometry import square

_RIPPLE_SECONDS = 0.4


class Layer:
    """`add` each member, and then `flush`."""

    def __init__(self, stage: Stage, mesh: Mesh, material: Material) -> None:
        self.crowd, self._rows, self._was_empty = Crowd(stage, mesh, material), list[tuple[float, ...]](), True

    def add(self, at: Point, scale: Point, heading: float = 0, light: Colour = (1, 1, 1), alpha: float = 1) -> None:
        half = math.radians(heading) / 2
        self._rows.append((*at, *scale, math.cos(half), 0, 0, math.sin(half), *light, alpha))

    def flush(self) -> None:
        if self._rows or not self._was_empty:
            self.crowd.place_rows(np.array(self._rows, "f4").reshape(-1, 14))
        self._rows, self._was_empty = [], not self._rows


class Marks:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        circle = np.exp(1j * np.linspace(0, math.tau, 25))
        arc, corners = (
            np.exp(1j * np.linspace(-0.9, math.pi / 2, 14)),
            np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j, 1 + 1j]),
        )
        self.shadows = Layer(stage, _bands(circle, [(1, 0, 0), (0, 0, 1)]).inside_out(), SHADE)
        self.slashes = Layer(stage, _bands(arc, [(0.45, -0.05, 0), (0.92, 0, 1), (1, 0.12, 0.3)], tapered=True), GLEAM)
        self.rings = Layer(stage, _bands(circle, [(0.6, 0, 0), (1, 0, 1), (1.02, 0.5, 0)]), GLEAM)
        self.warnings = Layer(stage, _bands(corners, [(0, 0, 0.5), (0.85, 0, 0.55), (1, 0, 1), (1, 0.5, 0)]), STAIN)
        self.bars = Layer(stage, square(), UNLIT)
        self.orbs = Layer(stage, sphere(1, 10).painted("#ffffff", 2, tinted=True), UNLIT)
        self._ripples: list[tuple[float, Point, float, Colour]] = []

    def ripple(self, at: Point, radius: float, light: Colour) -> None:
        self._ripples.append((self._stage.seconds, at, radius, light))

    def shadow(self, at: Point, radius: float) -> None:
        self.shadows.add((at[0], at[1], at[2] + 0.06), (radius, radius, 1), 0, (0.01, 0.005, 0.03), 0.45)

    def flush(self) -> None:
        now = self._stage.seconds
        self._ripples = [ripple for ripple in self._ripples if 0 <= now - ripple[0] < _RIPPLE_SECONDS]
        for born, (x, y, z), radius, light in self._ripples:
            age = (now - born) / _RIPPLE_SECONDS
            size = radius * (0.25 + 0.75 * math.sqrt(age))
            self.rings.add((x, y, z + 0.15), (size, size, 1), 0, light, 1 - age)
        for layer in (self.shadows, self.slashes, self.rings, self.warnings, self.bars, self.orbs):
            layer.flush()


def _bands(outline: ArrayLike, rings: list[Point], *, tapered: bool = False) -> Mesh:
    """Copies of an outline, each with a scale, a height and a brightness."""
    flat, (scales, heights, brightness) = np.asarray(outline), np.array(rings).T[:, :, None]
    grid = np.dstack(np.broadcast_arrays(scales * flat.real, scales * flat.imag, heights))
    along = np.linspace(0 if tapered else 1, 1, len(flat))
    return sheet(grid, np.broadcast_to((0, 0, 1), grid.shape)).mapped(brightness * along, 0)
