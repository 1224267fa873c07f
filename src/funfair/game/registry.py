"""Finds the installed games. Ours have no special standing."""

import logging
import time
from functools import cache
from importlib.metadata import entry_points

from funfair.base.errors import UserError, suggest
from funfair.game.definition import Game

GROUP = "funfair.games"
FOUND_AT: dict[str, float] = {}  # by game, the time before which none of its files was read


@cache
def installed_games() -> tuple[Game, ...]:
    games = []
    for name in sorted({entry.name.lower() for entry in entry_points(group=GROUP)}):
        try:
            games.append(find_game(name))
        except Exception as error:  # one broken game must not take the others with it
            logging.getLogger(__name__).warning("The game '%s' did not load: %r", name, error)
    return tuple(sorted(games, key=lambda game: game.order))


def find_game(name: str) -> Game:
    entries = {entry.name.lower(): entry for entry in entry_points(group=GROUP)}
    if name.lower() not in entries:
        raise UserError(f"No game called '{name}' is installed. {suggest(name, entries)}")
    began = time.time()
    game = entries[name.lower()].load()
    if not isinstance(game, Game):
        raise UserError(f"The entry point {entries[name.lower()].value} must name a funfair.game.Game.")
    if game.name.lower() != name.lower():  # replays find their game by its own name
        raise UserError(f"The entry point '{name}' names a game called '{game.name}'. Give both the same name.")
    FOUND_AT.setdefault(game.name, began)
    return game
