"""The senses of a game that declares none: all of Seen, as one row of numbers."""

import dataclasses
import math
import zlib
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any

import numpy as np
from msgspec import Struct

from funfair.base.arrays import Floats
from funfair.base.errors import UserError
from funfair.game import Game
from funfair.sim.contract import Seat, Setup

MOST_SENSES = 1 << 20
_SURVEY_SECONDS, _LOOKS_A_SECOND = 60, 2
_FEWEST_ROWS = 8
_LENGTH = "#"  # no field can have this name

Place = tuple[Any, ...]  # the names, keys and indices that lead to a part of Seen


class FlatSenses:
    """Seen may grow and shrink but a space may not, so the places are laid out from a minute of the bots' play."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self._slots: dict[Place, tuple[slice, tuple[int, ...]]] = {}
        shapes, used = _survey(game, setup), 0
        for place, shape in shapes.items():
            self._slots[place] = slice(used, used := used + math.prod(shape)), shape
        if used > MOST_SENSES:
            raise UserError(
                f"What a seat of {game.name} sees is {used:,} numbers, and the limit is {MOST_SENSES:,}. "
                "Give the game a `learning` task with senses of its own."
            )
        self._first_seat = used
        places = [(*place, *index) for place, shape in shapes.items() for index in np.ndindex(shape)]
        self.names = (*(".".join(map(str, place)) for place in places), *(f"seat.{n}" for n in range(setup.seats)))

    def sense(self, seen: object, seat: Seat, senses: Floats) -> None:
        senses[self._first_seat + seat] = 1
        for place, value in _parts(seen, ()):
            if (slot := self._slots.get(place)) is None or len(slot[1]) != getattr(value, "ndim", 0):
                continue
            span, shape = slot
            if not shape:
                senses[span.start] = value
            elif value.shape == shape:
                senses[span] = value.ravel()
            else:
                both = tuple(map(slice, map(min, shape, value.shape)))
                senses[span].reshape(shape)[both] = value[both]


def _survey(game: Game, setup: Setup) -> dict[Place, tuple[int, ...]]:
    session = game.session(setup)
    rules, shapes = session.rules, dict[Place, set[tuple[int, ...]]]()
    for look in range(_SURVEY_SECONDS * _LOOKS_A_SECOND):
        for seat in {0, look % setup.seats} if look else range(setup.seats):
            for place, value in _parts(rules.observe(session.state, seat), ()):
                shapes.setdefault(place, set()).add(getattr(value, "shape", ()))
        if session.outcome is not None:
            break
        session.run(max(rules.tick_rate // _LOOKS_A_SECOND, 1))
    return {place: _room_for(found) for place, found in shapes.items()}


def _room_for(shapes: set[tuple[int, ...]]) -> tuple[int, ...]:
    """An axis that changed, or that is yet to be filled, has room to double."""
    dimensions = max(map(len, shapes))
    axes = zip(*(shape for shape in shapes if len(shape) == dimensions), strict=True)
    return tuple(sizes[0] if min(sizes) == max(sizes) > 0 else max(2 * max(sizes), _FEWEST_ROWS) for sizes in axes)


def _parts(value: Any, place: Place) -> Iterator[tuple[Place, Any]]:
    """Each number, and each plain array of numbers. None has no parts, so it reads as zeros."""
    if isinstance(value, Enum):
        yield from _parts(value.value, place)
    elif isinstance(value, str):
        yield place, _number_for(value)
    elif isinstance(value, bytes | bytearray):
        yield from _parts(np.frombuffer(value, np.uint8), place)
    elif isinstance(value, int | float):
        yield place, value
    elif isinstance(value, np.ndarray | np.generic):
        if value.ndim:
            yield (*place, _LENGTH), len(np.asarray(value))
        yield from _columns(value, place)
    elif isinstance(value, Struct) or dataclasses.is_dataclass(value):
        names = value.__struct_fields__ if isinstance(value, Struct) else value.__dataclass_fields__
        for name in names:
            yield from _parts(getattr(value, name), (*place, name))
    elif value is not None:
        yield (*place, _LENGTH), len(value)
        if isinstance(value, set | frozenset):
            value = dict.fromkeys(sorted(value), True)
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _parts(item, (*place, key))


def _columns(array: Any, place: Place) -> Iterator[tuple[Place, Any]]:
    if array.dtype.names:
        for name in array.dtype.names:
            yield from _columns(array[name], (*place, name))
    elif array.dtype.kind in "SU":
        yield place, np.reshape([_number_for(text) for text in np.ravel(array).tolist()], array.shape)
    else:
        yield place, array


def _number_for(text: str | bytes) -> float:
    """From 0 to 1: the same for the same text, and 0 for none."""
    return zlib.crc32(text.encode(errors="replace") if isinstance(text, str) else text) / 2**32
