"""The inside of a car with its wheel on the left. Y and z run from the driver's eye, and x from the car's middle."""

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, cylinder, hull, lathe, sheet
from funfair.view import Material

SEAT = 0.37  # from the car's middle to the driver's eye, sideways
EYE_HEIGHT, EYE_AHEAD = 1.24, -0.05  # in the car's own axes
WHEEL, WHEEL_TILT = (-SEAT, 0.5, -0.318), -20.0
CLUSTER, CLUSTER_TILT = (-SEAT, 0.72, -0.322), -20.0
SCREEN, SCREEN_TURN = (0.03, 0.74, -0.3), (-12.0, -12.0)
SCREEN_SIZE = 0.29, 0.145
PHONE, PHONE_TURN = (0.33, 0.3, -0.56), (-58.0, -48.0)

# Screens are matt, and nothing shines in the shade of the roof.
TRIM = Material(gloss=0.08, rim=0.05, surface="""
    albedo *= 0.55 + 0.45 * smoothstep(-0.75, -0.25, local.z);
    if (pattern == 1) gloss = 0.0;
    if (pattern == 2) { gloss = 0.7; glow = haze(reflect(-view, normal)) * 0.07; }
""")  # fmt: skip

_DASH, _PLASTIC, _CLOTH, _LINING, _CHROME, _TAN = "#41434b", "#26272d", "#4a4c58", "#6f6d6c", "#a9adb6", "#8a6544"
_PAINT, _NIGHT_LIGHT = "#c8322a", "#ff9a3c"


def cabin() -> Mesh:
    return join([_dash(), _binnacle(), _centre_stack(), _side().mirrored(), _roof(), _outside(), _seats()])


def steering_wheel() -> Mesh:
    """About Y, facing the driver."""
    turns = np.linspace(0, -2 * np.pi, 9)
    rim = lathe([(0.182 + 0.0135 * np.cos(at), -0.016 * np.sin(at)) for at in turns], 36, smooth=True)
    arm = join(
        [
            box(0.12, 0.02, 0.05, 0.008).moved(0.115, 0.004, -0.004).painted(_PLASTIC),
            box(0.04, 0.006, 0.026, 0.002).moved(0.1, -0.008, -0.002).painted("#4a4e58", 0.1),
            beam((0.022, 0, -0.04), (0.032, 0, -0.175), 0.018).painted("#5a5e68"),
        ]
    )
    boss = [
        box(0.125, 0.05, 0.105, 0.02).moved(z=-0.005).painted("#2a2b31"),
        lathe([(0, -0.028), (0.019, -0.028), (0.021, -0.02)], 12).painted(_CHROME),
        box(0.012, 0.034, 0.029, 0.005).moved(z=0.182).painted("#e0a040", 0.15),  # shows how far it is turned
    ]
    return join([rim.painted("#26272c"), arm.mirrored(), *boss])


def mirror_glass(keep: int) -> Mesh:
    """For a cabin that has already been flipped to its side. Each glass shows its own part of one wide picture."""

    def glass(width: float, height: float, left: float, right: float) -> Mesh:
        x, z = np.meshgrid([-width / 2, width / 2], [-height / 2, height / 2])
        tall = min(4 * (right - left) * height / width, 1) / 2
        card = sheet(np.stack([x, 0 * x, z], axis=-1)).painted("#dfe6ee")
        return card.mapped([left, right] * 2, np.repeat([0.5 - tall, 0.5 + tall], 2))

    inner = glass(0.215, 0.058, 0.27, 0.73).moved(y=-0.0165).turned(-12 * keep).moved(-0.02 * keep, 0.64, 0.15)
    doors = [
        glass(0.155, 0.095, middle - 0.17, middle + 0.17)
        .moved(y=-0.031)
        .turned(-22 * side)
        .moved(1.02 * side, 0.86, -0.225)
        for side, middle in ((-1, 0.33), (1, 0.67))
    ]
    return join([inner, *doors])


def phone() -> Mesh:
    """Its screen faces back along Y."""
    screen = box(0.094, 0.002, 0.186).moved(y=-0.005).painted("#05070c").mapped(0, 0, 1)
    return join([box(0.102, 0.01, 0.196, 0.004).painted("#9aa0ac"), screen])


def _across(profile: list[tuple[float, float]], half_width: float, bow: float) -> Mesh:
    """A surface from side to side through points of (y, z). Its middle bows forward, the more so further ahead."""
    x, (y, z) = np.linspace(-half_width, half_width, 13), np.array(profile).T[:, :, None]
    curve = (x / half_width) ** 2
    return sheet(np.stack(np.broadcast_arrays(x, y - bow * curve * np.clip(y - 0.75, 0, 0.4), z - 0.012 * curve), -1))


def _dash() -> Mesh:
    top = _across([(0.775, -0.4), (0.78, -0.335), (0.83, -0.302), (0.97, -0.282), (1.2, -0.285)], 0.88, 0.5)
    band = _across([(0.775, -0.49), (0.762, -0.45), (0.775, -0.4)], 0.88, 0)
    lower = _across([(-1.6, -1.02), (1.0, -1.02), (1.0, -0.7), (0.82, -0.62), (0.775, -0.49)], 0.88, 0)
    slats = join(box(0.11, 0.012, 0.005).moved(0, -0.012, z).painted(_CHROME) for z in (-0.016, 0, 0.016))
    vent = join([box(0.13, 0.03, 0.062, 0.008).painted("#0e0e11"), slats])
    return join(
        [
            top.painted(_DASH),
            band.painted(_TAN),
            lower.painted(_PLASTIC),
            beam((-0.86, 0.768, -0.405), (0.86, 0.768, -0.405), 0.005).painted(_NIGHT_LIGHT, 0.9),
            join([vent.moved(0.73, 0.768, -0.45), vent.moved(0.075, 0.765, -0.45)]).mirrored(),
            box(0.42, 0.02, 0.13, 0.008).turned(pitch=15).moved(0.43, 0.79, -0.565).painted(_DASH),
            box(0.8, 0.035, 0.006).moved(0, 1.06, -0.28).painted("#101013"),
        ]
    )


def _binnacle() -> Mesh:
    arch = np.array([(-0.215, -0.085), (-0.205, 0.02), (-0.16, 0.07), (-0.07, 0.086), (0, 0.088)])
    arch = np.vstack([arch, arch[-2::-1] * (-1, 1)])
    rings = (0.0, 0.96), (-0.05, 0.98), (-0.055, 1.04), (0.05, 1.06), (0.24, 0.85)
    hood = sheet([[(x * size, y, z * size + 0.12 * max(y, 0)) for x, z in arch] for y, size in rings]).faceted()
    face = Mesh.of([(x, 0.002, z) for x, z in arch], [(0, n + 1, n) for n in range(1, len(arch) - 1)])
    column = join([box(0.1, 0.24, 0.08, 0.02), beam((-0.17, 0, 0.012), (0.17, 0, 0.012), 0.016, 6)]).painted(_PLASTIC)
    cluster = join([hood.painted(_DASH), face.painted("#07090e").mapped(0, 0, 1)]).turned(pitch=CLUSTER_TILT)
    return join(
        [cluster.moved(*CLUSTER), column.moved(y=0.1, z=-0.02).turned(pitch=WHEEL_TILT).moved(*WHEEL).moved(y=0.04)]
    )


def _centre_stack() -> Mesh:
    width, height = SCREEN_SIZE
    bezel = box(width + 0.018, 0.03, height + 0.018, 0.008).moved(y=0.017).painted(_PLASTIC)
    screen = join([bezel, box(width, 0.002, height).moved(y=0.002).painted("#0a1424", 0.7).mapped(0, 0, 1)])
    knob = join([cylinder(0.02, 0.03).painted(_CHROME), cylinder(0.025, 0.008).painted(_NIGHT_LIGHT, 0.8)])
    lever = join(
        [
            beam((0, 0, 0), (0, 0, 0.1), 0.018, 6).painted(_CHROME),
            box(0.045, 0.06, 0.05, 0.015).moved(z=0.11).painted(_PLASTIC),
        ]
    )
    return join(
        [
            screen.turned(*SCREEN_TURN).moved(*SCREEN),
            hull(
                [
                    (-0.5, 0.1, 0.16, -0.86),
                    (0.55, 0.11, 0.15, -0.88),
                    (0.72, 0.15, 0.28, -0.74),
                    (0.9, 0.15, 0.28, -0.74),
                ],
                0.2,
            ).painted(_DASH),
            *(knob.moved(x, 0.712, -0.51) for x in (-0.08, 0, 0.08)),
            lever.moved(0, 0.42, -0.73),
        ]
    )


def _side() -> Mesh:
    pillars = [
        beam((0.88, 1.0, -0.33), (0.72, 0.38, 0.25), 0.055, 6),
        beam((0.68, 0.4, 0.24), (0.68, -1.5, 0.24), 0.1, 6),
        beam((0.86, -0.42, -0.3), (0.68, -0.42, 0.24), 0.12, 6),
        beam((0.86, -1.9, -0.3), (0.66, -1.45, 0.24), 0.24, 6),
    ]
    housing = box(0.173, 0.06, 0.113, 0.008).turned(-22).moved(1.02, 0.86, -0.225)
    return join(
        [
            join(pillars).painted(_LINING),
            box(0.1, 3.0, 0.7, 0.03).moved(0.87, -0.45, -0.65).painted(_DASH),
            box(0.08, 0.7, 0.06, 0.02).moved(0.8, 0.2, -0.56).painted(_TAN),
            box(0.02, 0.11, 0.028, 0.008).moved(0.815, 0.52, -0.41).painted(_CHROME),
            join([housing, beam((0.86, 0.92, -0.33), (0.99, 0.88, -0.275), 0.04)]).painted(_PLASTIC),
            box(0.36, 0.15, 0.018, 0.007).turned(pitch=-6).moved(SEAT, 0.3, 0.212).painted(_LINING),
        ]
    )


def _roof() -> Mesh:
    lining = _across([(-1.6, 0.24), (-0.5, 0.28), (0.25, 0.26), (0.45, 0.215), (0.46, 0.26)], 0.72, 0).inside_out()
    mirror = box(0.231, 0.03, 0.074, 0.006).turned(-12).moved(-0.02, 0.64, 0.15)
    stalk = beam((-0.01, 0.65, 0.165), (0, 0.46, 0.25), 0.02, 6)
    return join([lining.painted(_LINING), join([mirror, stalk]).painted(_PLASTIC)])


def _outside() -> Mesh:
    bonnet = _across([(1.1, -0.3), (1.25, -0.292), (1.75, -0.345), (2.1, -0.44), (2.2, -0.6)], 0.86, 0.45)
    wipers = join(beam((x, 1.17, -0.292), (x - 0.52, 1.15, -0.275), 0.014) for x in (-0.1, 0.55))
    return join([bonnet.painted(_PAINT).mapped(0, 0, 2), wipers.painted("#0e0e11")])


def _seats() -> Mesh:
    bolster = box(0.09, 0.5, 0.16, 0.035).moved(0.21, 0.15, -0.72).painted(_DASH).mirrored()
    back = join([box(0.5, 0.12, 0.62, 0.05).moved(z=0.3), box(0.25, 0.1, 0.18, 0.04).moved(z=0.73)]).turned(pitch=12)
    seat = join(
        [
            join([box(0.38, 0.52, 0.14, 0.04).moved(0, 0.15, -0.74), back.moved(0, -0.16, -0.72)]).painted(_CLOTH),
            bolster,
        ]
    )
    bag = (
        box(0.2, 0.13, 0.15, 0.04)
        .turned(PHONE_TURN[0])
        .moved(PHONE[0] + 0.075, PHONE[1] + 0.045, -0.635)
        .painted("#7a3b2e")
    )
    bench = join([box(1.6, 0.5, 0.2, 0.05).moved(0, -0.95, -0.75), box(1.6, 0.7, 0.65, 0.05).moved(0, -1.6, -0.6)])
    return join([seat.moved(x=SEAT).mirrored(), bag, bench.painted(_CLOTH)])
