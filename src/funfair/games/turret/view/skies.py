"""Each level's sky, which brightens wave by wave and darkens while the boss is near."""

from dataclasses import fields, replace
from typing import Any

from funfair.art.colour import linear
from funfair.base.arrays import Record
from funfair.games.turret.director import WARNING_SECONDS
from funfair.games.turret.level import Level
from funfair.games.turret.state import Stage as Phase
from funfair.geometry.easing import approach
from funfair.view import Look, Planet, Stage

_STEP = 0.004  # of the way from night to day; a smaller change waits

_SUNRISE = Look(
    sun=(0.62, 0.78, 0.1),
    sunlight=linear("#ffcf9a", 2.6),
    fill_above=linear("#a9b4f0", 0.9),
    fill_below=linear("#6fb0e0", 0.7),
    rim=linear("#ffa878", 0.45),
    zenith=linear("#07163e"),
    horizon=linear("#1c5c9a"),
    nadir=linear("#1a2a60"),
    fog=4200,
    nebula=linear("#ff6a9a", 0.2),
    wisps=linear("#2cc8e0", 0.26),
    dawn=linear("#ff9430", 1.25),
    stars=0.7,
    planet=Planet((0.2, 0.62, -1), 54, linear("#e8f0ff", 2.6), linear("#1460d8", 2.4)),
)
_GIANT = Look(
    sun=(-0.85, 0.25, 0.3),
    sunlight=linear("#fff0d0", 2.2),
    fill_above=linear("#8fc8d0", 0.75),
    fill_below=linear("#d8a870", 0.6),
    rim=linear("#9ff0e0", 0.35),
    zenith=linear("#031218"),
    horizon=linear("#12505a"),
    nadir=linear("#0a2430"),
    fog=3600,
    nebula=linear("#20d0a0", 0.3),
    wisps=linear("#3c6ae8", 0.4),
    dawn=linear("#ffc070", 0.35),
    stars=1.3,
    planet=Planet((0.42, 0.9, 0.1), 25, linear("#ffd9a0", 0.9), linear("#a8502c", 0.8), ringed=True),
)
# Each one's first wave and its last.
SKIES = {
    "sunrise": (
        replace(
            _SUNRISE,
            sun=(0.62, 0.78, -0.085),
            sunlight=linear("#ffb080", 1.6),
            fill_above=linear("#8f9cf0", 0.8),
            zenith=linear("#03061c"),
            horizon=linear("#14286a"),
            nebula=linear("#7a3ce8", 0.42),
            wisps=linear("#1c9ce8", 0.42),
            dawn=linear("#ff5a2a", 0.7),
            stars=2.0,
        ),
        _SUNRISE,
    ),
    "giant": (
        replace(_GIANT, sun=(-0.7, 0.7, 0.06), horizon=linear("#0c3048"), dawn=linear("#ff8a50", 0.3), stars=2.0),
        _GIANT,
    ),
}


def eclipsed(look: Look) -> Look:
    return replace(
        look,
        sunlight=linear("#ff6a4a", 1.1),
        rim=linear("#ff4a5c", 0.6),
        zenith=linear("#0a0310"),
        horizon=linear("#3a1030"),
        nebula=linear("#e8204c", 0.4),
        wisps=linear("#6a2ce8", 0.3),
        dawn=linear("#ff2a2a", 0.45),
        stars=2.0,
    )


def mixed(first: Look, second: Look, share: float) -> Look:
    """With the first one's planet."""
    changes: dict[str, Any] = {}
    for name in (field.name for field in fields(Look) if field.name != "planet"):
        a, b = getattr(first, name), getattr(second, name)
        is_triple = isinstance(a, tuple)
        changes[name] = (
            tuple(x + (y - x) * share for x, y in zip(a, b, strict=True)) if is_triple else a + (b - a) * share
        )
    return replace(first, **changes)


def hour_of(turret: Record, waves: int) -> float:
    """From 0 at the first wave to 1 at the last, and back in an endless match. It moves only between waves."""
    coming = 1 - min(float(turret["clock"]) / WARNING_SECONDS, 1) if int(turret["stage"]) == Phase.WARNING else 0
    passed = max(0.0, int(turret["wave"]) - 1 - coming) / max(waves - 1, 1)
    return 1 - abs(passed % 2 - 1)


class Heavens:
    def __init__(self, stage: Stage, level: Level, *, earliest: float) -> None:
        self._stage, self._looks, self._waves, self._earliest = stage, SKIES[level.sky], len(level.waves), earliest
        self._gloom, self._shown = 0.0, (-1.0, -1.0)

    def draw(self, turret: Record, dt: float) -> None:
        hour = max(self._earliest, hour_of(turret, self._waves))
        self._gloom = approach(self._gloom, min(int(turret["boss_phase"]), 1), 1.2, dt)
        if abs(hour - self._shown[0]) > _STEP or abs(self._gloom - self._shown[1]) > 5 * _STEP:
            self._shown, look = (hour, self._gloom), mixed(*self._looks, hour)
            self._stage.set_look(mixed(look, eclipsed(look), self._gloom) if self._gloom > _STEP else look)
