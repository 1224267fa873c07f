"""Ready-made pictures for `view.sprites.Sprites`."""

import math
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from funfair.art.poster import Poster, circle

_SIZE = 96
# Red is brightness and green is cover.
_SOLID, _SHADED, _DARK = "#ffff00", "#70ff00", "#02ff00"


class Shape(IntEnum):
    GLOW = 0
    RING = 1
    SMOKE = 2
    STAR = 3
    SPARKLE = 4
    SHARD = 5
    DROP = 6
    CRESCENT = 7
    PLUS = 8
    WARNING = 9
    TICK = 10
    MARKER = 11  # and the next three: a seat's number, on a shape of its own


def pictures() -> NDArray[np.uint8]:
    x, y = np.meshgrid(*[np.linspace(-1.03, 1.03, _SIZE)] * 2)
    away, angle = np.hypot(x, y), np.arctan2(y, x)
    billow = 0.86 + 0.12 * abs(np.sin(2.5 * angle)) - away
    soft = (
        (1, (1 - away**2).clip(0) ** 3),
        (1, (1 - abs(away - 0.88) / 0.1).clip(0) + 0.25 * away**3 * (away < 0.88)),
        (0.75 + 0.25 * y, (billow * 5).clip(0, 1)),
    )
    made = [np.stack(np.broadcast_arrays(*pair), -1).clip(0, 1) * 255 for pair in soft]
    posters = [Poster(_SIZE, "#ff0000") for _ in range(Shape.MARKER + 4 - len(soft))]
    star, sparkle, shard, drop, crescent, plus, warning, tick, *markers = posters
    star.shape(_spikes((0.98, 0.36, 0.7, 0.33, 0.9, 0.38, 0.62, 0.3) * 2), _SHADED)
    star.shape(_spikes((0.62, 0.2, 0.42, 0.2) * 4), _SOLID)
    sparkle.shape(_spikes((0.98, 0.2) * 4), _SOLID)
    shard.shape(((-0.95, -0.2), (0.6, -0.3), (0.95, 0.05), (0.5, 0.28), (-0.8, 0.2)), _SOLID)
    shard.line(((-0.8, -0.15), (0.6, -0.22)), 0.14, _SHADED)
    drop.shape(_spikes((0.95, 0.6, 0.55, 0.7, 0.55, 0.6, 0.75, 0.55, 0.6, 0.5, 0.6, 0.6)), _SOLID)
    arc = [(math.cos(turn), math.sin(turn)) for turn in np.linspace(-1.5, 1.5, 17)]
    crescent.shape(
        [*((0.9 * c - 0.2, 0.95 * s) for c, s in arc), *((0.35 * c - 0.2, -0.95 * s) for c, s in arc)], _SOLID
    )
    plus.line(((-0.8, 0), (0.8, 0)), 0.5, _SOLID)
    plus.line(((0, -0.8), (0, 0.8)), 0.5, _SOLID)
    for width, ink in ((0.5, _DARK), (0.28, _SOLID)):
        tick.line(((-0.65, 0), (-0.2, -0.5), (0.7, 0.6)), width, ink)
    _badge(warning, _spikes((0.98, 0.72) * 8), "!")
    outlines = (
        circle(0.8, 32),
        [(0, 0.98), (-0.95, 0), (0, -0.98), (0.95, 0)],
        _spikes((0.95,) * 4, 0.785),
        circle(0.92, 6),
    )
    for seat, (marker, outline) in enumerate(zip(markers, outlines, strict=True)):
        _badge(marker, outline, str(seat + 1))
    return np.array([*made, *(poster.pixels()[..., :2] for poster in posters)]).astype(np.uint8)


def _badge(poster: Poster, outline: list[tuple[float, float]], text: str) -> None:
    poster.shape(outline, _DARK)
    poster.shape([(0.85 * x, 0.85 * y) for x, y in outline], _SOLID)
    poster.write(text, (0, 0.03), 1.25, _DARK)


def _spikes(radii: tuple[float, ...], start: float = 0.0) -> list[tuple[float, float]]:
    turns = start + np.arange(len(radii)) * math.tau / len(radii)
    return [(radius * math.sin(turn), radius * math.cos(turn)) for radius, turn in zip(radii, turns, strict=True)]
