"""Home, the lighthouse and the police checkpoint. Each faces back along Y."""

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.scatter import scatter
from funfair.art.shapes import beam, box, cylinder, lathe, loft, rock, sphere
from funfair.games.drive.view import cars

PORCH_LIGHT = (1.0, -4.3, 2.5)
ISLET_HEIGHT = 17.0
LANTERN = (0.0, 0.0, 21.6)
_WHITE, _LIT = "#ece6d8", "#ffc46e"


def house() -> Mesh:
    pane = box(1.2, 0.1, 1.3).painted(_LIT, 1.6)
    bars = join([box(1.44, 0.08, 1.54), box(0.07, 0.14, 1.3), box(1.2, 0.14, 0.07)]).painted(_WHITE)
    window = join([pane, bars, box(2.3, 0.04, 1.5).painted("#27405c")])
    porch = [
        box(4.0, 2.2, 0.4).moved(0, -5.0, 0.2),
        *(beam((x, -5.9, 0.3), (x, -5.9, 3.0), 0.2) for x in (-1.8, 1.8)),
        _gable(2.0, 1.1, 1.0).moved(0, -5.0, 3.0),
    ]
    pickets = [box(0.1, 0.04, 1.0).moved(x, -10.5, 0.45) for x in np.arange(1.1, 10, 0.3)]
    fence = join([*pickets, *(box(9, 0.05, 0.08).moved(5.5, -10.45, z) for z in (0.3, 0.75))]).mirrored()
    return join(
        [
            join([box(11, 8, 7.4).moved(z=1.7), _gable(4, 5.5, 2.5).turned(90).moved(z=5.4)]).painted("#8fb0c4"),
            _roof(4, 5.5, 2.5).turned(90).moved(z=5.4),
            _roof(2.0, 1.0, 1.0).moved(0, -5.0, 3.0),
            box(1.0, 0.9, 3.2).moved(3.2, 1.0, 7.4).painted("#8a4a38"),
            *(window.moved(x, -4.02, z) for x in (-3.5, 3.5) for z in (1.7, 4.2)),
            *(
                window.turned(90 * side).moved(5.52 * side, y, z)
                for side in (-1, 1)
                for y, z in ((-1.8, 1.7), (1.8, 1.7), (0, 4.6))
            ),
            box(1.1, 0.12, 2.1).moved(0, -4.02, 1.45).painted("#b0342a"),
            sphere(0.14, 8).moved(*PORCH_LIGHT).painted(_LIT, 9),
            join([*porch, fence]).painted(_WHITE),
            box(1.6, 8, 0.5).moved(0, -10, -0.2).painted("#b8ab94"),
            join([beam((0, 0, 0), (0, 0, 1.1), 0.1), box(0.25, 0.5, 0.26, 0.06).moved(z=1.2)])
            .moved(1.6, -11.4)
            .painted("#b0342a"),
        ]
    )


def lighthouse() -> Mesh:
    """With its islet, whose top is at 0."""
    bands = [
        lathe([(3.0 - 0.26 * band, 4.0 * band - 4 * (band == 0)), (2.74 - 0.26 * band, 4.0 * band + 4)], 10).painted(
            colour
        )
        for band, colour in enumerate((_WHITE, "#c8322a") * 2 + (_WHITE,))
    ]
    gallery = lathe([(1.7, 19.4), (2.6, 20), (2.6, 20.6), (0, 20.6)], 10).painted("#2b2d33")
    cap = lathe([(0, 22.6), (1.8, 22.6), (0.2, 24.2), (0, 25.4)], 10).painted("#c8322a")
    tower = join([*bands, gallery, cylinder(1.3, 2, 10).moved(y=LANTERN[2]).painted(_LIT, 3), cap]).turned(pitch=90)
    cottage = join(
        [
            join([box(5, 7, 7).moved(z=-0.5), _gable(2.5, 3.5, 1.6).moved(z=3)]).painted(_WHITE),
            _roof(2.5, 3.5, 1.6).moved(z=3),
        ]
    )
    crags = [
        rock(seed).scaled(size, size, 13).moved(x, y, top - 12).painted("#75695f")
        for seed, (x, y, top, size) in enumerate(((2, 0, 0, 15), (-12, 8, -7, 10), (14, -9, -9, 11), (-6, -19, -13, 7)))
    ]
    green = lathe([(12, -7), (10, 0), (0, 0)], 9).turned(pitch=90).moved(x=2.5).painted("#66783c")
    return join([tower, cottage.moved(5.5, 1), green, *crags])


def police_car() -> Mesh:
    lights = [
        box(0.5, 0.26, 0.13, 0.04).moved(x, -0.35, 1.53).painted(colour, 2)
        for x, colour in ((-0.3, "#ff2a2a"), (0.3, "#2a5aff"))
    ]
    return join(
        [
            scatter(cars.saloon(), (0, 0, 0), tints=0.36),
            box(1.83, 2.0, 0.22).moved(0, -0.05, 0.64).painted("#1c3a8a"),
            *lights,
        ]
    )


def officer() -> Mesh:
    """With one hand up."""
    navy, skin, vest = "#1c2848", "#c8946c", "#d4f02a"
    leg = join(
        [
            beam((0.1, 0, 0.06), (0.1, 0, 0.92), 0.19, 6).painted(navy),
            box(0.12, 0.28, 0.1, 0.03).moved(0.1, -0.05, 0.05).painted("#101014"),
        ]
    )
    arms = (
        ((-0.25, 0, 1.42), (-0.42, -0.16, 1.36)),
        ((-0.42, -0.16, 1.34), (-0.42, -0.26, 1.66)),
        ((0.26, 0, 1.44), (0.33, -0.08, 0.92)),
    )
    hat = lathe([(0, 0), (0.11, 0), (0.145, 0.08), (0, 0.11)], 8).turned(pitch=90)
    return join(
        [
            leg.mirrored(),
            box(0.44, 0.26, 0.6, 0.07).moved(z=1.2).painted(vest, 0.12),
            *(box(0.45, 0.27, 0.045).moved(z=z).painted("#ffffff", 0.5) for z in (1.06, 1.2)),
            box(0.42, 0.25, 0.07).moved(z=0.9).painted("#101014"),
            join(beam(start, end, 0.115, 6) for start, end in arms).painted(navy),
            join([box(0.19, 0.2, 0.25, 0.05).moved(z=1.63), box(0.03, 0.04, 0.05).moved(0, -0.11, 1.62)]).painted(skin),
            box(0.03, 0.01, 0.018).moved(0.045, -0.101, 1.66).painted("#18120e").mirrored(),
            box(0.1, 0.035, 0.16, 0.012).moved(-0.42, -0.27, 1.73).painted("#ffffff"),
            join([hat.moved(z=1.71), box(0.17, 0.1, 0.015).moved(0, -0.13, 1.715)]).painted(navy),
            beam((0.33, -0.08, 0.9), (0.36, -0.3, 0.62), 0.05, 6).painted("#ff5a1e", 4),
        ]
    )


def cone() -> Mesh:
    stripes = (
        (0.16, 0.04, 0.105, 0.3, "#ff5a14"),
        (0.105, 0.3, 0.075, 0.45, "#ffffff"),
        (0.075, 0.45, 0.02, 0.7, "#ff5a14"),
    )
    sleeve = join(lathe([(a, low), (b, high)], 8).painted(colour, 0.12) for a, low, b, high, colour in stripes)
    return join([sleeve.turned(pitch=90), box(0.4, 0.4, 0.05).moved(z=0.025).painted("#1b1c20")])


def barrier() -> Mesh:
    boards = [
        box(0.4, 0.05, 0.26).moved(0.4 * n - 1.2, 0, 0.95).painted(("#e02a1e", "#ffffff")[n % 2], 0.12)
        for n in range(7)
    ]
    legs = join(beam((1.15, 0.04, 1.0), (1.15, y, 0), 0.07) for y in (-0.3, 0.4)).mirrored()
    return join([*boards, legs.painted(_WHITE)])


def _gable(half_width: float, half_length: float, height: float) -> Mesh:
    return loft([[(0, y, height), (half_width, y, 0), (-half_width, y, 0)] for y in (-half_length, half_length)])


def _roof(half_width: float, half_length: float, height: float) -> Mesh:
    slope = box(1.16 * float(np.hypot(half_width, height)), 2 * half_length + 0.8, 0.2)
    slope = slope.turned(roll=float(np.degrees(np.arctan2(height, half_width))))
    return slope.moved(0.56 * half_width, 0, 0.44 * height + 0.1).mirrored().painted("#7a3a30")
