"""The Gilt Lily: plum velvet and gold, under magenta and cyan lights."""

import math
from functools import partial

from funfair.art.colour import linear
from funfair.art.sets import Builder, Motion, Pattern
from funfair.games.brawler.view.sets import pieces as p
from funfair.games.brawler.view.sets.distance import city
from funfair.games.brawler.view.sets.plan import BAY, HALF, Place, Scenery
from funfair.games.brawler.view.sets.weather import Air

PLUM, GOLD, MAGENTA, CYAN, VELVET = "#5c2c78", "#ffc050", "#ff3cb4", "#38e0ff", "#c02850"
_LIGHTS = MAGENTA, CYAN, GOLD, "#9858ff"
_WALL = 2.2


def _floor(colour: str, pattern: Pattern, s: Builder, depth: float) -> None:
    p.ground(s, depth, colour, pattern, _WALL)
    s.lamp((0, -depth / 2 - 0.8, 3), s.pick("#ffb0d8", "#b0c8ff", "#ffd8a0"), 3.2, 6.5)
    y = -depth - 0.8
    for x in p.spaced(3):
        s.post((x, y, 0), 0.035, 0.5, GOLD)
        s.ball((x, y, 0.53), 0.07, GOLD)
        for side in (-1, 1):
            s.rod((x, y, 0.45), (x + side * 0.55, y, 0.3), 0.06, VELVET)
            s.rod((x + side * 0.55, y, 0.3), (x + side * BAY / 6, y, 0.25), 0.06, VELVET)


def _dance_floor(s: Builder, depth: float) -> None:
    p.ground(s, depth, "#201838", Pattern.PLAIN, _WALL)
    for x in p.spaced(7):
        for row in range(round(depth) + 6):
            at = (x, -0.5 - 0.95 * row, 0.008)
            with s.moving(Motion.PULSE, at, 0.7, 0.5):
                s.floor(at, 0.87, 0.87, s.pick(*_LIGHTS, PLUM), cell=1, glow=0.55)
    for x in (-1.7, 1.7):
        s.lamp((x, -depth + 0.5, 0.6), s.pick(MAGENTA, CYAN), 2.5, 5)


def _room(s: Builder, pattern: Pattern = Pattern.LOZENGES) -> None:
    p.wall(s, _WALL, PLUM, pattern)
    s.box((0, _WALL, 0), (BAY, 0.1, 0.9), "#2c1840", Pattern.RIBS)
    _trim(s)


def _trim(s: Builder) -> None:
    s.box((0, _WALL - 0.1, 3.7), (BAY, 0.05, 0.05), CYAN, glow=3)
    s.post((HALF, _WALL - 0.2, 0), 0.26, 7, "#b88838")
    for z in (0.5, 0.65, 3):
        s.post((HALF, _WALL - 0.2, z), 0.28, 0.04, MAGENTA, glow=3)
    s.lamp((HALF, 1, 2), MAGENTA, 2.5, 4.5)


def _doors(s: Builder) -> None:
    _room(s)
    for petal in range(9):
        x, z = (2.3 * way(math.pi * (petal + 0.5) / 9) for way in (math.cos, math.sin))
        with s.moving(Motion.PULSE, (abs(x), 0, 0), 0.6, 0.4):
            s.rod((0.5 * x, 2.1, 0.6 + 0.5 * z), (1.15 * x, 2.1, 0.6 + z), 0.07, GOLD, 2.5)
    for side in (-0.45, 0.45):
        s.box((side, 2, 0), (0.86, 0.14, 2.2), VELVET, Pattern.LOZENGES)
        s.card(s.stencils.disc, (side, 1.9, 1.6), (0.42, 0.42), CYAN, 1.5, 1)
    p.frame(s, (0, 1.95, 0), 1.85, 2.2, GOLD, 2)
    p.neon(s, "The Gilt Lily", (0, 1.8, 3.1), GOLD, 3.8, 0.8)
    p.gleam(s, 0, 1.6, GOLD, 3)
    for x in (-2.6, 2.6):
        p.palm(s, x, 1.2, GOLD)


def _cloakroom(s: Builder) -> None:
    _room(s)
    s.box((0, 2.15, 1), (4.4, 0.05, 1.5), "#ffb078", glow=0.4)
    p.frame(s, (0, 2.05, 1), 4.4, 1.5, GOLD)
    for x in p.spaced(11, 4.1):
        s.post((x, 2.05, s.between(1.1, 1.4)), 0.19, 0.95, s.pick(VELVET, "#e8e0f0", "#3868b0", "#b88838"), 0.55)
    s.box((0, 1.3, 0), (4.6, 0.7, 1), VELVET, Pattern.RIBS)
    s.box((0, 1.3, 1), (4.8, 0.85, 0.07), GOLD)
    p.neon(s, "CLOAKS", (0, 2, 3.05), CYAN, 2.4, 0.55)
    s.lamp((0, 0.2, 1.9), GOLD, 2.5, 4.5)
    p.gleam(s, 0, 1, CYAN, 2)


def _bar(sign: str, light: str, s: Builder) -> None:
    _room(s, Pattern.RIBS)
    s.box((0, 2.15, 1.2), (5.6, 0.05, 1.5), light, Pattern.TILES, 0.4)
    for z in (1.35, 2.05):
        s.box((0, 2.05, z - 0.04), (5.6, 0.25, 0.04), "#ffffff", glow=1.5)
        for x in p.spaced(19, 5.4):
            glass, height = s.pick(GOLD, "#30c070", VELVET, "#203060", "#f0f0ff"), s.between(0.2, 0.34)
            s.post((x, 2.02, z), 0.075, height, glass, glow=0.8)
            s.post((x, 2.02, z + height), 0.035, 0.15, glass, glow=0.5)
    s.box((0, 1.1, 0), (BAY, 0.6, 1.05), "#38205c", Pattern.RIBS)
    s.box((0, 1.05, 1.05), (BAY, 0.8, 0.08), "#e8d8f0")
    s.box((0, 0.7, 0.98), (BAY, 0.03, 0.04), light, glow=4)
    for x in p.spaced(5):
        s.post((x, 0.35, 0), 0.035, 0.68, GOLD)
        s.post((x, 0.35, 0.68), 0.21, 0.12, VELVET)
        s.post((x + 0.3, 0.9, 1.13), 0.015, 0.16, s.pick(*_LIGHTS), 6, glow=1.5)
    p.neon(s, sign, (0, 2, 3.15), light, 3.2)
    s.lamp((0, -0.3, 1.2), light, 3, 5)
    p.gleam(s, 0, 0.7, light, 4.5, 0.2)


def _booths(s: Builder) -> None:
    """Under windows on to the city."""
    s.box((0, _WALL + 0.2, 0), (BAY, 0.4, 1.2), PLUM, Pattern.LOZENGES)
    s.box((0, _WALL + 0.2, 3.6), (BAY, 0.4, 4), PLUM, Pattern.LOZENGES)
    p.frame(s, (0, _WALL, 1.25), BAY, 2.3, "#b88838", 4, 0.07)
    _trim(s)
    for x in p.spaced(2):
        s.box((x, 1.7, 0), (2.7, 0.7, 0.45), VELVET)
        for cushion in p.spaced(6, 2.7):
            s.ball((x + cushion, 2, 0.75), (0.26, 0.18, 0.55), VELVET)
        s.post((x, 0.85, 0), 0.05, 0.7, GOLD)
        s.post((x, 0.85, 0.7), 0.55, 0.05, "#e8d8f0")
        s.post((x, 0.85, 0.75), 0.02, 0.25, GOLD)
        s.post((x, 0.85, 0.98), 0.16, 0.2, "#ffb060", 0.5, glow=3)
        p.glow(s, (x, 0.85, 1.08), "#ffb060", 1.3)
        s.lamp((x, 0.6, 1.5), "#ffb060", 4, 4)
    p.palm(s, 0, 1.6, GOLD)


def _beams(s: Builder) -> None:
    for index, x in enumerate(p.spaced(3)):
        light = _LIGHTS[(index + s.group) % 4]
        with s.moving(Motion.SWING, (x, 0.4, 3.9), 0.5, 0.18):
            s.post((x, 0.4, 3.65), 0.16, 0.35, p.IRON, 0.7)
            p.shaft(s, (x, 0.3, 3.7), 2.2, light, 0.7)
        s.lamp((x, 0, 2.6), light, 2.2, 5)


def _speakers(s: Builder) -> None:
    _room(s, Pattern.RIBS)
    _beams(s)
    for x in (-2.4, 2.4):
        s.box((x, 1.5, 0), (1.2, 1, 2.7), "#38304c")
        for z, size in ((0.6, 0.48), (1.65, 0.42), (2.4, 0.17)):
            s.ball((x, 1, z), (size, 0.03, size), CYAN, glow=1.2)
            s.ball((x, 0.98, z), (0.88 * size, 0.08, 0.88 * size), "#181424")
    for x in p.spaced(5, 3.2):
        p.onlooker(s, (x, s.between(1.3, 1.8), 0.95), s.pick(*_LIGHTS), 1)
    s.box((0, 0.9, 0), (3.6, 0.15, 1.1), "#b88838", Pattern.RIBS)


def _decks(s: Builder) -> None:
    p.wall(s, _WALL, "#201838", Pattern.PLAIN)
    _beams(s)
    for x in p.spaced(18):
        with s.moving(Motion.BOB, (x, 0, 0), 1.3, 0.5):
            for level in range(7):
                s.box((x, 2.15, level * 0.3), (0.29, 0.03, 0.22), (CYAN, MAGENTA, GOLD)[level // 3], glow=0.9)
    s.box((0, 1.3, 0), (BAY, 1.4, 0.5), "#38205c")
    s.box((0, 1, 0.5), (2.8, 0.6, 0.95), "#38304c")
    s.words("VELOUR", (0, 0.68, 1), 0.7, GOLD, 3)
    p.onlooker(s, (0, 1.6, 1.4), "#f0f0ff", 1)
    with s.moving(Motion.TURN, (0, 0.6, 3.2), rate=0.12):
        s.ball((0, 0.6, 3.2), 0.5, "#e0e8ff", Pattern.WINDOWS, 2, repeats=9)
    s.rod((0, 0.6, 3.6), (0, 0.6, 7), 0.03, GOLD)
    p.glow(s, (0, 0.3, 3.2), "#c0d0ff", 3, 0.5)


_CARPET, _MARBLE = partial(_floor, "#982858", Pattern.LOZENGES), partial(_floor, "#9888b8", Pattern.CHEQUER)
_BARS = partial(_bar, "COCKTAILS", CYAN), partial(_bar, "NO TABS", MAGENTA), _booths
_AIR = Air(*(linear(colour, 0.5) for colour in ("#d0b0ff", "#8060d0", "#804880", "#4c3078", "#140c30", "#ff60d0")))
SCENERY = Scenery(
    {
        "lobby": Place(_MARBLE, (_cloakroom, _doors, _booths)),
        "bar": Place(partial(_floor, "#8c5878", Pattern.PLANKS), _BARS),
        "lounge": Place(_CARPET, (_booths, _booths, _doors)),
        "dance-floor": Place(_dance_floor, (_speakers, _decks, _speakers)),
    },
    (_booths, _booths),
    city,
    _AIR,
    GOLD,
)
