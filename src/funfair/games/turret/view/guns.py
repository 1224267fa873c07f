"""The models of the guns, the seat and its gunner."""

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, cylinder, hull, lathe, plate, ring, sphere
from funfair.games.turret.state import BARREL, EMITTER, RACK
from funfair.games.turret.view.station import AMBER, CYAN, DARK, FLOOR, SLATE, WHITE

_STEEL, _ORANGE = "#4a5270", "#f07820"


def _lamp(mesh: Mesh) -> Mesh:
    return mesh.painted("#ffffff", 1.5, tinted=True)


def barrel() -> Mesh:
    """Three tubes in a cluster. Its muzzle is at the origin."""
    tube = cylinder(0.024, 0.9, 6).painted(_STEEL).moved(0, -0.45, 0.036)
    tubes = [tube.turned(roll=120 * step) for step in range(3)]
    clamps = [cylinder(0.074, length, 8).painted(DARK).moved(y=y) for y, length in ((-0.08, 0.09), (-0.42, 0.05))]
    heat = [_lamp(ring(0.074, 0.008, 0.018, 8)).moved(y=y) for y in (-0.08, -0.42)]
    breech = hull([(-1.9, 0.09, 0.09), (-1.7, 0.13, 0.11), (-0.85, 0.115, 0.095), (-0.68, 0.075, 0.07)]).painted(DARK)
    armour = [
        hull([(y, 0.125, 0.04), (y + 0.2, 0.125, 0.04), (y + 0.27, 0.085, 0.02)]).painted(colour).moved(z=0.08)
        for y, colour in ((-1.7, WHITE), (-1.39, _ORANGE), (-1.08, WHITE))
    ]
    vents = [_lamp(box(0.245, 0.03, 0.05)).moved(0, y, -0.005) for y in (-1.1, -1.03, -0.96, -0.89)]
    rib = box(0.035, 0.75, 0.03).painted(DARK).moved(0, -1.25, 0.125)
    drum = cylinder(0.12, 0.36, 10).turned(heading=90).painted(_STEEL).moved(0, -1.5, -0.1)
    return join([*tubes, *clamps, *heat, breech, *armour, *vents, rib, drum])


def muzzle_flash() -> Mesh:
    petal = plate([(0, -0.1), (1, 0.7), (0.22, 0.75), (0, 0.5)], 0.16).painted("#ff8a2a", 2.5)
    flame = lathe([(0, -0.1), (0.36, 0.4), (0, 3)], 5).painted("#ffe2a0", 4)
    return join([flame, *(petal.turned(roll=72 * step) for step in range(5))])


def emitter() -> Mesh:
    stay = beam((0, -1.25, -0.08), (0, -2.3, -0.55), 0.11, 6).painted(DARK)
    prong = hull([(-1.0, 0.04, 0.05), (-0.3, 0.035, 0.045, 0, 0.03), (0.05, 0.008, 0.01, 0, -0.02)]).painted(WHITE)
    band = box(0.083, 0.12, 0.102, 0.018).painted(_ORANGE).moved(0.008, -0.8)
    strip = _lamp(beam((0.012, -0.7, 0.046), (0.03, -0.3, 0.044), 0.016))
    coils = [_lamp(ring(0.062, 0.018, 0.035, 10)).moved(y=y) for y in (-0.8, -0.65, -0.5, -0.35)]
    base = hull([(-1.3, 0.06, 0.04, -0.05), (-1.1, 0.13, 0.07, -0.02), (-0.9, 0.15, 0.06)]).painted(DARK)
    rod = cylinder(0.04, 0.8, 6).painted(DARK).moved(y=-0.6)
    cell = _lamp(box(0.09, 0.1, 0.02)).moved(0, -1.02, 0.052)
    return join([join([prong, band, strip]).moved(0.12).mirrored(), base, rod, cell, *coils, stay]).moved(*EMITTER)


def racks() -> Mesh:
    """An open cradle of four missiles on each side."""
    rocket = join(
        [
            cylinder(0.045, 0.7, 8).painted(WHITE).moved(y=-0.28),
            cylinder(0.047, 0.05, 8).painted(DARK).moved(y=0.03),
            _lamp(lathe([(0.045, 0.07), (0.03, 0.17), (0, 0.24)], 8)),
        ]
    )
    rockets = [rocket.moved(x, 0, z) for x in (-0.055, 0.055) for z in (-0.055, 0.055)]
    straps = [box(0.23, 0.06, 0.23, 0.025).painted(colour).moved(y=y) for y, colour in ((-0.12, DARK), (-0.3, _ORANGE))]
    tail = join([box(0.25, 0.26, 0.25, 0.04).painted(DARK), _lamp(box(0.256, 0.12, 0.02))]).moved(y=-0.56)
    arm = [
        beam((1.2, 0.7, -0.5), (0.7, 0.6, -0.68), 0.11, 6).painted(_STEEL),
        beam((0.7, 0.6, -0.68), (0.62, -0.1, -0.75), 0.18).painted(DARK),
    ]
    return join([join([*rockets, *straps, tail]).moved(*RACK), *arm]).mirrored()


def chair() -> Mesh:
    shell = hull([(0, 0.28, 0.06), (0.4, 0.3, 0.07), (0.56, 0.2, 0.05)]).painted(WHITE)
    pack = join([box(0.3, 0.36, 0.1, 0.03).painted(DARK), box(0.2, 0.03, 0.11).painted(CYAN, 2.5)]).moved(0, 0.26, 0.07)
    back = join([shell, pack]).turned(pitch=98).moved(0, -0.3, -0.85)
    profile = [(0.8, FLOOR), (0.7, FLOOR + 0.15), (0.25, FLOOR + 0.25), (0.2, -0.95)]
    base = join([lathe(profile, 10).painted(SLATE), ring(0.72, 0.03, 0.03, 10).painted(AMBER, 2).moved(y=FLOOR + 0.14)])
    yoke = beam((0, 0, -1.1), (0.62, -0.1, -0.75), 0.16).painted(WHITE).mirrored()
    return join([back, box(0.6, 0.6, 0.14, 0.05).moved(0, -0.05, -0.88).painted(DARK), base.turned(pitch=90), yoke])


def gunner() -> Mesh:
    """Seen only from outside. The eyes are at the origin."""
    helmet = [
        sphere(0.19, 12).painted(WHITE).moved(0, -0.06),
        sphere(0.155, 10).scaled(1, 1, 0.75).painted(AMBER, 0.8).moved(0, 0.02),
        ring(0.185, 0.025, 0.07, 12).turned(heading=90).painted(_ORANGE).moved(0, -0.075, 0.005),
        beam((0.18, -0.08, 0), (0.21, -0.16, 0.32), 0.016).painted(DARK),
        sphere(0.02, 4).painted(CYAN, 4).moved(0.21, -0.16, 0.32),
    ]
    trunk = hull([(-0.82, 0.18, 0.13), (-0.36, 0.24, 0.15), (-0.18, 0.16, 0.1)]).turned(pitch=90).moved(y=-0.1)
    arm, leg = ((0.27, -0.1, -0.28), (0.37, 0.06, -0.56), (0.27, 0.4, -0.5)), ((0.11, 0, -0.75), (0.17, 0.42, -0.7))
    limbs = [beam(*arm[:2], 0.14, 6), beam(*arm[1:], 0.12, 6), beam(*leg, 0.19, 6)]
    limbs.append(beam(leg[1], (0.17, 0.58, -1.15), 0.16, 6))
    pads = [sphere(radius, 6).moved(*at) for radius, at in ((0.11, arm[0]), (0.08, arm[1]), (0.11, leg[1]))]
    ends = [sphere(0.075, 6).moved(*arm[2]), box(0.15, 0.3, 0.13, 0.03).moved(0.17, 0.64, -1.2)]
    side = join([join(limbs).painted(_ORANGE), join(pads).painted(WHITE), join(ends).painted(DARK)])
    return join([*helmet, trunk.painted(_ORANGE), side.mirrored()])


def missile() -> Mesh:
    body = lathe([(0.2, -0.6), (0.13, -0.3), (0.13, 0.4), (0, 0.8)], 5).painted(WHITE, 0.4)
    return join([body, lathe([(0, -2.4), (0.22, -0.8), (0.12, -0.6)], 5).painted("#ffd9a0", 8)])


def cover() -> Mesh:
    """Stands for the game in the launcher."""
    return join([chair(), gunner(), emitter(), racks(), barrel().moved(*BARREL).mirrored()])


PARTS = {"barrel": barrel, "emitter": emitter, "racks": racks, "chair": chair, "gunner": gunner, "missile": missile}
