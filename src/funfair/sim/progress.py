"""A player's saved progress in one game: stable ids and numbers, never a dump of State."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

from msgspec import Struct

Choice: TypeAlias = bool | int | str

AUTOSAVE = "autosave"
DISPLACED = "older autosave"  # the one that a new story, or an earlier save, last wrote over
SLOTS = (AUTOSAVE, "slot 1", "slot 2", "slot 3", DISPLACED)
START = "start"  # the option by which a game that keeps bookmarks is told its slot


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


class Bookmark(Struct, frozen=True):
    """A place in a story to carry on from."""

    title: str  # for the list of slots
    seconds: float  # played so far
    content: dict[str, Any]  # the game's own document of stable ids
    level: str = ""  # this and the rest are filled in when it is saved
    slot: str = AUTOSAVE
    saved_at: float = 0.0  # seconds since 1970


class Progress(Struct):
    choices: dict[str, Choice] = {}  # what the setup screen showed last
    records: list[Record] = []
    done: list[str] = []  # ids of things finished once and for all, such as "tutorial"
    bookmarks: list[Bookmark] = []  # a list, so that two windows never blend their saves of one slot

    def bookmark_in(self, level: str, slot: str) -> Bookmark | None:
        return next((held for held in self.bookmarks if (held.level, held.slot) == (level, slot)), None)

    def mark(self, bookmark: Bookmark) -> None:
        """Replaces whatever its slot holds for its level."""
        old = self.bookmark_in(bookmark.level, bookmark.slot)
        self.bookmarks = [*(held for held in self.bookmarks if held is not old), bookmark]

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
        """Takes in another copy's better records, its later bookmarks, and what it has finished."""
        for bookmark in other.bookmarks:
            held = self.bookmark_in(bookmark.level, bookmark.slot)
            if held is None or held.saved_at < bookmark.saved_at:
                self.mark(bookmark)
        for record in other.records:
            self.improve(record)
        self.finish(other.done)

    def finish(self, names: Sequence[str]) -> None:
        self.done = [*dict.fromkeys([*self.done, *names])]
