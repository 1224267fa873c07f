"""Which of a lobby's own rooms gets the next player."""

import math
from collections import deque
from collections.abc import Iterable

from msgspec import Struct

from funfair.game import Game
from funfair.net.vitals import Vitals
from funfair.sim.progress import Choice

TICKET_SECONDS = 20  # for which a seat is kept
USUAL_SEATS = 32


class Offer(Struct, frozen=True):
    """What a game's rooms play. Each new one takes the next level."""

    game: str
    title: str
    levels: tuple[str, ...]
    mode: str
    seats: int
    options: dict[str, Choice] = {}

    @staticmethod
    def usual(game: Game) -> "Offer":
        return Offer(game.name, game.title, game.levels, game.modes[0].name, min(game.max_seats, USUAL_SEATS))


class RoomOrder(Struct, frozen=True):
    offer: Offer
    level: str
    title: str
    bind: str
    port: int


class Seating:
    """A room's seats: those that it reports as taken, and those promised to players who have yet to arrive."""

    def __init__(self, order: RoomOrder) -> None:
        self.order, seats = order, order.offer.seats
        self.vitals = Vitals(rooms=1, free_seats=seats, open_seats=seats)
        self.used_at = math.inf  # when anyone was last in it or on their way, or inf while it starts
        self._tickets: deque[float] = deque()  # when each lapses

    def promised(self, now: float) -> int:
        while self._tickets and self._tickets[0] < now:
            self._tickets.popleft()
        return len(self._tickets)

    def taken(self, now: float) -> int:
        return self.order.offer.seats - self.vitals.free_seats + self.promised(now)

    def is_empty(self, now: float) -> bool:
        return not (self.vitals.players or self.vitals.playing or self.promised(now))

    def promise(self, now: float) -> None:
        self.used_at = max(self.used_at, now)
        self._tickets.append(self.used_at + TICKET_SECONDS)

    def note_opening(self, now: float) -> None:
        self.used_at, self._tickets = now, deque([now + TICKET_SECONDS] * len(self._tickets))

    def hear(self, vitals: Vitals, now: float) -> None:
        for _ in range(min(vitals.arrivals - self.vitals.arrivals, len(self._tickets))):
            self._tickets.popleft()
        self.vitals = vitals
        if vitals.players or vitals.playing:
            self.used_at = now


def fullest_waiting(rooms: Iterable[Seating], now: float) -> Seating | None:
    """Of those in which a newcomer would play the very next match."""
    roomy = (room for room in rooms if room.vitals.open_seats > room.promised(now))
    return max(roomy, key=lambda room: room.taken(now), default=None)


def emptiest_playing(rooms: Iterable[Seating], now: float) -> Seating | None:
    """The last resort, where they would watch one match first."""
    roomy = (room for room in rooms if room.vitals.free_seats > room.promised(now))
    return min(roomy, key=lambda room: room.taken(now), default=None)
