"""Works a set's light into its vertices: soft occlusion, the sun's shadows, pools of lamplight and haze."""

import io
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from funfair.art.colour import Colour
from funfair.art.sets.builder import Builder, Motion
from funfair.art.sets.patterns import SPANS
from funfair.art.shapes import even_directions
from funfair.base.arrays import Floats, Ints
from funfair.geometry.poses import normalised

BACKCLOTH = 200.0  # from this Y on is the sky, which no haze hides
STENCILLED = -1  # the group of all that is see-through
# The columns of a vertex. The second light is what a shadow takes away, and then the haze.
POINT, NORMAL, STEADY, MARK, DIRECT, PIVOT, MOTION = (
    slice(*ends) for ends in ((0, 3), (3, 6), (6, 10), (10, 14), (14, 18), (18, 22), (22, 24))
)
_SHADED = (-4.0, -0.5), (22.0, 8.0)  # the least and greatest Y and Z of what casts baked shadows
_LONGEST = 600.0


class Daylight(NamedTuple):
    sun: tuple[float, float, float]  # toward it
    sunlight: Colour
    above: Colour
    below: Colour
    haze_from: float  # the Y at which it begins
    haze_depth: float  # the metres of it that hide half


class BakedSet(NamedTuple):
    vertices: Floats
    triangles: Ints
    groups: Ints  # of each triangle
    lamps: Floats  # rows of a place, a reach and a light
    stencils: NDArray[np.uint8]

    def packed(self) -> bytes:
        file = io.BytesIO()
        np.savez(file, *self)
        return file.getvalue()

    @staticmethod
    def load(path: Path) -> "BakedSet":
        with np.load(path) as arrays:
            return BakedSet(*arrays.values())


def bake(builder: Builder, daylight: Daylight) -> BakedSet:
    # Solid parts go nearest first, so that less is shaded twice, and see-through ones farthest first.
    parts = sorted(builder.parts, key=lambda part: part.points[0, 1] * (1 if part.cover is None else -1))
    counts = [len(part.points) for part in parts]
    points, normals = np.vstack([part.points for part in parts]), np.vstack([part.normals for part in parts])
    normals, starts = normalised(normals), np.cumsum([0, *counts])
    triangles = np.vstack([part.shape.triangles + start for part, start in zip(parts, starts, strict=False)])
    facts = [
        (*part.paint, *part.motion, part.pattern, part.cover or 0, part.group if part.cover is None else STENCILLED)
        for part in parts
    ]
    albedo, glow, motion, pattern, cover, group = np.split(np.repeat(facts, counts, 0), [3, 4, 10, 11, 12], axis=1)
    for part, start, end in zip(parts, starts, starts[1:], strict=False):
        if part.shades is not None:
            albedo[start:end] *= part.shades
    spans = np.repeat([SPANS[part.pattern] / part.repeats for part in parts], counts)[:, None]
    lamps = np.reshape(builder.lamps, (-1, 7))
    blocks = (group[:, 0] != STENCILLED) & (glow[:, 0] == 0) & (motion[:, 3] != Motion.SLIDE)
    reached = _reaching(points, normals, triangles[blocks[triangles[:, 0]]], lamps, daylight)
    openness, pools = reached[:, :1] ** 1.4, reached[:, 2:] * (0.5 + 0.5 * reached[:, :1])
    sky = np.add(daylight.below, np.subtract(daylight.above, daylight.below) * (0.5 + 0.5 * normals[:, 2:]))

    vertices = np.zeros((len(points), MOTION.stop), "f4")
    vertices[:, POINT], vertices[:, NORMAL], vertices[:, PIVOT.start :] = points, normals, motion
    steady = albedo * np.where(glow > 0, glow, sky * (0.15 + 0.85 * openness) + 0.25 * pools)
    direct = albedo * (glow == 0) * (reached[:, 1:2] * daylight.sunlight + 0.75 * pools)
    beyond = np.maximum(points[:, 1] - daylight.haze_from, 0) * (points[:, 1] < BACKCLOTH)
    vertices[:, STEADY] = np.hstack([steady, albedo.mean(axis=1, keepdims=True) * (glow == 0)])
    vertices[:, DIRECT] = np.column_stack([direct, 1 - 0.5 ** (beyond / daylight.haze_depth)])
    own = np.vstack([part.shape.marks[:, :2] for part in parts])
    mapped = np.where(group == STENCILLED, own, _projected(points, normals) / spans)
    vertices[:, MARK] = np.hstack([mapped, cover, pattern])
    groups = group[triangles[:, 0], 0].astype("i2")
    return BakedSet(vertices, triangles.astype("i4"), groups, lamps, builder.stencils.pixels())


def _projected(points: Floats, normals: Floats) -> Floats:
    """Flat faces take a pattern square on. Round ones take it from the front, since a change of axis would smear."""
    up, aside = (np.abs(normals[:, axis, None]) > 0.999 for axis in (2, 0))
    return np.where(up, points[:, :2], np.where(aside, points[:, 1:], points[:, ::2]))


def _reaching(points: Floats, normals: Floats, blocking: Ints, lamps: Floats, daylight: Daylight) -> Floats:
    from funfair.art.sets import rays

    blocking = blocking[(points[blocking, 1] < _SHADED[1][0]).all(axis=1)]
    along = points[blocking.ravel(), 0] if len(blocking) else np.zeros(1)
    corner = np.array([along.min(), *_SHADED[0]]) - rays.CELL / 2
    extent = np.array([min(along.max(), corner[0] + _LONGEST), *_SHADED[1]]) - corner
    solid = np.zeros((extent / rays.CELL).astype(int) + 1, bool)
    rays.fill_cells((points - corner) / rays.CELL, blocking, solid)
    ways = even_directions(28)
    suns = normalised(normalised(daylight.sun) + 0.07 * ways[3::7])
    reached = np.zeros((len(points), 5))
    rays.gather(points - corner, normals, solid, ways, suns, lamps - (*corner, 0, 0, 0, 0), reached)
    return reached
