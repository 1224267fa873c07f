"""What the lobby and its clients say, as JSON. They are dataclasses, which FastAPI and msgspec both read."""

from dataclasses import dataclass

from funfair.base.errors import UserError
from funfair.sim.progress import Record

MOST_ENTRIES = 200  # on one board
NO_SUCH_GAME = "This lobby has no rooms for that game."


class Refusal(UserError):
    """One that a lobby gives, with its HTTP status."""

    def __init__(self, status: int, text: str, retry_after: float | None = None) -> None:
        super().__init__(text)
        self.status, self.retry_after = status, retry_after


@dataclass(frozen=True)
class Problem:
    """Why a request was refused, in words for a player."""

    detail: str


@dataclass(frozen=True)
class Health:
    release: str


@dataclass(frozen=True)
class MatchRequest:
    """A client of another `release` is told so here, and takes up no seat."""

    game: str = "racer"
    release: str | None = None


@dataclass(frozen=True)
class Match:
    """A seat is kept for 20 seconds."""

    invite: str


@dataclass(frozen=True)
class ListedRoom:
    game: str
    title: str
    level: str
    mode: str
    players: int
    seats: int
    playing: bool
    invite: str


@dataclass(frozen=True)
class Board:
    """The runs that compete with each other."""

    game: str
    level: str
    mode: str
    label: str


@dataclass(frozen=True)
class Entry:
    """`text` is the `value` as a player reads it. `id` leads to the ghost."""

    id: int
    rank: int
    name: str
    value: float
    text: str


@dataclass(frozen=True)
class Verdict:
    """From the judge to the lobby. The record and the ghost are of the judge's own simulation."""

    name: str
    key: str
    board: Board
    record: Record
    ghost: bytes  # a replay


@dataclass(frozen=True)
class Placing:
    """`best` is the player's entry, or null if the board is full of better runs."""

    board: Board
    improved: bool
    best: Entry | None
