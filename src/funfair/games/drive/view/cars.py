"""Cars, 4.3 m long and facing +Y from the ground under their middles, and the lamps that they all share."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, hull, lathe, loft, sheet
from funfair.view import Material
from funfair.view.halos import Switch, halos, shaft

GLASS, DARK = "#18232e", "#1b1c20"
HEADLAMP = (0.62, 2.1, 0.7)
OWN_PAINT = linear("#c8322a")
PAINTS = np.array([linear(code, 0.62) for code in (
    "#e8e6df", "#2f62b0", "#e0a52a", "#9aa2ab", "#2d7a62", "#34383f", "#d9702a", "#7fb2d6", "#6e2338", "#cfc2a0",
)])  # fmt: skip
PAINTWORK = Material(gloss=0.6, rim=1.0, surface="""
    vec3 bounced = reflect(-view, normal);
    glow += haze(bounced) * smoothstep(-0.15, 0.15, bounced.z) * (pattern == 1 ? 0.2 : 0.04);
""")  # fmt: skip
SHADE = Material(lit=False, blend="glass", surface="alpha = 0.62 * uv.x;")

_TAIL_LAMP = (0.66, -2.13, 0.82)


def hatchback() -> Mesh:
    return _car(0.92, -1.98, -1.5, 0.2, 1.0, 1.46, (-0.42, -1.22))


def saloon() -> Mesh:
    return _car(0.9, -1.5, -0.9, 0.15, 0.95, 1.41, (-0.38,))


def van() -> Mesh:
    load = hull([(-2.1, 0.83, 0.46, 1.42), (0.0, 0.85, 0.48, 1.42), (0.5, 0.78, 0.07, 1.76)], 0.2)
    return join([_car(1.0, -0.4, -0.3, 0.75, 1.4, 1.74, ()), load.painted("#ffffff", tinted=True)])


def pickup() -> Mesh:
    bed = join([box(1.5, 1.45, 0.04).painted(DARK), box(0.7, 0.6, 0.6, 0.03).moved(0.25, 0.2).painted("#a07848")])
    return join([_car(1.02, -0.55, -0.42, 0.45, 1.05, 1.62, ()), bed.moved(0, -1.35, 1.02)])


SHAPES = {"hatchback": hatchback, "saloon": saloon, "van": van, "pickup": pickup}


def lamps() -> Mesh:
    """A tint's red lights the headlamps and its green the tail. Its blue and alpha blink to the left and right."""
    pair = np.array([(1, 1, 1), (-1, 1, 1)])
    corners = np.array([(0.84, 2.05, 0.68), (0.84, -2.1, 0.9)])
    both_ways = [(0, 1, 0), (0, -1, 0)]
    return join(
        [
            halos(pair * HEADLAMP, 0.75, "#fff0d2", 16, (0, 1, 0), dazzle=3.2, switch=Switch.RED),
            halos(pair * _TAIL_LAMP, 0.75, "#ff2a14", 9, (0, -1, 0), switch=Switch.GREEN),
            halos(corners * pair[1], 0.55, "#ffa018", 12, both_ways, switch=Switch.BLUE),
            halos(corners, 0.55, "#ffa018", 12, both_ways, switch=Switch.ALPHA),
        ]
    )


def shafts() -> Mesh:
    x, y, z = HEADLAMP
    return join(shaft(42, 6, "#ffeccb").moved(side * x, y, z) for side in (-1, 1))


def shade() -> Mesh:
    """The dark patch under a car, which plants it on the road with or without shadows."""
    x, y = np.meshgrid([-1.2, -0.75, 0.75, 1.2], [-2.5, -1.9, 1.9, 2.5])
    patch = sheet(np.stack([x, y, np.full(x.shape, 0.05)], axis=-1)).painted("#000000")
    return patch.mapped((np.abs(x) < 1) & (np.abs(y) < 2), 0)


def cover() -> Mesh:
    """Stands for the game in the launcher."""
    glowing = box(0.36, 0.06, 0.13).moved(0.6, 2.13, HEADLAMP[2]).painted("#fff0d2", 5).mirrored()
    car = join([hatchback(), glowing])
    return replace(car, colours=car.colours + np.array([0, 0, 0, 0.15])).moved(z=-0.7).scaled(1.05)


def _car(
    waist: float, back: float, roof_back: float, roof_front: float, front: float, top: float, posts: Sequence[float]
) -> Mesh:
    """The four in the middle are where the windows meet the body and the roof, along the car."""
    tops = (
        (-2.15, 0.74, waist - 0.1),
        (-2.0, 0.87, waist),
        (front, 0.9, waist),
        (1.9, 0.86, waist - 0.1),
        (2.15, 0.72, 0.74),
    )
    body = hull([(y, wide, (high - 0.24) / 2, (high + 0.24) / 2) for y, wide, high in tops], 0.24)
    foot, head = (0.8, waist - 0.04), (0.62, top)

    def section(y: float, wide: float, high: float) -> list[tuple[float, float, float]]:
        return [(wide, y, high), (foot[0], y, foot[1] - 0.02), (-foot[0], y, foot[1] - 0.02), (-wide, y, high)]

    windows = loft([section(back, *foot), section(roof_back, *head), section(roof_front, *head), section(front, *foot)])
    uprights = (back, roof_back), (front, roof_front), *((y, y) for y in posts)
    pillars = join(beam((foot[0], low, foot[1]), (head[0], high, top), 0.12) for low, high in uprights)
    roof = box(1.34, roof_front - roof_back + 0.14, 0.08, 0.03).moved(0, (roof_front + roof_back) / 2, top + 0.01)
    side = [
        join([pillars, box(0.2, 0.09, 0.12, 0.025).moved(0.98, front - 0.2, waist + 0.07)]).painted(
            "#ffffff", tinted=True
        ),
        box(0.36, 0.16, 0.13, 0.03).moved(0.58, 2.07, HEADLAMP[2] - 0.02).painted("#f2f0e4", 0.3),
        box(0.36, 0.16, 0.14, 0.03).moved(0.6, -2.08, _TAIL_LAMP[2] - 0.03).painted("#c0140e", 0.35),
        *(_wheel().moved(0.8, y, 0.32) for y in (1.3, -1.35)),
    ]
    ends = [
        box(1.66, 4.36, 0.2, 0.07).moved(z=0.33).painted("#2b2d33"),
        box(0.66, 0.06, 0.14).moved(0, 2.14, 0.62).painted(DARK),
        box(0.46, 4.38, 0.11).moved(z=0.48).painted("#e8e4d0"),
    ]
    painted = join([body, roof]).painted("#ffffff", tinted=True)
    return join([painted, windows.painted(GLASS).mapped(0, 0, 1), join(side).mirrored(), *ends])


def _wheel() -> Mesh:
    arch = lathe([(0.4, -0.1), (0.4, 0.105), (0, 0.105)], 10).scaled(1, 1, 0.8).moved(z=0.07).painted("#0c0c0e")
    tyre = lathe([(0, -0.11), (0.32, -0.11), (0.32, 0.11), (0.2, 0.135)], 10).painted("#222226")
    return join([arch, tyre, lathe([(0.2, 0.125), (0.06, 0.14), (0, 0.12)], 10).painted("#b8bcc4")]).turned(-90)
