"""What is seen from far off, and the camp's furniture. Each is made at a height of its own, and then scaled."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.rigs.costume import ball, spike, strand
from funfair.art.shapes import beam, box, cylinder, hull, plate, ring, sheet
from funfair.games.adventure.view.forms import (
    BRASS,
    CHALK,
    IRON,
    around,
    block,
    boulder,
    coursed,
    crystal,
    drum,
    graded,
    hoop,
    mottled,
    spinning,
    swaying,
    turned_up,
    two_faced,
)
from funfair.games.adventure.view.island.flora import mushroom
from funfair.games.adventure.view.island.palettes import Palette

LAMP_SHARE = 0.87  # of the lighthouse's height
_NAVY = "#2456c8"
_BUNTING = "#e2564a", "#fff0d4", "#2f9fb0", "#ffc23d"


def _lighthouse(_: Palette) -> Mesh:
    girths = [(7.0 - 3.4 * share**0.75, 56 * share) for share in np.linspace(0, 1, 8).tolist()]
    tower = join(
        coursed(turned_up(band, 16).painted(_NAVY if number % 2 else CHALK), 2.2, 1.0)
        for number, band in enumerate(pairwise(girths))
    )
    hoops = join(hoop(radius, 0.5, 0.45).moved(z=z) for radius, z in girths[1:]).painted(BRASS, 0.15)
    windows = join(block(0.9, 0.6, 2, 0.2).moved(0, radius - 0.35, z + 3) for radius, z in girths[1:-1])
    fin = hull([(-12, 0.8, 1.4, 0), (2, 0.7, 1.2, 0), (14, 0.4, 0.3, 1.4)]).turned(pitch=90).moved(0, 6.6, 0)
    gallery = turned_up([(3.6, 54), (6.2, 57), (6.2, 57.6), (0, 57.6)], 16).painted(CHALK)
    rail = join([hoop(6, 0.15, 0.15).moved(z=58.8), around(block(0.15, 0.15, 1.3).moved(6, 0, 57.5), 16)])
    cage = around(block(0.3, 0.3, 6.5).moved(3.5, 0, 57.5), 8).painted(IRON)
    roof = turned_up([(0, 64), (4.8, 64), (3.2, 66), (0.7, 67.6), (0.3, 68.4), (0, 71)], 16).painted(_NAVY)
    foot = turned_up([(7.6, -16), (7.3, 0), (7, 0)], 16).painted(CHALK)
    lamp = drum(3.1, 6.4, 12).moved(z=57.6).painted("#ffe08a", 3.2)
    lit = around(windows.painted("#ffd27a", 2), 4)
    trim = join([rail.painted(BRASS), around(fin.painted(CHALK), 4, 45)])
    tower.colours[:, 3] = 0.22  # so that it stands out from the haze
    return join([tower, hoops, lit, trim, gallery, cage, roof, coursed(foot, 2.2, 1), lamp])


def _great_cap(_: Palette) -> Mesh:
    rng = np.random.default_rng(1)
    parts = [mushroom(19, 35, "#2f2f9a", "#8dffb0", 3.0, 18)]
    parts.append(turned_up([(4.6, 18), (2.6, 21)], 14).painted("#c8e6dc"))
    parts.append(turned_up([(2.5, 20), (4.6, 18)], 14).painted("#8dffb0", 0.8))
    for number in range(26):
        drop, out = rng.uniform(3, 10), rng.uniform(10, 18.5)
        thread = join([drum(0.06, drop, 3).painted("#8dffb0", 0.6), ball((0, 0, 0), 0.42, 6).painted("#d4ff6a", 3)])
        thread = swaying(thread, 0.5 * (1 - thread.points[:, 2] / drop))
        parts.append(thread.moved(out, 0, 27.3 - drop).turned(137.5 * number))
    for number, (up, size) in enumerate(((7, 4.5), (11, 3.5), (14, 2.8))):
        arm = strand([(1.5, 0, up - 2), (4.5, 0, up - 0.5), (6, 0, up + 1.5)], (0.9, 0.7, 0.5)).painted("#a8bcc8")
        parts.append(join([arm, mushroom(size, 4, "#3a3aa8", "#8dffb0", 0.5).moved(6, 0, up + 1)]).turned(130 * number))
    return join(parts)


def _spire(_: Palette) -> Mesh:
    parts = [crystal(4.3, 47, "#6a1fb0", "#ff8ae6", 1.0, 7).moved(z=-2)]
    for number in range(7):
        height = 13 + 17 * (number * 0.618 % 1)
        colours = ("#2f4fd0", "#a8f0ff") if number % 2 else ("#8a24b8", "#ffb4f0")
        parts.append(crystal(1.9, height, *colours).turned(pitch=-15).moved(0, 1.2, -1).turned(51 * number))
        shard = crystal(0.7, 3, *colours, 1.6, 4)
        orbit = join([shard, shard.scaled(1, 1, -0.6)]).moved(9 + number % 3, 0, 26 + 2.2 * number).turned(137 * number)
        parts.append(spinning(orbit, 0.12, 0.5))
    return join(parts)


def _ring(palette: Palette) -> Mesh:
    """Its stones part at the top, and hang there."""
    parts = []
    for number in range(24):
        adrift = max(3 - abs(number - 2.5), 0) * (number < 6)
        stone = coursed(box(4.1, 3.2, 3.2, 0.3).painted(palette.stone), 2.1, 1.6)
        band = box(4.0, 3.3, 0.9).painted(palette.inlay)
        glyph = box(0.75, 3.45, 0.75).turned(roll=45).painted(palette.light, 2.6)
        inner = box(3.6, 1.2, 0.2).moved(z=-1.6).painted(palette.light, 2)
        piece = join([stone, band, glyph, inner]).turned(14 * adrift * (-1) ** number, 9 * adrift)
        if number != 3:
            parts.append(piece.moved(z=15.4 + 1.5 * adrift).turned(roll=15 * number))
    return join(parts).moved(z=14.5)


def _wreck(_: Palette) -> Mesh:
    body = hull([(-4.6, 0.7, 0.7, 0.3), (-2.8, 1.6, 1.4), (1, 1.8, 1.5), (3.3, 1.2, 1, -0.2), (4.6, 0.3, 0.3, -0.5)])
    band = hull([(-1.6, 1.71, 1.48), (-0.3, 1.78, 1.52)]).painted("#fff0d4")
    canopy = ball((0, 2, 0.9), (1, 1.5, 0.85), 10).painted("#4fd8e0", 0.35)
    wing = (
        plate([(0, -2.4), (3.4, -3.2), (3.5, -1.9), (0, 1)], 0.35)
        .turned(roll=-38)
        .moved(1.3, 0, 0.6)
        .painted("#fff0d4")
    )
    tail = plate([(0, -4.5), (2.9, -5.4), (2.9, -4.5), (0, -2)], 0.3).turned(roll=-90).moved(z=0.4).painted("#27407e")
    engine = join([cylinder(0.55, 1.8, 10).painted("#6a7490"), cylinder(0.4, 1.9, 10).painted("#ff8a2a", 0.7)]).moved(
        1.6, -3.4, 0.5
    )
    flap = join(beam((1.85, -0.95 + way * 0.5, 0.4), (1.85, -0.95, -0.1), 0.1) for way in (-1, 1)).painted("#e23a3a")
    ship = join([coursed(body.painted("#d95a1a"), 1.7, 1.1), band, canopy, wing, tail, join([engine, flap]).mirrored()])
    return ship.turned(0, -12, -14).moved(z=1.1)


def _mast(_: Palette) -> Mesh:
    parts = [drum(0.32, 18, 8, 0.14).painted("#7a4a34"), beam((-3, 0, 13.5), (3, 0, 13.5), 0.22).painted("#7a4a34")]
    parts += [drum(0.7, 0.8, 8, 0.95).moved(z=15).painted("#3f6f80"), ball((0, 0, 18.2), 0.4).painted("#ffd27a", 3)]
    across, down = np.meshgrid(np.linspace(-1, 1, 7), np.linspace(1, 0, 5))
    cloth = sheet(
        np.dstack([across * (2.8 - 0.6 * down), 0.3 + np.sin(2.6 * down) * (1.2 - 0.6 * across**2), 13.4 - 4.6 * down])
    )
    parts.append(two_faced(swaying(cloth.painted("#fff0d4", 0.15), 0.25 * down.ravel())))
    for line in range(4):
        points = [(9 * t, 0.0, 8.6 - 5.0 * t - 3.5 * t * (1 - t)) for t in np.linspace(0, 1, 11).tolist()]
        string = [beam(*ends, 0.04, 3).painted(IRON) for ends in pairwise(points)]
        for number, (start, end) in enumerate(pairwise(points)):
            tip = (start[0] + end[0]) / 2, 0, end[2] - 0.75
            flag = Mesh.of([start, end, tip], [(0, 1, 2)]).painted(_BUNTING[(number + line) % 4], 0.25)
            string.append(two_faced(swaying(flag, np.array([0, 0, 0.2]))))
        pole = join(
            [drum(0.05, 5.2, 4).moved(z=-1.5).painted("#7a4a34"), ball((0, 0, 3.75), 0.16, 6).painted("#ffc86a", 3)]
        )
        parts.append(join([*string, pole.moved(9)]).turned(90 * line + 28))
    return join(parts)


def flames(radius: float, height: float, colour: str = "#ff7a1f") -> Mesh:
    tongue = graded(turned_up([(0, 0), (0.55 * radius, 0.25 * height), (0, height)], 5), "#ffd86a", colour, (3, 3))
    return spinning(join([tongue, around(tongue.scaled(0.7).turned(pitch=-12).moved(y=0.4 * radius), 3)]), 2.5, 0.03)


def _fire(_: Palette) -> Mesh:
    stones = around(mottled(boulder(1, 10).scaled(0.24).painted("#7a6a72")).moved(0.8, 0, 0.05), 9)
    legs = around(beam((0.95, 0, 0), (0, 0, 2), 0.08), 3).painted("#5a3a2a")
    pot = turned_up([(0, 0.85), (0.35, 0.9), (0.45, 1.2), (0.38, 1.38), (0, 1.3)]).painted(IRON)
    return join([stones, legs, pot, drum(0.015, 0.7, 3).moved(z=1.3).painted(IRON), flames(0.55, 0.95)])


def _lamp(palette: Palette) -> Mesh:
    post = strand([(0, 0, -0.3), (0, 0, 2.5), (0, 0.25, 3), (0, 0.6, 2.9)], (0.07, 0.05, 0.04, 0.03)).painted(IRON)
    glass = turned_up([(0, 0), (0.13, 0.03), (0.2, 0.36)], 6).painted(palette.light, 3.2)
    return join([post, join([glass, drum(0.26, 0.16, 6, 0.03).moved(z=0.36).painted(BRASS)]).moved(0, 0.6, 2.36)])


def _arch(palette: Palette) -> Mesh:
    """It hangs in the air, so that nothing at the ground looks solid."""
    stone = join(
        [
            box(0.95, 0.9, 0.8, 0.1).painted(palette.stone),
            box(0.25, 0.96, 0.25).turned(roll=45).painted(palette.light, 2),
        ]
    )
    stones = join(stone.moved(z=3.7).turned(roll=turn) for turn in np.linspace(-72, 72, 9).tolist())
    return join([stones, ring(0.4, 0.1, 0.1, 8).moved(z=2.7).painted(BRASS, 0.5)]).moved(z=2)


def _cairn(palette: Palette) -> Mesh:
    return join(
        [spike((0, 0, 0), (0, 0, 1), 0.3).painted(palette.stone), ball((0, 0, 1), 0.12).painted(palette.light, 2)]
    )


# How each is made, and the size in metres that it then has.
_PROPS: dict[str, tuple[Callable[[Palette], Mesh], float]] = {
    "lighthouse": (_lighthouse, 70),
    "great-cap": (_great_cap, 35),
    "spire": (_spire, 45),
    "ring": (_ring, 34),
    "wreck": (_wreck, 9),
    "mast": (_mast, 18),
    "fire": (_fire, 1),
    "lamp": (_lamp, 3),
    "arch": (_arch, 6),
}


def prop(look: str, size: float, palette: Palette) -> Mesh:
    make, own_size = _PROPS.get(look, (_cairn, 1))
    return make(palette).scaled(size / own_size)
