"""The page from which a player opens a room, or finds one."""

from collections.abc import Callable, Sequence
from functools import partial

from funfair.net.discovery import Browser, Listing
from funfair.net.invite import CODE_LETTERS, Invite, parse_invite
from funfair.net.messages import LONGEST_NAME, RELEASE, plain_text
from funfair.view.shell.booth import Booth
from funfair.view.shell.entry import EntryPage
from funfair.view.shell.online.party import Party, player_name
from funfair.view.shell.online.settings_page import RoomSettingsPage
from funfair.view.shell.page import Page
from funfair.view.ui import Item

_LONGEST_INVITE = 500


class OnlinePage(Page):
    def __init__(self, booth: Booth) -> None:
        super().__init__(booth.director, "Online", width=900)
        self._booth, self._browser = booth, Browser()
        self._rooms: list[Listing] = []
        self._typed = ""

    def items(self) -> Sequence[Item]:
        settings, found = self.app.settings, len(self._rooms)
        self.subtitle.write(f"{found} on this network." if found else "Looking for rooms on this network…")
        rejoin = Item("Rejoin the last room", lambda: self._join_by(settings.room), "Your seat is kept for a while.")
        return [
            Item("Host a room", self._host, "Friends on this network will see it, and others need its invite."),
            Item("Join by invite", self._ask_for_invite, "Paste the one that the host sent you."),
            *[rejoin] * bool(settings.room),
            Item("Your name", self._ask_for_name, "Everyone in the room sees it.", player_name(settings)),
            *map(self._room_item, self._rooms),
            self.back_item(),
        ]

    def update(self, dt: float) -> None:
        rooms = [room for room in self._browser.rooms() if room.game == self._booth.game.name]
        if rooms != self._rooms:
            self._rooms = rooms
            self.refresh()
        super().update(dt)

    def close(self) -> None:
        self._browser.close()
        super().close()

    def _room_item(self, room: Listing) -> Item:
        state = f"{room.players} of {room.seats}  ·  {'playing' if room.playing else 'waiting'}"
        if room.release != RELEASE:
            return Item(room.title, None, f"It runs Funfair {room.release}, and you have {RELEASE}.", state)
        about = f"At {room.invite.host}. " + ("Anyone may join." if room.public else "You will need its code.")
        return Item(room.title, partial(self._join_listed, room), about, state)

    def _host(self) -> None:
        self.director.push(RoomSettingsPage(self._booth, partial(Party.host, self._booth)))

    def _ask(self, title: str, subtitle: str, text: str, done: Callable[[str], None], longest: int) -> None:
        self.director.push(EntryPage(self.director, title, subtitle, text, done, longest=longest))

    def _ask_for_name(self) -> None:
        def rename(name: str) -> None:
            self.app.settings.name = plain_text(name, LONGEST_NAME)
            self.director.save_settings()
            self.refresh()

        self._ask("Your name", "Everyone in the room sees it.", self.app.settings.name, rename, LONGEST_NAME)

    def _ask_for_invite(self) -> None:
        self._ask("Invite", "It begins with funfair://", self._typed, self._join_by, _LONGEST_INVITE)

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
