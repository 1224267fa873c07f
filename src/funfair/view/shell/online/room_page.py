"""A room between matches: who is in it, and what each player and the host can choose."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from funfair.base.text import printable
from funfair.game import Game
from funfair.net.client import Client
from funfair.net.invite import spoken_code
from funfair.net.messages import LONGEST_NAME, Member, RoomView
from funfair.sim.contract import Setup
from funfair.sim.progress import Choice
from funfair.view.devices import clipboard
from funfair.view.shell.director import Director
from funfair.view.shell.match_pages import ConfirmPage
from funfair.view.shell.online.settings_page import RoomSettingsPage
from funfair.view.shell.page import Page
from funfair.view.shell.setup import option_item, spoken
from funfair.view.ui import Item, Label, Panel, Table, selector, theme

if TYPE_CHECKING:
    from funfair.view.shell.online.party import Party

_ROLES = {False: "Playing", True: "Watching"}


def waiting_for(room: RoomView) -> str:
    if room.phase != "waiting":
        return "A match is on."
    if room.starts_in is not None:
        return f"Starting in {room.starts_in}…"
    players = [member for member in room.members if not member.watching]
    return f"{sum(member.ready for member in players)} of {len(players)} ready."


def is_playing(client: Client) -> bool:
    """The server's last word may answer an older choice, so a free seat counts as given."""
    room, me = client.room, client.me
    if client.choices.watching or room is None or me is None:
        return False
    taken = sum(member.people for member in room.members if not member.watching)
    return not me.watching or taken + me.people <= room.setup.seats


def terms_of(game: Game, setup: Setup) -> str:
    """Two lines."""
    mode = next((mode.title for mode in game.modes if mode.name == setup.mode), "")
    options = [
        f"{option.label} {option.text(setup.options.get(option.name, option.default))}"
        for option in game.options
        if not option.personal and option.applies_to(setup.mode)
    ]
    level = spoken(printable(setup.level, 30))
    return "\n".join(map("  ·  ".join, ([level, mode, f"{setup.seats} seats"], options)))


def leave_item(party: Party) -> Item:
    director, room = party.booth.director, party.client and party.client.room
    if party.hosting and room and len(room.members) > 1:
        warning = "It will close for everyone."
        return Item("Close the room", lambda: director.push(ConfirmPage(director, "Close it?", warning, party.leave)))
    return Item("Leave the room", party.leave)


class RoomPage(Page):
    def __init__(self, party: Party) -> None:
        super().__init__(party.booth.director, "Room", width=640, has_table=True)
        self._party, self._copied = party, ""
        self._room: RoomView | None = None
        self._heading = Panel(self.left, 1370, 430, 940, 178, alpha=0.88, cut=22)
        self._heading.set_shown(False)
        self._code = Label(self.left, "", 928, 474, 56, theme.ACCENT, bold=True)
        self._terms = Label(self.left, "", 928, 412, 28, theme.TEXT, wrap=890)

    def items(self) -> Sequence[Item]:
        client, game = self._party.client, self._party.booth.game
        if client is None or (room := client.room) is None:
            news, is_matched = self._party.news, self._party.is_matched
            self.subtitle.write("Connecting…" if client else "Finding a match…" if is_matched else "Getting ready…")
            slow = "Hosting for the first time takes a while." * (not (client or is_matched))
            return [Item("Cancel", self._party.leave, news or slow)]
        choices = client.choices
        own = {**game.personal_choices({}), **choices.options}
        waiting = "You will play as soon as a seat is free." * (not (choices.watching or is_playing(client)))
        role = selector("You are", list(_ROLES), choices.watching, self._set_role, waiting, _ROLES.__getitem__)
        ready = Item(
            "Not ready after all" if choices.ready else "Ready",
            lambda: client.choose(ready=not choices.ready),
            self._party.news or "The match starts when everyone is ready.",
        )
        personal = [option for option in game.options if option.personal]
        playing = [
            ready,
            *(option_item(option, own[option.name], partial(self._pick, option.name)) for option in personal),
        ]
        if game.couch_seats > 1:
            counts, about = range(1, game.couch_seats + 1), "Each takes up a pad or half the keyboard when it starts."
            playing.append(selector("People here", counts, choices.people, lambda n: client.choose(people=n), about))
        return [
            *playing * is_playing(client),
            role,
            Item(
                "Invite copied" if self._copied else "Copy the invite",
                self._copy,
                self._copied or "Send it to a friend.",
            ),
            *(self._host_items(client, room) if client.is_host else ()),
            *self.pager_item(),
            leave_item(self._party),
        ]

    def update(self, dt: float) -> None:
        client = self._party.client
        if client and client.room and client.room is not self._room:
            self._show(client, client.room)
        elif client and not client.room:
            self.refresh()
        super().update(dt)

    def back(self) -> None:
        leave = leave_item(self._party).choose
        assert leave is not None
        leave()

    def _show(self, client: Client, room: RoomView) -> None:
        booth, setup, self._room = self._party.booth, room.setup, room
        game, personal = booth.game, [option for option in booth.game.options if option.personal]
        self.subtitle.write(f"{printable(room.title, 40)}  ·  {waiting_for(room)}")
        self._heading.set_shown(True)
        self._code.write("Open to all" if room.public else f"Code  {spoken_code(printable(room.key, 64))}")
        self._terms.write(terms_of(game, setup))
        booth.feature(setup.level, client.choices.options)

        def cells(member: Member) -> list[str]:
            chosen = game.personal_choices(member.options)
            picks = ["" if member.watching else spoken(option.text(chosen[option.name])) for option in personal]
            state = "Watching" if member.watching else "Ready" if member.ready else "Not ready"
            name = printable(member.name, LONGEST_NAME) + f" +{member.people - 1}" * (member.people > 1)
            state = (state if member.present else "Dropped") + ", host" * (member.id == room.host)
            return [name, *picks, state, f"{member.ping} ms"]

        own_row = next((index for index, member in enumerate(room.members) if member is client.me), None)
        columns, page = ("Player", *(option.label for option in personal), "State", "Ping"), None
        if self.table:
            page = self.table.first
            self.table.node.remove_node()
        self.table = Table(self.left, 900, 330, 940, columns, [*map(cells, room.members)], own_row, first=page)
        self.refresh()

    def _host_items(self, client: Client, room: RoomView) -> list[Item]:
        def configure(setup: Callable[[], Setup], *, public: bool) -> None:
            self.director.attempt(lambda: client.configure(setup(), booth.saves.progress.done))

        booth, push = self._party.booth, self.director.push
        return [
            Item("Room settings", lambda: push(RoomSettingsPage(booth, configure, room.setup))),
            Item("Start now", lambda: client.ask("start"), "With everyone who is playing, ready or not."),
            Item("Remove someone", lambda: push(KickPage(self.director, client))),
        ]

    def _set_role(self, watching: bool) -> None:
        if self._party.client:
            self._party.client.choose(watching=watching, ready=False)

    def _pick(self, name: str, value: Choice) -> None:
        booth, client = self._party.booth, self._party.client
        if client:
            client.choose(options={**client.choices.options, name: value})
            booth.saves.progress.choices[name] = value
            self.director.attempt(booth.saves.save)

    def _copy(self) -> None:
        clipboard.copy(invite := str(self._party.invite))
        self._copied = f"It leads to {invite.split('/')[2]}. Whoever has it can join."


class KickPage(Page):
    def __init__(self, director: Director, client: Client) -> None:
        super().__init__(director, "Remove someone", width=800)
        self._client, members = client, client.room.members if client.room else []
        self._others = [member for member in members if member is not client.me]  # fixed, so that no row moves

    def items(self) -> Sequence[Item]:
        about = "Their game is turned away from now on. To be sure, change the code too."
        return [
            self.back_item(),
            Item("Change the code", self._change_code, "Old invites stop working."),
            *(Item(printable(other.name, LONGEST_NAME), partial(self._ask, other), about) for other in self._others),
        ]

    def _change_code(self) -> None:
        self._client.ask("new code")
        self.back()

    def _ask(self, member: Member) -> None:
        def remove() -> None:
            self._client.kick(member.id)
            self.director.pop()
            self.back()

        warning = f"{printable(member.name, LONGEST_NAME)} cannot come back."
        self.director.push(ConfirmPage(self.director, "Remove?", warning, remove))
