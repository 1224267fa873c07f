"""The pages that cover or end an online match."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from funfair.game import Result
from funfair.net.client import Client
from funfair.sim.contract import Seat, Setup
from funfair.sim.replay import Replay, read_replay
from funfair.view.shell.match_pages import ConfirmPage, results_table, what_was_played
from funfair.view.shell.online.room_page import KickPage, is_playing, leave_item, terms_of, waiting_for
from funfair.view.shell.options import OptionsPage
from funfair.view.shell.page import Page
from funfair.view.ui import Item

if TYPE_CHECKING:
    from funfair.view.shell.online.party import Party


class OnlineMenuPage(Page):
    def __init__(self, party: Party, client: Client, extras: Sequence[Item]) -> None:
        super().__init__(party.booth.director, "Menu", "The match goes on.", width=640)
        self._party, self._client, self._extras = party, client, extras

    def items(self) -> Sequence[Item]:
        director, client = self.director, self._client

        def end() -> None:
            director.push(ConfirmPage(director, "End it?", "Nobody gets a result.", lambda: client.ask("stop")))

        hosts = [Item("Remove someone", lambda: director.push(KickPage(director, client))), Item("End the match", end)]
        return [
            Item("Resume", self.back),
            *self._extras,
            *self.recentre_item(),
            Item("Options", lambda: director.push(OptionsPage(director, self._party.booth))),
            *hosts * client.is_host,
            leave_item(self._party),
        ]


class OnlineResultsPage(Page):
    guarded = True

    def __init__(self, party: Party, client: Client, setup: Setup, result: Result, seat: Seat | None) -> None:
        booth = party.booth
        headline = "Results" if seat is None else result.headline
        super().__init__(booth.director, headline, what_was_played(booth, setup), width=640, has_table=True)
        self.title, self._party, self._client, self._room = "Results", party, client, client.room
        self.table = results_table(self.left, result, seat)
        self._with_replay: Callable[[Replay], None] | None = None
        self._saved_as = ""
        if seat is not None and result.done:
            self.director.attempt(lambda: booth.saves.note_done(result.done))

    def items(self) -> Sequence[Item]:
        client, booth = self._client, self._party.booth
        ready = client.choices.ready
        rematch = Item(
            "Not ready after all" if ready else "Rematch",
            lambda: client.choose(ready=not ready),
            f"{waiting_for(client.room)}\n{terms_of(booth.game, client.room.setup)}" if client.room else "",
        )
        fetching = "Fetching it from the server…" * (self._with_replay is not None)
        save = Item("Save replay", lambda: self._fetch(self._save), fetching)
        return [
            *[rematch] * is_playing(client),
            Item("Back to the room", self.back, "To choose again, or to see who is here."),
            *self.pager_item(),
            Item("Watch replay", lambda: self._fetch(lambda replay: booth.watch(lambda: replay)), fetching),
            Item("Replay saved", None, self._saved_as) if self._saved_as else save,
            leave_item(self._party),
        ]

    def update(self, dt: float) -> None:
        client = self._client
        if (deed := self._with_replay) and (data := client.replay):
            self._with_replay = None
            self.director.attempt(lambda: deed(read_replay(data, "The server's replay")))
            self.refresh()
        elif client.room is not self._room:
            self._room = client.room
            self.refresh()
        super().update(dt)

    def back(self) -> None:
        self._party.booth.title()

    def _fetch(self, deed: Callable[[Replay], None]) -> None:
        if self._client.replay is None and self._with_replay is None:
            self._client.ask("replay")
        self._with_replay = deed

    def _save(self, replay: Replay) -> None:
        self._saved_as = str(self._party.booth.saves.save_replay(replay))
