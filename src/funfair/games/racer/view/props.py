"""The things that stand round a track. Each fits in a sphere of radius about 1, or stands along Z if it is a tower."""

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, cylinder, hull, lathe, ring, rock, sphere

STEEL, SOOT = "#8d95a8", "#2b2c3a"


def _body(mesh: Mesh, colour: str = "#ffffff") -> Mesh:
    return mesh.painted(colour, tinted=True)


def _round(part: Mesh, count: int) -> Mesh:
    return join(part.turned(roll=360 * step / count) for step in range(count))


def hoop(light: str) -> Mesh:
    """A gantry that the tube passes through, clear inside a radius of 0.9."""
    clamp = join([box(0.24, 0.2, 0.2, 0.03).painted(STEEL), box(0.15, 0.21, 0.03).painted(light, 4).moved(z=-0.02)])
    parts = [ring(1.02, 0.09, 0.12, 18).painted("#565d78", 0.1), ring(0.975, 0.028, 0.125, 18).painted(light, 1.8)]
    return join([*parts, _round(clamp.moved(z=0.99), 3)])


def boulder(seed: int, corners: int = 30) -> Mesh:
    return _body(rock(seed, corners))


def geode(seed: int, light: str) -> Mesh:
    rng = np.random.default_rng(seed)
    shard = lathe([(0.07, 0.5), (0.1, 1.2), (0, 1.4)], 4).painted(light, 0.9)
    clusters = [rng.uniform(0, 360, 3) + rng.normal(0, 24, (4, 3)) for _ in range(3)]
    shards = (shard.scaled(rng.uniform(0.75, 1.05)).turned(*turn) for cluster in clusters for turn in cluster)
    return join([boulder(seed, 44).scaled(0.85), *shards])


def chimney(light: str) -> Mesh:
    profile = [
        (0.02, -16),
        (0.16, -4),
        (0.12, -1.6),
        (0.17, -1.55),
        (0.17, -1.2),
        (0.085, -1.1),
        (0.06, -0.05),
        (0.08, 0),
        (0, 0),
    ]
    parts = [_body(lathe(profile, 8)), lathe([(0.05, 0), (0.075, 0.08), (0.03, 0.22), (0, 0.4)], 6).painted(light, 7)]
    for y in (-0.3, -0.7, -1.38):
        radius = 0.175 if y < -1 else 0.095
        parts += [
            cylinder(radius + 0.03, 0.02, 8).painted(SOOT).moved(y=y),
            cylinder(radius, 0.015, 8).painted(light, 3).moved(y=y + 0.04),
        ]
    return join([*parts, beam((0.14, -4, 0), (0.1, -0.5, 0), 0.04).painted(SOOT)]).turned(pitch=90)


def tank_farm(light: str) -> Mesh:
    deck = join([box(1.0, 1.0, 0.06, 0.02).painted(SOOT), box(1.01, 1.01, 0.008).painted(light, 2.5)]).moved(z=-0.5)
    parts = [deck, _body(sphere(0.24, 10, smooth=False)).moved(-0.2, -0.18, -0.24)]
    parts.append(ring(0.245, 0.015, 0.02, 10).turned(pitch=90).painted(light, 3).moved(-0.2, -0.18, -0.24))
    for x, y, height in ((0.28, -0.25, 0.5), (0.26, 0.2, 0.32), (-0.2, 0.3, 0.22)):
        silo = lathe([(0.14, 0), (0.14, height - 0.06), (0.07, height), (0, height)], 8).turned(pitch=90)
        parts += [
            _body(silo, "#c9c2bd").moved(x, y, -0.47),
            beam((x, y, -0.35), (-0.2, -0.18, -0.35), 0.04).painted(STEEL),
        ]
    for x, y in ((-0.38, -0.38), (0.38, -0.38), (0.38, 0.38), (-0.38, 0.38)):
        parts += [
            beam((0, 0, -16), (x, y, -0.5), 0.09).painted(SOOT),
            beam((x, y, -0.55), (-y, x, -1.3), 0.035).painted(SOOT),
        ]
    return join(parts)


def truss() -> Mesh:
    corners = [(0.09, 0.09), (0.09, -0.09), (-0.09, -0.09), (-0.09, 0.09)]
    rails = [beam((x, -1, z), (x, 0.8 + 1.5 * x - z, z), 0.03, 3) for x, z in corners]
    braces = [beam((x, y, z), (z, y + 0.32, -x), 0.018, 3) for y in np.arange(-1, 0.4, 0.32) for x, z in corners[::2]]
    return _body(join(rails + braces))


def module(light: str) -> Mesh:
    profile = [(0, -0.8), (0.12, -0.8), (0.12, -0.66), (0.26, -0.55), (0.26, 0.4), (0.15, 0.55), (0.15, 0.75), (0, 0.7)]
    windows = join(box(0.05, 0.07, 0.02).moved(0, y, 0.24) for y in (-0.4, -0.25, 0.25)).painted(light, 3)
    array = join(box(0.24, 0.42, 0.01).painted("#1d3f86", 0.25).moved(x) for x in (0.48, 0.75))
    wings = [array, array.turned(heading=170, pitch=25), beam((-0.9, 0, 0), (0.9, 0, 0), 0.03).painted(SOOT)]
    return join([_body(lathe(profile, 8)), ring(0.27, 0.04, 0.08, 8).painted(SOOT), _round(windows, 4), *wings])


def wreckage(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    return _body(
        hull([(y, rng.uniform(0.2, 0.7), rng.uniform(0.03, 0.12), 0.3 * y * y) for y in (-0.9, -0.2, 0.4, 0.9)])
    )


def broken_wheel(light: str) -> Mesh:
    """The dead station itself, lying in the XZ plane."""
    rng = np.random.default_rng(4)
    deck = join([_body(box(0.19, 0.16, 0.07, 0.015)), box(0.03, 0.18, 0.09, 0.008).painted(SOOT).moved(0.09)])
    lamps = box(0.12, 0.164, 0.004).painted(light, 3)
    parts = [
        _body(lathe([(0, -0.6), (0.04, -0.5), (0.05, -0.2), (0.17, -0.12), (0.17, 0.12), (0.08, 0.2), (0.03, 0.7)], 12))
    ]
    parts.append(ring(0.172, 0.004, 0.012, 12).painted("#ff3a3a", 4))
    for step in range(32):
        section = join([deck, lamps]) if rng.random() < 0.55 else deck
        if 5 <= step <= 10:
            section = section.turned(*rng.normal(0, 30, 3)).moved(0, rng.normal(0, 0.1), rng.uniform(0, 0.25))
        parts.append(section.moved(z=1).turned(roll=step * 360 / 32))
        if step % 4 == 0:
            parts.append(
                beam((0, 0, 0.1), (0, 0, 0.55 if step == 8 else 1), 0.04, 6).painted(STEEL).turned(roll=step * 360 / 32)
            )
    return join(parts)
