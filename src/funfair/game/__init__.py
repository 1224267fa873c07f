"""The one value that describes a game to the kit, and the ways to find and start one."""

from funfair.game.definition import Game, Mode, Option, Result
from funfair.game.registry import find_game, installed_games
from funfair.sim.progress import Record

__all__ = ["Game", "Mode", "Option", "Record", "Result", "find_game", "installed_games"]
