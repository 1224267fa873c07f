"""Crake House on a sunny afternoon: white marble, gold, crimson, clipped green and the blue of the sea."""

import math
from functools import partial

from funfair.art.sets import Builder, Motion, Pattern
from funfair.games.brawler.view.sets import pieces as p
from funfair.games.brawler.view.sets.distance import LOWLAND, hills
from funfair.games.brawler.view.sets.plan import BAY, HALF, Place, Scenery
from funfair.games.brawler.view.sets.weather import Air

MARBLE, GOLD, CRIMSON, HEDGE, SEA = "#e4dccc", "#e8b040", "#a82438", "#3c8440", "#2c88c0"
_WALL = 1.9


def _gravel(s: Builder, depth: float) -> None:
    p.ground(s, depth, "#a89474", Pattern.GRIT, 0.4)
    s.floor((0, 0.4, 0), BAY, 6.5, "#64a440", Pattern.GRASS, cell=0.5)
    s.box((0, 0.4, 0), (BAY, 0.16, 0.07), MARBLE)
    s.box((-0.9, -depth - 0.9, 0), (4, 0.5, 0.3), HEDGE, Pattern.LEAVES)
    p.bush(s, 2.2, -depth - 0.9, 0.33, "#ff4868", "#ffffff")


def _carpeted(colour: str, pattern: Pattern, s: Builder, depth: float) -> None:
    p.ground(s, depth, colour, pattern, _WALL)
    s.floor((0, -depth / 2 - 1.2, 0.004), BAY, 2.4, GOLD)
    s.floor((0, -depth / 2 - 1.08, 0.008), BAY, 2.16, CRIMSON, Pattern.LOZENGES)
    _balustrade(s, -depth - 0.9, 0.42)
    _ceiling(s, -depth - 1, 7.5)


def _ceiling(s: Builder, front: float, back: float) -> None:
    """Coffered, and cut away in front like a doll's house. It glows, since what glows casts no baked shadow."""
    middle, span = (front + back) / 2, back - front
    s.box((0, middle, 7.6), (BAY, span, -0.6), "#d8c8a8", glow=0.5)  # upside down, for an underside
    s.box((0, front, 7.8), (BAY, 0.3, -1.1), MARBLE, Pattern.RIBS, glow=0.8)
    for x in p.spaced(4):
        s.box((x, middle, 7), (0.22, span, -0.2), GOLD, glow=0.45)
    for beam in range(1, round(span / 1.7)):
        s.box((0, front + 1.7 * beam, 7), (BAY, 0.22, -0.22), GOLD, glow=0.4)


def _paved(s: Builder, depth: float) -> None:
    p.ground(s, depth, "#a88068", Pattern.TILES, 2.6)
    p.bush(s, s.between(-2, 2), -depth - 0.95, 0.35, "#ff4868", "#ffe060")


def _balustrade(s: Builder, y: float, height: float) -> None:
    s.box((0, y, height - 0.1), (BAY, 0.26, 0.1), MARBLE)
    for x in p.spaced(18):
        s.post((x, y, 0), 0.1, height - 0.1, MARBLE, 0.45)


def _statue(s: Builder, x: float, y: float, colour: str) -> None:
    """Crake, holding out his hand."""
    s.box((x, y, 0), (0.7, 0.7, 1), MARBLE)
    s.box((x, y, 1), (0.85, 0.85, 0.08), MARBLE)
    s.post((x, y, 1.08), 0.17, 1.15, colour, 1.5)
    s.ball((x, y, 2.38), 0.16, colour)
    s.post((x, y, 2.48), 0.22, 0.03, colour)
    s.post((x, y, 2.5), 0.13, 0.26, colour)
    s.rod((x + 0.2, y, 2.12), (x + 0.65, y - 0.2, 1.95), 0.12, colour)
    s.rod((x - 0.24, y, 2.15), (x - 0.34, y, 1.55), 0.12, colour)


def _topiary(s: Builder) -> None:
    s.box((0, 4.6, 0), (BAY, 0.9, 1.05), HEDGE, Pattern.LEAVES)
    _statue(s, 0, 2.2, GOLD)
    for x in (-2.1, 2.1):
        s.post((x, 1.5, 0), 0.28, 0.5, "#c87048", 1.3)
        for z, radius in ((1, 0.52), (1.75, 0.38), (2.3, 0.25)):
            s.ball((x, 1.5, z), radius, HEDGE, Pattern.LEAVES)
        p.bush(s, 0.5 * x, 3.3, 0.5, "#ff4868", "#ffffff")
    s.ball((HALF, 5.8, 1.9), (0.65, 0.65, 2.4), "#2c6c44", Pattern.LEAVES)


def _fountain(s: Builder) -> None:
    s.post((0, 3, 0), 2.2, 0.45, MARBLE)
    with s.moving(Motion.FLOW, (0, 0, 0), rate=0.03):
        s.post((0, 3, 0.45), 2, 0.01, "#58b8e0")
    for z, radius in ((1, 1.15), (1.9, 0.65)):
        s.post((0, 3, z - 0.7), 0.2, 0.7, MARBLE, 0.7)
        s.post((0, 3, z), radius / 3, 0.25, MARBLE, 3)
        for jet in range(18):
            at = (radius * math.cos(jet * 0.185), 3 - radius * math.sin(jet * 0.185), z + 0.1)
            with s.moving(Motion.RISE, at, -0.7, 1.2):
                s.card(s.stencils.puff, at, (0.12, 0.55), "#d8f4ff", 0.9)
    s.ball((0, 3, 2.45), 0.27, GOLD)
    p.tree(s, -2.9, 5.6, size=0.9)


def _room(paper: str, s: Builder) -> None:
    p.wall(s, _WALL, paper, Pattern.LOZENGES)
    s.box((0, _WALL, 0), (BAY, 0.12, 1), MARBLE)
    for x in (-HALF, HALF):  # the outside, where the house ends
        s.box((x, _WALL + 0.9, 0), (0.3, 2.3, 7.6), MARBLE, Pattern.PAVING)
    s.box((0, _WALL, 3.7), (BAY, 0.3, 0.2), GOLD)
    for x in p.spaced(5):
        p.frame(s, (x, _WALL - 0.02, 0.25), 0.95, 0.5, GOLD, bar=0.035)
    s.post((-HALF, 1.5, 0), 0.3, 7, MARBLE, 0.85)
    s.box((-HALF, 1.5, 0), (0.8, 0.8, 0.3), GOLD)
    with s.moving(Motion.SWING, (0, 0.4, 6), 0.012, 0.25):
        s.rod((0, 0.4, 3.2), (0, 0.4, 7), 0.04, GOLD)
        for arm in range(8):
            at = (0.6 * math.cos(arm * math.pi / 4), 0.4 + 0.6 * math.sin(arm * math.pi / 4), 3.35)
            s.rod((0, 0.4, 3.1), at, 0.05, GOLD)
            s.ball((*at[:2], 3.45), (0.05, 0.05, 0.1), "#ffe0a0", glow=5)
    s.lamp((0, 0, 2.9), "#ffc880", 1.8, 6)


def _windows(s: Builder) -> None:
    _room(CRIMSON, s)
    for x in (-1.5, 1.5):
        p.window(s, (x, _WALL - 0.08, 1.1), 1.3, 2.2, "#c8e8ff", MARBLE, 1.3)
        for side in (-0.85, 0.85):
            s.box((x + side, _WALL - 0.2, 0.1), (0.42, 0.14, 3.4), "#284c8c", Pattern.RIBS)
        p.gleam(s, x, 1.6, "#c8e8ff", 1.5, 0.2)
    p.palm(s, 0, 1.2, GOLD)


def _stairs(s: Builder) -> None:
    for step in range(12):
        y, z = 0.9 + 0.4 * step, 0.2 * step
        s.box((0, y, z), (BAY, 0.42, 0.2), MARBLE)
        s.box((0, y - 0.02, z + 0.01), (3, 0.42, 0.2), CRIMSON)
        for x in (-1.9, 1.9):
            s.post((x, y, z + 0.2), 0.04, 0.8, GOLD)
    for x in (-1.9, 1.9):
        s.rod((x, 0.9, 1), (x, 5.3, 3.2), 0.12, GOLD)
        s.ball((x, 0.9, 1.2), 0.17, "#ffe0a0", glow=2.5)
        s.box((1.7 * x, 4, 0), (0.3, 4, 7), CRIMSON, Pattern.LOZENGES)
    p.wall(s, 5.5, CRIMSON, Pattern.LOZENGES)
    _statue(s, -2.7, 0.9, GOLD)
    s.lamp((0, 2.5, 3.2), "#ffc880", 3, 6)


def _pictures(s: Builder) -> None:
    _room("#2c6c68", s)
    for x in (-1.6, 1.6):
        y = _WALL - 0.06
        s.box((x, y, 1.45), (1.4, 0.04, 1.6), s.pick("#584078", "#c87848", "#4878a8"), Pattern.GRIT)
        p.frame(s, (x, y, 1.45), 1.45, 1.6, GOLD, bar=0.13)
        s.put(s.SPIKE, (x, y - 0.03, 1.45), (0.55, 0.02, 1.2), s.pick("#282038", CRIMSON))
        s.ball((x, y - 0.05, 2.35), (0.22, 0.03, 0.28), "#e8c0a0")
        s.box((x, y - 0.08, 2.55), (0.6, 0.02, 0.05), "#282038")
        s.box((x, y - 0.08, 2.55), (0.36, 0.02, 0.36), "#282038")
        for dx in (-0.08, 0.08):
            s.ball((x + dx, y - 0.09, 2.4), 0.025, "#282038")
        p.board(s, s.pick("PAID", "OVERDUE", "SEIZED"), (x, y - 0.05, 1.18), (0.7, 0.18), GOLD, "#402818")
    s.box((0, 1.3, 0), (0.5, 0.5, 0.9), MARBLE)
    s.ball((0, 1.3, 1.2), (0.25, 0.25, 0.32), "#3868c8", Pattern.CHEQUER, repeats=5)
    s.post((0, 1.3, 1.45), 0.08, 0.22, GOLD, 1.9)


def _terrace(s: Builder) -> None:
    _balustrade(s, 2.5, 0.95)
    s.box((-HALF, 2.5, 0), (0.55, 0.55, 1.1), MARBLE)
    s.post((-HALF, 2.5, 1.1), 0.14, 0.4, GOLD, 2.4)
    s.ball((-HALF, 2.5, 1.65), 0.36, HEDGE, Pattern.LEAVES)


def _tea(s: Builder) -> None:
    _terrace(s)
    s.post((0, 1.3, 0), 0.04, 2.6, MARBLE)
    s.post((0, 1.3, 0.7), 0.65, 0.06, "#ffffff")
    s.ball((0.3, 1.1, 0.86), 0.12, GOLD)
    with s.moving(Motion.SWING, (0, 1.3, 0), 0.01, 0.3):
        s.post((0, 1.3, 2.3), 1.5, 0.12, "#ffffff")
        s.post((0, 1.3, 2.42), 1.5, 0.5, CRIMSON, 0)
    p.bench(s, 1.9, 1.6, MARBLE)
    p.palm(s, -1.9, 1.5, "#c87048")


def _throne(s: Builder) -> None:
    _terrace(s)
    for x in (-2.3, 2.3):
        _statue(s, x, 1.5, GOLD)
    s.box((0, 1.5, 0), (1.3, 1, 1.3), "#485060")
    p.frame(s, (0, 1, 0.2), 0.95, 0.9, GOLD, bar=0.05)
    s.ball((0, 1, 0.65), (0.2, 0.08, 0.2), GOLD)
    for x in (-1.1, -0.85, 0.9, 1.2):
        s.post((x, s.between(0.8, 1.3), 0), 0.13, s.between(0.2, 0.7), "#ffd040")


def _coast(s: Builder, left: float, right: float, _: Air) -> None:
    with s.moving(Motion.FLOW, (0, 0, 0), rate=0.01):
        s.floor(((left + right) / 2, 8, LOWLAND), right - left + 600, 185, SEA, Pattern.WATER)
    hills(s, left, right, "#589868")
    for boat in range(8):
        x, y = left + boat * (right - left) / 7, s.between(70, 120)
        with s.moving(Motion.SLIDE, (x, y, 0), 300, 0.002):
            s.put(s.SPIKE, (x, y, LOWLAND + 0.6), (1.3, 0.1, 4), "#ffffff", glow=1.1)
            s.box((x, y, LOWLAND), (3.4, 1, 0.5), CRIMSON)


SCENERY = Scenery(
    {
        "garden": Place(_gravel, (_topiary, _fountain, _topiary)),
        "hall": Place(partial(_carpeted, "#a8a49c", Pattern.CHEQUER), (_windows, _stairs, _windows)),
        "gallery": Place(partial(_carpeted, "#a87040", Pattern.PLANKS), (_pictures,)),
        "terrace": Place(_paved, (_tea, _throne, _tea)),
    },
    (_topiary, _terrace),
    _coast,
)
