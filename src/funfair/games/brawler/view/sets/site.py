"""Crake Tower: steel blue before dawn, with yellow machines, orange girders and white floodlights."""

from functools import partial

from funfair.art.sets import Builder, Motion, Pattern
from funfair.games.brawler.view.sets import pieces as p
from funfair.games.brawler.view.sets.distance import city
from funfair.games.brawler.view.sets.plan import BAY, HALF, Place, Scenery

YELLOW, ORANGE, CONCRETE, TEAL, FLOOD = "#ffc028", "#e86028", "#a4a8b4", "#288c98", "#fff0c8"


def _ground(colour: str, pattern: Pattern, s: Builder, depth: float) -> None:
    p.ground(s, depth, colour, pattern, 4.5)
    s.lamp((-1, -depth + 0.8, 3.2), "#ffd8a0", 2.8, 7)
    s.box((s.between(-2, 2), -s.between(1, depth - 1), 0), (1.8, 1.1, 0.012), "#78849c", Pattern.LOZENGES)
    _cone(s, s.between(-3, -1), -depth - 0.6)
    for pipe in range(3):
        y, z = -depth - 0.9 - 0.1 * pipe, 0.1 + 0.16 * (pipe % 2)
        s.rod((0.3 + 0.2 * pipe, y, z), (2.7 + 0.2 * pipe, y, z), 0.2, TEAL)


def _cone(s: Builder, x: float, y: float) -> None:
    s.box((x, y, 0), (0.36, 0.36, 0.04), ORANGE)
    s.post((x, y, 0), 0.15, 0.52, ORANGE, 0.15)
    s.post((x, y, 0.22), 0.103, 0.12, "#ffffff", 0.72)


def _floodlight(s: Builder, x: float, y: float) -> None:
    for foot in (-0.4, 0.4):
        s.rod((x + foot, y, 0), (x, y, 1), 0.06, YELLOW)
    s.post((x, y, 1), 0.04, 2.1, YELLOW)
    for side in (-0.24, 0.24):
        s.box((x + side, y, 3), (0.42, 0.2, 0.32), p.IRON)
        s.box((x + side, y - 0.11, 3.04), (0.34, 0.02, 0.24), FLOOD, glow=5)
    p.glow(s, (x, y, 3.15), FLOOD, 3, 0.6)
    p.shaft(s, (x, y - 0.3, 3.2), 3.6, FLOOD, 0.16)
    s.lamp((x, y - 1.4, 2.9), FLOOD, 4, 8)


def _barrier(s: Builder, x: float, y: float) -> None:
    s.box((x, y, 0.6), (2, 0.06, 0.3), YELLOW, Pattern.HAZARD)
    for side in (-0.9, 0.9):
        s.box((x + side, y + 0.05, 0), (0.08, 0.3, 1), CONCRETE)
    with s.moving(Motion.PULSE, (x, y, 1), 0.85, 0.6):
        s.ball((x - 0.9, y, 1.1), 0.1, "#ff9020", glow=5)
        p.glow(s, (x - 0.9, y, 1.1), "#ff9020")
    s.lamp((x - 0.9, y - 0.4, 1.1), "#ff9020", 2.5, 3.5)


def _hoarding(words: str, s: Builder) -> None:
    s.box((0, 1.8, 0), (BAY, 0.1, 2.2), TEAL, Pattern.RIBS)
    s.box((0, 1.75, 2.2), (BAY, 0.16, 0.14), YELLOW, Pattern.HAZARD)
    p.board(s, words, (-0.6, 1.65, 1.5), (3.8, 0.7), "#f0ecdc", "#282c48")
    _barrier(s, -1.5, 0.6)
    _floodlight(s, 2.3, 1)


def _cabin(s: Builder) -> None:
    s.box((-0.4, 2.6, 0.25), (5, 2.2, 2.4), "#d8d0b0", Pattern.RIBS)
    s.box((-0.4, 2.6, 2.65), (5.2, 2.4, 0.14), ORANGE)
    for x in (-2, -0.6):
        p.window(s, (x, 1.48, 1.2), 1, 0.8, "#ffd080", p.IRON, 1.1)
    s.box((1.1, 1.47, 0.3), (0.9, 0.06, 1.9), TEAL)
    s.box((1.1, 1.1, 0), (1.2, 0.7, 0.25), CONCRETE)
    p.board(s, "HARD HATS ON", (-1.3, 1.4, 2.35), (2.2, 0.36), YELLOW, "#202030")
    s.lamp((-1, 0.4, 1.8), "#ffc070", 3, 6)
    _cone(s, 2.6, 0.7)


def _digger(s: Builder) -> None:
    s.box((1, 2, 0), (2.8, 1.6, 0.65), p.IRON, Pattern.RIBS)
    for x in p.spaced(4, 2.8):
        s.ball((1 + x, 1.2, 0.33), (0.27, 0.06, 0.27), CONCRETE)
    s.box((1.3, 2, 0.7), (2.5, 1.5, 0.8), YELLOW)
    s.box((0.6, 1.9, 1.5), (1.15, 1.2, 1.1), YELLOW)
    p.window(s, (0.6, 1.28, 1.6), 0.85, 0.8, "#78c8e8", p.IRON, 0.4)
    s.words("CRAKE", (1.7, 1.23, 1.1), 0.5, "#202030")
    with s.moving(Motion.SWING, (0.1, 2, 1.2), 0.07, 0.12):
        s.rod((0.1, 2, 1.2), (-1.3, 2, 3.2), 0.42, YELLOW)
        s.rod((-1.2, 2, 3.25), (-2.5, 2, 1.6), 0.3, YELLOW)
        s.rod((0, 1.8, 2), (-0.9, 1.8, 2.7), 0.1, "#e0e0f0")
        s.put(s.WEDGE, (-2.5, 2, 1), (0.9, 0.9, 0.8), "#586078")
    s.ball((-2.2, 2.2, 0), (1.5, 1.3, 0.75), "#b88c58", Pattern.GRIT)
    s.lamp((0, 0, 2.6), FLOOD, 3.5, 6.5)


def _stores(s: Builder) -> None:
    s.box((-1.2, 3.2, 0), (4, 2, 2.1), s.pick(ORANGE, TEAL), Pattern.RIBS)
    p.frame(s, (-1.2, 2.2, 0.08), 3.9, 1.95, p.IRON, 2)
    s.box((-2, 1.1, 0.1), (1.2, 0.9, 0.85), "#c06848", Pattern.BRICK)
    p.crates(s, 0, 1.2, "#c09858", "#a87c48")
    for x, z in ((1.75, 0.5), (2.8, 0.5), (2.28, 1.38)):
        s.rod((x, 2, z), (x, 4, z), 1.02, CONCRETE, sides=12)
        s.card(s.stencils.disc, (x, 1.97, z), (0.84, 0.84), "#181c30", 0, 1)
    _floodlight(s, 1.2, 0.8)


def _scaffold(s: Builder) -> None:
    for x in p.spaced(2):
        s.box((x, 3.4, 0), (0.55, 0.55, 7.5), CONCRETE, Pattern.GRIT)
    s.box((0, 3.4, 3.3), (BAY, 0.5, 0.4), ORANGE)
    s.box((s.between(-1, 1), 3.4, 0), (3.2, 0.3, s.between(1, 1.9)), "#c06848", Pattern.BRICK)
    for index, x in enumerate(p.spaced(3)):
        for y in (1.1, 2.3):
            s.post((x - 1.11, y, 0), 0.045, 7, "#c0c8d8")
        s.rod((x - 1.11, 1.1, 2.3 * (index % 2)), (x + 1.11, 1.1, 2.3 * (1 - index % 2)), 0.06, "#c0c8d8")
    for z in (2.3, 4.6):
        s.box((0, 1.7, z), (BAY, 1.3, 0.12), "#c09858", Pattern.PLANKS)
        s.rod((-HALF, 1.1, z + 0.9), (HALF, 1.1, z + 0.9), 0.06, ORANGE)
    with s.moving(Motion.SWING, (1.1, 1, 3.2), 0.03, 0.35):
        p.board(s, "DANGER", (1.1, 1, 2.85), (1.6, 0.55), "#d83030", "#ffffff")
    p.string(s, 0.9, 2.3, ("#ffd080",), 0.06, 6)
    for x in (-1.7, 1.7):
        s.lamp((x, 0.6, 1.8), "#ffc070", 4, 5)
    for spark in range(6):  # someone is welding
        with s.moving(Motion.RISE, (spark, 2.9, 3.3), -2, 0.9):
            s.card(s.stencils.halo, (-1.5 + 0.07 * spark, 2.9, 3.3), (0.16, 0.4), "#a0e0ff", 6)


def _crane(s: Builder) -> None:
    s.box((1.6, 3, 0), (2.6, 2.2, 0.6), CONCRETE, Pattern.GRIT)
    s.box((1.6, 1.88, 0.15), (2.6, 0.04, 0.3), YELLOW, Pattern.HAZARD)
    for y in (2.3, 3.7):
        for x in (0.9, 2.3):
            s.box((x, y, 0.6), (0.16, 0.16, 9), YELLOW)
        for level in range(8):
            s.rod((0.9 + 1.4 * (level % 2), y, 0.6 + level), (2.3 - 1.4 * (level % 2), y, 1.6 + level), 0.1, YELLOW)
    with s.moving(Motion.SWING, (-1.6, 1.6, 9), 0.035, 0.16):
        s.rod((-1.6, 1.6, 9), (-1.6, 1.6, 3.1), 0.05, p.IRON)
        s.box((-1.6, 1.6, 2.9), (0.36, 0.2, 0.45), YELLOW, Pattern.HAZARD)
        for side in (-1.1, 1.1):
            s.rod((-1.6, 1.6, 2.95), (-1.6 + side, 1.6, 2.1), 0.04, p.IRON)
        for z, deep, high in ((1.7, 0.4, 0.06), (1.76, 0.1, 0.3), (2.06, 0.4, 0.06)):
            s.box((-1.6, 1.6, z), (3.6, deep, high), ORANGE)
    s.lamp((0, 0, 2.8), FLOOD, 3.5, 7)


def _edge(s: Builder) -> None:
    p.railing(s, 4.2, 1, YELLOW, 5)
    _barrier(s, 1.6, 0.9)
    _floodlight(s, -0.6, 1.4)
    s.ball((-2.2, 2.4, 0), (1.2, 1, 0.8), "#b88c58", Pattern.GRIT)


_MUD, _SLAB = partial(_ground, "#80684f", Pattern.GRIT), partial(_ground, "#747888", Pattern.PAVING)
SCENERY = Scenery(
    {
        "gate": Place(_MUD, (partial(_hoarding, "CRAKE TOWER"), _cabin, partial(_hoarding, "KEEP OUT"))),
        "yard": Place(_MUD, (_stores, _digger, _stores)),
        "scaffold": Place(partial(_ground, "#a88860", Pattern.PLANKS), (_scaffold,)),
        "crane": Place(_SLAB, (_edge, _crane, _edge)),
    },
    (partial(_hoarding, "HOMES FROM 9 MILLION"), _stores),
    city,
)
