"""The player's stay in one room. It outlives every scene, and changes scene when the server says so."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from funfair.base.errors import UserError
from funfair.base.text import printable
from funfair.game import Game, find_game
from funfair.net.client import Client
from funfair.net.hosting import Hosting
from funfair.net.invite import Invite
from funfair.net.lobby.client import MATCHED_PATIENCE, nearest
from funfair.net.messages import Prepare
from funfair.net.port import Address, resolve
from funfair.net.remote import rehearse
from funfair.sim.contract import Setup
from funfair.sim.progress import Progress
from funfair.sim.settings import Settings
from funfair.view.shell.booth import Booth
from funfair.view.shell.director import Companion
from funfair.view.shell.loading import in_background
from funfair.view.shell.online.errands import on_errand
from funfair.view.shell.online.identity import player_name
from funfair.view.shell.online.playing import OnlinePlaying, load_online
from funfair.view.shell.online.room_page import RoomPage

_SERVERS_REMEMBERED = 16

Way = tuple[Invite, Address, Hosting | None]


def connect(
    invite: Invite,
    server: Address,
    settings: Settings,
    name: str | None = None,
    *,
    watching: bool = False,
    afresh: bool = False,
) -> Client:
    """Unless it is `afresh`, a server gives back any seat that it has kept, even in a match that the player left."""
    former = "" if afresh else settings.room_tokens.get(invite.pin, "")
    return Client(invite, server, name or player_name(settings), time.perf_counter(), former, watching=watching)


def enter_room(invite: Invite, settings: Settings, name: str | None, *, watching: bool) -> tuple[Client, Game]:
    """Waits for the server's answer."""
    client = connect(invite, resolve(invite.host, invite.port), settings, name, watching=watching)
    while client.welcome is None:
        client.flush(time.perf_counter())
        time.sleep(0.005)
        client.update(time.perf_counter())
        if client.problem:
            raise UserError(client.problem)
    try:
        return client, find_game(printable(client.welcome.game, 64))
    except UserError:
        client.close(time.perf_counter())
        raise


class Party(Companion):
    def __init__(self, booth: Booth, way: Future[Way] | Client, *, is_matched: bool = False) -> None:
        self.is_matched = is_matched  # a lobby chose the room
        self.booth, self._director = booth, booth.director
        self.client = way if isinstance(way, Client) else None
        self.hosting: Hosting | None = None
        self.news = ""  # for the room's page
        self._way = None if isinstance(way, Client) else way
        self._offer: Prepare | None = None
        self._is_welcome = False
        self._director.companion = self

    @staticmethod
    def join(booth: Booth, invite: Invite) -> None:
        Party(booth, in_background(lambda: (invite, resolve(invite.host, invite.port), None))).show()

    @staticmethod
    def quick_match(booth: Booth) -> "Party":
        lobbies, game = booth.app.settings.lobbies, booth.game.name

        def ask() -> Way:
            invite = nearest(lobbies).quick_match(game)
            return invite, resolve(invite.host, invite.port), None

        return Party(booth, on_errand(ask), is_matched=True)

    @staticmethod
    def host(booth: Booth, setup: Callable[[], Setup], *, public: bool) -> None:
        title = f"{player_name(booth.app.settings)}’s room"

        def open_room() -> Way:
            chosen, hosting = setup(), Hosting()
            invite = hosting.invite(hosting.add_room(booth.game, chosen, title, public=public), from_here=True)
            return invite, resolve(invite.host, invite.port), hosting

        Party(booth, in_background(open_room)).show()

    @property
    def invite(self) -> Invite | None:
        """One for a friend."""
        if self.hosting:
            return self.hosting.invite(self.hosting.server.rooms[0])
        return self.client.invite if self.client and self.client.room else None

    def show(self) -> None:
        self._director.push(RoomPage(self))

    def before_frame(self) -> None:
        try:
            self._follow(time.perf_counter())
        except UserError as error:
            if self.is_matched and self.client and self.client.is_cut_off:
                self.close()
                Party.quick_match(self.booth).news = f"{error} Quick Match has been asked for another room."
                self.booth.title()
            else:
                self.leave(f"{self.news} {error}".lstrip())

    def after_frame(self) -> None:
        if self.client:
            self.client.flush(time.perf_counter())

    def leave(self, why: str = "") -> None:
        self.close()
        director = self._director
        director.notices += [why] * bool(why)
        if director.is_switching or not any(isinstance(page, RoomPage) for page in director.pages):
            self.booth.title()
        while not director.is_switching and any(isinstance(page, RoomPage) for page in director.pages):
            director.pop()

    def close(self) -> None:
        self._director.companion = None
        if self.client:
            self.client.close(time.perf_counter())
        if self.hosting:
            self.hosting.close()
        if self._way:
            self._way.add_done_callback(_close_unused)

    def _follow(self, now: float) -> None:
        if self._way and self._way.done():
            way, self._way = self._way, None
            invite, server, self.hosting = way.result()
            self.client = connect(invite, server, self.booth.app.settings, afresh=self.is_matched)
            if self.is_matched:
                self.client.patience = MATCHED_PATIENCE
                self.client.choose(ready=True)
            if self.hosting:
                room = self.hosting.server.rooms[0]
                room.owner, room.progress = self.client.token, Progress(done=[*self.booth.saves.progress.done])
                self.hosting.start()
        if (client := self.client) is None:
            return
        client.update(now)
        self._director.notices += client.notices
        client.notices = []
        if client.problem:
            raise UserError(client.problem)
        if client.welcome and client.room and not self._is_welcome:
            self._is_welcome = True
            self._settle_in(client, client.welcome.game)
        if (offer := client.offer) is not self._offer and offer and client.welcome and self._is_welcome:
            self._offer, rate, booth, self.news = offer, client.welcome.rate, self.booth, ""
            booth.load(
                lambda: load_online(booth, offer, rate), lambda loaded: OnlinePlaying(self, client, loaded), self.leave
            )

    def _settle_in(self, client: Client, game: str) -> None:
        settings = self.booth.app.settings
        if game != self.booth.game.name:
            self.booth = self.booth.neighbour(find_game(game))
            self.booth.title()
        in_background(partial(rehearse, self.booth.game))
        client.choose(options=self.booth.game.personal_choices(self.booth.saves.progress.choices))
        if not self.hosting:
            others = [entry for entry in settings.room_tokens.items() if entry[0] != client.invite.pin]
            settings.room_tokens = dict([*others, (client.invite.pin, client.token)][-_SERVERS_REMEMBERED:])
            settings.room = str(client.invite)
            self._director.save_settings()


def _close_unused(way: Future[Way]) -> None:
    if way.exception() is None and (hosting := way.result()[2]):
        hosting.close()
