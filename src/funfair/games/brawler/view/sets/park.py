"""Heron Park at sunrise: green, peach, blossom pink and a turquoise pond."""

import math
from functools import partial
from itertools import pairwise

from funfair.art.sets import Builder, Motion, Pattern
from funfair.games.brawler.view.sets import pieces as p
from funfair.games.brawler.view.sets.distance import city, woods
from funfair.games.brawler.view.sets.plan import BAY, Place, Scenery
from funfair.games.brawler.view.sets.weather import Air

LAWN, STONE, WATER, WHITE, COPPER = "#6ca848", "#d0bca8", "#48a8b8", "#f8f0e8", "#48a890"
BLOSSOM, AUTUMN = ("#ffa8c8", "#ffc0d4", "#f890b8"), ("#f0a038", "#e07830", "#d8b840")
_BLOOMS = "#ff6890", "#ffe060", "#ffffff"


def _path(colour: str, pattern: Pattern, s: Builder, depth: float) -> None:
    s.floor((0, -depth + 0.3, 0), BAY, depth - 0.5, colour, pattern)
    s.floor((0, -0.2, 0), BAY, 1.7, LAWN, Pattern.GRASS)
    s.floor((0, -depth - 2.5, 0), BAY, 2.8, LAWN, Pattern.GRASS)
    s.floor((0, -depth - 14.5, 0), BAY, 12, LAWN, Pattern.GRASS, cell=1.2)
    for y in (-depth + 0.3, -0.2):
        s.box((0, y, 0), (BAY, 0.14, 0.03), STONE, Pattern.BRICK)
    p.bush(s, s.between(-2.5, 2.5), -depth - 0.95, 0.36, *_BLOOMS)
    for _ in range(14):
        x, y = s.between(-3.3, 3.3), -depth - s.between(0, 1.6)
        with s.moving(Motion.SWING, (x, y, 0), 0.15, 0.4):
            s.post((x, y, 0), 0.03, 0.2, p.GREENS[0], 0.2)
            s.ball((x, y, 0.2), 0.045, s.pick(*_BLOOMS))
        at = (s.between(-3.3, 3.3), -s.between(0, depth), 0.01)
        s.card(s.stencils.disc, at, (0.14, 0.09), s.pick(*BLOSSOM, *AUTUMN), 0, 1, flat=True)


def _lawn(s: Builder) -> None:
    s.floor((0, 1.5, 0), BAY, 7, LAWN, Pattern.GRASS, cell=0.5)


def _trees(leaves: tuple[str, ...], s: Builder) -> None:
    _lawn(s)
    p.tree(s, s.between(-2.4, -1), s.between(1.6, 2.4), leaves)
    p.tree(s, s.between(1, 2.6), s.between(5, 7), p.GREENS, 0.85)
    p.bush(s, s.between(-3, 0), 5.5, 0.8)
    p.bush(s, 2.6, 2.4, 0.6, *_BLOOMS)
    p.bench(s, 0.8, 0.9, "#c07848")
    for _ in range(7):
        at = (s.between(-3, 1), s.between(0, 1.5), 2.8)
        with s.moving(Motion.RISE, at, -2.8, 0.14):
            s.card(s.stencils.disc, at, (0.11, 0.07), leaves[0], 0.9, 1)


def _fence(s: Builder) -> None:
    _trees(AUTUMN, s)
    s.box((0, 3.6, 0), (BAY, 0.3, 0.4), STONE, Pattern.BRICK)
    p.railing(s, 3.6, 1.3, z=0.4)
    p.street_lamp(s, -3, 0.6, strength=1.5)


def _gates(s: Builder) -> None:
    _lawn(s)
    s.floor((0, -0.2, 0.02), 3, 8.6, "#d8b890", Pattern.GRIT)
    for x in (-2.0, 2.0):
        s.box((x, 1.8, 0), (0.8, 0.8, 2.6), "#c87858", Pattern.BRICK)
        s.box((x, 1.8, 2.6), (1, 1, 0.16), STONE)
        s.ball((x, 1.8, 3.02), 0.28, STONE)
        p.bush(s, 1.45 * x, 1.6, 0.5, *_BLOOMS)
    for x in p.spaced(13, 3.2):
        s.post((x, 1.8, 0), 0.03, 2.5 - 0.15 * x * x, p.IRON, 0.6)
        s.ball((x, 1.8, 2.5 - 0.15 * x * x), 0.05, "#ffc850")
    for z in (0.3, 1.7):
        s.box((0, 1.8, z), (3.2, 0.05, 0.06), p.IRON)
    p.board(s, "HERON PARK", (0, 1.7, 2.9), (3, 0.5), "#286850", "#ffe8a0")


def _pond(s: Builder) -> None:
    with s.moving(Motion.FLOW, (0, 0, 0), rate=0.015):
        s.floor((0, 1.5, -0.1), BAY, 9.5, WATER, Pattern.WATER, cell=0.8)
    for x in p.spaced(9):
        s.ball((x, 1.5, 0), (0.45, 0.3, s.between(0.12, 0.25)), s.pick(STONE, "#a09898"), Pattern.GRIT)
        s.post((x, s.between(2.4, 6), -0.1), s.between(0.15, 0.3), 0.02, p.GREENS[1])
    p.bush(s, s.between(-2, 2), 11, 0.9)
    bank = s.between(-2.5, 2.5)
    for _ in range(12):
        x, y, height = bank + s.between(-0.5, 0.5), s.between(1.8, 2.3), s.between(0.7, 1.3)
        with s.moving(Motion.SWING, (x, y, 0), 0.07, 0.3):
            s.post((x, y, -0.1), 0.025, height, p.GREENS[1], 0.4)
            s.ball((x, y, height - 0.1), (0.04, 0.04, 0.12), "#784830")
    x, y = s.between(-2, 2), s.between(3, 5)
    with s.moving(Motion.BOB, (x, y, 0), 0.03, 0.3):
        s.ball((x, y, 0), (0.26, 0.15, 0.14), WHITE)
        s.ball((x + 0.2, y, 0.2), 0.09, "#288858")
        s.ball((x + 0.31, y, 0.19), (0.07, 0.04, 0.025), "#ffb030")


def _heron(s: Builder) -> None:
    _pond(s)
    s.post((0, 4.5, -0.1), 0.5, 0.6, STONE, 0.7)
    s.post((0, 4.5, 0.5), 0.4, 0.25, STONE, 2.6)
    s.rod((0, 4.5, 0.7), (0, 4.5, 1.6), 0.07, COPPER)
    s.ball((-0.1, 4.5, 1.75), (0.55, 0.25, 0.28), COPPER)
    for start, end, thickness in (((0.3, 1.8), (0.2, 2.3), 0.15), ((0.2, 2.3), (0.4, 2.6), 0.13)):
        s.rod((start[0], 4.5, start[1]), (end[0], 4.5, end[1]), thickness, COPPER)
    s.ball((0.62, 4.5, 2.62), (0.36, 0.06, 0.07), COPPER)
    for x in p.spaced(12, 2):
        with s.moving(Motion.RISE, (x, 3.6, 0.7), -0.8, 1.1):
            s.card(s.stencils.puff, (x, 3.5, 0.65), (0.14, 0.5), "#d8f8ff", 0.9)


def _bandstand(s: Builder) -> None:
    _lawn(s)
    s.post((0, 3.6, 0), 2.7, 0.55, "#c87858")
    s.post((0, 3.6, 0.55), 2.8, 0.08, WHITE)
    s.box((0, 0.8, 0), (1.6, 0.6, 0.28), STONE)
    corners = [
        (2.45 * math.sin((n + 0.5) * math.pi / 4), 3.6 - 2.45 * math.cos((n + 0.5) * math.pi / 4)) for n in range(8)
    ]
    for start, end in pairwise(corners):
        for z in (0.9, 1.3):
            s.rod((*start, z), (*end, z), 0.07, COPPER)
    for x, y in corners:
        s.post((x, y, 0.6), 0.08, 2.3, WHITE)
    s.post((0, 3.6, 2.85), 2.8, 0.2, WHITE)
    s.post((0, 3.6, 3.05), 3.1, 1.3, COPPER, 0.05)
    s.post((0.5, 3.6, 0.63), 0.4, 0.5, "#d84848")
    p.string(s, 0.6, 3.05, (*_BLOOMS, WATER), 0.15, 0)
    s.lamp((0, 3, 2.3), "#ffd090", 3, 4)


def _distance(s: Builder, left: float, right: float, air: Air) -> None:
    woods(s, left, right, 13, *p.GREENS, AUTUMN[0])
    city(s, left, right, air)


_GRAVEL, _FLAGS = partial(_path, "#a89474", Pattern.GRIT), partial(_path, "#98908c", Pattern.PAVING)
_CHERRIES, _MAPLES = partial(_trees, BLOSSOM), partial(_trees, AUTUMN)
SCENERY = Scenery(
    {
        "gates": Place(_FLAGS, (_fence, _gates, _fence)),
        "pond": Place(partial(_path, "#98785c", Pattern.PLANKS), (_pond, _heron, _pond)),
        "bandstand": Place(_FLAGS, (_MAPLES, _bandstand, partial(_trees, p.GREENS))),
        "grove": Place(_GRAVEL, (_CHERRIES,)),
    },
    (_fence, _CHERRIES),
    _distance,
)
