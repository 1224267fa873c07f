"""The station's rim, with the gun seat at the origin."""

import math

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, cylinder, hull, lathe, ring, sphere
from funfair.view import Material, Stage

WHITE, SLATE, DARK, AMBER, CYAN = "#c9d0e2", "#66719a", "#262b48", "#ffb340", "#4fe3ff"
FLOOR = -1.55
_RIM_RADIUS, _SECTIONS = 380.0, 60
_HUB = (0.0, -_RIM_RADIUS - 16, -24.0)

_PLATED = Material(
    gloss=0.35,
    rim=0.35,
    surface="""
vec3 cell = local / 3.2 + 0.37, seam = vec3(lines(cell.x, 0.02), lines(cell.y, 0.02), lines(cell.z, 0.02));
albedo *= (0.8 + 0.35 * hash(floor(cell.xy) + floor(cell.z) * 7.0)) * (1.0 - 0.55 * max(seam.x, max(seam.y, seam.z)));
""",
)


def station() -> Mesh:
    """All that stands far enough off to need no shadows."""
    wheel = _wheel().moved(*_HUB)
    booms = _boom().turned(heading=-24).moved(16, 0, -17).mirrored()
    sister = _wheel(detailed=False).turned(50, 48, 0).moved(-1150, 1000, 430)
    freighters = [
        _freighter().scaled(size).turned(turn).moved(*at)
        for at, size, turn in (((330, 520, -130), 1.0, 60), ((-420, 380, -110), 0.8, -100))
    ]
    return join([wheel, booms, sister, *freighters])


def platform() -> Mesh:
    deck = lathe([(0, -0.5), (2.2, -0.45), (2.9, -0.12), (2.9, 0), (0, 0)], 12).turned(pitch=90).painted(SLATE)
    trims = [
        ring(radius, 0.04, 0.02, 24).turned(pitch=90).painted(colour, 2.5)
        for radius, colour in ((2.7, AMBER), (1.3, CYAN))
    ]
    post = join(
        [
            beam((0, 2.8, 0), (0, 3.0, 0.42), 0.07).painted(DARK),
            box(0.1, 0.1, 0.04).painted(AMBER, 3).moved(0, 3.0, 0.46),
        ]
    )
    rail = ring(3.0, 0.05, 0.05, 12).turned(pitch=90).painted(WHITE).moved(z=0.4)
    stalk = lathe([(3.4, -16), (1.6, -11), (1.1, -2), (1.9, -0.4)], 8).turned(pitch=90).painted(WHITE)
    posts = (post.turned(heading=15 + 30 * step) for step in range(12))
    return join([deck, *trims, rail, stalk, *posts]).moved(z=FLOOR)


def build(stage: Stage, far: Mesh, near: Mesh) -> None:
    stage.add(far, _PLATED)
    stage.add(near, Material(gloss=0.3, rim=0.2), casts_shadow=True)


def _wheel(*, detailed: bool = True) -> Mesh:
    length = math.tau * _RIM_RADIUS / _SECTIONS
    parts = [box(length * 0.94, 46, 16, 3).painted(WHITE), box(length * 0.8, 46.4, 1.1).painted(AMBER, 2).moved(z=1)]
    if detailed:
        parts += [
            box(length * 0.16, 50, 20, 2).painted(SLATE).moved(length / 2),
            box(length * 0.7, 0.7, 0.3).painted(CYAN, 2).moved(0, 17, 8),
        ]
    section = join(parts).moved(y=_RIM_RADIUS)
    sections = [section.turned(heading=360 * step / _SECTIONS) for step in range(_SECTIONS)]
    spoke = beam((0, 30, 0), (0, _RIM_RADIUS - 20, 0), 16, 6).painted(SLATE)
    hub = lathe(
        [(0, -130), (22, -110), (30, -40), (62, -18), (62, 18), (34, 44), (16, 150), (3, 170), (0, 260)], 12
    ).painted(WHITE)
    lights = [ring(62.5, 1, 5, 12).painted(CYAN, 3), sphere(5, 6).painted("#ff4a4a", 6).moved(y=260)]
    return join(
        [*sections, *(spoke.turned(heading=60 * step) for step in range(6)), join([hub, *lights]).turned(pitch=90)]
    )


def _boom() -> Mesh:
    """A docking arm, which slopes away under the line of fire."""
    spine = hull([(-10, 5, 3), (20, 3.4, 2), (150, 2.2, 1.4)]).painted(WHITE)
    parts = [spine, box(0.5, 130, 0.2).painted(CYAN, 2.2).moved(0, 85, 2)]
    for y in (34, 62, 90, 118):
        wing = [box(9, 10, 0.25).painted("#1d3f96", 0.35).moved(x, y) for x in (10, 20)]
        parts += [join([*wing, beam((0, y, 0.2), (25, y, 0.2), 0.6).painted(AMBER, 0.3)]).mirrored()]
        parts += [box(7, 3, 5, 0.8).painted(SLATE).moved(y=y), sphere(0.4, 6).painted(AMBER, 6).moved(0, y, 3)]
    dish = lathe([(0, 0), (4, 1), (7, 3.4), (6.6, 3.4), (0, 0.8)], 12).painted(WHITE).turned(20, 55).moved(0, 152, 4)
    return join([*parts, dish, cylinder(4, 10, 8).painted(SLATE).moved(y=150)]).turned(pitch=-6)


def _freighter() -> Mesh:
    colours = ("#d0604a", "#e0b050", "#4a9ab0", WHITE)
    crates = [
        box(11, 15, 11, 1).painted(colours[(3 * row + side) % 4]).moved(13 * side - 6.5, 17 * row - 40)
        for row in range(5)
        for side in (0, 1)
    ]
    bow = hull([(38, 12, 8), (58, 10, 7), (74, 3, 2, -2)]).painted(WHITE)
    stern = join([cylinder(9, 22, 8).painted(SLATE), cylinder(6.5, 23, 8).painted(CYAN, 4)]).moved(y=-60)
    return join([*crates, bow, stern])
