"""The rounded tubes that bodies and clothes are made of, and how they follow bones."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.mesh import Mesh
from funfair.art.rigs.build import BONES, Build
from funfair.art.rigs.figure import Bound
from funfair.art.shapes import sheet
from funfair.art.skins.layout import on_panel
from funfair.base.arrays import Floats
from funfair.geometry.easing import smoothstep

Rings = Sequence[Sequence[float]]


def ring_points(rings: Rings, sides: int, roundness: float = 0.85) -> Floats:
    """Rings of (z, half width, half depth) and an optional y, from the top. Each starts at the back."""
    z, wide, deep, y = np.array([(*ring, 0.0)[:4] for ring in rings], float).T[:, :, None]
    angles = np.arange(sides) * 2 * np.pi / sides
    across, along = (np.sign(wave) * abs(wave) ** roundness for wave in (np.sin(angles), -np.cos(angles)))
    return np.stack(np.broadcast_arrays(wide * across, y + deep * along, z), axis=-1)


def wrapped(grid: Floats, panel: str, across: ArrayLike | None = None) -> Mesh:
    """A smooth surface through rings of points, which fills a panel. `across` says where each side falls on it."""
    normals = sheet(grid, closed=True).normals.reshape(grid.shape) * -1
    seamed, normals = (np.concatenate([rows, rows[:, :1]], axis=1) for rows in (grid, normals))
    heights = seamed[:, :, 2]
    down = (heights.max() - heights) / np.ptp(heights)
    shares = np.linspace(0, 1, seamed.shape[1]) if across is None else np.asarray(across)
    mesh = sheet(seamed, normals)
    return on_panel(replace(mesh, triangles=mesh.triangles[:, ::-1]), panel, np.broadcast_to(shares, down.shape), down)


def tube(rings: Rings, panel: str, sides: int = 10, roundness: float = 0.85) -> Mesh:
    return wrapped(ring_points(rings, sides, roundness), panel)


def worn(build: Build, bone: str, mesh: Mesh) -> Bound:
    """A rigid part, given about the start of its bone and for a person 1.8 m tall."""
    return Bound.rigid(mesh.scaled(build.unit).moved(*build.joints[bone]), BONES[bone])


def jointed(
    build: Build, origin: str, mesh: Mesh, bones: Sequence[str], joints: Sequence[tuple[float, float]]
) -> Bound:
    """A part that bends. From the top, it passes from each of `bones` to the next at a (z, half length) of `joints`."""
    passed = [1 - smoothstep(z - half, z + half, mesh.points[:, 2]) for z, half in joints]
    shares = -np.diff([np.ones(len(mesh.points)), *passed, *[np.zeros(len(mesh.points))] * (4 - len(joints))], axis=0)
    numbers = [BONES[bone] for bone in (*bones, *[bones[0]] * (4 - len(bones)))]
    return Bound(worn(build, origin, mesh).mesh, np.tile(numbers, (len(mesh.points), 1)), shares.T)
