"""The stage map: the city as a model, with a landmark for each stage and a road through them all."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from funfair.art.cache import cached_file
from funfair.art.sets import BakedSet, Builder, Daylight, Motion, Pattern, bake
from funfair.games.brawler.stages import Stage
from funfair.games.brawler.view.sets import pieces as p
from funfair.games.brawler.view.sets.weather import air_at

AIR = air_at(16.2)
WIDTH, DEPTH = 20.0, 10.0


def spot_of(stage: Stage) -> tuple[float, float]:
    return (stage.map[0] - 0.5) * WIDTH, stage.map[1] * DEPTH


def baked_map(stages: Sequence[Stage]) -> BakedSet:
    return BakedSet.load(cached_file(".npz", _map, tuple((stage.scenery, *spot_of(stage)) for stage in stages)))


def _streets(s: Builder) -> None:
    for x, colour in zip(p.spaced(3, 1.8), ("#c86050", "#3878c8", "#d8a050"), strict=True):
        s.box((x, 0, 0), (0.56, 0.7, height := s.between(0.7, 1.1)), colour)
        s.put(s.WEDGE, (x, 0, height), (0.62, 0.8, 0.3), "#584868")
        s.box((x, -0.36, 0.1), (0.4, 0.02, 0.3), "#ffd080", glow=1.6)


def _disco(s: Builder) -> None:
    s.post((0, 0, 0), 0.8, 0.7, "#7838a0")
    s.post((0, 0, 0.45), 0.82, 0.08, "#ff3cb4", glow=3)
    with s.moving(Motion.TURN, (0, 0, 0)):
        s.ball((0, 0, 1.05), 0.4, "#e0e8ff", Pattern.WINDOWS, 2, repeats=10)


def _site(s: Builder) -> None:
    for level in range(4):
        s.box((-0.3, 0, 0.25 + level * 0.33), (1, 0.9, 0.07), "#e86028")
    s.box((-0.3, 0, 0), (0.7, 0.6, 1.2), "#a4a8b4")
    s.post((0.6, 0, 0), 0.07, 1.9, "#ffc028")
    with s.moving(Motion.TURN, (0.6, 0, 0), rate=0.05):
        s.rod((-0.7, 0, 1.8), (1, 0, 1.8), 0.12, "#ffc028")


def _park(s: Builder) -> None:
    s.post((0, 0, 0), 0.7, 0.04, "#48b8d8")
    for turn in range(5):
        p.tree(s, math.cos(turn * 0.8), 0.8 * math.sin(turn * 0.8), ("#ffa8c8",) if turn % 2 else p.GREENS, 0.25)


def _stadium(s: Builder) -> None:
    s.post((0, 0, 0), 0.85, 0.5, "#f0f0f0", 1.25)
    s.post((0, 0, 0.5), 0.95, 0.01, "#2c64c8")
    s.post((0, 0, 0.51), 0.7, 0.01, "#c05840")
    s.box((0, 0, 0.52), (0.95, 0.65, 0.01), "#5cac40")


def _laboratory(s: Builder) -> None:
    s.ball((0, 0, 0), (1.2, 0.9, 0.35), "#687078", Pattern.GRIT)
    s.box((0, 0, 0.2), (1.2, 0.7, 0.7), "#8c9ca4", Pattern.BRICK)
    s.post((0, 0, 0.9), 0.22, 0.4, "#68ff48", glow=1.6)
    for x in (-0.65, 0.65):
        s.post((x, -0.2, 0), 0.2, 1.25, "#687884")


def _mansion(s: Builder) -> None:
    s.box((0, 0, 0), (1.9, 0.7, 0.8), "#f0e8d8")
    s.put(s.WEDGE, (0, 0, 0.8), (2, 0.85, 0.3), "#a82438")
    s.ball((0, 0, 1.1), 0.34, "#ffc040")
    for x in p.spaced(6, 1.7):
        s.post((x, -0.45, 0), 0.05, 0.8, "#ffffff")


_LANDMARKS: dict[str, Callable[[Builder], None]] = {
    make.__name__[1:]: make for make in (_streets, _disco, _site, _park, _stadium, _laboratory, _mansion)
}


def _map(stops: tuple[tuple[str, float, float], ...]) -> bytes:
    s, spots = Builder(3), np.array([stop[1:] for stop in stops])
    with s.moving(Motion.FLOW, (0, 0, 0), rate=0.01):
        s.floor((0, -30, -0.3), 500, 220, "#2878b0", Pattern.WATER)
    for x in p.spaced(15, WIDTH + 3):
        for y in (0.3, DEPTH - 0.3):  # a ragged shore
            size = s.between(1, 1.7)
            s.post((x, y, -0.3), size + 0.55, 0.24, "#e0c48c", 0.85)
            s.post((x, y, -0.1), size, 0.09, "#6c9c50")
        s.ball((x, DEPTH + 0.4, 0), (1.3, 0.8, s.between(0.3, 1.1)), "#5c9058", Pattern.LEAVES)
    for x in p.spaced(4, WIDTH + 2):
        for y in (-0.4, DEPTH / 2):
            s.floor((x, y, 0), 5.5, DEPTH / 2 + 0.4, "#74a858", Pattern.GRASS, cell=0.23)
    road = np.vstack([spots, *(np.linspace(a, b, int(math.dist(a, b) / 0.1) + 2) for a, b in pairwise(spots))])
    for index, (x, y) in enumerate(road.tolist()):
        s.post((x, y, 0), 0.26, 0.02, "#50506c")
        if index % 5 == 0:
            s.post((x, y, 0.02), 0.06, 0.02, "#ffe080", glow=1.5)
    kept_clear = np.vstack([road, *(spots + offset for offset in ((-0.6, 1.2), (0.6, 1.2), (0, -0.5)))])
    for x in p.spaced(26, WIDTH + 1):
        for y in np.arange(0.1, DEPTH + 0.2, 0.8).tolist():
            if np.hypot(*(kept_clear - (x, y)).T).min() < 0.95 or s.rng.random() < 0.25:
                continue
            if s.rng.random() < 0.4 + x / 40:
                s.ball((x + s.between(-0.2, 0.2), y, 0.15), s.between(0.2, 0.3), s.pick(*p.GREENS))
            else:
                s.box((x, y, 0), (0.42, 0.42, height := s.between(0.15, 0.4)), s.pick("#e8dcc8", "#d8c0a8", "#b8c4d8"))
                s.put(s.WEDGE, (x, y, height), (0.48, 0.48, 0.12), s.pick("#a86858", "#687090"))
    for scenery, x, y in stops:
        s.post((x, y, 0), 0.55, 0.05, "#fff0d0")
        s.origin[:] = x, y + 1.25, 0
        _LANDMARKS[scenery](s)
        s.origin[:] = 0
    return bake(s, Daylight(AIR.sun, AIR.sunlight, AIR.above, AIR.below, DEPTH, 90)).packed()
