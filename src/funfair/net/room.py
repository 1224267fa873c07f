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
from funfair.net.readiness import WITH_HOST, WITH_NONE, Readiness
from funfair.net.replays import ReplayDesk
from funfair.net.roster import MOST_SPECTATORS, Expel, Roster
from funfair.net.running import Running
from funfair.sim.contract import Setup
from funfair.sim.progress import Progress

_PING_NEWS_SECONDS = 3

log = logging.getLogger(__name__)


class Room:
    """With no `has_host`, nobody can kick or change the setup. Otherwise its owner can, or else the longest there."""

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
        self.progress: Progress | None = None
        self.owner: str | None = None  # the token of the player in whose program the server runs
        self.matches = 0
        self.readiness = Readiness(WITH_HOST if has_host else WITH_NONE)
        self.is_closing = False  # it finishes any match that is on, but takes no newcomer and starts no other
        self._rate, self._workers, self._has_host, self._seeded = rate, workers, has_host, seeded
        self._first_setup, self._first_seeded = setup, seeded
        self._making: Future[HostedMatch] | None = None
        self._vetting: Future[Setup] | None = None
        self._offered: Setup | None = None
        self._replays: ReplayDesk | None = None  # this and the next are of the last match
        self._results: dict[str, said.Results] = {}
        self._changed, self._told_at = False, -math.inf

    @property
    def host(self) -> Guest | None:
        present = (guest for guest in self.roster if guest.link and self.owner in (None, guest.token))
        return next(present, None) if self._has_host else None

    @property
    def phase(self) -> said.Phase:
        if self.running and self.running.start is not None:
            return "playing"
        return "loading" if self.running or self._making else "waiting"

    def admit(self, link: Link, hello: said.Hello, now: float) -> Guest:
        guest = self.roster.admit(link, hello, now)
        guest.tell(said.Welcome(guest.id, self.game.name, self._rate))
        if missed := self._results.get(hello.token):
            guest.tell(missed)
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
                self.running.seat(guest, message)
            case said.Ask("replay") if self._replays:
                self._replays.request(guest)
            case said.Ask("leave"):
                guest.left = True
                self.roster.send_away(guest, "")
            case said.Configure() | said.Kick() | said.Ask("start" | "stop" | "new code") if guest is self.host:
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
        except Exception as error:
            self._fail(error)
        if self._replays:
            self._replays.serve()
        self._tell_news(now)

    def do_chore(self) -> bool:
        """A moment of any slow work that there is. Returns whether there was."""
        try:
            if self.running and self.running.is_hurrying:
                self.running.hurry()
            elif self._replays and self._replays.has_work:
                self._replays.work()
            else:
                return False
        except Exception as error:
            self._fail(error)
        return True

    def _fail(self, error: Exception) -> None:
        """A fault in one game's rules must not take the other rooms with it."""
        log.error("%s: %s", self.title, error, exc_info=not isinstance(error, UserError))
        text = str(error) if isinstance(error, UserError) else "The match failed on the server."
        for guest in self.roster:
            guest.tell(said.Notice(text[:1000]))
        self._conclude()

    def _obey_host(self, message: said.FromClient, now: float) -> None:
        match message:
            case said.Configure(setup, done):
                self._offered, self.progress = setup, Progress(done=done)
            case said.Kick(member):
                for guest in [guest for guest in self.roster if guest.id == member and guest is not self.host]:
                    self.roster.ban(guest)
            case said.Ask("new code"):
                self.key = new_key()
            case said.Ask("start") if self.phase == "waiting" and not (self._offered or self._vetting):
                if self.roster.players:
                    self._begin(self.roster.players, now)
                else:
                    self._tell_host("Everyone is watching, so there is nobody to play.")
            case said.Ask("stop") if self.running:
                self._conclude()
        self._changed = True

    def _take_finished_work(self, now: float) -> None:
        if self._vetting and self._vetting.done():
            vetted, self._vetting, self._changed = self._vetting, None, True
            try:
                self._adopt(vetted.result())
            except UserError as error:
                self._tell_host(str(error))
        if self._offered and not self._vetting and self.phase == "waiting":
            offered, self._offered = msgspec.structs.replace(self._offered, players=()), None
            if not offered.source:  # the level stays, since this host may not have it
                offered = msgspec.structs.replace(offered, level=self.setup.level, source=self.setup.source)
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
        if not self.roster.guests and self.setup is not self._first_setup:
            self._adopt(self._first_setup)
            self._seeded, self.progress = self._first_seeded, None
        players = self.roster.players
        ready = [] if self._offered or self._vetting or self.is_closing else [guest for guest in players if guest.ready]
        self._changed |= self.readiness.note(len(ready), len(players), now, full=not self.roster.free_seats)
        if now >= self.readiness.starts_at:
            self._begin(ready, now)

    def _begin(self, players: list[Guest], now: float) -> None:
        self.readiness.note(0, 0, now)
        self._replays, self._results = None, {}
        people = self.roster.seat(players)
        seed = self.setup.seed if self._seeded else secrets.randbits(62)
        setup = msgspec.structs.replace(self.setup, seed=seed, players=people)
        self.matches, self._changed = self.matches + 1, True
        capacity = self.game.max_seats + MOST_SPECTATORS
        self._making = self._workers.submit(
            HostedMatch, self.game, setup, self.matches, self._rate, capacity, self.progress
        )
        log.info("%s: %d playing %s on %s.", self.title, len(people), setup.mode, setup.level)

    def _conclude(self) -> None:
        running, self.running, self._making, self._changed = self.running, None, None, True
        if running:
            self._results, self._replays = running.conclude(self.roster.guests), ReplayDesk(running.match)
        self.roster.unseat()

    def _tell_host(self, text: str) -> None:
        if host := self.host:
            host.tell(said.Notice(text[:1000]))

    def _tell_news(self, now: float) -> None:
        """Everyone hears of everyone, so the fuller the room, the less often."""
        waited = now - self._told_at
        stale = self.running is None and waited > (1 if self.readiness.starts_at < math.inf else _PING_NEWS_SECONDS)
        if self.roster.guests and (self._changed or stale) and waited >= len(self.roster.guests) / 128:
            self._changed, self._told_at, news = False, now, said.pack(self._view(now))
            for guest in self.roster:
                if guest.link:
                    guest.link.send(news)

    def _view(self, now: float) -> said.RoomView:
        host, setup = self.host, msgspec.structs.replace(self.setup, seed=0, source="")
        wait = self.readiness.starts_at - now
        starts_in = max(math.ceil(wait), 0) if wait < math.inf else None
        members = [guest.view() for guest in self.roster]
        return said.RoomView(
            self.title, self.key, self.public, host.id if host else None, self.phase, starts_in, setup, members
        )
