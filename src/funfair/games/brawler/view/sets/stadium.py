"""Founders Stadium on a bright morning: turf, a red track, and stands in blue, white and yellow."""

from functools import partial

import numpy as np

from funfair.art.sets import Builder, Motion, Pattern
from funfair.games.brawler.view.sets import pieces as p
from funfair.games.brawler.view.sets.distance import city
from funfair.games.brawler.view.sets.plan import BAY, HALF, Place, Scenery

BLUE, YELLOW, RED, WHITE, CONCRETE = "#2c64c8", "#ffc830", "#d84c38", "#f4f4f0", "#b8b4b0"
_TURF = "#4c8840", "#5c9848"
_ADVERTS = ("CRAKE LOANS", BLUE, WHITE), ("TONIC No. 9", YELLOW, "#282848"), ("UP THE HERONS", RED, WHITE)


def _line(s: Builder, x: float, y: float, width: float, depth: float) -> None:
    s.floor((x, y, 0.006), width, depth, WHITE)


def _concourse(s: Builder, depth: float) -> None:
    p.ground(s, depth, "#8c8c94", Pattern.PAVING, 4.3)
    s.floor((0, -0.5, 0.006), BAY, 0.25, YELLOW, Pattern.HAZARD)
    p.railing(s, -depth - 0.8, 0.4, BLUE, 10)


def _track(s: Builder, depth: float) -> None:
    p.ground(s, depth, "#b05c48", Pattern.GRIT, 2)
    for y in np.arange(-depth - 2, 1.2, 1.15).tolist():
        _line(s, 0, y, BAY, 0.06)
    if s.group % 3 == 2:
        _line(s, 0, -depth - 2, 0.12, depth + 3)
    s.box((1, -depth - 0.8, 0.36), (1.2, 0.05, 0.12), "#c0c0c0", Pattern.CHEQUER)
    for x in (0.45, 1.55):
        s.post((x, -depth - 0.78, 0), 0.025, 0.4, YELLOW)


def _pitch(s: Builder, depth: float) -> None:
    for x, turf in zip(p.spaced(2), _TURF, strict=True):
        s.floor((x, -depth - 2.5, 0), HALF, depth + 6.5, turf, Pattern.GRASS)
        s.floor((x, -depth - 14.5, 0), HALF, 12, turf, Pattern.GRASS, cell=1.2)
    _line(s, 0, 0.2, BAY, 0.11)
    if s.group % 3 != 2:
        _line(s, HALF * (1 if s.group % 3 == 1 else -1), -depth - 6, 0.11, depth + 6.2)
    else:
        s.card(s.stencils.disc, (0, -depth / 2, 0.01), (0.5, 0.5), WHITE, 0, 1, flat=True)
    s.ball((s.between(-3, 3), -depth - 0.7, 0.14), 0.14, WHITE, Pattern.CHEQUER, repeats=8)
    s.post((s.between(-3, 3), -depth - 0.9, 0), 0.14, 0.26, YELLOW, 0.1)


def _stand(y: float, s: Builder) -> None:
    for x in p.spaced(2):
        words, colour, ink = _ADVERTS[s.rng.integers(len(_ADVERTS))]
        p.board(s, words, (x, y - 0.4, 0.42), (3.25, 0.8), colour, ink)
    for row in range(7):
        back, z = y + 0.5 + row * 0.85, 0.75 + row * 0.42
        s.box((0, back, z - 0.75), (BAY, 0.85, 0.75), CONCRETE)
        for x in p.spaced(9, 5.7):
            if row < 5 and s.rng.random() < 0.5:
                p.onlooker(s, (x, back, z), s.pick(BLUE, YELLOW, RED, WHITE), s.between(0.6, 1.1))
            else:
                s.box((x, back + 0.2, z), (0.48, 0.12, 0.42), YELLOW if (row + s.group) % 4 == 0 else BLUE)
    s.post((HALF, y, 0), 0.04, 3.6, WHITE)
    with s.moving(Motion.SWING, (HALF, y, 3.3), 0.09, 0.6):
        s.box((HALF + 0.5, y, 2.95), (1, 0.02, 0.6), s.pick(RED, YELLOW, BLUE), Pattern.STRIPES)
    p.string(s, y, 3.6, (RED, WHITE, YELLOW, BLUE), 0.14, 0)


def _upper_storey(s: Builder) -> None:
    for z in (3.6, 6.3):
        s.box((0, 1.7, z), (BAY, 0.3, 0.25), WHITE)
    for x in p.spaced(3):
        p.window(s, (x, 1.68, 4.3), 1.1, 1.5, "#78a8d8", WHITE)
        s.box((x + 1.11, 1.6, 4), (0.5, 0.04, 2.2), s.pick(BLUE, YELLOW))


def _turnstiles(words: str, s: Builder) -> None:
    _upper_storey(s)
    s.box((0, 2.2, 2.5), (BAY, 1, 4), "#c06c50", Pattern.BRICK)
    p.board(s, words, (0, 1.6, 3), (5, 0.72), BLUE, WHITE)
    s.floor((0, 4.3, 0), BAY, 8, _TURF[1], Pattern.GRASS, cell=0.8)
    for x in p.spaced(3):
        s.box((x - 1.11, 2.2, 0), (0.6, 1, 2.5), "#c06c50", Pattern.BRICK)
        s.box((x - 0.55, 1.6, 0), (0.3, 0.9, 1), YELLOW)
        s.ball((x - 0.55, 1.14, 0.85), 0.06, "#50ff80", glow=3)
        s.post((x + 0.2, 2.2, 0), 0.05, 2.5, WHITE)
        with s.moving(Motion.TURN, (x + 0.2, 2.2, 0), rate=0.06):
            for level in range(7):
                z, across = 0.35 + 0.28 * level, 0.55 * (level % 2)
                s.rod((x + 0.2 - across, 1.65 + across, z), (x + 0.2 + across, 2.75 - across, z), 0.05, WHITE)


def _kiosk(s: Builder) -> None:
    _upper_storey(s)
    p.wall(s, 1.7, "#c06c50", Pattern.BRICK, 6.5)
    s.box((0, 1.65, 1), (4.4, 0.05, 1.3), "#ffd8a0", Pattern.TILES, 0.5)
    s.box((0, 1.35, 0), (4.6, 0.6, 1), BLUE, Pattern.RIBS)
    for index, x in enumerate(p.spaced(12, 4.8)):
        s.put(s.WEDGE, (x, 1.2, 2.25), (0.4, 1, 0.45), RED if index % 2 else WHITE)
        s.post((x * 0.85, 1.2, 1), 0.09, s.between(0.12, 0.3), s.pick(YELLOW, RED, WHITE), 1.3)
    p.board(s, "PIES AND SCARVES", (0, 1.55, 3.1), (4.4, 0.6), YELLOW, "#282848")
    s.lamp((0, 0.6, 1.8), "#ffd090", 2, 4)


def _dugout(s: Builder) -> None:
    _stand(4.2, s)
    p.bench(s, -1.5, 2, RED)
    s.post((0.2, 2, 0), 0.25, 0.6, YELLOW)
    s.post((2.2, 2.6, 0), 0.08, 2, p.IRON)
    p.neon(s, "HOME 0   AWAY 4", (2.2, 2.4, 2.3), YELLOW, 3, 0.6)


def _goal(s: Builder) -> None:
    _stand(4.2, s)
    s.rod((-3.05, 0.5, 2.4), (3.05, 0.5, 2.4), 0.14, WHITE)
    for x in (-3.0, 3.0):
        s.post((x, 0.5, 0), 0.07, 2.4, WHITE)
        s.rod((x, 0.5, 2.4), (x, 2.2, 0), 0.06, WHITE)
    for x in p.spaced(22, 6):
        s.rod((x, 0.5, 2.4), (x, 2.2, 0), 0.022, WHITE, 0.8)
    for share in np.linspace(0.1, 1, 10).tolist():
        y, z = 0.5 + 1.7 * share, 2.4 * (1 - share)
        s.rod((-3, y, z), (3, y, z), 0.022, WHITE, 0.8)


_NEAR, _FAR = partial(_stand, 2.0), partial(_stand, 4.2)
_GATES = partial(_turnstiles, "FOUNDERS STADIUM"), _kiosk, partial(_turnstiles, "HOME FANS ONLY")
SCENERY = Scenery(
    {
        "turnstiles": Place(_concourse, _GATES),
        "track": Place(_track, (_NEAR,)),
        "pitch": Place(_pitch, (_FAR, _dugout, _FAR)),
        "goal": Place(_pitch, (_FAR, _goal, _FAR)),
    },
    (_FAR, _FAR),
    city,
)
