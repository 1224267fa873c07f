"""The wider battle. All that rises above the rim is beyond where enemies appear, so it never hides one."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.mesh import Mesh, join
from funfair.art.scatter import scatter
from funfair.art.shapes import beam, box, cylinder, hull, lathe, plate, rock
from funfair.games.turret.view.models import HOT, INK
from funfair.games.turret.view.station import AMBER, CYAN, DARK, SLATE, WHITE
from funfair.geometry.poses import normalised
from funfair.view import Material

# Each one's place, size, heading and roll.
_CRUISERS = (
    ((-60, 900, 60), 1.0, -50, 16),
    ((900, 380, 260), 1.1, 25, -14),
    ((-1000, -60, 120), 1.2, -20, 8),
    ((330, 1500, 820), 1.0, -70, 20),
)
_CARRIERS = (((1500, 7400, 2500), 2.6, 115, 8), ((-6800, 3000, 3900), 2.8, -170, -12), ((7400, 2000, 3300), 2.4, 30, 0))

# The planet is only painted on the sky, so what should pass behind it (pattern 1) is cut away.
HULLS = Material(
    gloss=0.2,
    rim=0.5,
    surface="if (pattern == 1 && dot(-view, PLANET.xyz) > sqrt(1.0 - PLANET.w * PLANET.w)) discard;",
)
# A streak's normal is its whole flight, and its u is when it leaves. Between flights it shrinks to nothing.
STREAKS = Material(
    lit=False,
    vertex="""
float flown = fract(TIME * mark.y + mark.x) * (mark.w > 0.5 ? 1.0 : 3.5);
point = flown > 1.0 ? vec3(0.0) : point + normal * flown;
""",
)


def fleets() -> Mesh:
    ships = [
        design.scaled(size).turned(heading, 0, roll).moved(*at)
        for design, places in ((_cruiser(), _CRUISERS), (_carrier(), _CARRIERS))
        for at, size, heading, roll in places
    ]
    return join(ships)


def streaks() -> Mesh:
    """The cruisers' broadsides, and lanes of small craft leaving the station."""
    rng, parts = np.random.default_rng(2), []
    for (start, *_), target in zip(_CRUISERS, (0, 2, 1, 0), strict=True):
        first, foe = rng.random(), np.array(_CARRIERS[target][0])
        for shot in range(8):
            gun = np.add(start, rng.normal(0, 30, 3))
            flight = foe + rng.normal(0, 250, 3) - gun
            bolt = beam(gun, gun + 170 * normalised(flight), 4.5, 3).painted("#6fd8ff", 2.2)
            parts.append(_flying(bolt, flight, first + 0.012 * shot + 0.4 * (shot > 3), 0.08, steady=False))
    for start, end in (((-1150, 1000, 430), (2600, 1500, -500)), ((-2400, 500, -300), (1500, 2600, 200))):
        flight = np.subtract(end, start)
        for craft in range(26):
            at = np.add(start, rng.normal(0, 14, 3))
            light = beam(at, at + 13 * normalised(flight), 3.4, 3).painted("#ffe2b0" if craft % 3 else CYAN, 1.2)
            parts.append(_flying(light, flight, (craft + rng.random()) / 26, 0.007, steady=True))
    return join(parts)


def landmark(sky: str) -> Mesh:
    return _ice() if sky == "giant" else _great_arc()


def _flying(mesh: Mesh, flight: ArrayLike, leaves: float, flights_a_second: float, *, steady: bool) -> Mesh:
    return replace(mesh, normals=np.tile(flight, (len(mesh.points), 1))).mapped(leaves, flights_a_second, steady)


def _cruiser() -> Mesh:
    body = hull([(-170, 26, 17), (-120, 36, 22), (10, 30, 17), (130, 17, 10, -3), (200, 4, 3, -6)]).painted(WHITE, 0.08)
    keel = hull([(-150, 12, 10, -22), (-40, 15, 15, -26), (110, 5, 4, -12)]).painted(SLATE)
    tower = hull([(-125, 9, 10, 28), (-105, 13, 22, 36), (-70, 10, 14, 30), (-30, 5, 3, 20)]).painted(SLATE)
    bridge = join([box(44, 20, 7, 2).painted(WHITE), box(44.6, 20.6, 1.6).painted(CYAN, 2)]).moved(0, -98, 58)
    engine = join([cylinder(13, 90, 8).painted(SLATE), cylinder(9.5, 94, 8).painted(CYAN, 4).moved(y=-3)])
    side = [
        engine.moved(46, -140, -4),
        plate([(25, -150), (95, -175), (90, -135), (25, -50)], 6).painted(WHITE),
        box(5, 44, 8).painted(AMBER, 0.5).moved(93, -154),
        box(2, 36, 26).painted(AMBER, 0.15).turned(heading=5).moved(27, 42),
        *(box(2, 7, 2).painted("#ffe2b0", 3).moved(34.4 - 0.046 * (y + 100), y, 3) for y in range(-100, 10, 14)),
    ]
    gun = join([box(15, 18, 8, 2).painted(SLATE), beam((3, 0, 1), (3, 32, 9), 2.6).painted(DARK).mirrored()])
    guns = (gun.moved(0, y, z) for y, z in ((15, 20), (62, 16), (108, 12)))
    return join([body, keel, tower, bridge, join(side).mirrored(), *guns])


def _carrier() -> Mesh:
    """Far off, dull and unlike any enemy, so that it is not taken for a target."""
    spine = hull([(-520, 10, 30), (-380, 50, 70), (-60, 44, 40), (260, 26, 46, -14), (620, 2, 3, -40)], 0.8)
    thorn = plate([(0, -60), (210, -170), (0, 50)], 22)
    thorns = [
        thorn.scaled(size).turned(roll=roll).moved(y=y)
        for y, size in ((-330, 1.1), (-150, 0.75), (20, 0.55), (220, 0.7))
        for roll in (-90, 30, 150)
    ]
    flame = lathe([(0, -800), (22, -540), (0, -520)], 5).painted(HOT, 2.5)
    return join([join([spine, *thorns]).painted(INK), flame])


def _great_arc() -> Mesh:
    """A ring of cities."""
    radius, degrees = 9000.0, 2.5
    length = radius * np.radians(degrees)
    # Its strips lie side by side: so far off, the depth buffer could not tell one from another laid on it.
    strips = (0, 130, "#2f86d8", 0.7), (130, 70, WHITE, 0.45), (200, 26, "#ffd9a0", 3), (226, 90, SLATE, 0.5)
    half = [
        box(0.9 * length, width, 30).painted(colour, glow).moved(y=inner + width / 2)
        for inner, width, colour, glow in strips
    ]
    joint = box(0.105 * length, 350, 60).painted(WHITE, 0.35).moved(length / 2, 175)
    section = join([*half, joint])
    section = join([section, section.scaled(1, -1, 1)])
    towered = join([section, lathe([(130, -60), (40, -300), (0, -900)], 5).painted(WHITE, 0.3).turned(pitch=90)])
    sections = [(section if step % 6 else towered).moved(z=radius).turned(roll=degrees * step) for step in range(144)]
    return join(sections).mapped(0, 0, 1).turned(heading=100).turned(roll=30).moved(-700, 0, -1100)


def _ice() -> Mesh:
    """The giant's outermost ring, in which the station lies."""
    rng = np.random.default_rng(5)
    parts = []
    for seed, count, least, most, spread in ((1, 260, 5, 24, 55), (2, 44, 25, 95, 420)):
        bearing, reach = rng.uniform(-2.5, 2.5, count), rng.uniform(640, 2400, count)
        x, y = reach * np.sin(bearing), reach * np.cos(bearing)
        places = np.column_stack([x, y, 0.14 * x - 110 + np.abs(rng.normal(0, spread, count))])
        sizes = rng.uniform(least, most, (count, 1)) * rng.uniform(0.6, 1, (count, 3))
        tints = np.array([0.13, 0.27, 0.38]) * rng.uniform(0.5, 1.1, (count, 1))
        parts.append(scatter(rock(seed, 9 if count > 100 else 20), places, rng.uniform(0, 7, count), sizes, tints))
    return join(parts)
