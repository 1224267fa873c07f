"""What lies beyond reach: stacks in the sea, rocks that float, and a second moon."""

import math

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import sphere
from funfair.games.adventure.view.forms import boulder, cluster, graded, mottled, topped, turned_up
from funfair.games.adventure.view.island.flora import tree
from funfair.games.adventure.view.island.palettes import PALETTES, Palette
from funfair.view import Material

# It is added to the sky, so that its dark side is the sky's own colour.
MOON = Material(
    lit=False,
    blend="light",
    surface="""
        float seas = 0.8 + 0.2 * sin(9.0 * normal.x + 3.0 * sin(7.0 * normal.z)) * sin(8.0 * normal.y);
        albedo *= smoothstep(0.0, 0.6, dot(normal, SUN.xyz)) * seas * inversesqrt(air.a);
    """,
)
FAR_OFF = Material(gloss=0.0, rim=0.4)


def moon() -> Mesh:
    return sphere(52, 20).moved(1050, -250, 480).painted("#e6f0ff")


def floating(radius: float, seed: int, palette: Palette) -> Mesh:
    """A lawn at Z = 0, on a root of rock and crystal."""
    rings = [(0, -1.5), (0.3, -0.95), (0.55, -0.75), (0.72, -0.36), (1, -0.14), (1.03, -0.1), (0.95, 0), (0, 0)]
    rock = turned_up(rings, 9, smooth=True)
    rock.points[:] += (
        np.random.default_rng(seed).uniform(-0.1, 0.1, (len(rock.points), 1)) * rock.points * (1.6, 1.6, 1)
    )
    rock = topped(mottled(graded(rock.faceted(), "#8a6ab8", palette.rock, (0.5, 0.1)), 0.25), palette.grass, 0.3)
    return join([rock, cluster(0.9, "#8a24b8", "#ffb4f0", 4).turned(roll=165).moved(0.3, 0, -0.6)]).scaled(radius)


def offshore(reach: float) -> Mesh:
    """All of it is more than `reach` metres from the origin."""
    rng, parts = np.random.default_rng(4), []
    for number in range(30):
        region = list(PALETTES)[number % 4]
        palette, size = PALETTES[region], rng.uniform(7, 18)
        out = reach + size + rng.uniform(0, 90 if number % 3 == 1 else 380)
        rock = boulder(number % 5, 30)
        if number % 3 == 1:
            crown = join(
                [
                    tree(region, 0.5, 6).scaled(size / 6).moved(0.3 * size),
                    tree(region, 0.5, 4).scaled(size / 7).moved(-0.4 * size, 0.3 * size),
                ]
            )
            isle = join([floating(size, number, palette), crown])
            isle = isle.moved(z=rng.uniform(40, 95))
        else:
            size *= out / 260
            crags = (
                rock.scaled(size * k, size * k, size * k * rng.uniform(1.5, 3)).moved(3 * size * (1 - k))
                for k in (1, 0.7, 0.45)
            )
            isle = topped(mottled(join(crags).painted(palette.rock)), palette.grass, 0.6)
        parts.append(isle.turned(rng.uniform(0, 360)).moved(out).turned(math.degrees(2.39996 * number)))
    return join(parts)
