"""The stock icons. Each has its own outline, so none depends on its colour."""

import math

from funfair.art.poster import Point, circle

Shape = list[Point]


def _at(*numbers: float) -> Shape:
    """Pairs of x and y, in tenths."""
    return [(x / 10, y / 10) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _box(left: float, bottom: float, right: float, top: float) -> Shape:
    return _at(left, bottom, right, bottom, right, top, left, top)


def _disc(x: float, y: float, radius: float) -> Shape:
    return [(x / 10 + across, y / 10 + up) for across, up in circle(radius / 10, 32)]


def _mirrored(*numbers: float) -> Shape:
    half = _at(*numbers)
    return half + [(-x, y) for x, y in reversed(half)]


def _arch(bottom: float, spring: float, radius: float) -> Shape:
    return [*_disc(0, spring, radius)[:17], *_at(-radius, bottom, radius, bottom)]


def _star(points: int, outer: float, inner: float) -> Shape:
    turns = [(math.pi * index / points, (outer, inner)[index % 2] / 10) for index in range(2 * points)]
    return [(radius * math.sin(turn), radius * math.cos(turn)) for turn, radius in turns]


# A colour, the shapes that are filled with it, and the shapes that are then drawn in ink.
STOCK: dict[str, tuple[str, list[Shape], list[Shape]]] = {
    "dot": ("#f4f6ff", [_disc(0, 0, 4.5)], []),
    "chest": (
        "#ffb347",
        [_mirrored(7.5, -6, 7.5, 2.5, 6.5, 5, 4.5, 6)],
        [_box(-8, 0.2, 8, 1.3), _box(-1.5, -2.6, 1.5, 2.4)],
    ),
    "person": ("#8fe3ff", [_disc(0, 4.2, 3.6), _mirrored(6.8, -7.5, 6.4, -3.8, 4.6, -1.6, 2, -0.7)], []),
    "camp": ("#9dffb0", [_mirrored(8.3, -6.5, 0, 7.8)], [_mirrored(2.8, -6.6, 0, 0.4)]),
    "home": ("#9dffb0", [_mirrored(5.6, -7, 5.6, 0, 8.3, 0, 0, 7.8)], [_box(-1.7, -7.1, 1.7, -1.5)]),
    "quest": ("#ffd84d", [_star(2, 8.6, 7.4)], [_mirrored(0.8, -1.3, 1.3, 4.6), _disc(0, -3.6, 1.25)]),
    "puzzle": (
        "#c9a2ff",
        [_box(-7, -7, 4, 4), _disc(-1.5, 5.4, 2.6), _disc(5.4, -1.5, 2.6)],
        [_disc(-5.6, -1.5, 2.1), _disc(-1.5, -5.6, 2.1)],
    ),
    "enemy": (
        "#ff7a7a",
        [_disc(0, 1.4, 6.3), _box(-3.6, -7.4, 3.6, -2)],
        [_disc(-2.6, 0.8, 1.8), _disc(2.6, 0.8, 1.8), _box(-1.7, -7.5, -0.8, -4.4), _box(0.8, -7.5, 1.7, -4.4)],
    ),
    "boss": (
        "#ff5a66",
        [_mirrored(3, -8, 6.6, -2.5, 8.2, 8, 3.8, 3.4, 0, 5.5)],
        [_at(-5, 1, -1, -1.4, -3.9, -2.4), _at(5, 1, 1, -1.4, 3.9, -2.4), _mirrored(2.2, -5.8, 0, -4)],
    ),
    "resource": (
        "#7dff8a",
        [_at(-7.5, -7, -5.6, -4, -6, 0.5, -3.6, 4.6, 1, 6.8, 7.4, 7.4, 6.8, 1, 4.6, -3.6, 0.5, -6, -4, -5.6, -7, -7.5)],
        [_at(-4.4, -3.6, 3.8, 3.8, -3.6, -4.4)],
    ),
    "crystal": (
        "#6ff2ff",
        [_mirrored(0, -8.4, 5, -3.2, 5, 3.2, 0, 8.4)],
        [_at(-5, 3.6, 0, 1.2, 5, 3.6, 5, 2.7, 0.4, 0.4, 0.4, -8, -0.4, -8, -0.4, 0.4, -5, 2.7)],
    ),
    "gate": ("#d9c7a0", [_box(-6.4, -7.4, 6.4, 4), _mirrored(7.6, 3.4, 8.3, 6.8)], [_arch(-7.5, -1.2, 3.2)]),
    "tower": (
        "#ffe9a8",
        [_mirrored(5, -8, 3, 2, 5.4, 3.6, 5.4, 8, 3, 8, 3, 6, 1.2, 6, 1.2, 8)],
        [_arch(-8.1, -4.6, 1.5), _box(-0.8, -0.6, 0.8, 2.6)],
    ),
    "ship": (
        "#e8f0ff",
        [_mirrored(1.6, -6.4, 2.8, -4.8, 7, -8, 6.4, -2.6, 3.6, 0, 3.2, 4, 0, 8.6)],
        [_disc(0, 2, 1.6)],
    ),
    "cave": ("#b9b4d6", [_at(-8.3, -6.4, -6.4, 1.4, -2.4, 6.4, 1, 4.4, 4, 5.2, 8.3, -6.4)], [_arch(-6.5, -2.6, 3.1)]),
    "flag": ("#ff9de0", [_box(-6, -8, -4.2, 8), _at(-4.4, 7.6, 7.6, 7.6, 4.4, 3.6, 7.6, -0.4, -4.4, -0.4)], []),
    "bolt": ("#fff36b", [_at(3.2, 8.5, -5.8, -1.4, -0.8, -1.4, -3.2, -8.5, 5.8, 1.8, 0.8, 1.8)], []),
    "star": ("#ffd84d", [_star(5, 8.6, 3.9)], []),
    "key": (
        "#ffd9a0",
        [
            _disc(-4.2, 0, 4.2),
            _at(-1, 1.3, 8.2, 1.3, 8.2, -4.2, 6, -4.2, 6, -1.3, 4.8, -1.3, 4.8, -3.6, 2.8, -3.6, 2.8, -1.3, -1, -1.3),
        ],
        [_disc(-4.4, 0, 1.6)],
    ),
    # The widgets' own.
    "you": ("#ffffff", [_mirrored(0, -3.8, 6.4, -7.4, 0, 8.4)], []),
    "pin": ("#4fe3ff", [_disc(0, 2.6, 5.8), _mirrored(0, -8.6, 4.6, -0.9)], []),
    "goal": ("#ffc23d", [_star(2, 8.6, 8.6)], [_star(2, 5.6, 5.6)]),
    "tick": ("#6dff9e", [_at(-7.8, 0, -5.2, 2.6, -2.2, -0.6, 5.2, 7, 7.8, 4.4, -2.2, -6)], []),
    "plus": ("#6dff9e", [_box(-7, -2, 7, 2), _box(-2, -7, 2, 7)], []),
    "cross": ("#ff5a66", [_mirrored(0, -2.8, 4.4, -7.2, 7.2, -4.4, 2.8, 0, 7.2, 4.4, 4.4, 7.2, 0, 2.8)], []),
    "swap": (
        "#4fe3ff",
        [
            _at(-7, 5, 2, 5, 2, 8, 8, 3.8, 2, 0, 2, 2.6, -7, 2.6),
            _at(7, -5, -2, -5, -2, -8, -8, -3.8, -2, 0, -2, -2.6, 7, -2.6),
        ],
        [],
    ),
    "notch": ("#a3aecb", [_box(-0.8, -7, 0.8, 7)], []),
}
