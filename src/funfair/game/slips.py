"""Names an author's mistake where it is made. Otherwise each would crash far away, or pass in silence."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from funfair.base.errors import suggest

if TYPE_CHECKING:
    from funfair.game.definition import Game, Result

_RULES_MEMBERS = "tick_rate", "seats", "command", "start", "step", "observe", "outcome"


def check_game(game: "Game") -> None:
    """It imports nothing and opens no file, since it runs whenever games are listed."""
    for field in "levels", "modes", "actions", "options", "ghost_modes":
        if isinstance(value := getattr(game, field), str) or not isinstance(value, Sequence):
            raise TypeError(f"{game.name}: `{field}` must be a tuple. One item needs a comma after it: (item,)")
    if not (game.levels and game.modes and game.readers):
        raise ValueError(f"{game.name} needs at least one level, one mode and one reader")
    if not callable(game.ghost_label):
        raise TypeError(f"{game.name}: `ghost_label` is a function, such as lambda setup: {game.ghost_label!r}")
    modes = [mode.name for mode in game.modes]
    for name in *game.ghost_modes, *(name for option in game.options for name in option.modes):
        if name not in modes:
            raise ValueError(f"{game.name} has no mode '{name}'. {suggest(name, modes)}")
    for mode in game.modes:
        if not mode.fewest_seats <= mode.seats <= game.max_seats:
            raise ValueError(f"{game.name}: the seats of {mode.name} must be from `fewest_seats` to `max_seats`")
    for option in game.options:
        if option.default not in option.choices:
            raise ValueError(f"{game.name}: the default of {option.name} must be one of {option.describe_choices()}")
    for name in *modes, *(option.name for option in game.options):
        if name != name.lower():  # what a player types is lowered before it is looked up
            raise ValueError(f"{game.name}: write '{name}' in lower case. Its title or label may have capitals")


def check_rules(rules: object) -> None:
    name = type(rules).__name__
    if missing := [member for member in _RULES_MEMBERS if not hasattr(rules, member)]:
        raise TypeError(f"{name} lacks {', '.join(missing)}. Rules need {', '.join(_RULES_MEMBERS)}")
    rate = getattr(rules, "tick_rate", None)
    if not isinstance(rate, int) or rate < 1:
        raise TypeError(f"{name}.tick_rate is a whole number of ticks a second, such as 60, not {rate!r}")


def check_result(result: "Result") -> None:
    if not hasattr(result, "rows"):
        raise TypeError(f"A game's `result` must return a funfair.game.Result, not {type(result).__name__}")
    for row in result.rows:
        match row:
            case (_, [*cells]) if len(cells) == len(result.columns) and all(isinstance(cell, str) for cell in cells):
                pass
            case _:
                raise TypeError(f"A row of a Result is (seat, texts), with a str for each column, not {row!r}")
