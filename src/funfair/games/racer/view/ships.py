"""The ships' models. Each is about four metres long, and its tinted parts take the pilot's colour."""

import colorsys
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import hull, lathe, plate
from funfair.base.arrays import Floats

DARK, METAL, PALE, GLASS = "#232840", "#79839e", "#c5cce0", "#123c58"


class Design(NamedTuple):
    body: Callable[[], Mesh]
    nozzles: tuple[tuple[float, float, float, float], ...]  # x, y, z and radius


def pilot_colours(seats: int) -> Floats:
    """Linear, and far apart for neighbouring seats. Seat 0 is amber."""
    # Greens are hurried past: they all look alike, and like the pads.
    hues = np.interp(np.arange(seats) * 0.382 % 1, (0, 0.1, 0.18, 1), (0.085, 0.17, 0.47, 1.085)) % 1
    return np.array([colorsys.hsv_to_rgb(hue, 0.86, 1) for hue in hues]) ** 2.2


def _team(mesh: Mesh, glow: float = 0.12) -> Mesh:
    return mesh.painted("#ffffff", glow, tinted=True)


def _strip(start: tuple[float, float, float], end: tuple[float, float, float], half: float = 0.04) -> Mesh:
    return _team(hull([(y, half, half, z, x) for x, y, z in (start, end)]), glow=3)


def _canopy(back: float, front: float, half_width: float, z: float) -> Mesh:
    span = front - back
    sections = [(0, 0.5, 0.1), (0.25, 1, 0.3), (0.6, 0.9, 0.25), (1, 0.3, 0.03)]
    return hull([(back + at * span, wide * half_width, high, z) for at, wide, high in sections]).painted(GLASS, 0.8)


def _engine(x: float, y: float, z: float, radius: float, length: float) -> Mesh:
    r = radius
    shell = lathe(
        [(0.75 * r, 0.12), (0.95 * r, 0), (1.2 * r, 0.3), (1.2 * r, 0.7 * length), (0.8 * r, length), (0, length)], 8
    )
    core = lathe([(0, 0.1), (0.78 * r, 0.1)], 8).painted("#ffffff", 2.6, tinted=True)
    band = lathe([(1.24 * r, 0.38), (1.24 * r, 0.56)], 8).painted(METAL)
    return join([shell.painted(DARK), core, band]).moved(x, y, z)


def _moth() -> Mesh:
    fore_wing = plate([(0.3, -0.3), (1.75, -0.55), (2.05, 0.25), (1.6, 1.15), (0.3, 0.7)], 0.16)
    hind_wing = plate([(0.3, -0.5), (0.5, -1.3), (1.55, -2.0), (1.65, -1.2), (1.0, -0.55)], 0.14)
    spot = plate([(1.2, 0.0), (1.6, -0.1), (1.7, 0.3), (1.4, 0.6)], 0.2).painted(PALE)
    side = [
        join([_team(fore_wing), spot, _strip((1.77, -0.55, 0), (2.07, 0.25, 0))]).turned(roll=8),
        join([hind_wing.painted(PALE), _strip((1.55, -2.0, 0), (1.67, -1.2, 0))]).turned(roll=-26),
        hull([(1.2, 0.05, 0.05, 0, 0.22), (2.1, 0.02, 0.02, 0.1, 0.5)]).painted(DARK),
        _engine(0.48, -1.55, 0, 0.27, 1.4),
    ]
    body = hull([(-1.5, 0.14, 0.14), (-0.7, 0.42, 0.33), (0.4, 0.5, 0.34), (1.3, 0.3, 0.18), (1.75, 0.08, 0.06, -0.05)])
    spine = _team(hull([(-1.6, 0.03, 0.08, 0.3), (-0.9, 0.14, 0.14, 0.3), (-0.2, 0.2, 0.1, 0.32)]))
    return join([body.painted(PALE), spine, _canopy(-0.3, 1.25, 0.3, 0.26), join(side).mirrored()])


def _lancet() -> Mesh:
    wing = plate([(0.25, -1.6), (1.55, -2.1), (1.6, -1.6), (0.25, 0.5)], 0.14)
    tip = plate([(0, -2.25), (0.55, -2.45), (0.5, -2.05), (0, -1.3)], 0.07).turned(roll=-78).moved(1.56)
    side = [
        join([_team(wing), tip.painted(PALE), _strip((1.6, -1.6, 0), (0.4, 0.3, 0), 0.03)]).turned(roll=7),
        plate([(0.1, 1.1), (0.7, 0.85), (0.7, 1.05), (0.1, 1.75)], 0.07).painted(DARK),
    ]
    body = hull([(-1.5, 0.4, 0.34), (-0.4, 0.44, 0.32), (1.0, 0.27, 0.18), (1.8, 0.16, 0.11, -0.03)]).painted(PALE)
    nose = _team(hull([(1.8, 0.16, 0.11, -0.03), (2.9, 0.015, 0.015, -0.1)]))
    fin = _team(plate([(0.2, -1.7), (1.15, -2.25), (1.15, -1.85), (0.2, -0.5)], 0.1)).turned(roll=-90)
    parts = [body, nose, fin, _canopy(-0.6, 1.2, 0.26, 0.22), _engine(0, -2.05, 0, 0.42, 1.2)]
    return join([*parts, join(side).mirrored()])


def _bulwark() -> Mesh:
    pontoon = hull([(-1.3, 0.4, 0.36), (0.3, 0.48, 0.42), (1.5, 0.4, 0.28, -0.06), (2.1, 0.2, 0.1, -0.2, -0.12)], 0.35)
    armour = hull([(-0.9, 0.3, 0.08, 0.38), (0.3, 0.34, 0.08, 0.42), (1.3, 0.24, 0.06, 0.25)]).painted(PALE)
    strut = hull([(-1.5, 0.05, 0.1, 0.85), (-0.9, 0.06, 0.35, 0.6), (-0.5, 0.05, 0.05, 0.4)]).painted(DARK)
    side = join([_team(pontoon), armour, strut, _strip((0.47, -1.0, 0.05), (0.46, 1.2, 0.0))]).moved(1.15)
    body = hull([(-1.2, 0.75, 0.26), (0.2, 0.8, 0.33), (1.2, 0.45, 0.16)], 0.35).painted(METAL)
    spoiler = _team(plate([(-1.6, -1.65), (1.6, -1.65), (1.35, -1.1), (-1.35, -1.1)], 0.12)).moved(z=0.95)
    parts = [body, spoiler, _canopy(-0.5, 1.0, 0.42, 0.3), _engine(0, -1.6, 0, 0.26, 0.9)]
    return join([*parts, join([side, _engine(1.15, -1.85, 0, 0.33, 1.0)]).mirrored()])


DESIGNS = {
    "moth": Design(_moth, ((-0.48, -1.55, 0, 0.27), (0.48, -1.55, 0, 0.27))),
    "lancet": Design(_lancet, ((0, -2.05, 0, 0.42),)),
    "bulwark": Design(_bulwark, ((-1.15, -1.85, 0, 0.33), (0, -1.6, 0, 0.26), (1.15, -1.85, 0, 0.33))),
}


def design_of(name: str) -> Design:
    """A ship that someone adds to the tuning looks like the moth, until they give it a model."""
    return DESIGNS.get(name, DESIGNS["moth"])


def flames(design: Design) -> Mesh:
    """The exhaust, one metre long behind y = 0, with v running from 0 at a nozzle to 1 at its tip."""
    cones = []
    for x, _, z, radius in design.nozzles:
        cone = lathe([(0, -1), (0.55 * radius, -0.55), (0.85 * radius, -0.15), (0.7 * radius, 0)], 8, smooth=True)
        cones.append(cone.mapped(0, -cone.points[:, 1]).moved(x, 0, z))
    return join(cones)


def cover() -> Mesh:
    """Stands for the game in the launcher."""
    return _lancet()
