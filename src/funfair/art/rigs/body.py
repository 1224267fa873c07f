"""The mesh of a humanoid. Sizes are those of a person 1.8 m tall, about the start of each bone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from funfair.art.mesh import Mesh, join
from funfair.art.rigs.build import BONES, SIDES, Build
from funfair.art.rigs.figure import Bound, Clip, Figure
from funfair.art.rigs.head import bare_head, on_head
from funfair.art.rigs.tubes import jointed, tube, worn
from funfair.art.shapes import box, hull
from funfair.art.skins.layout import on_panel, projected


def humanoid(
    build: Build, skins: Sequence[NDArray[np.uint8]], clips: Mapping[str, Clip], extras: Iterable[Bound] = ()
) -> Figure:
    """A person. `extras` are hair, hats and the like, from `on_head`, `on_trunk` and `worn`."""
    limbs = [part for side in SIDES for part in (_arm(build, side), *_hand(build, side), *_leg(build, side))]
    body = Bound.together([_trunk(build), on_head(build, bare_head(build)), *limbs, *extras])
    sockets = {"hand": BONES["right_grip"], "other_hand": BONES["left_grip"], "head": BONES["head"]}
    dressed = replace(body, mesh=replace(body.mesh, images=tuple(skins)))
    return Figure(dressed, build.skeleton, clips, sockets, len(skins))


def trunk_rings(build: Build) -> list[tuple[float, float, float, float]]:
    """From the neck to the crotch, about the hips."""
    wide, deep, belly, hips, neck = build.shoulders, build.chest, build.belly, build.hips, 0.068 * build.neck
    paunch = 0.09 * max(belly - 1, 0)
    return [
        (0.68, neck, neck, 0.0),
        (0.615, neck * 1.05, neck * 1.05, 0.0),
        (0.575, 0.15 * wide, 0.1 * deep, -0.01),
        (0.52, 0.225 * wide, 0.135 * deep, 0.0),
        (0.42, 0.222 * wide, 0.16 * deep, 0.016),
        (0.33, 0.135 * wide + 0.065 * belly, 0.1 * deep + 0.048 * belly, 0.012 + paunch / 2),
        (0.23, 0.04 * wide + 0.13 * belly, 0.13 * belly, 0.006 + paunch),
        (0.13, 0.05 * hips + 0.115 * belly, 0.126 * belly, paunch),
        (0.04, 0.19 * hips, 0.07 * hips + 0.065 * belly, -0.005),
        (-0.05, 0.18 * hips, 0.125 * hips, -0.012),
        (-0.12, 0.05, 0.05, 0.0),
    ]


def on_trunk(build: Build, mesh: Mesh) -> Bound:
    """A part that bends with the spine, given about the hips."""
    return jointed(build, "hips", mesh, ("chest", "waist", "hips"), [(0.3, 0.1), (0.12, 0.08)])


def _trunk(build: Build) -> Bound:
    return on_trunk(build, tube(trunk_rings(build), "body", 16))


def _arm(build: Build, side: str) -> Bound:
    length, upper, lower = 0.6 * build.arms, 0.082 * build.biceps, 0.076 * build.forearms
    loose, wrist = 0.04 * build.sleeves, 0.047 * (build.forearms + build.hands) / 2
    cuff = max(wrist, lower * min(build.sleeves, 1)) + loose
    radii = [
        (upper * 1.05, 0.001),
        (upper * 0.75, upper * 0.8),
        (0.0, upper * 1.18),
        (-0.15 * length, upper * 1.0),
        (-0.3 * length, upper * 1.04),
        (-0.43 * length, upper * 0.84 + loose * 0.4),
        (-0.5 * length, (upper + lower) * 0.42 + loose * 0.5),
        (-0.62 * length, lower * 1.05 + loose * 0.6),
        (-0.86 * length, max(cuff, lower * 0.82)),
        (-0.865 * length, wrist * 1.1),
        (-1.02 * length, wrist),
    ]
    mesh = tube([(z, radius, radius) for z, radius in radii], f"{side}_arm", 8, 1.0)
    return jointed(build, f"{side}_arm", mesh, (f"{side}_arm", f"{side}_forearm"), [(-length / 2, 0.07)])


def _hand(build: Build, side: str) -> list[Bound]:
    """The palm faces in and the thumb forward. One unit is the length of a fist."""
    palm = hull([(-1.0, 0.24, 0.42), (-0.85, 0.3, 0.5), (-0.3, 0.36, 0.48), (0.05, 0.3, 0.34)]).turned(pitch=90)
    thumb = box(0.3, 0.3, 0.68, 0.08).turned(pitch=12, roll=28).moved(-0.3, 0.42, -0.58)
    finger = hull([(-0.62, 0.13, 0.1), (-0.5, 0.17, 0.125), (0.12, 0.17, 0.125)], 0.35).turned(pitch=90)
    fingers = join(finger.moved(y=y, z=-0.03 * (abs(y) < 0.2)) for y in (-0.36, -0.12, 0.12, 0.36))
    parts = {
        "hand": projected(join([palm, thumb]), "hands", (0, 0, 1, 0.6)),
        "fingers": projected(fingers, "hands", (0, 0.62, 1, 0.8)),
        "fingertips": projected(box(0.3, 0.94, 0.55, 0.08).moved(z=-0.18), "hands", (0, 0.8, 1, 1)),
    }
    size = build.fist
    return [worn(build, f"{side}_{bone}", mesh.scaled(size * SIDES[side], size, size)) for bone, mesh in parts.items()]


def _leg(build: Build, side: str) -> list[Bound]:
    length, upper, lower, loose = 0.76 * build.legs, 0.11 * build.thighs, 0.083 * build.calves, 0.035 * build.trousers
    ankle = 0.056 * (build.calves + build.feet) / 2
    radii = [
        (0.09, 0.001),
        (0.05, upper * 0.8),
        (-0.08 * length, upper * 1.03),
        (-0.25 * length, upper + loose * 0.3),
        (-0.42 * length, upper * 0.82 + loose * 0.6),
        (-0.5 * length, (upper + lower) * 0.44 + loose * 0.7),
        (-0.63 * length, lower * 1.04 + loose * 0.7),
        (-0.88 * length, max(lower * 0.8, lower * min(build.trousers, 1)) + loose),
        (-0.885 * length, ankle * 1.08),
        (-1.03 * length, ankle),
    ]
    leg = tube([(z, radius, radius) for z, radius in radii], f"{side}_leg", 8, 1.0)
    tops = [
        (-0.085, 0.04, 0.09),
        (-0.06, 0.062, 0.13),
        (0.04, 0.068, 0.135),
        (0.13, 0.076, 0.085),
        (0.215, 0.058, 0.055),
    ]
    foot = hull([(y * build.feet, wide * build.feet, top / 2, top / 2 - 0.09) for y, wide, top in tops], 0.35)
    along, down = ((axis.max() - axis) / np.ptp(axis) for axis in foot.points.T[1:])
    return [
        jointed(build, f"{side}_thigh", leg, (f"{side}_thigh", f"{side}_shin"), [(-length / 2, 0.08)]),
        worn(build, f"{side}_foot", on_panel(foot, "feet", along, down)),
    ]
