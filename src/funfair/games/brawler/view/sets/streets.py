"""Lantern Street: brick, wet cobbles, amber lamps, and neon in pink and blue."""

from functools import partial

from funfair.art.sets import Builder, Motion, Pattern
from funfair.games.brawler.view.sets import pieces as p
from funfair.games.brawler.view.sets.distance import city
from funfair.games.brawler.view.sets.plan import BAY, HALF, Place, Scenery

AMBER, PINK, BLUE, JADE, RED = "#ffb860", "#ff4fa0", "#4fc8ff", "#4fffb8", "#ff5038"
_FRONT = 1.7
_BRICKS = "#a85848", "#8c5a68", "#b07858", "#6c6490"


def _street(s: Builder, depth: float) -> None:
    p.ground(s, depth, "#626280", Pattern.COBBLES, 0.2)
    s.box((0, 0.2, 0), (BAY, 0.2, 0.15), "#b4aab8")
    s.floor((0, 0.3, 0.14), BAY, 3.4, "#787488", Pattern.PAVING)
    s.ball((s.between(-2, 2), -s.between(1, depth - 1), 0), (0.42, 0.42, 0.012), "#585468", Pattern.RIBS)
    s.floor((0, -0.3, 0.004), BAY, 0.09, "#d8b050", Pattern.GRIT)
    for _ in range(5):
        at = (s.between(-HALF, HALF), -s.between(0, depth + 1), 0.01)
        s.card(s.stencils.disc, at, (0.2, 0.14), s.pick("#d8d0c8", "#c88848"), 0, 1, flat=True)
    for x in p.spaced(2):
        s.post((x, -depth - 0.75, 0), 0.11, 0.4, "#b04840", 0.7)
        s.post((x, -depth - 0.75, 0.24), 0.1, 0.07, "#f0e0d0")
        s.ball((x, -depth - 0.75, 0.45), 0.1, "#b04840")
    s.lamp((1.5, -depth + 0.6, 3.2), "#ffd0a0", 2.6, 7)


def _house(s: Builder) -> None:
    p.wall(s, _FRONT, s.pick(*_BRICKS), Pattern.BRICK, s.between(7, 8.5))
    s.box((0, _FRONT, 3.5), (BAY, 0.3, 0.16), "#c8b8b0")
    s.post((HALF - 0.12, _FRONT - 0.1, 0), 0.06, 7, p.IRON)
    for x in p.spaced(3):
        for z in (3.95, 5.6):
            p.window(s, (x, _FRONT, z), 0.9, 1.1, s.pick(AMBER, "#303060", "#ffd890"), "#d8c8c0", 0.6)


def _shop(name: str, light: str, paint: str, s: Builder) -> None:
    _house(s)
    y = _FRONT - 0.1
    s.box((0, y + 0.1, 0), (5.9, 0.25, 2.75), paint, Pattern.PLANKS)
    s.box((-0.8, y - 0.03, 0.75), (3.6, 0.04, 1.4), "#ffc070", Pattern.TILES, 0.7)
    for z in (0.78, 1.45):
        s.box((-0.8, y - 0.1, z - 0.04), (3.6, 0.12, 0.04), p.IRON)
        for x in p.spaced(9, 3.4):
            size, colour = s.between(0.1, 0.16), s.pick(light, RED, "#305878", "#503050", paint)
            s.post((x - 0.8, y - 0.08, z), size, s.between(0.18, 0.45), colour, s.between(0.3, 1), glow=0.55)
    p.frame(s, (-0.8, y - 0.2, 0.75), 3.6, 1.4, paint, 3)
    p.window(s, (2, y - 0.05, 0.95), 0.8, 1.1, light, p.IRON, 0.45)
    p.frame(s, (2, y - 0.1, 0.15), 1.15, 2.1, "#d8c8b0")
    for index, x in enumerate(p.spaced(12, 4)):
        cloth = light if index % 2 else "#f0e4dc"
        s.put(s.WEDGE, (x - 0.8, y - 0.45, 2.28), (0.334, 0.9, 0.4), cloth)
        s.ball((x - 0.8, y - 0.9, 2.28), (0.167, 0.02, 0.13), cloth)
    p.neon(s, name, (-0.2, y - 0.25, 3.08), light, 4.2)
    s.lamp((-0.8, 0.5, 1.4), AMBER, 2, 5)
    p.gleam(s, -0.6, 0.4, light, 3.4, 0.22)
    p.gleam(s, 3.05, 0.4, AMBER)
    p.street_lamp(s, 3.05, 0.55)


def _noodle_shop(s: Builder) -> None:
    _house(s)
    y = _FRONT - 0.05
    s.box((0, y, 1.1), (5.4, 0.05, 1.5), "#ffc078", Pattern.TILES, 0.6)
    s.box((-0.5, y - 0.35, 0.14), (4.4, 0.5, 0.95), "#2c5c9c", Pattern.PLANKS)
    s.box((-0.5, y - 0.4, 1.09), (4.6, 0.7, 0.07), "#d8a060")
    s.box((2.2, y - 0.03, 0.14), (0.95, 0.05, 2.1), "#20162c", glow=1)
    s.rod((2.75, y - 0.5, 0.15), (2.4, y - 0.1, 2), 0.16, "#2c5c9c")
    p.frame(s, (0, y - 0.1, 0.14), 5.5, 2.45, "#8c2c28", 1, 0.2)
    for x in p.spaced(5, 4.2):
        s.post((x - 0.5, y - 0.5, 1.16), 0.08, 0.12, "#f0f0ff", 2)
        s.post((x - 0.5, 0.7, 0.14), 0.04, 0.55, p.IRON)
        s.post((x - 0.5, 0.7, 0.68), 0.2, 0.09, RED)
        with s.moving(Motion.SWING, (x, y, 2.6), 0.04, 0.4):
            s.box((x - 0.5, y - 0.25, 2.0), (0.76, 0.02, 0.6), "#3468c8")
            s.card(s.stencils.disc, (x - 0.5, y - 0.28, 2.2), (0.24, 0.24), "#ffffff", 0, 1)
    p.steam(s, (-1.6, y - 0.6, 1.3), "#ffe0c0")
    p.neon(s, "THE BLUE LADLE", (0, y - 0.3, 3.15), BLUE, 4.6, 0.7)
    for x in (-2.95, 2.95):
        with s.moving(Motion.SWING, (x, 1, 3.2), 0.07, 0.35):
            s.ball((x, 1, 2.5), (0.27, 0.27, 0.36), RED, Pattern.RIBS, 2.2)
            s.post((x, 1, 2.8), 0.1, 0.14, p.IRON)
            p.glow(s, (x, 1, 2.5), RED, 2)
        s.lamp((x, 0.2, 2.2), RED, 2.5, 4.5)
        p.gleam(s, x, 0.4, RED, 0.9)
    s.lamp((0, 0.3, 1.8), AMBER, 3, 6)
    p.gleam(s, 0, 0.4, BLUE, 3.6, 0.25)


def _canal(s: Builder) -> None:
    s.box((0, 2.2, 0), (BAY, 0.4, 0.5), "#8c84a0", Pattern.BRICK)
    p.railing(s, 2.2, 0.7, z=0.5)
    p.string(s, 1.2, 3.4, (RED, AMBER, PINK), 0.16, 2.4)
    p.bench(s, -1.2, 1.3, "#b06c40")
    p.street_lamp(s, 1.6, 1.2)
    p.gleam(s, 1.6, 0.4, AMBER)
    s.lamp((-1.5, 0.4, 2.6), RED, 2, 5)


def _alley(words: str, colour: str, s: Builder) -> None:
    p.wall(s, _FRONT, "#7c5868", Pattern.BRICK)
    s.words(words, (-1.3, _FRONT - 0.02, 1.95), 0.95, colour, 0.45, 3.2)
    s.box((-1.6, 1.05, 0.25), (2, 1, 0.95), "#2c8468", Pattern.RIBS)
    s.put(s.WEDGE, (-1.6, 1.05, 1.2), (2.1, 1.1, 0.22), p.IRON)
    for x in (-0.2, 0.25, -2.9):
        s.ball((x, s.between(0.7, 1.2), 0.4), (0.33, 0.3, 0.34), "#383850")
    s.box((1.7, _FRONT, 0.14), (1.1, 0.1, 2.1), "#506c8c", Pattern.RIBS)
    p.frame(s, (1.7, _FRONT - 0.05, 0.14), 1.15, 2.1, p.IRON)
    s.ball((1.7, _FRONT - 0.2, 2.55), 0.11, colour, glow=5)
    p.glow(s, (1.7, _FRONT - 0.2, 2.55), colour, 2.2)
    s.lamp((1.7, 0.6, 2.5), colour, 5, 6.5)
    p.gleam(s, 1.7, 0.4, colour)
    s.box((0, 1.2, 3.05), (BAY, 1, 0.08), p.IRON)
    p.railing(s, 0.75, 0.9, bars=14, z=3.1)
    p.window(s, (-1, _FRONT, 3.5), 1, 1.2, AMBER, p.IRON)
    s.rod((-HALF, 1.6, 2.75), (HALF, 1.6, 2.75), 0.14, "#a87858")
    s.box((2.8, 1.55, 1.5), (0.8, 0.3, 0.8), "#a0a0b4")
    s.card(s.stencils.disc, (2.8, 1.38, 1.9), (0.7, 0.7), "#14121e", 0, 1)
    with s.moving(Motion.SPIN, (2.8, 1.33, 1.9), rate=0.8):
        s.box((2.8, 1.33, 1.84), (0.6, 0.02, 0.12), "#c0c0d0")
        s.box((2.8, 1.33, 1.6), (0.12, 0.02, 0.6), "#c0c0d0")
    p.steam(s, (0.5, 0.5, 0.3))


def _yard(s: Builder) -> None:
    s.box((0, 2.3, 0), (BAY, 0.1, 1.7), "#8c6c58", Pattern.RIBS)
    p.board(s, "PAY WHAT YOU OWE", (0.9, 2.15, 1.2), (2.6, 0.5), "#e8d8b0", "#a02020")
    p.crates(s, -2, 1.5, "#b88450", "#98703c")
    p.string(s, 1.9, 3.2, ("#e8e0f0", PINK, BLUE), 0.22, 0)
    s.post((-0.3, 0.9, 0.14), 0.32, 0.85, "#784838")
    for flame in range(5):
        with s.moving(Motion.RISE, (flame, 0.9, 1), 0.55, 1.3):
            s.card(s.stencils.puff, (s.between(-0.45, -0.15), 0.85, 1.05), (0.4, 0.6), "#ff8028", 3)
    s.lamp((-0.3, 0.4, 1.5), "#ff8838", 6, 6)
    p.gleam(s, -0.3, 0.4, "#ff8838")


def _shelter(s: Builder) -> None:
    s.box((0, 1.6, 2.55), (5.2, 1.7, 0.14), "#2c8478")
    for x in (-2.4, 0, 2.4):
        s.post((x, 2.1, 0.14), 0.06, 2.45, "#2c8478")
    s.box((0, 1, 2.5), (4, 0.08, 0.04), "#d8fff0", glow=4)
    s.box((1.6, 2.05, 0.6), (1.2, 0.1, 1.7), "#ffb040", glow=0.8)
    for row, word in enumerate(("CRAKE", "LOANS", "0% FOR", "A DAY")):
        s.words(word, (1.6, 1.98, 2 - row * 0.36), 0.4, "#401828", 1)
    p.bench(s, -1, 1.7, "#b06c40")
    p.neon(s, "TRAMS", (0, 0.8, 2.98), JADE, 2.2, 0.5)
    s.lamp((0, 0.7, 2.1), "#d8fff0", 3.5, 6)
    p.gleam(s, 0, 0.4, JADE, 2.4, 0.2)
    s.box((0, 4.6, -1), (3 * BAY, 2, 1.05), "#4a485e", Pattern.GRIT)
    with s.moving(Motion.SLIDE, (0, 4.8, 0), 44, 0.075), s.apart():
        s.box((0, 4.8, 0.3), (9, 1.8, 1), "#c83c38", glow=0.3)
        s.box((0, 4.8, 1.3), (9, 1.8, 1.3), "#f0dcb8", glow=0.25)
        s.box((0, 4.8, 2.6), (8.6, 1.6, 0.2), p.IRON)
        for x in p.spaced(7, 8.6):
            s.box((x, 3.88, 1.45), (0.95, 0.04, 0.85), "#ffd890", glow=1.4)
            s.card(s.stencils.disc, (x + 0.1, 3.84, 1.75), (0.3, 0.34), "#403040", 1, int(s.rng.integers(2)))


def _next_shop(s: Builder) -> None:
    (_LAUNDRY, _PAWN, _RECORDS)[s.group % 3](s)


_RECORDS, _LAUNDRY = partial(_shop, "SPIN RECORDS", PINK, "#4c3478"), partial(_shop, "SUDS", BLUE, "#2c6478")
_GROCER, _PAWN = partial(_shop, "LATE GROCER", JADE, "#2c6848"), partial(_shop, "TALLY & PAWN", AMBER, "#782c34")
_ALLEYS = partial(_alley, "TALLYMEN", PINK), _yard, partial(_alley, "NO CREDIT", JADE)
SCENERY = Scenery(
    {
        "noodle-shop": Place(_street, (_noodle_shop, _GROCER, _canal)),
        "shops": Place(_street, (_RECORDS, _PAWN, _LAUNDRY, _canal)),
        "alley": Place(_street, _ALLEYS),
        "tram-stop": Place(_street, (_canal, _shelter, _canal)),
    },
    (_next_shop, _next_shop),
    city,
)
