"""Gallow Rock: old stone and rust, white tiles, red alarms and the green of the tonic."""

import math
from functools import partial

from funfair.art.colour import linear
from funfair.art.sets import Builder, Motion, Pattern
from funfair.games.brawler.view.sets import pieces as p
from funfair.games.brawler.view.sets.plan import BAY, HALF, Place, Scenery
from funfair.games.brawler.view.sets.weather import Air

STONE, STEEL, RUST, TONIC, ALARM, ICE = "#7c8c94", "#70849c", "#b86838", "#68ff48", "#ff3830", "#c0f0ff"
_WALL = 2.0
_LIMBS = (0.14, 0.5, 0.2, 0.7), (0.33, 0.95, 0.15, 0.7)
_FIGURE = (0, 1.5, 0.3, 0.34), (0, 1.05, 0.55, 0.75), *_LIMBS, *((-limb[0], *limb[1:]) for limb in _LIMBS)


def _floor(colour: str, pattern: Pattern, s: Builder, depth: float) -> None:
    p.ground(s, depth, colour, pattern, 4)
    s.floor((0, -0.2, 0.006), BAY, 0.22, "#e0b030", Pattern.HAZARD)
    s.lamp((0, -depth / 2 - 0.8, 3.2), ICE, 3, 7)
    y = -depth - 0.8
    s.rod((-HALF, y, 0.2), (HALF, y, 0.2), 0.24, RUST, sides=12)
    s.rod((-HALF, y - 0.3, 0.08), (HALF, y - 0.3, 0.08), 0.08, TONIC, 1.2)
    for x in p.spaced(2):
        s.box((x, y, 0), (0.14, 0.34, 0.38), p.IRON)


def _pipes(s: Builder, y: float = _WALL) -> None:
    for z, thickness, colour in ((3.2, 0.22, RUST), (3.5, 0.14, STEEL)):
        s.rod((-HALF, y - 0.2, z), (HALF, y - 0.2, z), thickness, colour, sides=12)
    s.box((HALF, y - 0.1, 0), (0.45, 0.5, 7), "#485468", Pattern.RIBS)
    with s.moving(Motion.PULSE, (HALF, y, 2.6), 0.8, 0.5):
        s.ball((HALF, y - 0.4, 2.6), 0.12, ALARM, glow=5)
        p.glow(s, (HALF, y - 0.4, 2.6), ALARM, 2)
    s.lamp((HALF, y - 1, 2.5), ALARM, 2.5, 3.5)


def _cells(s: Builder) -> None:
    p.wall(s, 4, STONE, Pattern.BRICK)
    s.box((0, _WALL + 0.2, 2.5), (BAY, 0.4, 5), STONE, Pattern.BRICK)
    _pipes(s)
    for index, x in enumerate(p.spaced(2)):
        s.box((x - HALF / 2, 3, 0), (0.7, 2, 2.5), STONE, Pattern.BRICK)
        s.box((x + 0.3, 3.5, 0.35), (1.8, 0.7, 0.16), "#c8b890", Pattern.STRIPES)
        p.window(s, (x, 3.98, 1.6), 0.7, 0.5, "#fff0c0", p.IRON, 2.5)
        s.lamp((x, 3.1, 1.7), "#ffe0a0", 4, 3)
        for bar in p.spaced(10, 2.6):
            bent = 1.6 * bar * (abs(bar) < 0.2 and (s.group + index) % 3 == 0)  # somebody has got out
            for z in (0, 2.5):
                s.rod((x + bar, _WALL, z), (x + bar + bent, _WALL, 1.2), 0.055, p.IRON)
        s.box((x, _WALL, 2), (2.7, 0.08, 0.08), p.IRON)
        p.board(s, f"No. {(2 * s.group + index) % 12 + 1}", (x, 1.9, 2.78), (0.9, 0.34), "#e0b030", "#202030")
    s.lamp((0, 0.6, 2.9), "#ffe8c0", 4, 5.5)
    p.gleam(s, 0, 1.5, "#ffe8c0", 1.6, 0.12)


def _console(s: Builder, x: float, y: float) -> None:
    s.box((x, y, 0), (1.3, 0.6, 1.9), STEEL)
    s.box((x, y - 0.31, 1.15), (1.05, 0.02, 0.6), "#104838", glow=1)
    s.put(s.WEDGE, (x, y - 0.45, 0.75), (1.3, 0.35, 0.25), p.IRON)
    for dx in p.spaced(7, 1):
        with s.moving(Motion.BOB, (x + dx, y, 1), 0.35, 0.4):
            s.box((x + dx, y - 0.33, 1.22), (0.1, 0.02, 0.06), TONIC, glow=3)
        with s.moving(Motion.PULSE, (x + dx, y, 0), 0.9, 0.5):
            s.ball((x + dx, y - 0.3, 0.55), 0.04, s.pick(ALARM, ICE, "#ffc030"), glow=3)


def _ward(words: str, s: Builder) -> None:
    p.wall(s, _WALL, "#8cacac", Pattern.TILES)
    s.box((0, _WALL, 0), (BAY, 0.06, 1.2), "#389890", Pattern.TILES)
    _pipes(s)
    s.box((-1.3, 1.2, 0.65), (2.1, 0.85, 0.16), "#f0f4f8")
    s.ball((-1.2, 1.2, 0.85), (0.85, 0.33, 0.2), "#88c8b8")
    s.ball((-2.1, 1.2, 0.95), 0.15, "#98c070")
    for x in (-2.3, -0.3):
        p.frame(s, (x, 1.2, 0.1), 0.02, 1, STEEL, bar=0.05)
    s.post((0.2, 1.1, 0), 0.025, 2, STEEL)
    s.ball((0.32, 1.1, 1.75), (0.11, 0.06, 0.18), TONIC, glow=2.5)
    s.rod((0.32, 1.1, 1.6), (-0.8, 1, 0.95), 0.025, TONIC, 1.5)
    _console(s, 1.7, 1.6)
    p.board(s, words, (-1.2, 1.92, 2.1), (2.8, 0.45), "#f4f4f0", "#b02828")
    s.box((0, 1.7, 2.85), (3, 0.12, 0.07), ICE, glow=3)
    s.lamp((0, 0.7, 2.7), ICE, 2.2, 6)
    p.gleam(s, 0, 1, ICE, 2.6, 0.14)


def _vat(s: Builder, x: float, y: float, radius: float, height: float) -> None:
    s.post((x, y, 0), radius + 0.18, 0.5, STEEL, 0.92)
    s.post((x, y, 0.5), radius, height, "#38c848", glow=0.55)
    s.post((x, y, 0.5 + height), radius + 0.12, 0.3, STEEL, 0.8)
    s.post((x, y, 0.8 + height), 0.14, 4, RUST)
    front, size = y - radius - 0.03, height / 2
    s.card(s.stencils.puff, (x, front + 0.01, 0.5 + size), (2 * radius, 1.3 * height), "#d0ff80", 1.1)
    for dx in p.spaced(6, 1.5 * radius):
        with s.moving(Motion.RISE, (x + dx, y, 0.6), height - 0.2, 0.3):
            s.card(s.stencils.disc, (x + dx, front - 0.02, 0.6), (0.08, 0.08), "#e0ffc0", 1)
    s.lamp((x, front - 0.6, 1.3), TONIC, 2.6 + radius, 4.5 + radius)
    p.gleam(s, x, front, TONIC, 2.2 * radius, 0.22)


def _hall(s: Builder) -> None:
    p.wall(s, 4, "#485c68", Pattern.PAVING)
    _pipes(s, 4)


def _vats(s: Builder) -> None:
    _hall(s)
    for x in p.spaced(2):
        _vat(s, x, 1.7, 0.7, 2.1)
        with s.moving(Motion.BOB, (x, 0, 0), 0.1, 0.12):  # the shape of whoever is inside
            for dx, z, wide, high in _FIGURE:
                s.card(s.stencils.disc, (x + dx, 0.97, 0.55 + z), (wide, high), "#0c4828", 1, 1)
    _console(s, 0, 2.8)
    p.steam(s, (HALF, 1, 0.2), "#a0ffb0")


def _tank(s: Builder) -> None:
    _hall(s)
    _vat(s, 0, 2.3, 1.6, 2.9)
    for dx, z, wide, high in _FIGURE:  # the hole that he left
        s.card(s.stencils.disc, (1.5 * dx, 0.62, 0.35 + 1.5 * z), (2.3 * wide, 1.7 * high), "#04140c", 1, 1)
    for turn in range(9):
        x, z = math.cos(turn * 0.7), math.sin(turn * 0.7)
        s.rod((0.6 * x, 0.65, 1.8 + 0.8 * z), (1.2 * x + 0.2 * z, 0.65, 1.8 + 1.35 * z), 0.035, "#f0ffe0", 2)
    s.card(s.stencils.puff, (0, -0.3, 0.012), (5, 2.4), TONIC, 0.35, 0.5, flat=True)
    p.neon(s, "No. 9", (0, 0.35, 0.32), ALARM, 1.3, 0.42)
    for side in (-1, 1):
        s.rod((1.5 * side, 2.3, 3.2), (2.7 * side, 2, 2.4), 0.3, RUST, sides=12)
        s.post((2.7 * side, 2, 0), 0.2, 2.5, RUST)
        with s.moving(Motion.SPIN, (2.7 * side, 1.7, 1.3), rate=0.15):
            s.box((2.7 * side, 1.7, 1.26), (0.7, 0.05, 0.08), ALARM)
            s.box((2.7 * side, 1.7, 0.95), (0.08, 0.05, 0.7), ALARM)
        p.steam(s, (2.2 * side, 1, 0.2), "#a0ffb0")


def _controls(s: Builder) -> None:
    _hall(s)
    for x in (-1.9, -0.5, 0.9):
        _console(s, x, 1.8)
    p.neon(s, "DO NOT TAP THE GLASS", (-0.5, 1.8, 2.45), "#ffc030", 4, 0.45)
    p.crates(s, 2.4, 1.6, STEEL)
    p.gleam(s, -0.5, 1.4, "#ffc030", 3, 0.12)


_PLATES = partial(_floor, "#607488", Pattern.LOZENGES)
_WARDS = tuple(partial(_ward, words) for words in ("VOLUNTEERS", "ONE DOSE, ONE DEBT", "QUIET PLEASE"))
_AIR = Air(*(linear(colour, 0.5) for colour in ("#c0e0ff", "#6898b0", "#487068", "#28585c", "#102028", "#60ffb0")))
SCENERY = Scenery(
    {
        "cells": Place(partial(_floor, "#788088", Pattern.PAVING), (_cells,)),
        "ward": Place(partial(_floor, "#6c9094", Pattern.TILES), _WARDS),
        "vats": Place(_PLATES, (_vats,)),
        "tank": Place(_PLATES, (_controls, _tank, _controls)),
    },
    (_cells, _vats),
    lambda *_: None,
    _AIR,
    p.IRON,
)
