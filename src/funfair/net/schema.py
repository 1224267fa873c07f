"""What a game may declare about its Seen, so that online play costs less and feels better."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from funfair.base.arrays import Ints, Records
from funfair.net.interest import Interest
from funfair.sim.contract import Commands, Event


@dataclass(frozen=True)
class Field:
    """It travels as a whole number of `step`s, and a client never sees it outside `low` to `high`."""

    low: float
    high: float
    step: float = 1.0
    wraps: bool = False  # `high` is `low` again, as with an angle
    moves: float = 0.0  # if it changes in most snapshots: roughly how much a second, beyond what `rate` explains
    rate: str | None = None  # the field that holds its change a second
    ease: float = 0.0  # a correction smaller than this is spread over a few frames

    def __post_init__(self) -> None:
        if not (self.step > 0 and self.low <= self.high and max(-self.low, self.high) / self.step < 2**31 - 1):
            raise ValueError(f"{self} needs a positive step, low not over high, and under 2**31 steps to either limit")


FLAG = Field(0, 1)


def angle(steps: int, moves: float = 1.0, ease: float = 0.0) -> Field:
    """Radians, in so many steps to a turn."""
    return Field(-math.pi, math.pi, math.tau / steps, wraps=True, moves=moves, ease=ease)


@dataclass(frozen=True)
class Table:
    """A record array in Seen whose length never changes. It is public: everyone gets the spectator's rows."""

    fields: Mapping[str, Field]  # any other is not sent
    interest: Interest | None = None  # without one, every row goes in every snapshot
    done: Callable[[Records], NDArray[np.bool_]] | None = None  # rows that are sent once more, then no longer


@dataclass(frozen=True)
class Sharing:
    """Whatever of Seen is not declared here goes whole and exact to everyone, in every snapshot."""

    tables: Mapping[str, Table] = field(default_factory=dict)  # by their names in Seen
    clock: str | None = None  # the field of Seen that holds the tick
    quiet_ticks: int = 0  # a countdown, in which no command counts and nothing changes

    avatars: str | None = None  # the table that has one row for each seat
    own: Mapping[str, Field] = field(default_factory=dict)  # more fields, or finer ones, for a player's own row
    # Moves any choice of avatars on by one tick, in place, with the function that `step` moves them by.
    predict: Callable[[Records, Commands], Sequence[Event]] | None = None
    # Of rivals' commands, to predict them by. One that `moves` comes with as much of its future as the server has.
    commands: Mapping[str, Field] = field(default_factory=dict)
    # Past that a command is held, unless this knows better. It is told for how many ticks each one has been held.
    guess: Callable[[Records, Commands, Ints], None] | None = None
    derive: Callable[[Any], None] | None = None  # fills in, on a client's Seen, what follows from the rest

    events: Sequence[str] = ()  # kinds that go only to the seat they are about and to those near it
    announced: Collection[str] = ()  # of those kinds, the ones that go to everyone after all
