"""Hair, hats and clothes that stand out from the body. Sizes are for a person 1.8 m tall."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.rigs.body import on_trunk, trunk_rings
from funfair.art.rigs.build import BONES, SIDES, Build
from funfair.art.rigs.figure import Bound
from funfair.art.rigs.tubes import tube, worn
from funfair.art.shapes import box, lathe, sphere
from funfair.art.skins.layout import projected
from funfair.geometry.easing import smoothstep
from funfair.geometry.poses import normalised, turns_from_axes

Point = tuple[float, float, float]
_SHARED = (0.4, 0.1, 0.6, 0.6)  # the part of a panel that small pieces take their colour from


def coloured(mesh: Mesh, panel: str) -> Mesh:
    return projected(mesh, panel, (0.3, 0.6, 0.31, 0.62) if panel == "head" else _SHARED)


def glowing(mesh: Mesh, panel: str, glow: float) -> Mesh:
    return coloured(mesh.painted("#ffffff", glow), panel)


def ball(at: Point, radii: Point | float, sides: int = 8) -> Mesh:
    return sphere(1, sides).scaled(*np.broadcast_to(radii, 3)).moved(*at)


def spike(start: Point, end: Point, radius: float, sides: int = 5, tip: float = 0.0) -> Mesh:
    span = np.subtract(end, start)
    length = float(np.linalg.norm(span))
    profile = [(0.0, 0.0), (radius, 0.0), ((radius + tip) * 0.62, length * 0.5), (tip, length), (0.0, length)]
    up = (0, 1, 0) if abs(normalised(span)[2]) > 0.9 else (0, 0, 1)
    return lathe(profile, sides).posed(start, turns_from_axes(span, up))


def strand(points: Sequence[Point], radii: Sequence[float]) -> Mesh:
    """A tail or a horn, which tapers from each radius to the next."""
    return join(spike(points[at], points[at + 1], radii[at], 6, radii[at + 1]) for at in range(len(points) - 1))


def headband(panel: str, z: float = 0.095, tails: bool = True) -> Mesh:
    band = tube(
        [(z + 0.028, 0.12, 0.13), (z + 0.024, 0.156, 0.166), (z - 0.022, 0.166, 0.176), (z - 0.026, 0.13, 0.14)],
        panel,
        16,
    )
    ends = [spike((0, -0.17, z), (x, -0.34, z - drop), 0.026, 4, 0.018) for x, drop in ((0.06, 0.08), (-0.05, 0.16))]
    return join([band, coloured(join(ends), panel)]) if tails else band


def peak(z: float, length: float = 0.13) -> Mesh:
    return coloured(ball((0, 0.15, z), (0.125, length, 0.014)), "hat")


def brimmed_hat(brim: float, crown: float) -> Mesh:
    rings = [
        (0.1 + crown, 0.001, 0.001),
        (0.115 + crown, 0.115, 0.13),
        (0.115, 0.152, 0.165),
        (0.11, brim, brim * 1.08),
        (0.095, brim, brim * 1.08),
        (0.09, 0.1, 0.1),
    ]
    return tube(rings, "hat", 12).turned(pitch=5)


def shades() -> Mesh:
    lens = box(0.105, 0.02, 0.062, 0.008).turned(heading=-14).moved(0.062, 0.15, 0.008)
    return coloured(join([lens, box(0.012, 0.15, 0.016).moved(0.135, 0.065, 0.025)]).mirrored(), "belt")


def girth(build: Build, z: float) -> tuple[float, float, float]:
    """The trunk's half width, half depth and middle, at a height above the hips."""
    heights, *sizes = np.array(trunk_rings(build))[::-1].T
    wide, deep, middle = (float(np.interp(z, heights, size)) for size in sizes)
    return wide, deep, middle


def belt(build: Build, width: float = 0.03, knot: bool = False) -> Bound:
    wide, deep, y = girth(build, 0.125)
    rings = [
        (0.125 + up, wide + out, deep + out, y)
        for up, out in ((width + 0.005, -0.01), (width, 0.022), (-width, 0.032), (-width, 0))
    ]
    front = y + deep + 0.035
    ends = [spike((0, front, 0.125), (x, front + 0.05, -0.1), 0.026, 4, 0.024) for x in (-0.09, 0.07)]
    tied = [coloured(join([ball((0, front, 0.125), 0.04, 6), *ends]), "belt")] if knot else []
    return on_trunk(build, join([tube(rings, "belt", 16), *tied]))


def skirt(build: Build, length: float, flare: float = 0.06, ragged: bool = False) -> Bound:
    """The tail of a coat. Each half follows its own thigh, the more so toward the hem."""
    (wide, deep, y), hips = girth(build, 0.125), 0.105 * build.hips + 0.118 * build.thighs
    rings = [
        (0.125, wide + 0.01, deep + 0.01, y),
        (0.02, hips + 0.005, deep + 0.03, y / 2),
        (-length / 2, hips + 0.02 + flare / 2, deep + 0.04 + flare / 2),
        (-length, hips + flare, deep + 0.03 + flare),
    ]
    mesh = tube(rings, "skirt", 16)
    if ragged:
        mesh.points[-17::2, 2] += length * 0.4
    mesh = join([mesh, mesh.inside_out()])
    follows = 0.8 * smoothstep(0, 0.35, 0.08 - mesh.points[:, 2])
    right = smoothstep(-0.12, 0.12, mesh.points[:, 0])
    weights = np.column_stack([1 - follows, follows * right, follows * (1 - right), 0 * right])
    bones = np.tile([BONES[name] for name in ("hips", "right_thigh", "left_thigh", "hips")], (len(right), 1))
    return replace(worn(build, "hips", mesh), bones=bones, weights=weights)


def collar(build: Build, panel: str, height: float = 0.1, flare: float = 0.05) -> Bound:
    """Open at the front."""
    neck = 0.068 * build.neck + 0.035
    mesh = tube(
        [(0.58 + height, neck + flare, neck + flare, -0.035), (0.56, neck + 0.01, neck + 0.01, -0.01)], panel, 12
    )
    mesh = replace(mesh, triangles=mesh.triangles[mesh.points[mesh.triangles, 1].mean(axis=1) < neck * 0.55])
    return on_trunk(build, coloured(join([mesh, mesh.inside_out()]), panel))


def on_both(build: Build, bone: str, mesh: Mesh) -> list[Bound]:
    """Given for the right side."""
    return [worn(build, f"{side}_{bone}", mesh.scaled(sign, 1, 1)) for side, sign in SIDES.items()]


def claws(build: Build, length: float) -> list[Bound]:
    size = build.fist
    nails = join(
        spike((0, y * size, -0.3 * size), (-0.2 * size, y * size * 1.4, -length), 0.16 * size, 4)
        for y in (-0.33, 0, 0.33)
    )
    return on_both(build, "fingertips", coloured(nails, "hat"))
