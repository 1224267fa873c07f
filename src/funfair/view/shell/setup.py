"""Where the player chooses a level, a mode and the game's options."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name

from funfair.base.errors import UserError
from funfair.base.files import read_text
from funfair.game import Mode, Option
from funfair.game.match import Request, load_ghost
from funfair.sim.datafile import SIZE_LIMIT, parse_toml
from funfair.sim.progress import Choice
from funfair.sim.replay import load_replay
from funfair.view.shell.booth import Booth
from funfair.view.shell.page import Page
from funfair.view.ui import Item, selector

_USUAL_SEATS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128)
_BEST, _NO_GHOST = "Your best", "None"


def spoken(name: str) -> str:
    """An id such as "cold-harbour", as a heading."""
    return " ".join(word[:1].upper() + word[1:] for word in name.split("-"))


def option_item(option: Option, value: Choice, pick: Callable[[Choice], None]) -> Item:
    about = option.about if isinstance(option.about, str) else option.about.get(value, "")
    text = resolve_name(option.namer) if option.namer else lambda choice: spoken(option.text(choice))
    return selector(option.label, option.choices, value, pick, about, text)


class SetupPage(Page):
    def __init__(self, booth: Booth, title: str = "Play", choices: dict[str, Choice] | None = None) -> None:
        super().__init__(booth.director, title)
        self._booth, self._game = booth, booth.game
        self._choices = booth.saves.progress.choices if choices is None else choices
        self._files = self._game.level_files()
        self._blurbs: dict[str, str] = {}
        self._ghost: str | Path = _BEST

    def items(self) -> Sequence[Item]:
        ghost = [self._ghost_item()] if self._mode.name in self._game.ghost_modes else []
        return [Item("Start", self._start, self._bests()), *self._choice_items(), *ghost, self.back_item()]

    def _choice_items(self) -> list[Item]:
        game, level, mode, values = self._game, self._level, self._mode, self._options
        modes = {mode.name: mode.title for mode in game.modes}
        items = [
            selector("Level", self._levels, level, partial(self._pick, "level"), self._blurb(level), spoken),
            selector("Mode", list(modes), mode.name, partial(self._pick, "mode"), mode.about, modes.__getitem__),
        ]
        if self._usual_seats > 1:
            counts = sorted({*_USUAL_SEATS, mode.fewest_seats, mode.seats, game.max_seats})
            offered = [count for count in counts if mode.fewest_seats <= count <= game.max_seats]
            about = "People and bots together."
            items.append(selector("Seats", offered, self._seats, partial(self._pick, "seats"), about))
        for option in filter(self._offers, game.options):
            items.append(option_item(option, values[option.name], partial(self._pick, option.name)))
        self._booth.feature(level, values)
        return items

    def _offers(self, option: Option) -> bool:
        return option.applies_to(self._mode.name) and (self._seats > 1 or not option.needs_rivals)

    @property
    def _usual_seats(self) -> int:
        return self._mode.seats

    def _chosen(self, name: str, default: Choice) -> Choice:
        saved = self._choices.get(name)
        return saved if saved is not None and self._booth.saves.has(name, saved) else default

    @property
    def _levels(self) -> list[str]:
        return list(self._files)

    @property
    def _level(self) -> str:
        return str(level) if (level := self._choices.get("level")) in self._levels else self._game.levels[0]

    @property
    def _mode(self) -> Mode:
        return self._game.mode(str(self._chosen("mode", self._game.modes[0].name)))

    @property
    def _seats(self) -> int:
        usual = self._usual_seats
        return 1 if usual == 1 else max(int(self._chosen("seats", usual)), self._mode.fewest_seats)

    @property
    def _options(self) -> dict[str, Choice]:
        offered = (option for option in self._game.options if option.applies_to(self._mode.name))
        return {option.name: self._chosen(option.name, option.default) for option in offered}

    def _pick(self, name: str, value: Choice) -> None:
        self._choices[name] = value
        if name == "level":
            self._ghost = _BEST

    def _ghost_item(self) -> Item:
        def pick(ghost: str | Path) -> None:
            self._ghost = ghost

        choices: list[str | Path] = [_BEST, _NO_GHOST]
        choices += [path for path, level in self._replay_levels.items() if level == self._level]
        about = f"To race a friend, copy their replay into {self._booth.saves.replay_folder}"
        return selector("Ghost", choices, self._ghost, pick, about, lambda ghost: Path(ghost).stem)

    @cached_property
    def _replay_levels(self) -> dict[Path, str]:
        levels = {}
        for path in self._booth.saves.replays():
            with suppress(UserError):  # the list of replays says what is wrong with it
                levels[path] = load_replay(path).setup.level
        return levels

    def _blurb(self, level: str) -> str:
        if level in self._files and level not in self._blurbs:
            path = self._files[level]
            try:
                self._blurbs[level] = str(parse_toml(read_text(path, SIZE_LIMIT), path.name).get("about", ""))
            except UserError as error:
                self._blurbs[level] = str(error)
        return self._blurbs.get(level, "")

    def _bests(self) -> str:
        held = self._booth.saves.progress.records
        here = [record for record in held if (record.level, record.mode) == (self._level, self._mode.name)]
        return "Your best.  " * bool(here) + "  ·  ".join(f"{record.label}: {record.text}" for record in here[-3:])

    def _start(self) -> None:
        game, ghost = self._game, self._ghost if self._mode.name in self._game.ghost_modes else _NO_GHOST
        choices = self._level, self._mode.name, self._seats, secrets.randbits(31), self._options

        def request() -> Request:
            setup = game.setup(*choices)
            rival = load_ghost(game, setup, ghost) if isinstance(ghost, Path) else None
            return Request(setup, ghost=rival, best_ghost=ghost == _BEST)

        self.director.attempt(self._booth.saves.save)
        self._booth.play(request)
