"""The Blue Ladle's dish. The launcher shows it, so this imports nothing that is slow to load."""

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, lathe, ring, sphere


def spun(colour: str, *profile: tuple[float, float], glow: float = 0.0) -> Mesh:
    return lathe(profile, 14).turned(pitch=90).painted(colour, glow)


def noodles() -> Mesh:
    sticks = [beam((0, y, 0.3), (0.36, 2 * y, 0.58), 0.025).painted("#e04030", 0.2) for y in (0.03, 0.09)]
    return join([_bowl(), *sticks])


def cover() -> Mesh:
    """With bats for chopsticks."""
    grip = spun("#e04030", (0, -0.02), (0.028, -0.02), (0.016, 0.01), (0.017, 0.14), glow=0.2)
    bat = join([grip, spun("#e0a860", (0.017, 0.14), (0.04, 0.36), (0.042, 0.5), (0, 0.52), glow=0.15)])
    return join([_bowl(), *(bat.turned(roll=lean).moved(0.06, y, 0.26) for lean, y in ((24, 0.03), (42, 0.1)))])


def _bowl() -> Mesh:
    profile = (0, 0), (0.13, 0), (0.14, 0.04), (0.26, 0.13), (0.31, 0.27), (0.28, 0.27), (0, 0.2)
    bowl, band = spun("#3468d8", *profile, glow=0.2), spun("#ffffff", (0.292, 0.2), (0.312, 0.25), glow=0.2)
    coils = [
        ring(0.25 - 0.05 * n, 0.045, 0.035, 12).turned(25 * n, 86).moved(z=0.27 + 0.025 * n).painted("#ffd060", 0.2)
        for n in range(5)
    ]
    egg = sphere(0.075, 8).moved(-0.13, -0.1, 0.34).painted("#ffffff", 0.2)
    yolk = sphere(0.045, 8).moved(-0.14, -0.12, 0.385).painted("#ff9820", 0.2)
    greens = [
        sphere(0.035, 6).moved(x, y, 0.35).painted("#48b040") for x, y in ((0.1, -0.1), (-0.1, 0.1), (0.15, -0.03))
    ]
    return join([bowl, band, *coils, egg, yolk, *greens])
