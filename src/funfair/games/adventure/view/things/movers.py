"""Doors and platforms. Their runes shine while they have power."""

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import box, ring
from funfair.games.adventure.view.forms import BRASS, block, coursed, crystal, hoop
from funfair.games.adventure.view.island.masonry import dressed
from funfair.games.adventure.view.things.models import live
from funfair.systems.character import Solid


def mover(solid: Solid, region: str) -> Mesh:
    width, depth, height = solid.size
    if solid.shape == "box" and height > 1.2 * min(width, depth):
        return _door(max(width, depth), min(width, depth), height).turned(90 * (depth > width))
    radius = 0.3 * min(width, depth)
    keel = live(crystal(0.6 * radius, 1.3 * radius, "#ffffff", "#ffffff").scaled(1, 1, -1), glow=1.2)
    return join([dressed(solid, region, 0), keel, live(hoop(radius, 0.14, 0.05).moved(z=height))])


def _door(width: float, depth: float, height: float) -> Mesh:
    radius, middle = min(0.25 * width, 0.22 * height), min(0.55 * height, 2.4)
    rune = join([ring(radius, 0.14, depth + 0.1, 16), box(0.5 * radius, depth + 0.1, 0.5 * radius).turned(roll=45)])
    seam = block(0.1, depth + 0.06, middle - radius)
    bands = join(block(width + 0.02, depth + 0.08, 0.22).moved(z=z) for z in (0.15, height - 0.4)).painted(BRASS)
    leaf = coursed(block(width, depth, height, 0.05).painted("#36506a"), width / 2, height / 3)
    return join([leaf, bands, live(join([rune.moved(z=middle), seam]))])
