"""All the numbers that stay fixed through a match, as records that a kernel can read."""

from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from funfair.base.arrays import Records
from funfair.games.turret.level import GOALS, Level
from funfair.games.turret.state import WEAK_POINTS, Kind, Upgrade
from funfair.games.turret.tuning import Tuning
from funfair.sim.datafile import numbers_of
from funfair.systems.waves import Schedule


class Difficulty(NamedTuple):
    """Each multiplies something of the enemies'."""

    toughness: float
    tempo: float
    harm: float


DIFFICULTIES = {
    "easy": Difficulty(0.85, 0.7, 0.5),
    "normal": Difficulty(1.0, 1.0, 1.0),
    "hard": Difficulty(1.25, 1.25, 1.4),
}

# `goal` is a kind of event, or -1.
_WAVE = np.dtype(
    [
        *((name, "i8") for name in ("start", "end", "goal", "least", "times", "cards")),
        *((name, "f8") for name in ("toughness", "standoff", "attackers", "crowd")),
    ]
)
_PLAIN = attrgetter("times", "cards", "toughness", "standoff", "attackers", "crowd")
_PART = np.dtype([("phase", "i8"), ("kind", "i8"), ("offset", "f8", (3,))])


def write_book(tuning: Tuning, difficulty: Difficulty, *, endless: bool, practice: bool) -> Records:
    """An array of one record: the turret's numbers, the match's terms, and tables of enemies and upgrades."""
    turret, kinds = numbers_of([tuning.turret]), numbers_of(tuning.enemies)
    book = np.zeros(1, _layout(turret.dtype, kinds.dtype))
    for name in turret.dtype.names:
        book[name] = turret[name]
    book["kinds"], book["parts"] = kinds, np.array(list(WEAK_POINTS), _PART)
    book["fires"] = [Kind[enemy.fires.upper()] if enemy.fires else -1 for enemy in tuning.enemies]
    book["gains"] = [card.gain for card in tuning.upgrades]
    book["toughness"], book["tempo"], book["harm"] = difficulty
    book["endless"], book["practice"] = endless, practice
    return book


def write_waves(level: Level, timetable: Schedule) -> Records:
    rows = [
        (start, end, *GOALS.get(wave.goal, (-1, 0)), *_PLAIN(wave))
        for wave, start, end in zip(level.waves, timetable.starts, timetable.starts[1:], strict=False)
    ]
    return np.array(rows, _WAVE)


@cache  # given a dtype that is only equal to one it knows, Numba compares them field by field on every call
def _layout(turret: np.dtype[Any], kind: np.dtype[Any]) -> np.dtype[Any]:
    tables = [
        ("kinds", kind, (len(Kind),)),
        ("fires", "i8", (len(Kind),)),
        ("parts", _PART, (len(WEAK_POINTS),)),
        ("gains", "f8", (len(Upgrade),)),
    ]
    terms = [*((name, "f8") for name in Difficulty._fields), ("endless", "?"), ("practice", "?")]
    return np.dtype([*turret.descr, *tables, *terms], align=True)
