"""The cockpit, built round an eye at the origin, and where its screens are."""

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, hull, plate
from funfair.games.racer.view.ships import DARK, METAL, PALE
from funfair.view import Material

UNIT = 0.00074  # metres for each unit of UI on a screen

# Each screen's x, y and z, its heading, and its width in metres.
SCREENS = {
    "map": (-0.585, 0.80, -0.375, 27, 0.22),
    "standing": (-0.315, 0.9, -0.42, 13, 0.29),
    "speed": (0.0, 0.92, -0.41, 0, 0.29),
    "times": (0.33, 0.895, -0.42, -14, 0.32),
    "extras": (0.605, 0.79, -0.375, -28, 0.2),
}
SCREEN_HEIGHT, SCREEN_TILT = 0.225, -20
# Screens are matt, or the sun would wash them out.
COCKPIT_PAINT = Material(gloss=0.4, rim=0.25, surface="if (pattern == 1) gloss = 0.0;")
_TRIM = "#35c8ff"


def cockpit() -> Mesh:
    """Its tinted parts take the pilot's colour."""
    parts = []
    for x, y, z, heading, width in SCREENS.values():
        bezel = box(width + 0.03, 0.06, SCREEN_HEIGHT + 0.03, 0.012).painted("#6f7aa6", 0.12).moved(y=0.036)
        glass = box(width, 0.004, SCREEN_HEIGHT).painted("#061226", 0.9).mapped(0, 0, 1).moved(y=0.005)
        lip = box(width - 0.02, 0.01, 0.004).painted(_TRIM, 2.2).moved(z=SCREEN_HEIGHT / 2 + 0.009)
        parts.append(join([bezel, glass, lip]).turned(heading, SCREEN_TILT).moved(x, y, z))
    cowl = hull([(0.98, 0.72, 0.3, -0.72), (1.35, 0.66, 0.26, -0.74), (2.4, 0.36, 0.12, -1.0), (3.9, 0.06, 0.03, -1.2)])
    stripe = hull([(1.3, 0.13, 0.01, -0.47), (2.4, 0.08, 0.01, -0.875), (3.9, 0.02, 0.01, -1.165)])
    side = [
        beam((0.78, 0.86, -0.36), (0.66, 0.62, 0.3), 0.045, 6).painted(DARK),
        beam((0.66, 0.62, 0.3), (0.3, 0.3, 0.56), 0.045, 6).painted(DARK),
        beam((0.3, 0.3, 0.56), (0, 0.26, 0.58), 0.045, 6).painted(DARK),
        beam((0.752, 0.835, -0.3), (0.643, 0.61, 0.26), 0.007).painted(_TRIM, 2.2),
        hull([(-0.9, 0.14, 0.4, -0.72, 0.74), (0.5, 0.16, 0.4, -0.78, 0.82), (1.3, 0.16, 0.3, -0.75, 0.74)]).painted(
            DARK
        ),
        beam((0.66, -0.8, -0.335), (0.74, 0.5, -0.385), 0.01).painted("#ffffff", 3, tinted=True),
        plate([(0.8, -0.8), (2.3, -0.2), (2.2, 2.6), (0.8, 1.2)], 0.14)
        .moved(z=-1.0)
        .painted("#ffffff", 0.1, tinted=True),
        beam((0.3, 0.45, -0.95), (0.3, 0.52, -0.62), 0.05, 6).painted(METAL),
    ]
    tub = [
        box(1.5, 2.2, 0.1).moved(0, 0.1, -1.1),
        box(1.5, 0.1, 0.7).moved(0, 0.98, -0.9),
        box(0.7, 0.16, 1.3, 0.05).moved(0, -0.45, -0.5),
    ]
    parts += [cowl.painted(PALE), stripe.painted("#ffffff", 0.2, tinted=True), join(tub).painted(DARK)]
    return join([*parts, join(side).mirrored(), _console()])


def _console() -> Mesh:
    """The switches and the yoke, which lie below a monitor's view."""
    lamps = (_TRIM, "#ffc23d", _TRIM, "#ff7ad0", METAL)
    keys = [
        box(0.05, 0.035, 0.016)
        .painted(lamps[(3 * column + row) % 5], 0.9)
        .moved(0.26 + 0.075 * column, 0.06 * row, 0.03)
        for column in range(5)
        for row in (-1, 0, 1)
    ]
    desk = join([box(1.4, 0.3, 0.05, 0.015).painted("#39405e"), join(keys).mirrored()]).turned(pitch=28)
    grip = [
        beam((0, 0, 0), (0.17, 0, 0), 0.04, 6).painted(METAL),
        beam((0.17, 0, -0.04), (0.19, 0.02, 0.1), 0.055, 6).painted(DARK),
        box(0.03, 0.03, 0.012).painted("#ffffff", 2, tinted=True).moved(0.19, 0.02, 0.105),
    ]
    boss = join([box(0.12, 0.05, 0.08, 0.015).painted(PALE), box(0.06, 0.054, 0.02).painted("#ffffff", 2, tinted=True)])
    yoke = join([join(grip).mirrored(), boss, beam((0, 0, 0), (0, 0.3, -0.12), 0.05, 6).painted(DARK)])
    return join([desk.moved(0, 0.76, -0.65), yoke.moved(0, 0.56, -0.52)])
