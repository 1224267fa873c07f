"""Meshes to build with. Long ones lie along Y, the way things face."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.mesh import Mesh
from funfair.base.arrays import Floats
from funfair.geometry.poses import normalised, turns_from_axes


def sheet(grid: ArrayLike, normals: ArrayLike | None = None, *, closed: bool = False) -> Mesh:
    """A surface through rows of points. Seen from its front, rows go forward and each row runs to the right."""
    points = np.asarray(grid, float)
    index = np.arange(points.size // 3).reshape(points.shape[:2])
    if closed:
        index = np.hstack([index, index[:, :1]])
    near_left, near_right, far_left, far_right = index[:-1, :-1], index[:-1, 1:], index[1:, :-1], index[1:, 1:]
    return Mesh.of(points, np.stack([near_left, near_right, far_right, near_left, far_right, far_left], -1), normals)


def loft(rings: ArrayLike) -> Mesh:
    """A faceted solid through rings of points, each clockwise as seen from the ring before."""
    points = np.asarray(rings, float)
    caps = np.broadcast_to(points[[0, -1]].mean(axis=1, keepdims=True), (2, *points.shape[1:]))
    return sheet(np.concatenate([caps[:1], points, caps[1:]]), closed=True).faceted()


def hull(sections: Sequence[Sequence[float]], bevel: float = 0.45) -> Mesh:
    """A bevelled body through sections of (y, half width, half height), each with an optional z and then x."""
    edge = 1 - bevel
    outline = [(edge, 1), (1, edge), (1, -edge), (edge, -1), (-edge, -1), (-1, -edge), (-1, edge), (-edge, 1)]
    full = [(*section, 0.0, 0.0)[:5] for section in sections]
    return loft([[(x + across * wide, y, z + up * high) for across, up in outline] for y, wide, high, z, x in full])


def box(width: float, depth: float, height: float, bevel: float = 0.0) -> Mesh:
    x, y, z = width / 2, depth / 2, height / 2
    if bevel:
        inner = x - bevel, z - bevel
        return hull([(-y, *inner), (bevel - y, x, z), (y - bevel, x, z), (y, *inner)], bevel / min(x, z))
    faces = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    return Mesh.of(list(product((-x, x), (-y, y), (-z, z))), [(a, b, c, a, c, d) for a, b, c, d in faces]).faceted()


def lathe(profile: Sequence[tuple[float, float]], sides: int = 12, *, smooth: bool = False) -> Mesh:
    """Spins points of (radius, y) about Y. The outside is on the right as the profile is walked forward."""
    radius, y = np.array(profile, float).T[:, :, None]
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    spun = sheet(np.stack(np.broadcast_arrays(radius * np.sin(angles), y, radius * np.cos(angles)), -1), closed=True)
    return spun if smooth else spun.faceted()


def cylinder(radius: float, length: float, sides: int = 12) -> Mesh:
    return lathe([(0, -length / 2), (radius, -length / 2), (radius, length / 2), (0, length / 2)], sides)


def ring(radius: float, thickness: float, length: float, sides: int = 24) -> Mesh:
    """A hoop round Y."""
    inner, outer, half = radius - thickness / 2, radius + thickness / 2, length / 2
    return lathe([(inner, -half), (outer, -half), (outer, half), (inner, half), (inner, -half)], sides)


def sphere(radius: float, sides: int = 16, *, smooth: bool = True) -> Mesh:
    latitudes = np.linspace(0, np.pi, sides // 2 + 1)
    return lathe([(radius * np.sin(at), -radius * np.cos(at)) for at in latitudes], sides, smooth=smooth)


def beam(start: ArrayLike, end: ArrayLike, thickness: float, sides: int = 4) -> Mesh:
    span = np.subtract(end, start, dtype=float)
    up = (1, 0, 0) if abs(normalised(span)[2]) > 0.99 else (0, 0, 1)
    rod = cylinder(thickness / 2, float(np.linalg.norm(span)), sides)
    return rod.posed(np.asarray(start) + span / 2, turns_from_axes(span, up))


def plate(outline: Sequence[tuple[float, float]], thickness: float, taper: float = 0.85) -> Mesh:
    """A wing or a fin: a convex outline of (x, y), anticlockwise from above, that thins to its edge."""
    edge = np.array(outline, float)
    face = edge.mean(axis=0) + (edge - edge.mean(axis=0)) * taper
    layers = (face, thickness / 2), (edge, 0.0), (face, -thickness / 2)
    return (
        loft([np.column_stack([points, np.full(len(points), z)]) for points, z in layers]).scaled(1, 1, -1).inside_out()
    )


def even_directions(count: int) -> Floats:
    """Unit vectors, spread evenly over a sphere from its top to its bottom."""
    steps = np.arange(count) + 0.5
    height, bearing = 1 - 2 * steps / count, steps * 2.39996
    return np.column_stack([np.sqrt(1 - height**2) * np.cos(bearing), np.sqrt(1 - height**2) * np.sin(bearing), height])


def rock(seed: int, corners: int = 40) -> Mesh:
    """A chipped boulder of radius about 1."""
    from scipy.spatial import ConvexHull

    rng = np.random.default_rng(seed)
    even = even_directions(corners)
    points = normalised(even + rng.normal(0, 0.7 / np.sqrt(corners), even.shape))
    faces = ConvexHull(points).simplices
    backwards = np.linalg.det(points[faces]) < 0
    faces[backwards] = faces[backwards, ::-1]
    lumps = sum(0.11 * np.sin(points @ rng.normal(0, 2.2, 3) + rng.uniform(0, 6)) for _ in range(4))
    return Mesh.of(points * (1 + lumps + rng.normal(0, 0.04, corners))[:, None], faces).faceted()
