"""Upright shapes that stand on the origin, and the finishes that the island's materials understand."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.shapes import box, lathe, ring, rock

BRASS, IRON, CHALK, CHARGE = "#d9a441", "#3a3848", "#efe6d6", "#45e6ff"


class Finish(IntEnum):
    """A vertex's pattern."""

    PLAIN = 0
    COURSED = 1  # u and v count blocks
    SWAYING = 2  # u is how far, in metres
    SPINNING = 3  # about Z, at u radians a second, and bobbing by v metres


def block(width: float, depth: float, height: float, bevel: float = 0.0) -> Mesh:
    return box(width, depth, height, min(bevel, 0.3 * min(width, depth, height))).moved(z=height / 2)


def turned_up(profile: Sequence[tuple[float, float]], sides: int = 10, *, smooth: bool = False) -> Mesh:
    """Points of (radius, z), spun about Z."""
    return lathe(profile, sides, smooth=smooth).turned(pitch=90)


def drum(radius: float, height: float, sides: int = 10, top: float | None = None) -> Mesh:
    return turned_up([(0, 0), (radius, 0), (radius if top is None else top, height), (0, height)], sides)


def hoop(radius: float, thickness: float, height: float, sides: int = 16) -> Mesh:
    return ring(radius, thickness, height, sides).turned(pitch=90)


@cache
def boulder(seed: int, corners: int = 18) -> Mesh:
    return rock(seed, corners)


def crystal(radius: float, height: float, foot: str, tip: str, glow: float = 0.9, sides: int = 6) -> Mesh:
    shaft = turned_up([(0.75 * radius, 0), (radius, max(height - 2 * radius, 0.62 * height)), (0, height)], sides)
    return mottled(graded(shaft, foot, tip, (0.25 * glow, glow)), 0.35)


def cluster(height: float, foot: str, tip: str, count: int = 5, glow: float = 0.9) -> Mesh:
    """One crystal, and smaller ones that lean away from it."""
    parts = [crystal(0.17 * height, height, foot, tip, glow, 5)]
    for number in range(1, count):
        size = height * (0.35 + 0.3 * (number * 0.618 % 1))
        lean = crystal(0.19 * size, size, foot, tip, glow, 5).turned(pitch=-22 - 9 * (number % 3))
        parts.append(lean.moved(y=0.1 * height).turned(137 * number))
    return join(parts)


def around(mesh: Mesh, count: int, start: float = 0.0) -> Mesh:
    return join(mesh.turned(start + 360 * number / count) for number in range(count))


def graded(mesh: Mesh, low: str, high: str, glows: tuple[float, float] = (0.0, 0.0)) -> Mesh:
    """From one colour at its foot to another at its top."""
    heights = mesh.points[:, 2:]
    share = (heights - heights.min()) / (np.ptp(heights) + 1e-9)
    ends = np.array([(*linear(low), glows[0]), (*linear(high), glows[1])])
    return replace(mesh.painted(low), colours=ends[0] + share * (ends[1] - ends[0]))


def mottled(mesh: Mesh, amount: float = 0.15) -> Mesh:
    """Each facet gets a shade of its own."""
    colours = mesh.colours.copy()
    colours[:, :3] *= 1 + amount * np.sin(mesh.normals @ (7.3, 11.9, 5.1))[:, None]
    return replace(mesh, colours=colours)


def topped(mesh: Mesh, colour: str, flatter_than: float = 0.75) -> Mesh:
    """With moss, or another colour, on what faces up."""
    colours = mesh.colours.copy()
    colours[mesh.normals[:, 2] > flatter_than, :3] = linear(colour)
    return replace(mesh, colours=colours)


def coursed(mesh: Mesh, length: float, height: float, paving: tuple[float, float] | None = None) -> Mesh:
    """Laid in blocks of that size on its sides, and of `paving` on top. Do it before turning the mesh."""
    (x, y, z), (east, north, up) = mesh.points.T, mesh.normals.T
    along = (y * east - x * north) / np.maximum(np.hypot(east, north), 1e-6)
    flat, (wide, deep) = abs(up) > 0.8, paving or (length, length)
    return mesh.mapped(np.where(flat, x / wide, along / length), np.where(flat, y / deep, z / height), Finish.COURSED)


def swaying(mesh: Mesh, metres: ArrayLike) -> Mesh:
    """With one number, that is how far its top moves."""
    heights = mesh.points[:, 2].clip(0)
    reach = metres if np.ndim(metres) else np.multiply(metres, (heights / heights.max()) ** 2)
    return mesh.mapped(reach, 0, Finish.SWAYING)


def spinning(mesh: Mesh, speed: float = 1.2, bob: float = 0.06) -> Mesh:
    return mesh.mapped(speed, bob, Finish.SPINNING)


def two_faced(mesh: Mesh) -> Mesh:
    """For leaves and cloth. Both faces are lit alike, as if light came through."""
    return join([mesh, replace(mesh, triangles=mesh.triangles[:, ::-1])])
