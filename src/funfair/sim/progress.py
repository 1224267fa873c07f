"""A player's saved progress in one game: stable ids and numbers, never a dump of State."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

Choice: TypeAlias = bool | int | str


class Record(Struct, frozen=True):
    """A result worth keeping, such as a lap time."""

    level: str
    mode: str
    label: str  # with the level and mode, this says which records compete
    value: float
    text: str  # the value as a player reads it
    lower_is_better: bool = False

    def rivals(self, other: "Record") -> bool:
        return (self.level, self.mode, self.label) == (other.level, other.mode, other.label)


class Progress(Struct):
    choices: dict[str, Choice] = {}  # what the setup screen showed last
    records: list[Record] = []
    done: list[str] = []  # ids of things finished once and for all, such as "tutorial"

    def improve(self, record: Record) -> bool:
        """Keeps a record if it beats the one held, and says whether it did."""
        if not math.isfinite(record.value):
            return False
        sign = -1 if record.lower_is_better else 1
        if any(record.rivals(held) and sign * held.value >= sign * record.value for held in self.records):
            return False
        self.records = [*(held for held in self.records if not record.rivals(held)), record]
        return True

    def absorb(self, other: "Progress") -> None:
        """Takes in another copy's better records, and what it has finished."""
        for record in other.records:
            self.improve(record)
        self.finish(other.done)

    def finish(self, names: Sequence[str]) -> None:
        self.done = [*dict.fromkeys([*self.done, *names])]
