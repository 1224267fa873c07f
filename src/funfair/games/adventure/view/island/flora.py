"""What grows. Trees are as tall as asked, and plants are knee high and plainly soft."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.rigs.costume import ball, spike, strand
from funfair.art.shapes import sheet
from funfair.games.adventure.view.forms import (
    around,
    boulder,
    cluster,
    crystal,
    graded,
    mottled,
    swaying,
    turned_up,
    two_faced,
)

_GIRTH = 0.42  # the radius of a trunk, as it is made


def frond(length: float, width: float, rise: float, droop: float, low: str, high: str, steps: int = 3) -> Mesh:
    """A leaf that arches out along Y."""
    along = np.linspace(0, 1, steps + 1)
    half = width * np.sin(np.pi * (0.1 + 0.9 * along))
    spine = np.column_stack([0 * along, length * along, rise * along - droop * along**2])
    leaf = sheet(np.stack([spine - np.outer(half, (1, 0, 0.3)), spine + np.outer(half, (1, 0, -0.3))], axis=1))
    share = np.repeat(along, 2)[:, None]
    leaf.colours[:] = leaf.painted(low).colours * (1 - share) + leaf.painted(high).colours * share
    leaf.colours[:, 3] = 0.18  # the light that comes through it
    return two_faced(swaying(leaf, 0.07 * length * share[:, 0] ** 2))


def mushroom(radius: float, height: float, cap: str, light: str, stalk: float, sides: int = 10) -> Mesh:
    rim = height - 0.42 * radius
    girths = [(1.3, -0.5 / rim), (1.05, 0.08), (0.85, 0.4), (0.72, 0.75), (1.5, 0.72), (0.72, 0.82), (0.9, 1.03)]
    stem = turned_up([(girth * stalk, share * rim) for girth, share in girths], sides - 3)
    dome = [(radius, rim), (0.95 * radius, rim + 0.14 * radius), (0.6 * radius, rim + 0.35 * radius), (0, height)]
    gills = turned_up([(0.1 * radius, rim + 0.1 * radius), (radius, rim)], 2 * sides).painted(light, 0.9)
    gills.colours[:, :3] *= 0.7 + 0.3 * np.cos(sides * np.arctan2(*gills.normals.T[:2]) + 1.5)[:, None]
    spot = boulder(2, 8).scaled(0.11 * radius, 0.11 * radius, 0.04 * radius).turned(roll=31)
    spots = around(spot.moved(0.75 * radius, 0, rim + 0.26 * radius), sides // 2 + 1).painted(light, 1.6)
    return join(
        [
            mottled(graded(stem, "#5a4aa0", "#b8f0d0", (0.05, 0.35)), 0.1),
            mottled(graded(turned_up(dome, sides), cap, "#b45fd6")),
            gills,
            spots,
        ]
    )


def _trunk(radius: float, height: float, low: str, high: str) -> Mesh:
    rings = [(1.3 * radius, -0.6), (radius, 0.5), (0.85 * radius, 0.6 * height), (0.6 * radius, height)]
    return mottled(graded(turned_up(rings, 6), low, high))


def _parasol(radius: float, height: float) -> Mesh:
    outer, inner = frond(3.6, 0.75, 2.6, 3.2, "#a81f4a", "#ff7a52", 4), frond(2.4, 0.55, 3.2, 1.9, "#d8344f", "#ffb86a")
    fruit = around(ball((0.4, 0, -0.25), 0.18, 6).painted("#ffd27a", 1.4), 3)
    crown = join([around(outer, 8), around(inner, 5, 20), fruit]).moved(z=height)
    steps = np.linspace(0, 1, 7).tolist()
    scales = [(radius * (1.15 - 0.6 * at) * flare, at * height - 0.3) for at in steps for flare in (1.0, 0.78)]
    trunk = mottled(graded(turned_up([*scales, (0, height)], 6), "#7a4a62", "#e0b088"))
    palm = join([trunk, crown])
    palm.points[:, 0] += 0.05 * (palm.points[:, 2].clip(1.5, height) - 1.5) ** 2  # it leans only above head height
    return palm


def _toadstool(radius: float, height: float) -> Mesh:
    return mushroom(0.42 * height, height + 0.5, "#3a3aa8", "#7dffc0", radius)


def _prism_tree(radius: float, height: float) -> Mesh:
    fork = 0.62 * height
    bough = strand([(0, 0, fork - 0.3), (1, 0, fork + 0.6), (1.5, 0, fork + 1.6)], (0.25, 0.16, 0.1)).painted("#9a8ac8")
    bloom = cluster(1.7, "#c03ac8", "#ffc4f0", 4, 0.7).turned(roll=25).moved(1.45, 0, fork + 1.4)
    top = cluster(2.3, "#4a78e0", "#c8f4ff", 4, 0.7).moved(z=height - 0.2)
    return join([_trunk(radius, height, "#3a2f70", "#a898d0"), around(join([bough, bloom]), 3), top])


def _thorn(radius: float, height: float) -> Mesh:
    parts = [_trunk(radius, height, "#2a2230", "#4a3440")]
    for number, (out, up, size) in enumerate(((0, 1, 1.9), (2, 0.82, 1.5), (1.8, 0.68, 1.3), (1.5, 0.9, 1.2))):
        pad = graded(boulder(number, 14).scaled(size, size, 0.38 * size), "#a82a1e", "#ffa03a", (0.5, 0.15))
        bough = spike((0, 0, 0.5 * height), (out, 0, up * height), 0.22, 4, 0.08).painted("#3a2a38")
        parts.append(join([bough, mottled(pad).moved(out, 0, up * height + 0.2)]).turned(125 * number))
    return join(parts)


_TREES: dict[str, Callable[[float, float], Mesh]] = {"fen": _toadstool, "steps": _prism_tree, "court": _thorn}


def tree(region: str, radius: float, height: float) -> Mesh:
    metres = max(round(height), 2)
    return _species(region, metres).scaled(radius / _GIRTH, radius / _GIRTH, height / metres)


@lru_cache(64)
def _species(region: str, metres: int) -> Mesh:
    return _TREES.get(region, _parasol)(_GIRTH, metres)


def _fern(low: str, high: str, size: float = 1.0) -> Mesh:
    return around(frond(0.95 * size, 0.15 * size, 1.5 * size, 1.1 * size, low, high), 6)


def _bulbs(stalk: str, light: str, height: float, glow: float) -> Mesh:
    """Three stalks, each with a bud."""
    bud = turned_up([(0, -0.1), (0.085, 0), (0, 0.13)], 4).painted(light, glow)
    one = join([turned_up([(0.018, 0), (0.01, height)], 3).painted(stalk), bud.moved(z=height)]).turned(pitch=13)
    return swaying(join(one.scaled(1 - 0.17 * n).turned(120 * n) for n in range(3)), 0.12 * height)


def _pebbles(colour: str) -> Mesh:
    stones = (
        boulder(n, 8).scaled(0.22 - 0.06 * n, 0.2 - 0.05 * n, 0.1).moved(0.3 * n, 0.2 * math.sin(3 * n))
        for n in range(2)
    )
    return join(stones).painted(colour)


@cache
def plants(region: str) -> tuple[tuple[Mesh, float], ...]:
    """Each kind, and how many grow on a hundred square metres."""
    if region == "fen":
        return (
            (_fern("#124a68", "#3ee0b0", 1.2), 2.2),
            (_bulbs("#1f6a70", "#b6ff3a", 1.25, 2.4), 2.6),
            (_bulbs("#1f6a70", "#ff7ad0", 0.5, 0.8), 1.5),
        )
    if region == "steps":
        chips = join(crystal(0.06, 0.3 - 0.07 * n, "#4a78e0", "#d4f8ff", 1.2, 4).turned(130 * n, 22) for n in range(3))
        return (_fern("#4a2a98", "#ff9ae0"), 1.5), (chips, 2.0), (_bulbs("#6a48c0", "#bff0ff", 0.8, 1.5), 2.2)
    if region == "court":
        return (
            (_fern("#4a1c28", "#ff7a3a", 0.85), 1.5),
            (_bulbs("#3a2230", "#ffb02e", 0.7, 2.2), 1.5),
            (_pebbles("#b98a56"), 1.2),
        )
    if region == "light":
        return ((_bulbs("#2f6a8a", "#ffffff", 0.55, 0.6), 4.0),)
    return (
        (_fern("#1f6a62", "#6fd0a0"), 1.3),
        (_bulbs("#6a8a34", "#ff5f6a", 0.65, 0.5), 3.6),
        (_pebbles("#c8a890"), 0.6),
    )


def meadow(blades: int, side: float) -> Mesh:
    """For the material GRASS. Blades come in tufts, which are coarser in a wider patch."""
    rng = np.random.default_rng(blades)
    roots = (rng.random((blades // 4, 1, 2)) + rng.normal(0, 0.07 / side, (blades // 4, 4, 2))).reshape(-1, 2)
    count = len(roots)
    turns, heights = rng.uniform(0, math.tau, count), rng.uniform(0.22, 0.55, count)
    across = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]) * (0.04 + side / 900)
    tips = np.column_stack([rng.normal(0, 0.13, (count, 2)), heights])
    grass = Mesh.of(np.stack([-across, across, tips], axis=1), np.arange(3 * count), np.tile((0, 0, 1), (3 * count, 1)))
    grass.colours[:, :3] = (np.array([0.6, 0.6, 1.9]) * rng.uniform(0.85, 1.15, (count, 1))).reshape(-1, 1)
    return grass.mapped(np.repeat(roots[:, 0], 3), np.repeat(roots[:, 1], 3), round(side))
