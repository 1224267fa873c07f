"""A line drawing for each upgrade's card."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from funfair.art.poster import Point, Poster, circle
from funfair.games.turret.state import Upgrade

Stroke = Sequence[Point]


def _shell(x: float, top: float) -> Stroke:
    return [
        (x - 0.17, -0.7),
        (x - 0.17, top - 0.4),
        (x, top),
        (x + 0.17, top - 0.4),
        (x + 0.17, -0.7),
        (x - 0.17, -0.7),
    ]


def _rocket(x: float) -> list[Stroke]:
    return [_shell(x, 0.85), [(x - 0.17, -0.3), (x - 0.36, -0.85), (x + 0.36, -0.85), (x + 0.17, -0.3)]]


def _flake(x: float, y: float) -> list[Stroke]:
    """One arm."""
    fork = [
        (0.75 * x - 0.25 * y, 0.75 * y + 0.25 * x),
        (0.52 * x, 0.52 * y),
        (0.75 * x + 0.25 * y, 0.75 * y - 0.25 * x),
    ]
    return [[(0, 0), (0.9 * x, 0.9 * y)], fork]


_BURST = [(x * (0.9, 0.45)[index % 2], y * (0.9, 0.45)[index % 2]) for index, (x, y) in enumerate(circle(1, 16))]
_SHIELD = [(0, 0.85), (0.7, 0.6), (0.62, -0.25), (0, -0.88), (-0.62, -0.25), (-0.7, 0.6), (0, 0.85)]
_STROKES: dict[Upgrade, list[Stroke]] = {
    Upgrade.FEEDER: [*(_shell(x, 0.75) for x in (-0.56, 0, 0.56)), [(-0.92, -0.35), (0.92, -0.35)]],
    Upgrade.COOLANT: [stroke for x, y in circle(1, 6) for stroke in _flake(x, y)],
    Upgrade.CAPACITOR: [
        [(0.3, 0.9), (-0.55, -0.12), (-0.05, -0.12), (-0.3, -0.9), (0.55, 0.15), (0.05, 0.15), (0.3, 0.9)]
    ],
    Upgrade.LENS: [
        [(0.25 * x - 0.3, y) for x, y in circle(0.8, 24) * 2],
        *([(-0.92, 0.2 * side), (-0.3, 0.25 * side), (0.9, 0.7 * side)] for side in (-1, 0, 1)),
    ],
    Upgrade.RACKS: [*_rocket(-0.46), *_rocket(0.46)],
    Upgrade.WARHEADS: [_BURST * 2, circle(0.14, 8) * 2],
    Upgrade.PLATING: [_SHIELD, [(0.5 * x, 0.5 * y) for x, y in _SHIELD]],
    Upgrade.MENDERS: [_SHIELD, [(-0.36, 0.08), (0.36, 0.08)], [(0, -0.28), (0, 0.44)]],
}


@cache
def emblem(upgrade: Upgrade) -> Image.Image:
    """White, on nothing."""
    poster = Poster(192, "#000000")
    for stroke in _STROKES[upgrade]:
        poster.line(stroke, 0.085, "#ffffff")
    cover = Image.fromarray(poster.pixels()[::-1, :, 0].copy())
    picture = Image.new("RGBA", cover.size, "#ffffff")
    picture.putalpha(cover)
    return picture
