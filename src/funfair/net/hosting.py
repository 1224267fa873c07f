"""A server on a real socket, announced on the local network."""

import math
import threading
import time
from collections.abc import Callable

from funfair.base.errors import UserError
from funfair.game import Game
from funfair.net.discovery import Announcer, Listing, lan_address
from funfair.net.hosted import HostedMatch
from funfair.net.invite import Invite
from funfair.net.messages import RATES, RELEASE
from funfair.net.port import UdpPort, reached_from_here, resolve
from funfair.net.room import Room
from funfair.net.server import MOST_ROOMS, Server
from funfair.net.vitals import Vitals, Work, vitals_of
from funfair.sim.contract import Setup

USUAL_PORT, USUAL_RATE = 28460, 20
_CLOSING_SECONDS = 2
_RESULTS_SECONDS = 15  # for which players may read them, before a draining server closes


class Hosting:
    """With no `port` it takes the usual one, so that a router can be told of it, or any if that is in use."""

    def __init__(self, bind: str = "0.0.0.0", port: int | None = None, rate: int = USUAL_RATE) -> None:
        if rate not in RATES:
            raise UserError(f"The rate is from {RATES[0]} to {RATES[-1]} packets a second, not {rate}.")
        try:
            self._port = UdpPort(resolve(bind, USUAL_PORT if port is None else port))
        except UserError:
            if port is not None:
                raise
            self._port = UdpPort(resolve(bind, 0))
        self.bound, self.port = self._port.address[:2]
        self.server, self._rate = Server(self._port, rate, time.perf_counter()), rate
        self.vitals = Vitals()  # replaced each second, for any thread to read
        self._last_played = -math.inf
        self._stop, self._has_closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self.run, name="server", daemon=True)

    def add_room(
        self, game: Game, setup: Setup, title: str, *, public: bool, has_host: bool = True, seeded: bool = False
    ) -> Room:
        if len(self.server.rooms) >= MOST_ROOMS:
            raise UserError(f"One process hosts at most {MOST_ROOMS} rooms.")
        if not any(room.game is game for room in self.server.rooms):
            HostedMatch(game, setup, 0, self._rate, 1).play_beat()  # so that nothing compiles while people wait
        return self.server.add_room(game, setup, title, public=public, has_host=has_host, seeded=seeded)

    def invite(self, room: Room, *, from_here: bool = False) -> Invite:
        here = reached_from_here(self.bound)
        host = here if from_here or here == self.bound else lan_address()
        return Invite(host, self.port, self.server.listener.pin, room.key)

    def run(self) -> None:
        """Until `stop`."""
        announcer = Announcer({"::": "0.0.0.0", "::1": "127.0.0.1"}.get(self.bound) or self.bound)
        try:
            self.run_unannounced(lambda: announcer.publish([*map(self._listing, self.server.rooms)]))
        finally:
            announcer.close()

    def run_unannounced(self, each_second: Callable[[], None] = lambda: None) -> None:
        def take_stock() -> None:
            self._take_stock(time.perf_counter())
            each_second()

        try:
            self.server.serve(self._stop, take_stock)
        finally:
            self._has_closed.set()
            self._port.close()

    def start(self) -> None:
        """Runs it on a thread, beside a game."""
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()

    def drain(self) -> None:
        """Stops once no match is on. Until then it takes back dropped players, but nobody new."""
        for room in self.server.rooms:
            room.is_closing = True

    def close(self) -> None:
        """Returns once everyone has been told."""
        self.stop()
        if self._thread.ident:
            self._has_closed.wait(_CLOSING_SECONDS)
        self._port.close()

    def _take_stock(self, now: float) -> None:
        rooms, traffic = self.server.rooms, Work(self._port.bytes_in, self._port.bytes_out)
        self.vitals = vitals = vitals_of(rooms, self.server.work + traffic, now)
        if vitals.playing:
            self._last_played = now
        elif any(room.is_closing for room in rooms) and not (
            vitals.players and now < self._last_played + _RESULTS_SECONDS
        ):
            self.stop()

    def _listing(self, room: Room) -> Listing:
        invite, playing = Invite(self.bound, self.port, self.server.listener.pin, room.key), room.phase != "waiting"
        seats = room.setup.seats
        return Listing(
            room.game.name, room.title, invite, room.public, seats - room.roster.free_seats, seats, playing, RELEASE
        )
