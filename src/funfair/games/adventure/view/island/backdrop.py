"""What lies beyond reach: stacks in the sea, rocks that float, and a second moon."""

import math

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import sphere
from funfair.games.adventure.view.forms import boulder, cluster, graded, mottled, topped
from funfair.games.adventure.view.island.flora import tree
from funfair.games.adventure.view.island.palettes import PALETTES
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
    return sphere(52, 20).moved(250, -1050, 480).painted("#e6f0ff")


def offshore(reach: float) -> Mesh:
    """All of it is more than `reach` metres from the origin."""
    rng, parts = np.random.default_rng(4), []
    for number in range(30):
        region = list(PALETTES)[number % 4]
        palette, size = PALETTES[region], rng.uniform(7, 18)
        out = reach + size + rng.uniform(0, 90 if number % 2 else 380)
        rock = boulder(number % 5, 30)
        if number % 2:
            rock = rock.scaled(size, size, 1.3 * size)
            rock.points[:, 2] = rock.points[:, 2].clip(max=0.2 * size)
            crown = [tree(region, 0.5, 6).scaled(size / 7).moved(0.3 * size, 0, 0.2 * size)]
            crown.append(cluster(0.6 * size, "#8a24b8", "#ffb4f0", 3).moved(-0.35 * size, 0, 0.15 * size))
            isle = join([topped(mottled(graded(rock.faceted(), "#4a3a68", palette.rock)), palette.grass), *crown])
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
