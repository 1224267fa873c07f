"""When a room's next match starts."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Wait(NamedTuple):
    """A match starts once this share of the players has stayed ready for so long."""

    share: float
    seconds: float
    only_when_full: bool = False
    anew_for_each: bool = False  # who joins


WITH_HOST = (Wait(1.0, 1),)  # which lets friends who join together play together
WITH_NONE = (*WITH_HOST, Wait(0.5, 30), Wait(0.0, 90))  # where nobody can start it, or remove someone idle
# More may be on their way.
MATCHED = (Wait(1.0, 1, only_when_full=True), Wait(1.0, 10, anew_for_each=True), Wait(0.5, 20), Wait(0.0, 30))


class Readiness:
    def __init__(self, waits: Sequence[Wait]) -> None:
        self._due = dict.fromkeys(waits, math.inf)
        self._players = 0

    @property
    def starts_at(self) -> float:
        return min(self._due.values())

    def note(self, ready: int, players: int, now: float, *, full: bool = False) -> bool:
        """Returns whether that changed `starts_at`."""
        before, has_grown, self._players = self.starts_at, players > self._players, players
        for wait, due in self._due.items():
            holds = ready and ready >= wait.share * players and (full or not wait.only_when_full)
            held = math.inf if has_grown and wait.anew_for_each else due
            self._due[wait] = min(held, now + wait.seconds) if holds else math.inf
        return before != self.starts_at
