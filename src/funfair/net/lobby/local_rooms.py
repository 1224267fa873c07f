"""Rooms on the lobby's own machine, each in a process of its own."""

import asyncio
import logging
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import PurePath

from funfair.base.errors import suggest
from funfair.base.text import printable
from funfair.net.invite import Invite
from funfair.net.lobby.children import Child
from funfair.net.lobby.rooms import all_full
from funfair.net.lobby.seating import Offer, RoomOrder, Seating, emptiest_playing, fullest_waiting
from funfair.net.lobby.shapes import NO_SUCH_GAME, ListedRoom, Refusal
from funfair.net.vitals import Vitals, Work

IDLE_SECONDS = 60
REST_SECONDS = 30  # before a game is tried again on a number where its room would not start
_TRIES = 3  # rooms that one request waits for
_STARTING_SECONDS = 120  # with time to compile
_SILENT_SECONDS = 30

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Site:
    """Where rooms listen, and how many there may be."""

    most_rooms: int
    bind: str
    address: str | None = None  # that invites give, in place of the one by which the player found the lobby
    first_port: int = 0  # or any that is free


@dataclass
class _Room:
    number: int
    invite: Invite | None = None
    settled: asyncio.Event = field(default_factory=asyncio.Event)  # it has opened, or never will


class LocalRooms:
    def __init__(self, offers: Sequence[Offer], site: Site) -> None:
        self._offers, self._site = {offer.game: offer for offer in offers}, site
        self._turns = {offer.game: count() for offer in offers}
        self._rooms: dict[Seating, _Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._keepers: dict[int, asyncio.Task[None]] = {}  # the latest of each number
        self._rests: dict[tuple[str, int], float] = {}  # when each ends, by game and number
        self._past_work = Work()

    async def match(self, game: str, reached_at: str) -> Invite:
        if game not in self._offers:
            raise Refusal(422, f"{NO_SUCH_GAME} {suggest(game[:64], self._offers)}")
        for _ in range(_TRIES):
            room = self._keep_a_seat(self._offers[game], time.monotonic())
            await room.settled.wait()
            if room.invite:
                return self._as_seen_from(room.invite, reached_at)
        raise _cannot_start()

    def listed(self, reached_at: str) -> list[ListedRoom]:
        rooms, now = [], time.monotonic()
        for seating, room in self._rooms.items():
            if room.invite:
                order, offer = seating.order, seating.order.offer
                terms = offer.game, order.title, PurePath(order.level).stem, offer.mode
                state = min(seating.taken(now), offer.seats), offer.seats, seating.vitals.playing > 0
                rooms.append(ListedRoom(*terms, *state, str(self._as_seen_from(room.invite, reached_at))))
        return rooms

    def vitals(self) -> list[Vitals]:
        return [Vitals(work=self._past_work), *(seating.vitals for seating in self._rooms)]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _as_seen_from(self, invite: Invite, reached_at: str) -> Invite:
        is_everywhere = self._site.bind in ("0.0.0.0", "::")
        return invite._replace(host=self._site.address or (reached_at if is_everywhere else invite.host))

    def _keep_a_seat(self, offer: Offer, now: float) -> _Room:
        """Nothing waits between choosing a seat and promising it, so no two requests can get the same one."""
        own = [seating for seating in self._rooms if seating.order.offer is offer]
        seating = fullest_waiting(own, now) or self._open(offer, now) or emptiest_playing(own, now)
        if seating is None:
            has_failed = any(game == offer.game and now < ends for (game, _), ends in self._rests.items())
            raise _cannot_start() if has_failed and not own else all_full()
        seating.promise(now)
        return self._rooms[seating]

    def _clear_a_number(self, game: str, now: float) -> int | None:
        """If all are in use, an empty room makes way."""
        held = {room.number: seating for seating, room in self._rooms.items()}
        usable = [n for n in range(self._site.most_rooms) if now >= self._rests.get((game, n), -math.inf)]
        spare = [n for n in usable if n not in held] or [n for n in usable if held[n].is_empty(now)]
        if spare and spare[0] in held:
            self._retire(held[spare[0]])
        return spare[0] if spare else None

    def _open(self, offer: Offer, now: float) -> Seating | None:
        site, number = self._site, self._clear_a_number(offer.game, now)
        if number is None:
            return None
        level = offer.levels[next(self._turns[offer.game]) % len(offer.levels)]
        title = f"{printable(offer.title, 50)} {number + 1}"
        seating = Seating(RoomOrder(offer, level, title, site.bind, site.first_port and site.first_port + number))
        self._rooms[seating] = room = _Room(number)
        self._keepers[number] = task = asyncio.create_task(self._keep(seating, room, self._keepers.get(number)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return seating

    def _retire(self, seating: Seating) -> None:
        if room := self._rooms.pop(seating, None):
            self._past_work += seating.vitals.work
            room.invite = None
            room.settled.set()

    async def _keep(self, seating: Seating, room: _Room, before: asyncio.Task[None] | None) -> None:
        child, facts = None, {"room": seating.order.title}
        try:
            if before:
                await asyncio.wait([before])  # for its port
            child = await Child.start("funfair.net.lobby.room_process")
            child.tell(seating.order)
            room.invite = await child.hear(Invite, _STARTING_SECONDS)
            seating.note_opening(time.monotonic())
            room.settled.set()
            log.info("A room opened.", extra={"facts": facts | {"pid": child.process.pid, "port": room.invite.port}})
            while seating in self._rooms and time.monotonic() < seating.used_at + IDLE_SECONDS:
                seating.hear(await child.hear(Vitals, _SILENT_SECONDS), time.monotonic())
            log.info("An empty room closed.", extra={"facts": facts})
        except (EOFError, OSError) as error:  # a timeout is an OSError
            cause = "its process ended" if isinstance(error, EOFError) else str(error) or "it went silent"
            log.error("A room was lost.", extra={"facts": facts | {"cause": cause, "players": seating.vitals.players}})
            if not room.settled.is_set():
                self._rests[seating.order.offer.game, room.number] = time.monotonic() + REST_SECONDS
        finally:
            self._retire(seating)
            if child:
                await child.end()


def _cannot_start() -> Refusal:
    return Refusal(503, "The lobby could not start a room. Its log says why.", retry_after=REST_SECONDS)
