"""The player's name and lobbies, and the menu items that change them."""

from collections.abc import Callable

from funfair.base.errors import UserError
from funfair.base.text import printable
from funfair.net.lobby.client import parse_lobbies
from funfair.net.messages import LONGEST_NAME
from funfair.sim.settings import Settings
from funfair.view.shell.director import Director
from funfair.view.shell.entry import EntryPage
from funfair.view.ui import Item

_LONGEST_LIST = 1000
_WHO_SEES = "Everyone in a room or on a leaderboard sees it."


def player_name(settings: Settings) -> str:
    return printable(settings.name, LONGEST_NAME) or "Player"


def ask_for_name(director: Director, then: Callable[[], None]) -> None:
    settings = director.app.settings

    def rename(name: str) -> None:
        settings.name = printable(name, LONGEST_NAME)
        director.save_settings()
        then()

    director.push(EntryPage(director, "Your name", _WHO_SEES, settings.name, rename, longest=LONGEST_NAME))


def name_item(director: Director, changed: Callable[[], None]) -> Item:
    return Item("Your name", lambda: ask_for_name(director, changed), _WHO_SEES, player_name(director.app.settings))


def lobbies_item(director: Director, changed: Callable[[], None]) -> Item:
    lobbies = director.app.settings.lobbies

    def keep(text: str) -> None:
        try:
            director.app.settings.lobbies = parse_lobbies(text)
        except UserError as error:
            director.notices.append(str(error))
            ask(text)
        else:
            director.save_settings()
            changed()

    def ask(text: str) -> None:
        subtitle = "Put commas between several. Leave it empty to contact none."
        director.push(EntryPage(director, "Lobby", subtitle, text, keep, longest=_LONGEST_LIST))

    shown = f"{len(lobbies)} lobbies" if len(lobbies) > 1 else "".join(lobbies).partition("://")[2][:28] or "None"
    about = "The address of a server for Quick Match and leaderboards. Anyone can run one, with: funfair lobby"
    return Item("Lobby", lambda: ask(", ".join(lobbies)), about, shown)
