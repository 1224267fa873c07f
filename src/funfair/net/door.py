"""Decides which room a newcomer may enter, and slows down whoever is guessing."""

import secrets
from collections.abc import Iterator, Sequence

from funfair.base.text import printable
from funfair.net import messages as said
from funfair.net.invite import CODE_LETTERS, tidy_code
from funfair.net.limits import Allowance, Allowances
from funfair.net.link import Link
from funfair.net.room import Room

_QUEUE_SECONDS = 20

Verdict = tuple[Link, said.Hello, Room | str]  # a room, or why not


class Door:
    """Only wrong codes count against an address. Past its allowance, codes from it wait their turn.

    An invite's key is too long to guess, so it never waits, whatever a neighbour behind the same router is doing.
    """

    def __init__(self, rooms: Sequence[Room]) -> None:
        self._rooms = rooms
        self._guesses, self._all_guesses = Allowances(burst=10, rate=1), Allowance(burst=200, rate=20)
        self._queue: dict[Link, tuple[said.Hello, float]] = {}

    def knock(self, link: Link, hello: said.Hello, now: float) -> Room | str | None:
        """With None, the answer will come from `turns`."""
        if hello.release != said.RELEASE:
            theirs = printable(hello.release, 64)
            return f"The server runs Funfair {said.RELEASE}, and you have {theirs}. You both need the same release."
        code = tidy_code(hello.code)
        named = next((room for room in self._rooms if secrets.compare_digest(room.key, code)), None)
        meant = [room for room in self._rooms if len(code) >= CODE_LETTERS and room.key.startswith(code)] or self._rooms
        if former := next((room for room in meant if room.roster.returning(hello, now)), None):
            return former
        if any(room.is_closing for room in self._rooms):
            return "This server is closing, and takes no more players."
        if named:
            return named if hello.watching else self._with_space(named)
        if not code:
            public = [room for room in self._rooms if room.public]
            return self._with_space(public[0], choosy=True) if public else "This room needs its code. Ask the host."
        self._queue[link] = hello, now
        return None

    def forget(self, link: Link) -> None:
        self._queue.pop(link, None)

    def turns(self, now: float) -> Iterator[Verdict]:
        for link, (hello, since) in list(self._queue.items()):
            guesses, verdict = self._guesses.of(link.address), None
            if guesses.has(now) and self._all_guesses.has(now):
                code = tidy_code(hello.code)
                room = next((r for r in self._rooms if secrets.compare_digest(r.key[:CODE_LETTERS], code)), None)
                verdict = self._with_space(room) if room else "That code is wrong. Check it with the host."
                if room is None:
                    guesses.take(now)
                    self._all_guesses.take(now)
            elif now > since + _QUEUE_SECONDS:
                verdict = "Too many wrong codes have been tried. Wait a minute, or join with the whole invite."
            if verdict:
                del self._queue[link]
                yield link, hello, verdict

    def _with_space(self, room: Room, *, choosy: bool = False) -> Room:
        """Public rooms take each other's overflow. Someone who named no room gets one that is about to play."""
        if not room.public or (not choosy and room.roster.free_seats):
            return room
        open_rooms = [other for other in self._rooms if other.public and other.roster.free_seats]
        return max(open_rooms, key=lambda other: (other.phase == "waiting", len(other.roster.players)), default=room)
