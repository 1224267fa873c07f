"""All the numbers that stay fixed through a race, as one record that a kernel can read."""

from functools import cache
from typing import Any

import numpy as np

from funfair.base.arrays import Records
from funfair.games.racer.tuning import Tuning
from funfair.sim.datafile import numbers_of

_TERMS = [
    ("length", "f8"),
    ("laps", "i8"),  # 0 where the last ship left wins
    ("drop_ticks", "i8"),  # between eliminations, or 0
    ("time_limit", "f8"),
    ("deadly", "?"),
    ("contact", "?"),
]


def write_book(tuning: Tuning, **terms: float) -> Records:
    """An array of one record: the physics, the race's terms, and the ships as `models`."""
    physics, models = numbers_of([tuning.physics]), numbers_of(tuning.ships)
    book = np.zeros(1, _layout(physics.dtype, models.dtype, len(models)))
    book["models"] = models
    for name in physics.dtype.names:
        book[name] = physics[name]
    for name, _ in _TERMS:
        book[name] = terms[name]
    return book


@cache  # given a dtype that is only equal to one it knows, Numba compares them field by field on every call
def _layout(physics: np.dtype[Any], model: np.dtype[Any], count: int) -> np.dtype[Any]:
    return np.dtype([*physics.descr, ("models", model, (count,)), *_TERMS], align=True)
