"""The enemies. Each fits a sphere of radius about 1 and faces along Y, and its plating flashes with its tint."""

from collections.abc import Callable

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, cylinder, hull, lathe, plate, ring, sphere
from funfair.games.turret.state import WEAK_POINTS, Kind
from funfair.games.turret.tuning import TUNING

INK, BONE, WINE, MIRROR = "#2c2547", "#d9cfe0", "#b02a55", "#c3d3ea"
HOT, SHIELD_BLUE, ACID = "#ff3b5c", "#4fb8ff", "#c4ff2e"


def _plating(mesh: Mesh, colour: str) -> Mesh:
    return mesh.painted(colour, 0.06, tinted=True)


def _round(part: Mesh, count: int, start: float = 0) -> Mesh:
    return join(part.turned(roll=start + 360 * step / count) for step in range(count))


def _eye(radius: float, y: float, colour: str = HOT) -> Mesh:
    return lathe([(radius, 0), (0.6 * radius, 0.5 * radius), (0, 0.7 * radius)], 8).painted(colour, 4).moved(y=y)


def _dart() -> Mesh:
    blade = plate([(0.12, -0.6), (0.72, -0.5), (1.02, 0.7), (0.5, 0.3), (0.12, 0.2)], 0.22)
    edge = beam((0.75, -0.48, 0), (1.03, 0.72, 0), 0.16).painted(HOT, 3)
    motor = join([_plating(cylinder(0.17, 0.6, 6), WINE), lathe([(0, -1.3), (0.15, -0.3)], 5).painted("#ff9a5a", 5)])
    wing = join([blade.painted("#f4f0ff", 0.45, tinted=True), edge, motor.moved(0.5, -0.3)])
    body = hull([(-0.8, 0.1, 0.1), (-0.3, 0.38, 0.36), (0.3, 0.33, 0.3), (0.55, 0.22, 0.2)])
    return join([_plating(body, INK), _eye(0.2, 0.55), _round(wing, 3, 30)])


def _mite() -> Mesh:
    body = _plating(lathe([(0, -0.9), (0.5, 0), (0.3, 0.45)], 4), INK)
    fang = Mesh.of(
        [(0, -0.5, 0.2), (0.22, 0, 0.4), (0, 0.7, 1.05), (-0.22, 0, 0.4)], [0, 2, 1, 0, 3, 2, 1, 2, 3]
    ).faceted()
    return join(
        [
            body,
            lathe([(0.3, 0.45), (0, 0.8)], 4).painted("#ffd24a", 4),
            _round(fang.painted("#ffb02e", 1, tinted=True), 4),
        ]
    )


def _warden() -> Mesh:
    arm = join([_plating(box(0.3, 0.7, 0.2, 0.05), BONE), box(0.16, 0.74, 0.06).painted(SHIELD_BLUE, 3)]).moved(z=0.68)
    core = _plating(sphere(0.48, 8, smooth=False), "#35508f")
    return join([core, _plating(ring(0.6, 0.12, 0.25, 12), INK), _round(arm, 4, 45), _eye(0.24, 0.42, SHIELD_BLUE)])


def _wisp() -> Mesh:
    veil = plate([(0.05, -0.1), (0.5, -0.9), (1.1, -0.5), (0.45, 0.25)], 0.05).painted("#b47cff", 1.3, tinted=True)
    needle = _plating(lathe([(0, -0.7), (0.2, -0.1), (0.06, 0.5), (0.04, 1.1)], 6), BONE)
    halo = ring(0.42, 0.05, 0.05, 12).painted("#f0d8ff", 3).moved(y=0.3)
    return join([needle, halo, _round(veil.turned(pitch=25), 4, 45), _eye(0.1, 1.05, "#f0d8ff")])


def _hulk() -> Mesh:
    slab = hull([(-0.7, 0.2, 0.3), (-0.2, 0.34, 0.52), (0.45, 0.3, 0.44), (0.8, 0.14, 0.2, 0, -0.08)], 0.4)
    slit = box(0.05, 0.1, 0.5).painted("#ff8a2a", 3).moved(0.27, 0.6)
    side = join([_plating(slab, MIRROR).moved(0.62), slit, _plating(box(0.1, 0.6, 1.3, 0.03), WINE).moved(0.98, -0.1)])
    body = _plating(hull([(-0.9, 0.2, 0.2), (-0.3, 0.4, 0.36), (0.4, 0.32, 0.3)]), INK)
    return join([side.mirrored(), body, _eye(0.24, 0.4, "#ff8a2a")])


def _hive() -> Mesh:
    cell = join([_plating(cylinder(0.25, 0.7, 6), "#9a5a2a"), cylinder(0.17, 0.74, 6).painted("#ffd24a", 2.2)])
    shell = _plating(lathe([(0, -1.0), (0.6, -0.7), (0.92, -0.1), (0.85, 0.25), (0, 0.25)], 6), INK)
    thorn = _plating(lathe([(0.14, 0), (0, 0.9)], 4), BONE).turned(pitch=40).moved(0, -0.15, 0.75)
    return join([shell, cell.moved(y=0.4), _round(cell.moved(0, 0.22, 0.48), 6, 30), _round(thorn, 6)])


def _boss() -> Mesh:
    """A crowned mask, built in metres with a socket behind each weak point."""
    body = lathe([(0, -22), (9, -16), (17, -4), (15, 3), (9, 7), (0, 7)], 8).scaled(1.1, 1, 1)
    parts = [_plating(body, INK), ring(16.6, 0.7, 1.2, 8).scaled(1.1, 1, 1).painted(HOT, 2.5).moved(y=0.5)]
    parts.append(_plating(ring(30, 2.4, 3, 24), WINE).moved(y=-9))
    parts.append(ring(28.4, 0.5, 1, 24).painted(HOT, 2.5).moved(y=-8))
    horn = _plating(hull([(0, 3, 2), (14, 2.2, 1.2, 1.5), (30, 0.1, 0.1, -4)]), BONE).turned(pitch=84).moved(0, -8, 13)
    parts += [horn.scaled(1 - abs(roll) / 600).turned(roll=roll) for roll in (-90, -32, 0, 32, 90, 158, -158)]
    for _, kind, (x, away, z) in WEAK_POINTS:
        radius = TUNING.enemies[kind].radius
        socket = _plating(lathe([(0, -5), (1.1 * radius, -3), (1.25 * radius, 0), (0.9 * radius, -1)], 8), "#5b5080")
        parts += [socket.moved(-x, -away - 2, z), _plating(beam((0, -4, 0), (-x, -away - 5, z), 4.5, 6), BONE)]
    return join(parts).scaled(1 / TUNING.enemies[Kind.BOSS].radius)


def _weak_point(colour: str, claws: int) -> Mesh:
    ball = sphere(0.7, 10, smooth=False).painted(colour, 0.5, tinted=True)
    claw = _plating(hull([(-0.4, 0.2, 0.1), (0.2, 0.2, 0.1, 0.1), (0.8, 0.03, 0.03, -0.25)]), BONE).moved(z=0.8)
    return join(
        [ball, _eye(0.3, 0.6, colour), ring(0.42, 0.12, 0.2, 10).painted(INK).moved(y=0.56), _round(claw, claws, 45)]
    )


def _bolt() -> Mesh:
    return lathe([(0, -3.5), (0.8, 0), (0, 0.9)], 5).painted(ACID, 4)


def _torpedo() -> Mesh:
    body = _plating(lathe([(0, -1.6), (0.55, -1.2), (0.55, 0.4)], 6), INK)
    fin = plate([(0.4, -1.6), (1.2, -1.7), (0.5, -0.3)], 0.1).painted("#ff8a2a", 2)
    return join([body, lathe([(0.55, 0.4), (0, 1.2)], 6).painted("#ff8a2a", 6), _round(fin, 3)])


DESIGNS: dict[Kind, Callable[[], Mesh]] = {
    Kind.DART: _dart,
    Kind.MITE: _mite,
    Kind.WARDEN: _warden,
    Kind.WISP: _wisp,
    Kind.HULK: _hulk,
    Kind.HIVE: _hive,
    Kind.BOSS: _boss,
    Kind.POD: lambda: _weak_point("#ff8a2a", 3),
    Kind.VANE: lambda: _weak_point(SHIELD_BLUE, 4),
    Kind.CORE: lambda: _weak_point(HOT, 8),
    Kind.BOLT: _bolt,
    Kind.TORPEDO: _torpedo,
}
RADII = np.array([enemy.radius for enemy in TUNING.enemies], "f4")
