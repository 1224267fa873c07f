"""Pines, bushes and boulders. They share their corners, since the land's material shades every facet flat."""

from functools import cache

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.scatter import scatter
from funfair.art.shapes import rock
from funfair.base.arrays import Floats, Records
from funfair.games.drive.view.props import Props

PLAIN = 1  # the pattern of what keeps its own colour, however steep it is
_NEEDLES = np.array([linear(code) for code in ("#27543f", "#356a42", "#4d7a3c", "#2b5f52", "#79853a")])
_STONE = np.array(linear("#7d736c"))
_LEAVES = np.array([linear(code) for code in ("#55762f", "#7d8a34", "#9a8a30", "#436b3c")])


class Flora:
    def __init__(self) -> None:
        props = Props([np.full((1, 1, 3), 255, np.uint8)] * (PLAIN + 1), PLAIN)
        self._own_tree = props.own("tree", _pine(1))
        self._bush = props.own("bush", _lump(1, 12)) or _lump(1, 12)
        self._rock = props.own("rock", _lump(4, 14)) or _lump(4, 14)
        self.images = props.images if props.textured else ()

    def pines(self, trees: Records, tiers: int, stoutness: float = 1.0, *, near: bool = False) -> Mesh:
        """Rows of `systems.terrain.TREE`, with fewer tiers of branches the further off they are."""
        variety, height = trees["variety"], trees["height"]
        girth = stoutness * height * (0.85 + 0.3 * (variety * 7 % 1))
        tints = _NEEDLES[(variety * 31 % 1 * 4.3).astype(int)] * (0.8 + 0.4 * (variety * 13 % 1))[:, None]
        places = np.column_stack([trees["x"], trees["y"], trees["z"]])
        tree = self._own_tree if near and self._own_tree else _pine(tiers)
        return scatter(tree, places, 40 * variety, np.column_stack([girth, girth, height]), tints)

    def bushes(self, places: Floats, rng: np.random.Generator) -> Mesh:
        sizes = rng.uniform(0.5, 1.3, (len(places), 1)) * (1.25, 1, 0.7)
        return scatter(self._bush, places, rng.uniform(0, 7, len(places)), sizes, rng.choice(_LEAVES, len(places)))

    def stones(self, rows: Records) -> Mesh:
        """Boulders that the car can hit, at their true size."""
        places, tints = (
            np.column_stack([rows["x"], rows["y"], rows["z"]]),
            _STONE * (0.6 + 0.5 * rows["variety"])[:, None],
        )
        sizes = 1.15 * np.column_stack([rows["radius"], rows["radius"], rows["height"]])
        return scatter(self._rock, places, 40 * rows["variety"], sizes, tints)

    def boulders(self, places: Floats, sizes: Floats, rng: np.random.Generator) -> Mesh:
        stretched = sizes[:, None] * rng.uniform((0.7, 0.7, 0.6), (1.2, 1.2, 1.5), (len(places), 3))
        tints = _STONE * rng.uniform(0.6, 1.1, (len(places), 1))
        return scatter(self._rock, places, rng.uniform(0, 7, len(places)), stretched, tints)


@cache
def _lump(seed: int, corners: int) -> Mesh:
    faceted = rock(seed, corners)
    points, index = np.unique(faceted.points, axis=0, return_inverse=True)
    return Mesh.of(points, index.ravel()[faceted.triangles]).mapped(0, 0, PLAIN)


@cache
def _pine(tiers: int) -> Mesh:
    """One metre tall."""
    if tiers == 1:
        return _cone(0.23, -0.05, 1.0, 4)
    lows = np.linspace(0.17, 0.78 - 0.5 / tiers, tiers)
    parts = [
        _cone(0.29 * (1 - low), low, min(low + 0.2 + 0.8 / tiers, 1), 8 if tiers > 3 else 3 + tiers).turned(50 * index)
        for index, low in enumerate(lows)
    ]
    return join([*parts, _cone(0.03, -0.2, 0.7, 4 if tiers > 2 else 3).painted("#5a4030")])


def _cone(radius: float, low: float, high: float, sides: int) -> Mesh:
    """With eight sides, its hem is ragged. The hem is darker than the tip, as if in the shade of the boughs."""
    angles, ragged = np.arange(sides) * 2 * np.pi / sides, (np.arange(sides) % 2) * (sides == 8)
    reach = radius * (1.1 - 0.3 * ragged)
    hem = np.column_stack([reach * np.cos(angles), reach * np.sin(angles), low + 0.04 * ragged])
    cone = Mesh.of([*hem, (0, 0, high)], [(side, (side + 1) % sides, sides) for side in range(sides)])
    cone.colours[:, :3] *= np.r_[1.1 - 0.4 * ragged, 0.75 if sides == 8 else 1.2][:, None]
    return cone.mapped(0, 0, PLAIN)
