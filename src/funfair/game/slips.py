"""Names an author's mistake where it is made. Otherwise each would crash far away, or pass in silence."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from funfair.base.errors import suggest
from funfair.input.couch import MOST_ON_A_COUCH

if TYPE_CHECKING:
    from funfair.game.definition import Game, Result

_RULES_MEMBERS = "tick_rate", "seats", "command", "start", "step", "observe", "outcome"
_PARTS = (
    "rules",
    "bot",
    "view",
    "result",
    "importer",
    "logbook",
    "bookmarker",
    "reporter",
    "cover",
    "title_items",
    "sharing",
    "learning",
)


def check_game(game: "Game") -> None:
    """It imports nothing and opens no file, since it runs whenever games are listed."""
    for field in "levels", "modes", "actions", "options", "ghost_modes":
        if isinstance(value := getattr(game, field), str) or not isinstance(value, Sequence):
            raise TypeError(f"{game.name}: `{field}` must be a tuple. One item needs a comma after it: (item,)")
    if not (game.levels and game.modes and game.readers):
        raise ValueError(f"{game.name} needs at least one level, one mode and one reader")
    if not callable(game.ghost_label):
        raise TypeError(f"{game.name}: `ghost_label` is a function, such as lambda setup: {game.ghost_label!r}")
    _check_parts(game)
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


def parts_of(game: "Game") -> dict[str, str | None]:
    """What it names to be imported on first use, by field."""
    readers = {f"readers['{kind}']": part for kind, part in game.readers.items()}
    return {field: getattr(game, field) for field in _PARTS} | readers


def _check_parts(game: "Game") -> None:
    for field, part in parts_of(game).items():
        if not isinstance(part, str | None):
            raise TypeError(f'{game.name}: `{field}` is text such as "mygame.rules:Rules", to be imported on first use')
    for field in "modes", "options":
        names = [each.name for each in getattr(game, field)]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"{game.name}: two {field} are named '{repeated[0]}'")
    if not 1 <= game.couch_seats <= MOST_ON_A_COUCH:
        raise ValueError(f"{game.name}: `couch_seats` is from 1 to {MOST_ON_A_COUCH}")
    keyed: dict[str, tuple[Iterable[object], Iterable[object]]] = {
        "`second_keyboard`": (game.second_keyboard, [slot.id for action in game.actions for slot in action.slots]),
        "`tutorial`": (game.tutorial, ("level", "mode", "seats", "seed", "options")),
    }
    for option in game.options:
        if not isinstance(option.about, str):
            keyed[f"the `about` of {option.name}"] = option.about, option.choices
    for field, (given, known) in keyed.items():
        if unknown := [str(key) for key in given if key not in known]:
            raise ValueError(
                f"{game.name}: {field} has no use for '{unknown[0]}'. {suggest(unknown[0], map(str, known))}"
            )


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
