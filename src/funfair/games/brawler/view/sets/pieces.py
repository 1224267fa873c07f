"""Things that several sceneries have."""

import math
from itertools import pairwise

import numpy as np

from funfair.art.sets import Builder, Motion, Pattern
from funfair.art.sets.builder import Point
from funfair.games.brawler.view.sets.plan import BAY, HALF

IRON = "#2c3048"
GREENS = "#4f9440", "#69a844", "#3d8450"


def spaced(count: int, width: float = BAY) -> list[float]:
    """Evenly across a width, so that neighbouring bays keep the rhythm."""
    return ((np.arange(count) + 0.5) / count * width - width / 2).tolist()


def ground(s: Builder, depth: float, colour: str, pattern: Pattern, back: float = 1.6) -> None:
    s.floor((0, -depth - 2.5, 0), BAY, depth + 2.5 + back, colour, pattern)
    s.floor((0, -depth - 14.5, 0), BAY, 12, colour, pattern, cell=1.2)


def wall(s: Builder, y: float, colour: str, pattern: Pattern, height: float = 7.5) -> None:
    s.box((0, y + 1, 0), (BAY, 2, height), colour, pattern)


def glow(s: Builder, at: Point, colour: str, size: float = 1.6, strength: float = 0.9) -> None:
    s.card(s.stencils.halo, (at[0], at[1] - 0.3, at[2]), (size, size), colour, strength)


def gleam(s: Builder, x: float, y: float, colour: str, width: float = 1.2, strength: float = 0.3) -> None:
    """A light's reflection in a wet or polished floor."""
    with s.moving(Motion.GLEAM, (x, y, 0)):
        s.card(s.stencils.puff, (x, y - 3.1, 0.015), (width, 6), colour, strength, flat=True)


def shaft(s: Builder, top: Point, width: float, colour: str, strength: float = 0.3) -> None:
    s.card(s.stencils.shaft, (top[0], top[1], top[2] / 2), (width, top[2]), colour, strength)


def steam(s: Builder, at: Point, colour: str = "#c8c0e0") -> None:
    for puff in range(4):
        with s.moving(Motion.RISE, (at[0] + puff, at[1], at[2]), 2.0, 0.25):
            s.card(s.stencils.puff, (at[0] + s.between(-0.2, 0.2), *at[1:]), (1.1, 1.2), colour, 0.16, 0.2)


def neon(s: Builder, text: str, at: Point, colour: str, width: float = 3.6, height: float = 0.62) -> None:
    x, y, z = at
    s.box((x, y + 0.08, z - height * 0.55), (width, 0.14, height * 1.1), "#16142a")
    for side in (-1, 1):
        s.box((x, y, z + side * height * 0.52), (width, 0.03, 0.025), colour, glow=3)
    with s.moving(Motion.PULSE, at, 0.2, 0.4):
        s.words(text, (x, y - 0.02, z), height, colour, 3.5, width - 0.2)
    s.lamp((x, y - 0.9, z), colour, 3.2, 5.5)


def board(s: Builder, text: str, at: Point, size: tuple[float, float], colour: str, ink: str) -> None:
    s.box((at[0], at[1] + 0.05, at[2] - size[1] / 2), (size[0], 0.08, size[1]), colour)
    s.words(text, at, size[1] * 0.9, ink, room=size[0] - 0.1)


def frame(s: Builder, at: Point, width: float, height: float, colour: str, panes: int = 1, bar: float = 0.09) -> None:
    x, y, z = at
    for edge in np.linspace(-width / 2, width / 2, panes + 1).tolist():
        s.box((x + edge, y, z), (bar, 0.14, height), colour)
    for level in (z - bar, z + height):
        s.box((x, y, level), (width + 2 * bar, 0.2, bar), colour)


def window(s: Builder, at: Point, width: float, height: float, light: str, trim: str, strength: float = 0.7) -> None:
    s.box(at, (width, 0.04, height), light, glow=strength)
    frame(s, at, width, height, trim, 2, 0.07)
    s.box((*at[:2], at[2] + 0.62 * height), (width, 0.1, 0.05), trim)


def street_lamp(s: Builder, x: float, y: float, strength: float = 4.0) -> None:
    colour = "#ffc878"
    s.post((x, y, 0), 0.16, 0.7, IRON, 0.6)
    s.post((x, y, 0.7), 0.06, 2.2, IRON)
    s.post((x, y, 2.9), 0.13, 0.38, colour, 1.6, glow=1 + 0.6 * strength)
    s.post((x, y, 3.28), 0.3, 0.22, IRON, 0)
    glow(s, (x, y, 3.1), colour, 2.6, 0.16 * strength)
    shaft(s, (x, y - 0.2, 3.1), 3.2, colour, 0.035 * strength)
    s.lamp((x, y - 0.9, 3), colour, strength, 7.5)


def railing(s: Builder, y: float, height: float, colour: str = IRON, bars: int = 22, z: float = 0) -> None:
    for x in spaced(bars):
        s.post((x, y, z), 0.028, height + 0.1, colour, 0.6)
    for level in (0.15, 0.9):
        s.box((0, y, z + level * height), (BAY, 0.05, 0.05), colour)


def bench(s: Builder, x: float, y: float, colour: str) -> None:
    s.box((x, y, 0.42), (1.7, 0.5, 0.07), colour)
    for z in (0.6, 0.8):
        s.box((x, y + 0.26, z), (1.7, 0.05, 0.15), colour)
    for side in (-0.7, 0.7):
        s.box((x + side, y, 0), (0.07, 0.45, 0.42), IRON)


def crates(s: Builder, x: float, y: float, *colours: str) -> None:
    for dx, z, size in ((-0.42, 0, 0.8), (0.45, 0, 0.7), (-0.25, 0.8, 0.6)):
        s.box((x + dx, y, z), (size, size, size), colour := s.pick(*colours), Pattern.PLANKS)
        frame(s, (x + dx, y - size / 2 + 0.05, z + 0.06), size - 0.12, size - 0.12, colour, bar=0.06)


def tree(s: Builder, x: float, y: float, leaves: tuple[str, ...] = GREENS, size: float = 1.0) -> None:
    s.post((x, y, 0), 0.26 * size, 2.4 * size, "#6e4c3a", 0.55)
    for turn in range(6):
        dx, dy = (1.05 * size * way(turn * 1.26 + x) * (turn < 5) for way in (math.cos, math.sin))
        at = (x + dx, y + dy, size * (s.between(2.4, 2.9) if turn < 5 else 3.6))
        s.rod((x, y, 1.4 * size), at, 0.12 * size, "#6e4c3a")
        with s.moving(Motion.SWING, (x + dx, y, 0), 0.012, 0.25):
            s.ball(at, (size, size, 0.75 * size), s.pick(*leaves), Pattern.LEAVES)


def bush(s: Builder, x: float, y: float, size: float, *blooms: str) -> None:
    for dx, share in ((-0.8, 0.7), (0, 1), (0.85, 0.75)):
        radius = size * share
        s.ball((x + dx * size, y, 0.35 * radius), (radius, radius, 0.85 * radius), s.pick(*GREENS), Pattern.LEAVES)
        for _ in range(4 * bool(blooms)):
            turn, lift = s.between(3.2, 6.2), s.between(0.3, 1.3)
            out = radius * math.cos(lift)
            at = (
                x + dx * size + out * math.cos(turn),
                y + out * math.sin(turn),
                radius * (0.35 + 0.85 * math.sin(lift)),
            )
            s.ball(at, 0.06, s.pick(*blooms))


def palm(s: Builder, x: float, y: float, pot: str) -> None:
    s.post((x, y, 0), 0.22, 0.55, pot, 1.4)
    for leaf in range(7):
        lean = (leaf - 3) * 0.2
        with s.moving(Motion.SWING, (x, y + leaf * 0.01, 0.5), 0.03, 0.3):
            s.rod((x, y, 0.5), (x + lean, y, 1.6 - abs(lean)), 0.04, GREENS[2])
            s.ball((x + lean * 1.1, y - 0.05 * (leaf % 2), 1.65 - abs(lean)), (0.17, 0.04, 0.32), s.pick(*GREENS))


def onlooker(s: Builder, at: Point, shirt: str, rate: float = 0.9) -> None:
    """From the waist up, so something must stand in front."""
    x, y, z = at
    skin = s.pick("#e8b48c", "#b87c54", "#7c5038")
    with s.moving(Motion.BOB, at, 0.12, rate):
        s.post(at, 0.17, 0.55, shirt, 1.25)
        s.ball((x, y, z + 0.7), 0.14, skin)
        s.ball((x, y + 0.04, z + 0.75), 0.14, s.pick("#2c2028", "#6a3c20", "#d8b060"))
        for side in (-1, 1)[: s.rng.integers(3)]:
            s.rod((x + 0.2 * side, y, z + 0.48), (x + 0.33 * side, y - 0.05, z + 0.98), 0.1, skin)


def string(s: Builder, y: float, z: float, colours: tuple[str, ...], size: float, strength: float) -> None:
    """Lanterns that hang across a bay, or with no strength pennants."""
    points = [(x, y, z - 0.35 * (1 - (x / HALF) ** 2)) for x in (-HALF, *spaced(7), HALF)]
    for index, (start, end) in enumerate(pairwise(points)):
        s.rod(start, end, 0.025, IRON)
        if index:
            at, colour = (start[0], y, start[2] - 1.3 * size), colours[index % len(colours)]
            with s.moving(Motion.SWING, start, 0.16, 0.4):
                if strength:
                    s.ball(at, (size, size, 1.2 * size), colour, glow=strength)
                    glow(s, at, colour, 6 * size, 0.3)
                else:
                    s.put(s.SPIKE, start, (size, 0.02, -2.2 * size), colour, glow=0.9)
