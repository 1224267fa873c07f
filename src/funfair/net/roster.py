"""Who is in a room, who plays and who watches, and who may not come back."""

import secrets
from collections.abc import Callable, Iterator
from itertools import count

from funfair.base.errors import UserError
from funfair.game import Game
from funfair.net import messages as said
from funfair.net.guest import Guest, free_name
from funfair.net.link import Link
from funfair.sim.contract import Player

MOST_SPECTATORS = 32
_ABSENT_SECONDS = 2.5  # without a ping, after which a player's next program may take their place
_MOST_BANNED = 1024

Expel = Callable[[Link, str], None]


class Roster:
    def __init__(self, game: Game, seats: int, expel: Expel) -> None:
        self.guests: list[Guest] = []
        self.arrivals = 0  # of people who came to play
        self._game, self._seats, self._expel = game, seats, expel
        self._ids, self._banned = count(1), dict[str, None]()

    def __iter__(self) -> Iterator[Guest]:
        return iter(self.guests)

    @property
    def players(self) -> list[Guest]:
        return [guest for guest in self.guests if not guest.watching]

    @property
    def free_seats(self) -> int:
        return self._seats - sum(guest.people for guest in self.players)

    def returning(self, hello: said.Hello, now: float) -> Guest | None:
        """Two windows on one machine share a former token, so that one is only good for a place that is empty."""
        for guest in self.guests:
            is_empty = guest.link is None or now - guest.link.heard > _ABSENT_SECONDS
            if _same(guest.token, hello.token) or (is_empty and _same(guest.token, hello.former)):
                return guest
        return None

    def admit(self, link: Link, hello: said.Hello, now: float) -> Guest:
        if any(token in self._banned for token in (hello.token, hello.former) if token):
            raise UserError("The host removed you from this room.")
        if guest := self.returning(hello, now):
            if guest.link:
                earlier, guest.link = guest.link, None
                self._expel(earlier, "You joined this room again from another window.")
            guest.link, guest.token, guest.left = link, hello.token, False
            return guest
        watching, watchers = hello.watching or self.free_seats < 1, len(self.guests) - len(self.players)
        if len(self.guests) >= self._game.max_seats + MOST_SPECTATORS or (watching and watchers >= MOST_SPECTATORS):
            raise UserError("The room is full.")
        self.arrivals += not hello.watching
        name, options = self._name_for(hello.name), self._game.personal_choices({})
        self.guests.append(Guest(next(self._ids), hello.token, name, link, watching, not hello.watching, options))
        return self.guests[-1]

    def choose(self, guest: Guest, choice: said.Choose) -> None:
        if not guest.seats:
            guest.name, guest.watching = self._name_for(choice.name, guest), True
            guest.people = max(min(choice.people, self._game.couch_seats, self.free_seats), 1)
            guest.watching = choice.watching or self.free_seats < guest.people
            guest.ready, guest.wants_to_play = choice.ready and not guest.watching, not choice.watching
            self.sweep()
        guest.options, guest.serial = self._game.personal_choices(choice.options), choice.serial

    def send_away(self, guest: Guest, why: str) -> None:
        if guest.link:
            self._expel(guest.link, why)

    def ban(self, guest: Guest) -> None:
        self._banned = dict.fromkeys([*self._banned, guest.token][-_MOST_BANNED:])
        self.send_away(guest, "The host removed you from the room.")
        guest.seats = range(0)
        self.sweep()

    def resize(self, seats: int) -> None:
        """Nobody is ready for a match that they have not seen."""
        self._seats = seats
        while self.free_seats < 0:
            self.players[-1].watching = True
        for guest in self.guests:
            guest.ready = False
        self.sweep()

    def seat(self, players: list[Guest]) -> tuple[Player, ...]:
        people: list[Player] = []
        for screen, guest in enumerate(players):
            guest.seats, guest.ready = range(len(people), len(people) + guest.people), False
            names = [guest.name, *(f"{guest.name} +{number}" for number in range(1, guest.people))]
            people += [Player(name, guest.options, screen) for name in names]
        return tuple(people)

    def unseat(self) -> None:
        for guest in self.guests:
            guest.seats = range(0)
        self.sweep()

    def sweep(self) -> None:
        """Forgets whoever has gone and has no seat to come back to, and lets those who are waiting play."""
        self.guests = [guest for guest in self.guests if guest.link or guest.seats]
        free = self.free_seats
        for guest in self.guests:
            if guest.watching and guest.wants_to_play and guest.people <= free:
                guest.watching, free = False, free - guest.people

    def _name_for(self, wanted: str, guest: Guest | None = None) -> str:
        return free_name(wanted, {other.name for other in self.guests if other is not guest})


def _same(token: str, given: str) -> bool:
    return bool(token) and secrets.compare_digest(token.encode(), given.encode())
