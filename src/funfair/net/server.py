"""One socket and any number of rooms, on one thread. It wakes once a beat, unless someone is joining or downloading."""

import gc
import logging
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass

from funfair.base.errors import UserError
from funfair.game import Game
from funfair.net import messages as said
from funfair.net.door import Door
from funfair.net.guest import Guest
from funfair.net.limits import Allowance
from funfair.net.link import SILENCE_SECONDS, Link
from funfair.net.listener import Listener
from funfair.net.port import Port
from funfair.net.room import Room
from funfair.net.vitals import Work
from funfair.net.wire import IS_COMMANDS, IS_PING, IS_PONG, PING, PONG, Malformed
from funfair.sim.contract import Setup

MOST_ROOMS = 64
_GREETING_SECONDS = 10
_FAREWELL_SECONDS = 2.0  # for a refusal to be read before the connection closes
_CLOSING_SECONDS = 0.6
_COLLECT_EVERY = 32
_MOST_STRANGERS = 512  # connected, but not in a room
_LARGEST_BACKLOG = 3 * said.LARGEST_MESSAGE
_HASTY_SECONDS = 0.004  # between looks at the socket, when once a beat is too seldom
_CHORE_SHARE = 0.4  # of a beat
_CROWD = 200  # packets at one look, from which the system's buffer might overflow before the next beat

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Visit:
    datagrams: Allowance
    messages: Allowance
    room: Room | None = None
    guest: Guest | None = None
    greeted: bool = False
    ends: float = math.inf


class Server:
    def __init__(self, port: Port, rate: int, now: float, workers: Executor | None = None) -> None:
        self.rooms: list[Room] = []
        self.listener, self.work = Listener(port), Work()
        self._rate, self._next_beat, self._now = rate, now, now
        self._workers = workers or ThreadPoolExecutor(1, "funfair-host")
        self._door = Door(self.rooms)
        self._visits: dict[Link, _Visit] = {}
        self._strangers: dict[Link, None] = {}  # oldest first
        self._hasty: dict[Link, None] = {}  # a set would make the order of sending differ from run to run
        self._beats, self._forgotten, self._crowded_until = 0, 0, -math.inf

    def add_room(
        self, game: Game, setup: Setup, title: str, *, public: bool, has_host: bool = True, seeded: bool = False
    ) -> Room:
        terms = {"public": public, "has_host": has_host, "seeded": seeded}
        self.rooms.append(Room(game, setup, title, self._rate, self._workers, self._expel, **terms))
        return self.rooms[-1]

    def update(self, now: float) -> None:
        self._now, heard = now, self.listener.packets_heard
        stirred = self.listener.receive(now)
        if self.listener.packets_heard - heard > _CROWD:
            self._crowded_until = now + 5
        for link in stirred:
            self._attend(link, now)
        if now < self._next_beat:
            # A link in play keeps its acknowledgements for the next snapshot.
            self._flush([link for link in self._hasty | stirred if link in self._hasty or link.posted], now)
            return
        due = self._next_beat + (now - self._next_beat) * self._rate // 1 / self._rate
        self._next_beat, self._beats = due + 1 / self._rate, self._beats + 1
        for verdict in self._door.turns(now):
            self._answer(*verdict)
        for room in self.rooms:
            room.beat(now, due)
        self._flush(list(self._visits), now)
        if self._beats % 4 == 0:
            self._sweep(now)
        self._do_chores()

    def serve(self, stop: threading.Event, each_second: Callable[[], None] = lambda: None) -> None:
        """Runs until `stop` is set, then says goodbye."""
        next_second = 0.0
        try:
            while not stop.is_set():
                beats = self._beats
                self.update(now := time.perf_counter())
                if self._beats != beats:
                    self.work.note_beat(time.perf_counter() - now)
                if now >= next_second:
                    next_second = now + 1
                    each_second()
                rest = max(self._next_beat - time.perf_counter(), 0)
                if self._hasty or self.listener.has_callers:
                    rest = min(rest, _HASTY_SECONDS)
                elif now < self._crowded_until:
                    rest = min(rest, 0.25 / self._rate)
                time.sleep(rest)
        finally:
            self.close(now := time.perf_counter())
            while self._visits and time.perf_counter() < now + _CLOSING_SECONDS:  # in case that is lost
                time.sleep(_HASTY_SECONDS)
                self.update(time.perf_counter())

    def close(self, now: float) -> None:
        self.rooms.clear()
        for link, visit in self._visits.items():
            visit.room = None
            self._expel(link, said.ROOM_CLOSED)
            link.flush(now)
        self._workers.shutdown(wait=False, cancel_futures=True)

    def _do_chores(self) -> None:
        """On another thread, they would make each of this one's socket calls wait for the interpreter's lock."""
        busy, deadline = self.rooms, time.perf_counter() + _CHORE_SHARE / self._rate
        while (busy := [room for room in busy if room.do_chore()]) and time.perf_counter() < deadline:
            pass

    def _attend(self, link: Link, now: float) -> None:
        visit = self._visits.get(link) or self._meet(link, now)
        try:
            if datagrams := link.datagrams:
                if not visit.datagrams.take(now, len(datagrams)):
                    raise Malformed("it sent too many packets")
                guest, running = visit.guest, visit.room and visit.room.running
                for datagram in datagrams if guest else ():
                    if datagram and datagram[0] == IS_COMMANDS:
                        if running and guest and guest.viewer is not None:
                            running.match.inbox.add(guest.viewer, datagram)
                            guest.answered = now
                    elif guest:
                        self._answer_ping(link, guest, datagram, now)
            while link.messages and visit.ends == math.inf:
                data = link.messages.pop(0)
                if not visit.messages.take(now, 1 + len(data) / 2**16):
                    raise Malformed("it sent too many messages")
                self._obey(link, visit, said.from_client(data, link.largest_message), now)
        except Malformed as error:
            self._expel(link, f"The server dropped this connection: {error}.")
        except Exception:  # a fault that one client reaches must not take the others with it
            log.exception("A client's request failed.")
            self._expel(link, "The server could not do what this client asked.")
        link.datagrams.clear()
        link.messages.clear()

    def _meet(self, link: Link, now: float) -> _Visit:
        # After an outage, all that was sent in it may come at once.
        datagrams = Allowance(burst=5 * self._rate + 100, rate=3 * self._rate + 20)
        visit = self._visits[link] = _Visit(datagrams, Allowance(burst=100, rate=20))
        self._strangers[link] = None
        self._hasty[link] = None
        if len(self._strangers) > _MOST_STRANGERS:
            self._forget(next(iter(self._strangers)), now)
        return visit

    def _answer_ping(self, link: Link, guest: Guest, datagram: bytes, now: float) -> None:
        if len(datagram) != PING.size or datagram[0] != IS_PING:
            raise Malformed("a datagram is of no known kind")
        _, asked, guest.ping, guest.lead = PING.unpack(datagram)
        link.post(PONG.pack(IS_PONG, asked, now))

    def _obey(self, link: Link, visit: _Visit, message: said.FromClient, now: float) -> None:
        if isinstance(message, said.Hello) == visit.greeted:
            raise Malformed("it must say hello once, and first")
        if isinstance(message, said.Hello):
            visit.greeted = True
            if verdict := self._door.knock(link, message, now):
                self._answer(link, message, verdict)
        elif visit.room and visit.guest:
            visit.room.obey(visit.guest, message, now)

    def _answer(self, link: Link, hello: said.Hello, verdict: Room | str) -> None:
        try:
            if isinstance(verdict, str):
                raise UserError(verdict)
            visit = self._visits[link]
            visit.guest, visit.room = verdict.admit(link, hello, self._now), verdict
        except UserError as refusal:
            self._expel(link, str(refusal))
        else:
            del self._strangers[link]
            link.largest_message = said.LARGEST_MESSAGE
            log.debug("%s: %s joined.", verdict.title, visit.guest.name)

    def _expel(self, link: Link, why: str) -> None:
        visit = self._visits.get(link)
        if visit is None or visit.ends < math.inf:
            return
        visit.ends = self._now + _FAREWELL_SECONDS * bool(why)
        self._door.forget(link)
        if why:
            link.send(said.pack(said.Refused(why)))
        if visit.room and visit.guest and visit.guest.link is link:
            log.log(logging.INFO if why else logging.DEBUG, "%s: %s left. %s", visit.room.title, visit.guest.name, why)
            visit.room.part(visit.guest, self._now)
        visit.room = visit.guest = None

    def _flush(self, links: list[Link], now: float) -> None:
        hasty = self._hasty
        for link in links:
            link.flush(now)
            if (link.backlog or link.jammed or not link.secured) and now - link.stirred < 0.5:
                hasty[link] = None
            elif hasty:
                hasty.pop(link, None)

    def _sweep(self, now: float) -> None:
        for link, visit in list(self._visits.items()):
            if link.backlog > _LARGEST_BACKLOG:
                link.end("it stopped reading", now)
            waited = now - link.heard > (SILENCE_SECONDS if visit.guest else 3 * _GREETING_SECONDS)
            if (
                link.ended
                or waited
                or now > visit.ends
                or (not visit.greeted and now > link.opened + _GREETING_SECONDS)
            ):
                self._forget(link, now)

    def _forget(self, link: Link, now: float) -> None:
        self._expel(link, "")
        link.end("it was silent", now)
        self.listener.forget(link)
        self._hasty.pop(link, None)
        self._strangers.pop(link, None)
        del self._visits[link]
        self._forgotten += 1
        if self._forgotten % _COLLECT_EVERY == 0:  # qh3's connections are cycles, and old ones can lie for hours
            gc.collect()
