"""A room: who is in it, what they will play, and when."""

import logging
import math
import secrets
from collections.abc import Callable
from concurrent.futures import Executor, Future
from itertools import count

import msgspec

from funfair.base.errors import UserError
from funfair.game import Game
from funfair.net import messages as said
from funfair.net.guest import Guest, free_name
from funfair.net.hosted import HostedMatch
from funfair.net.invite import new_key
from funfair.net.link import Link
from funfair.net.replays import ReplayDesk
from funfair.net.running import Running
from funfair.sim.contract import Player, Setup

MOST_SPECTATORS = 32
_SETTLE_SECONDS = 1.0  # from the last being ready to the start, so that friends who join together play together
_PATIENCE_SECONDS = 30  # for the rest, once most are ready, in a room with no host to start it
_ABSENT_SECONDS = 2.5  # without a ping, after which a player's next program may take their place
_PING_NEWS_SECONDS = 3
_MOST_BANNED = 1024

log = logging.getLogger(__name__)
Expel = Callable[[Link, str], None]


class Room:
    """With no `has_host`, nobody can kick or change the setup. Otherwise the longest there can."""

    def __init__(
        self,
        game: Game,
        setup: Setup,
        title: str,
        rate: int,
        workers: Executor,
        expel: Expel,
        *,
        public: bool,
        has_host: bool,
        seeded: bool,
    ) -> None:
        self.game, self.setup, self.title, self.public, self.key = game, setup, title, public, new_key()
        self.guests: list[Guest] = []
        self.running: Running | None = None
        self.replays = ReplayDesk(game, workers)
        self.matches = 0
        self._rate, self._workers, self._expel, self._has_host, self._seeded = rate, workers, expel, has_host, seeded
        self._first_setup, self._ids, self._banned = setup, count(1), dict[str, None]()
        self._making: Future[HostedMatch] | None = None
        self._vetting: Future[Setup] | None = None
        self._offered: Setup | None = None
        self._starts_at, self._all_were_ready = math.inf, False
        self._changed, self._told_at = False, -math.inf

    @property
    def host(self) -> Guest | None:
        return next((guest for guest in self.guests if guest.link), None) if self._has_host else None

    @property
    def phase(self) -> said.Phase:
        if self.running and self.running.start is not None:
            return "playing"
        return "loading" if self.running or self._making else "waiting"

    @property
    def players(self) -> list[Guest]:
        return [guest for guest in self.guests if not guest.watching]

    @property
    def free_seats(self) -> int:
        return self.setup.seats - sum(guest.people for guest in self.players)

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
            guest.link, guest.token, guest.left, guest.downloaded = link, hello.token, False, 0
        elif len(self.guests) >= self.setup.seats + MOST_SPECTATORS:
            raise UserError("The room is full.")
        else:
            name = free_name(hello.name, {guest.name for guest in self.guests})
            watching = hello.watching or self.free_seats < 1
            guest = Guest(next(self._ids), hello.token, name, link, watching, self.game.personal_choices({}))
            self.guests.append(guest)
        guest.tell(said.Welcome(guest.id, self.game.name, self._rate))
        guest.tell(self._view(now))
        if self.running:
            self.running.invite(guest)
        self._changed = True
        return guest

    def part(self, guest: Guest, now: float) -> None:
        guest.link, guest.gone, guest.ready, self._changed = None, now, False, True
        if self.running:
            self.running.dismiss(guest)
        if not guest.seats and guest in self.guests:
            self.guests.remove(guest)

    def obey(self, guest: Guest, message: said.FromClient, now: float) -> None:
        match message:
            case said.Choose():
                self._choose(guest, message)
            case said.Loaded(number) if self.running and number == self.running.match.number:
                self.running.seat(guest)
            case said.Ask("replay"):
                self.replays.request(guest)
            case said.Ask("leave") if guest.link:
                guest.left = True
                self._expel(guest.link, "")
            case said.Configure() | said.Kick() | said.Ask() if guest is self.host:
                self._obey_host(message, now)

    def beat(self, now: float, due: float) -> None:
        try:
            self._take_finished_work(now)
            if self.running:
                started = self.running.start
                if not self.running.beat(now, due, self.guests):
                    self._conclude()
                elif started != self.running.start:
                    self._changed = True
            elif self._making is None:
                self._mind_readiness(now)
        except Exception as error:  # a fault in one game's rules must not take the other rooms with it
            log.error("%s: %s", self.title, error, exc_info=not isinstance(error, UserError))
            text = str(error) if isinstance(error, UserError) else "The match failed on the server."
            for guest in self.guests:
                guest.tell(said.Notice(text[:1000]))
            self._conclude()
        self.replays.serve(self.guests)
        self._tell_news(now)

    def _choose(self, guest: Guest, choice: said.Choose) -> None:
        if not guest.seats:
            guest.name = free_name(choice.name, {other.name for other in self.guests if other is not guest})
            guest.watching = True
            guest.people = max(min(choice.people, self.game.couch_seats, self.free_seats), 1)
            guest.watching = choice.watching or self.free_seats < guest.people
            guest.ready = choice.ready and not guest.watching
        guest.options, guest.serial = self.game.personal_choices(choice.options), choice.serial
        self._changed = True

    def _obey_host(self, message: said.FromClient, now: float) -> None:
        match message:
            case said.Configure(setup):
                self._offered = setup
            case said.Kick(member):
                for guest in [guest for guest in self.guests if guest.id == member and guest is not self.host]:
                    self._banned = dict.fromkeys([*self._banned, guest.token][-_MOST_BANNED:])
                    if guest.link:
                        self._expel(guest.link, "The host removed you from the room.")
                    guest.seats = range(0)
                    self.part(guest, now)
            case said.Ask("new code"):
                self.key = new_key()
            case said.Ask("start") if self.phase == "waiting" and not (self._offered or self._vetting):
                self._begin(self.players)
            case said.Ask("stop") if self.running:
                self._conclude()
        self._changed = True

    def _take_finished_work(self, now: float) -> None:
        if self._vetting and self._vetting.done():
            vetted, self._vetting, self._changed = self._vetting, None, True
            try:
                self._adopt(vetted.result())
            except UserError as error:
                for guest in filter(None, [self.host]):
                    guest.tell(said.Notice(str(error)[:1000]))
        if self._offered and not self._vetting and self.phase == "waiting":
            offered, self._offered = msgspec.structs.replace(self._offered, players=()), None
            self._vetting = self._workers.submit(self.game.vet, offered)
        if self._making and self._making.done():
            made, self._making = self._making, None
            self.running = Running(made.result(), now, self._drop)
            for guest in self.guests:
                self.running.invite(guest)

    def _adopt(self, setup: Setup) -> None:
        """Nobody is ready for a match that they have not seen."""
        self.setup, self._seeded = setup, False
        while self.free_seats < 0:
            self.players[-1].watching = True
        for guest in self.guests:
            guest.ready = False

    def _mind_readiness(self, now: float) -> None:
        if not self.guests:
            self.setup, self._starts_at = self._first_setup, math.inf
            return
        players = self.players
        ready = [guest for guest in players if guest.ready]
        before = self._starts_at
        if not ready or self._offered or self._vetting:
            self._starts_at = math.inf
        elif len(ready) == len(players):
            self._starts_at = min(before, now + _SETTLE_SECONDS)
        elif self._has_host or 2 * len(ready) < len(players):
            self._starts_at = math.inf
        elif before == math.inf or self._all_were_ready:
            self._starts_at = now + _PATIENCE_SECONDS
        self._all_were_ready = len(ready) == len(players)
        self._changed |= before != self._starts_at
        if now >= self._starts_at:
            self._begin(ready)

    def _begin(self, players: list[Guest]) -> None:
        if not players:
            return
        people: list[Player] = []
        for screen, guest in enumerate(players):
            guest.seats, guest.ready = range(len(people), len(people) + guest.people), False
            names = [guest.name, *(f"{guest.name} +{number}" for number in range(1, guest.people))]
            people += [Player(name, guest.options, screen) for name in names]
        seed = self.setup.seed if self._seeded else secrets.randbits(62)
        setup = msgspec.structs.replace(self.setup, seed=seed, players=tuple(people))
        self.matches, self._starts_at, self._changed = self.matches + 1, math.inf, True
        capacity = self.game.max_seats + MOST_SPECTATORS
        self._making = self._workers.submit(HostedMatch, self.game, setup, self.matches, self._rate, capacity)
        log.info("%s: %d playing %s on %s.", self.title, len(people), setup.mode, setup.level)

    def _conclude(self) -> None:
        running, self.running, self._making, self._changed = self.running, None, None, True
        if running:
            running.conclude(self.guests)
            self.replays.offer(running.match)
        self.guests = [guest for guest in self.guests if guest.link]
        for guest in self.guests:
            guest.seats = range(0)

    def _drop(self, guest: Guest, why: str) -> None:
        if guest.link:
            self._expel(guest.link, why)

    def _tell_news(self, now: float) -> None:
        """Everyone hears of everyone, so the fuller the room, the less often."""
        waited = now - self._told_at
        stale = self.running is None and waited > (1 if self._starts_at < math.inf else _PING_NEWS_SECONDS)
        if self.guests and (self._changed or stale) and waited >= len(self.guests) / 128:
            self._changed, self._told_at, news = False, now, said.pack(self._view(now))
            for guest in self.guests:
                if guest.link:
                    guest.link.send(news)

    def _view(self, now: float) -> said.RoomView:
        host, setup = self.host, msgspec.structs.replace(self.setup, seed=0, source="")
        starts_in = max(math.ceil(self._starts_at - now), 0) if self._starts_at < math.inf else None
        members = [guest.view() for guest in self.guests]
        return said.RoomView(
            self.title, self.key, self.public, host.id if host else None, self.phase, starts_in, setup, members
        )


def _same(token: str, given: str) -> bool:
    return bool(token) and secrets.compare_digest(token.encode(), given.encode())
