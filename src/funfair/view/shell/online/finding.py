"""The page from which a player opens a room, or finds one."""

from collections.abc import Sequence
from functools import partial

from funfair.base.text import printable
from funfair.net.discovery import Browser, Listing
from funfair.net.invite import CODE_LETTERS, Invite, parse_invite
from funfair.net.lobby.client import nearest
from funfair.net.lobby.shapes import ListedRoom
from funfair.net.messages import RELEASE
from funfair.view.shell.booth import Booth
from funfair.view.shell.entry import EntryPage
from funfair.view.shell.online.errands import ErrandPage
from funfair.view.shell.online.identity import lobbies_item, name_item
from funfair.view.shell.online.party import Party
from funfair.view.shell.online.settings_page import RoomSettingsPage
from funfair.view.shell.setup import spoken
from funfair.view.shell.title import QUICK_MATCH
from funfair.view.ui import Item

_LONGEST_INVITE = 500
_MOST_LISTED = 50
_RELISTING_SECONDS = 10


def _state_of(room: Listing | ListedRoom) -> str:
    return f"{room.players} of {room.seats}  ·  {'playing' if room.playing else 'waiting'}"


class OnlinePage(ErrandPage):
    def __init__(self, booth: Booth) -> None:
        super().__init__(booth.director, "Online", width=900)
        self._booth, self._browser = booth, Browser()
        self._rooms: list[Listing] = []
        self._listed: list[ListedRoom] = []  # by the lobby
        self._typed, self._relist_in = "", 0.0

    def items(self) -> Sequence[Item]:
        settings, found = self.app.settings, len(self._rooms)
        self.subtitle.write(f"{found} on this network." if found else "Looking for rooms on this network…")
        rejoin = Item("Rejoin the last room", lambda: self._join_by(settings.room), "Your seat is kept for a while.")
        quick = Item("Quick Match", lambda: Party.quick_match(self._booth).show(), self.problem or QUICK_MATCH)
        return [
            *[quick] * bool(settings.lobbies),
            Item("Host a room", self._host, "Friends on this network will see it, and others need its invite."),
            Item("Join by invite", self._ask_for_invite, "Paste the one that the host sent you."),
            *[rejoin] * bool(settings.room),
            name_item(self.director, self.refresh),
            lobbies_item(self.director, self._forget_listed),
            *map(self._room_item, self._rooms),
            *map(self._listed_item, self._listed),
            self.back_item(),
        ]

    def update(self, dt: float) -> None:
        rooms = [room for room in self._browser.rooms() if room.game == self._booth.game.name]
        if rooms != self._rooms:
            self._rooms = rooms
            self.refresh()
        self._relist_in -= dt
        if (lobbies := self.app.settings.lobbies) and self._relist_in <= 0 and not self.is_waiting:
            self._relist_in, game = _RELISTING_SECONDS, self._booth.game.name
            self.send_for(lambda: nearest(lobbies).rooms(game), self._show_listed)
        super().update(dt)

    def close(self) -> None:
        self._browser.close()
        super().close()

    def _show_listed(self, rooms: list[ListedRoom]) -> None:
        self._listed = rooms[:_MOST_LISTED]

    def _forget_listed(self) -> None:
        self._listed, self._relist_in = [], 0.0
        self.call_off()
        self.refresh()

    def _listed_item(self, room: ListedRoom) -> Item:
        about = f"{spoken(printable(room.level, 30))}, at your lobby. Anyone may join."
        return Item(printable(room.title, 40), partial(self._join_by, room.invite), about, _state_of(room))

    def _room_item(self, room: Listing) -> Item:
        state = _state_of(room)
        if room.release != RELEASE:
            return Item(room.title, None, f"It runs Funfair {room.release}, and you have {RELEASE}.", state)
        about = f"At {room.invite.host}. " + ("Anyone may join." if room.public else "You will need its code.")
        return Item(room.title, partial(self._join_listed, room), about, state)

    def _host(self) -> None:
        self.director.push(RoomSettingsPage(self._booth, partial(Party.host, self._booth)))

    def _ask_for_invite(self) -> None:
        terms = "Invite", "It begins with funfair://", self._typed, self._join_by
        self.director.push(EntryPage(self.director, *terms, longest=_LONGEST_INVITE))

    def _join_by(self, text: str) -> None:
        self._typed = text
        self.director.attempt(lambda: self._join(parse_invite(text)))

    def _join_listed(self, room: Listing) -> None:
        def join_with(code: str) -> None:
            self._join(room.invite._replace(code=code))

        if room.public:
            self._join(room.invite)
        else:
            subtitle = f"The host of {room.title} can see it."
            self.director.push(
                EntryPage(self.director, "Code", subtitle, "", join_with, longest=CODE_LETTERS, code=True)
            )

    def _join(self, invite: Invite) -> None:
        Party.join(self._booth, invite)
