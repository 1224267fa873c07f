"""When a room's next match starts."""

import math

# The share of players who must have stayed ready, and for how many seconds.
_WITH_HOST = ((1.0, 1.0),)  # which lets friends who join together play together
_WITH_NONE = (*_WITH_HOST, (0.5, 30.0), (0.0, 90.0))  # where nobody can start it, or remove someone idle


class Readiness:
    def __init__(self, *, has_host: bool) -> None:
        self._due = dict.fromkeys(_WITH_HOST if has_host else _WITH_NONE, math.inf)

    @property
    def starts_at(self) -> float:
        return min(self._due.values())

    def note(self, ready: int, players: int, now: float) -> bool:
        """Returns whether that changed `starts_at`."""
        before = self.starts_at
        for (share, seconds), due in self._due.items():
            self._due[share, seconds] = min(due, now + seconds) if ready and ready >= share * players else math.inf
        return before != self.starts_at
