"""What a game tells the kit about itself. Making one loads neither its rules nor its view."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

import msgspec

from funfair.base.errors import UserError, suggest
from funfair.base.files import exists, folder, read_text
from funfair.base.text import printable
from funfair.game.reporting import ReportOrder
from funfair.game.slips import check_game, check_result, check_rules
from funfair.input import Action, Actions
from funfair.sim.contract import Bot, Event, Player, Rules, Seat, Setup
from funfair.sim.datafile import SIZE_LIMIT
from funfair.sim.progress import Bookmark, Choice, Progress, Record
from funfair.sim.recorder import Recorder
from funfair.sim.replay import Replay
from funfair.sim.session import Session

SCORE = "Score"  # the label of the record that a game with no `result` keeps
_SPELLINGS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


@dataclass(frozen=True)
class Option:
    """A choice made before a match, on the setup screen or with `--set name=value`."""

    name: str
    label: str
    choices: Sequence[Choice]
    default: Choice
    about: str | Mapping[Choice, str] = ""  # one line for all the choices, or one each
    modes: tuple[str, ...] = ()  # where it applies; empty means everywhere
    needs_rivals: bool = False  # the setup screen hides it from someone playing alone
    personal: bool = False  # online, each player chooses their own: see Setup.choice_of
    namer: str | None = None  # "module:name" of (Choice) -> what the setup screen calls it

    def applies_to(self, mode: str) -> bool:
        return not self.modes or mode in self.modes

    def parse(self, given: Choice) -> Choice:
        text = self.text(given).strip().lower()
        for choice in self.choices:
            if self.text(choice).lower() in (text, _SPELLINGS.get(text)):
                return choice
        raise UserError(f"'{given}' is not a value for {self.name}. Choose from {self.describe_choices()}.")

    def describe_choices(self) -> str:
        if isinstance(self.choices, range):
            return f"{self.choices[0]} to {self.choices[-1]}"
        return " | ".join(map(self.text, self.choices))

    @staticmethod
    def text(choice: Choice) -> str:
        return ("off", "on")[choice] if isinstance(choice, bool) else str(choice)


@dataclass(frozen=True)
class Mode:
    name: str
    title: str
    about: str
    seats: int  # unless the player chooses otherwise
    fewest_seats: int = 1


class Result(NamedTuple):
    """What the results screen says about a finished match."""

    headline: str
    columns: Sequence[str]
    rows: Sequence[tuple[Seat, Sequence[str]]]  # best first
    records: Sequence[Record] = ()  # the player's; the kit keeps each that beats the one saved
    done: Sequence[str] = ()  # ids of things finished once and for all, which the kit adds to `Progress.done`


@dataclass(frozen=True)
class Game:
    """The value that a `funfair.games` entry point names.

    The parts given as "module:name" are imported on first use, so that listing games stays quick.
    """

    name: str
    title: str
    about: str
    level_folder: Path  # holds NAME.toml for each level
    levels: tuple[str, ...]
    modes: tuple[Mode, ...]
    max_seats: int
    actions: tuple[Action, ...]
    command: Callable[[Actions], tuple[Any, ...]]  # the fields of a person's next command
    rules: str  # (Setup) -> Rules
    bot: str  # (Rules, Setup, seats) -> Bot
    view: str  # a subclass of funfair.view.GameView
    readers: Mapping[str, str]  # by a data file's `format`: (text, origin) -> anything. The first reads levels
    result: str = "funfair.game.standings:result"  # (Rules, Setup, Seen, Seat | None, that seat's events) -> Result
    options: tuple[Option, ...] = ()
    importer: str | None = None  # (Path) -> the text of a level
    logbook: str | None = None  # (Replay) -> the Path at which it has kept a log of a person's match, or None
    bookmarker: str | None = None  # (Rules, State) -> a Bookmark to carry on from, or None if it is no time to save
    reporter: str | None = None  # (ReportOrder) -> the Paths that it wrote, for `funfair report`
    cover: str | None = None  # () -> Mesh, shown in the launcher
    title_items: str | None = None  # (Booth) -> Items of its own for the title screen
    has_records: bool = True  # or the title screen does not offer them
    order: int = 100  # games are listed by this, and then by name
    sums_up_early: bool = False  # `result` is right for an unfinished match too, so leaving one keeps its records
    couch_seats: int = 1  # people who can play on one machine, up to 4
    second_keyboard: Mapping[str, Sequence[str]] = field(default_factory=dict)  # their keys, by slot
    sharing: str | None = None  # (Rules) -> funfair.net.Sharing, for leaner online play with prediction
    learning: str | None = None  # a subclass of funfair.game.learning.Task, for better senses, actions and reward
    ghost_modes: tuple[str, ...] = ()  # those in which a replay can be raced against
    ghost_label: Callable[[Setup], str] = lambda setup: SCORE  # of the record whose replay is the ghost
    tutorial: Mapping[str, Any] = field(default_factory=dict)  # arguments for `setup`

    def __post_init__(self) -> None:
        check_game(self)

    def level_files(self) -> dict[str, Path]:
        """The game's own levels, then those in the user's folder."""
        own = {name: self.level_folder / f"{name}.toml" for name in self.levels}
        users = sorted((folder("data") / "levels" / self.name).glob("[!.]*.[tT][oO][mM][lL]"))
        return own | {_storable(path.name if path.stem in own else path.stem): path for path in users}

    def mode(self, name: str | None) -> Mode:
        wanted = self.modes[0].name if name is None else name.lower()
        if found := next((mode for mode in self.modes if mode.name == wanted), None):
            return found
        raise UserError(f"{self.name} has no mode '{name}'. {suggest(wanted, (mode.name for mode in self.modes))}")

    def setup(
        self,
        level: str | Path | None = None,
        mode: str | None = None,
        seats: int | None = None,
        seed: int = 0,
        options: Mapping[str, Choice] | None = None,
    ) -> Setup:
        """Checks a player's choices, and fills in the rest."""
        chosen = self.mode(mode)
        seats = chosen.seats if seats is None else seats
        self._check_numbers(chosen, seats, seed)
        values = self._option_values(chosen.name, options or {})
        name, path = self.find_level(str(level or self.levels[0]))
        source = read_text(path, SIZE_LIMIT)
        resolve_name(next(iter(self.readers.values())))(source, str(path))
        return Setup(self.name, _storable(name), chosen.name, seats, seed, values, source)

    def build_rules(self, setup: Setup) -> Rules[Any, Any]:
        self._check_numbers(self.mode(setup.mode), setup.seats, setup.seed)
        rules: Rules[Any, Any] = resolve_name(self.rules)(setup)
        check_rules(rules)
        return rules

    def adopt(self, stored: Setup) -> Setup:
        """A setup from a file, fit for today's rules. An option that has since come or gone takes its default."""
        players = tuple(
            Player(player.name, self.personal_choices(player.options), min(max(player.screen, 0), seat))
            for seat, player in enumerate(stored.players)
        )
        return msgspec.structs.replace(stored, options=_allowed(self.options, stored.options), players=players)

    def is_ranked(self, setup: Setup) -> bool:
        """Whether a lobby has a leaderboard for it."""
        return setup.mode in self.ghost_modes and setup.level in self.levels and setup.seats == 1

    def applying(self, mode: str, given: Mapping[str, Choice]) -> dict[str, Choice]:
        """Those of the options that `setup` takes in a mode."""
        return {each.name: given[each.name] for each in self.options if each.name in given and each.applies_to(mode)}

    def personal_choices(self, given: Mapping[str, Choice]) -> dict[str, Choice]:
        """One for each personal option, which is its default unless a proper one is given."""
        return _allowed([option for option in self.options if option.personal], given)

    def vet(self, offered: Setup) -> Setup:
        """A setup from another machine, checked as closely as a player's own. Its level's name opens no file."""
        if offered.game != self.name:
            raise UserError(f"That is a match of another game than {self.name}.")
        mode = self.mode(offered.mode)
        self._check_numbers(mode, offered.seats, offered.seed)
        if len(offered.players) > offered.seats or len(offered.source.encode()) > SIZE_LIMIT:
            raise UserError(f"A match has no more players than seats, and a level of {SIZE_LIMIT >> 20} MB at most.")
        level = printable(offered.level[:60]) or "level"
        resolve_name(next(iter(self.readers.values())))(offered.source, level)
        return msgspec.structs.replace(self.adopt(offered), level=level, mode=mode.name)

    def build_bot(self, rules: Rules[Any, Any], setup: Setup, seats: Sequence[Seat]) -> Bot[Any]:
        return resolve_name(self.bot)(rules, setup, seats)

    def summarise(
        self, rules: Rules[Any, Any], setup: Setup, seen: object, seat: Seat | None, events: Sequence[Event] = ()
    ) -> Result:
        """The results of a finished match, as told to the person in `seat`, if there is one. `events` are theirs."""
        result: Result = resolve_name(self.result)(rules, setup, seen, seat, events)
        check_result(result)
        return result

    def bookmark(self, rules: Rules[Any, Any], state: object) -> Bookmark | None:
        """What `Saves.keep_bookmark` should keep of this moment, if the game can be saved now."""
        return resolve_name(self.bookmarker)(rules, state) if self.bookmarker else None

    def keep_log(self, replay: Replay) -> Path | None:
        """Call it once for each match that a person played, whether or not they finished."""
        return resolve_name(self.logbook)(replay) if self.logbook else None

    def report(self, order: ReportOrder) -> list[Path]:
        if self.reporter is None:
            raise UserError(f"{self.name} makes no reports.")
        return resolve_name(self.reporter)(order)

    def session(
        self, setup: Setup, people: Sequence[Seat] = (), *, record: bool = False, progress: Progress | None = None
    ) -> Session[Any, Any]:
        """A match with bots in every seat but those of `people`. Its kernels are compiled and ready."""
        rules = self.build_rules(setup)
        bot_seats = [seat for seat in range(setup.seats) if seat not in people]
        Session(rules, setup.seed, self.build_bot(rules, setup, bot_seats), progress).step()
        session = Session(rules, setup.seed, self.build_bot(rules, setup, bot_seats), progress)
        if record:
            session.recorder = Recorder(setup, rules, session.state, progress)
        return session

    def _check_numbers(self, mode: Mode, seats: int, seed: int) -> None:
        if not mode.fewest_seats <= seats <= self.max_seats:
            raise UserError(
                f"The mode {mode.name} has from {mode.fewest_seats} to {self.max_seats} seats, not {seats}."
            )
        if not 0 <= seed < 2**63:
            raise UserError(f"A seed is a whole number from 0 to {2**63 - 1}, not {seed}.")

    def _option_values(self, mode: str, given: Mapping[str, Choice]) -> dict[str, Choice]:
        known = {option.name: option for option in self.options}
        values = {option.name: option.default for option in self.options}
        for name, value in given.items():
            option = known.get(name.strip().lower())
            if option is None:
                raise UserError(f"{self.name} has no option '{name}'. {suggest(name, known)}")
            if not option.applies_to(mode):
                raise UserError(f"The option '{name}' does nothing in {mode}. It is for: {', '.join(option.modes)}.")
            values[option.name] = option.parse(value)
        return values

    def find_level(self, level: str) -> tuple[str, Path]:
        """The name and the file of a level that is given by either."""
        files = self.level_files()
        for name in sorted(files, key=lambda name: name != level):
            if name.lower() == level.lower():
                return name, files[name]
        path = Path(os.path.expanduser(level))  # noqa: PTH111, since Path's own raises for an unknown user
        if not path.suffix and not exists(path):
            raise UserError(f"{self.name} has no level '{level}'. {suggest(level, files)}")
        # Records go by name, so a stranger's file never takes the name of one of the game's own.
        return path.name if path.stem in self.levels else path.stem, path


def _storable(name: str) -> str:
    """A file's name need not be text."""
    return name.encode(errors="replace").decode()


def _allowed(options: Sequence[Option], given: Mapping[str, Choice]) -> dict[str, Choice]:
    """Each value is the option's own, since True equals 1."""
    return {
        option.name: option.choices[option.choices.index(value)]
        if (value := given.get(option.name, option.default)) in option.choices
        else option.default
        for option in options
    }
