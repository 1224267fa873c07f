"""A room: what its guests will play, and when."""

import logging
import math
import secrets
from concurrent.futures import Executor, Future

import msgspec

from funfair.base.errors import UserError
from funfair.game import Game
from funfair.net import messages as said
from funfair.net.guest import Guest
from funfair.net.hosted import HostedMatch
from funfair.net.invite import new_key
from funfair.net.link import Link
from funfair.net.replays import ReplayDesk
from funfair.net.roster import MOST_SPECTATORS, Expel, Roster
from funfair.net.running import Running
from funfair.sim.contract import Setup

_SETTLE_SECONDS = 1.0  # from the last being ready to the start, so that friends who join together play together
_PATIENCE_SECONDS = 30  # for the rest, once most are ready, in a room with no host to start it
_PING_NEWS_SECONDS = 3

log = logging.getLogger(__name__)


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
        self.roster = Roster(game, setup.seats, expel)
        self.running: Running | None = None
        self.replays = ReplayDesk(game, workers)
        self.matches = 0
        self._rate, self._workers, self._has_host, self._seeded = rate, workers, has_host, seeded
        self._first_setup, self._first_seeded = setup, seeded
        self._making: Future[HostedMatch] | None = None
        self._vetting: Future[Setup] | None = None
        self._offered: Setup | None = None
        self._starts_at, self._all_were_ready = math.inf, False
        self._changed, self._told_at = False, -math.inf

    @property
    def host(self) -> Guest | None:
        return next((guest for guest in self.roster if guest.link), None) if self._has_host else None

    @property
    def phase(self) -> said.Phase:
        if self.running and self.running.start is not None:
            return "playing"
        return "loading" if self.running or self._making else "waiting"

    def admit(self, link: Link, hello: said.Hello, now: float) -> Guest:
        guest = self.roster.admit(link, hello, now)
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
        self.roster.sweep()

    def obey(self, guest: Guest, message: said.FromClient, now: float) -> None:
        match message:
            case said.Choose():
                self.roster.choose(guest, message)
                self._changed = True
            case said.Loaded(number) if self.running and number == self.running.match.number:
                self.running.seat(guest)
            case said.Ask("replay"):
                self.replays.request(guest)
            case said.Ask("leave"):
                guest.left = True
                self.roster.send_away(guest, "")
            case said.Configure() | said.Kick() | said.Ask() if guest is self.host:
                self._obey_host(message, now)

    def beat(self, now: float, due: float) -> None:
        try:
            self._take_finished_work(now)
            if self.running:
                started = self.running.start
                if not self.running.beat(now, due, self.roster.guests):
                    self._conclude()
                elif started != self.running.start:
                    self._changed = True
            elif self._making is None:
                self._mind_readiness(now)
        except Exception as error:  # a fault in one game's rules must not take the other rooms with it
            log.error("%s: %s", self.title, error, exc_info=not isinstance(error, UserError))
            text = str(error) if isinstance(error, UserError) else "The match failed on the server."
            for guest in self.roster:
                guest.tell(said.Notice(text[:1000]))
            self._conclude()
        self.replays.serve(self.roster.guests)
        self._tell_news(now)

    def _obey_host(self, message: said.FromClient, now: float) -> None:
        match message:
            case said.Configure(setup):
                self._offered = setup
            case said.Kick(member):
                for guest in [guest for guest in self.roster if guest.id == member and guest is not self.host]:
                    self.roster.ban(guest)
            case said.Ask("new code"):
                self.key = new_key()
            case said.Ask("start") if self.phase == "waiting" and not (self._offered or self._vetting):
                self._begin(self.roster.players)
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
            self.running = Running(made.result(), now, self.roster.send_away)
            for guest in self.roster:
                self.running.invite(guest)

    def _adopt(self, setup: Setup) -> None:
        self.setup, self._seeded = setup, False
        self.roster.resize(setup.seats)

    def _mind_readiness(self, now: float) -> None:
        if not self.roster.guests:
            self.setup, self._seeded, self._starts_at = self._first_setup, self._first_seeded, math.inf
            self.roster.resize(self.setup.seats)
            return
        players = self.roster.players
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
        people = self.roster.seat(players)
        seed = self.setup.seed if self._seeded else secrets.randbits(62)
        setup = msgspec.structs.replace(self.setup, seed=seed, players=people)
        self.matches, self._starts_at, self._changed = self.matches + 1, math.inf, True
        capacity = self.game.max_seats + MOST_SPECTATORS
        self._making = self._workers.submit(HostedMatch, self.game, setup, self.matches, self._rate, capacity)
        log.info("%s: %d playing %s on %s.", self.title, len(people), setup.mode, setup.level)

    def _conclude(self) -> None:
        running, self.running, self._making, self._changed = self.running, None, None, True
        if running:
            running.conclude(self.roster.guests)
            self.replays.offer(running.match)
        self.roster.unseat()

    def _tell_news(self, now: float) -> None:
        """Everyone hears of everyone, so the fuller the room, the less often."""
        waited = now - self._told_at
        stale = self.running is None and waited > (1 if self._starts_at < math.inf else _PING_NEWS_SECONDS)
        if self.roster.guests and (self._changed or stale) and waited >= len(self.roster.guests) / 128:
            self._changed, self._told_at, news = False, now, said.pack(self._view(now))
            for guest in self.roster:
                if guest.link:
                    guest.link.send(news)

    def _view(self, now: float) -> said.RoomView:
        host, setup = self.host, msgspec.structs.replace(self.setup, seed=0, source="")
        starts_in = max(math.ceil(self._starts_at - now), 0) if self._starts_at < math.inf else None
        members = [guest.view() for guest in self.roster]
        return said.RoomView(
            self.title, self.key, self.public, host.id if host else None, self.phase, starts_in, setup, members
        )
