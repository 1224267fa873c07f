"""Puts a set together from boxes, posts, words and lamps. It is seen from -Y, and sizes are metres."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.sets.patterns import Pattern
from funfair.art.sets.stencils import Cell, Stencils
from funfair.art.shapes import lathe, loft, sheet, sphere
from funfair.base.arrays import Floats

Point = tuple[float, float, float]
_STILL = (0.0,) * 6
_MOST_CELLS = 24


class Motion(IntEnum):
    """How the shader moves a part. The comments say what `amount` is. Each pivot is out of step with the others."""

    STILL = 0
    SWING = 1  # radians either way, about Y
    SPIN = 2  # about Y
    TURN = 3  # about Z
    SLIDE = 4  # metres along X, after which it starts again
    BOB = 5  # metres up
    RISE = 6  # metres up, fading
    PULSE = 7  # the share of its light that comes and goes
    FLOW = 8  # of its pattern
    GLEAM = 9  # leans toward the eye, as a reflection does


class Part(NamedTuple):
    shape: Mesh
    points: Floats
    normals: Floats
    paint: tuple[float, ...]  # linear colour, and glow. What glows takes no light
    pattern: Pattern
    motion: tuple[float, ...]  # pivot, Motion, amount and cycles a second
    cover: float | None  # of a stencil: 0 only adds light, and 1 hides what is behind it
    group: int
    shades: Floats | None = None  # multiplies the colour of each vertex
    repeats: float = 1.0  # of its pattern


class Builder:
    """A thing's x and y are its middle. Its z is its foot, but the middle of a ball, a lamp, a card or words."""

    # For `put`: a cone, and a box that slopes down to the front.
    SPIKE = lathe([(1, 0), (0, 1)], 6).turned(pitch=90)
    WEDGE = loft([[(x, -0.5, 0), (x, 0.5, 0), (x, 0.5, 1)] for x in (-0.5, 0.5)])

    def __init__(self, seed: int = 0) -> None:
        self.rng = np.random.default_rng(seed)
        self.parts: list[Part] = []
        self.lamps: list[tuple[float, ...]] = []  # place, reach and light
        self.stencils = Stencils()
        self.group = 0  # parts of one group are culled together
        self.origin, self.stretch = np.zeros(3), np.ones(3)  # applied to all that is added
        self._motion: tuple[float, ...] = _STILL

    def pick(self, *choices: str) -> str:
        return choices[self.rng.integers(len(choices))]

    def between(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    @contextmanager
    def moving(self, motion: Motion, pivot: Point, amount: float = 1.0, rate: float = 0.3) -> Iterator[None]:
        outer, self._motion = self._motion, (*(self.origin + self.stretch * pivot), motion, amount, rate)
        yield
        self._motion = outer

    @contextmanager
    def apart(self) -> Iterator[None]:
        """For what travels so far that it must not be culled with its neighbours."""
        outer, self.group = self.group, 0
        yield
        self.group = outer

    def put(
        self, shape: Mesh, at: Point, size: Point, colour: str, pattern: Pattern = Pattern.PLAIN, glow: float = 0
    ) -> None:
        shape = shape if min(size) > 0 else replace(shape, triangles=shape.triangles[:, ::-1])
        self._add(shape, shape.points * size + at, shape.normals / size, (*linear(colour), glow), pattern)

    def box(self, at: Point, size: Point, colour: str, pattern: Pattern = Pattern.PLAIN, glow: float = 0) -> None:
        """It has no back or underside."""
        across, deep, up = (1 if glow else min(math.ceil(side / 0.55), _MOST_CELLS) for side in size)
        self.put(_block(across, min(deep, 6), up), at, size, colour, pattern, glow)

    def floor(
        self,
        at: Point,
        width: float,
        depth: float,
        colour: str,
        pattern: Pattern = Pattern.PLAIN,
        *,
        cell: float = 0.36,
        glow: float = 0,
    ) -> None:
        """From its near edge, at y. Light is worked out every `cell` metres."""
        cells = (min(math.ceil(side / cell), _MOST_CELLS) for side in (width, depth))
        self.put(_grid(*cells), at, (width, depth, 1), colour, pattern, glow)

    def post(self, at: Point, radius: float, height: float, colour: str, taper: float = 1.0, glow: float = 0.0) -> None:
        shape = _column(taper, 6 if radius < 0.12 else 12, min(math.ceil(height / 1.2), 4))
        self.put(shape, at, (radius, radius, height), colour, glow=glow)

    def ball(
        self,
        at: Point,
        size: float | Point,
        colour: str,
        pattern: Pattern = Pattern.PLAIN,
        glow: float = 0,
        *,
        repeats: float = 1,
    ) -> None:
        radii = size if isinstance(size, tuple) else (size, size, size)
        self.put(_ball(6 if max(radii) < 0.2 else 10), at, radii, colour, pattern, glow)
        self.parts[-1] = self.parts[-1]._replace(repeats=repeats)

    def rod(
        self, start: Point, end: Point, thickness: float, colour: str, glow: float = 0.0, *, sides: int = 5
    ) -> None:
        x, y, z = span = np.subtract(end, start)
        side = np.array((-y, x, 0.0)) / math.hypot(x, y) if x or y else np.array((1.0, 0, 0))
        along = span / math.hypot(x, y, z)
        axes = np.array(
            [side, (-along[2] * side[1], along[2] * side[0], along[0] * side[1] - along[1] * side[0]), along]
        )
        shape, size = _column(1.0, sides, 1 if sides == 5 else 4), (thickness / 2, thickness / 2, math.hypot(x, y, z))
        self._add(shape, shape.points * size @ axes + start, shape.normals @ axes, (*linear(colour), glow))

    def words(self, text: str, at: Point, height: float, colour: str, glow: float = 0.0, room: float = 99) -> None:
        """Those that glow are slanted, as neon is."""
        left, right, bottom, top = cell = self.stencils.words(text, slanted=glow > 0)
        self.card(cell, at, (min(height * (right - left) / (top - bottom), room), height), colour, glow, 1.0)

    def card(
        self,
        cell: Cell,
        at: Point,
        size: tuple[float, float],
        colour: str,
        glow: float,
        cover: float = 0.0,
        *,
        flat: bool = False,
    ) -> None:
        """One of the `stencils`, upright unless it lies `flat`."""
        corners = _grid(1, 1).points - (0, 0.5, 0)
        shape = _grid(1, 1).mapped([*cell[:2]] * 2, np.repeat(cell[2:], 2))
        points, normals = corners * (*size, 1), shape.normals
        if not flat:
            points, normals = points[:, [0, 2, 1]], -normals[:, [0, 2, 1]]
        self._add(shape, points + at, normals, (*linear(colour), glow), cover=cover)

    def lamp(self, at: Point, colour: str, strength: float = 2.0, reach: float = 6.0) -> None:
        """Only its light, which is baked into the set and kept for whatever moves through it."""
        self.lamps.append((*(self.origin + self.stretch * at), reach, *linear(colour, strength)))

    def _add(
        self,
        shape: Mesh,
        points: Floats,
        normals: Floats,
        paint: tuple[float, ...],
        pattern: Pattern = Pattern.PLAIN,
        cover: float | None = None,
    ) -> None:
        placed = points * self.stretch + self.origin
        self.parts.append(Part(shape, placed, normals, paint, pattern, self._motion, cover, self.group))


@cache
def _grid(across: int, deep: int) -> Mesh:
    x, y = np.meshgrid(np.linspace(-0.5, 0.5, across + 1), np.linspace(0, 1, deep + 1))
    return sheet(np.stack([x, y, 0 * x], axis=-1))


@cache
def _block(across: int, deep: int, up: int) -> Mesh:
    side = _grid(deep, up).turned(pitch=90).moved(y=-0.5).turned(90)
    return join(
        [_grid(across, up).turned(pitch=90).moved(y=-0.5), _grid(across, deep).moved(0, -0.5, 1), side.mirrored()]
    )


@cache
def _column(taper: float, sides: int, rings: int) -> Mesh:
    wall = lathe([(1 + (taper - 1) * up, up) for up in np.linspace(0, 1, rings + 1)], sides, smooth=True)
    return join([wall, lathe([(taper, 1), (0, 1)], sides)] if taper and sides > 5 else [wall]).turned(pitch=90)


@cache
def _ball(sides: int) -> Mesh:
    return sphere(1, sides).turned(pitch=90)
