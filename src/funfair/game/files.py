"""Which package a game lives in, and which of its data files have changed since that was imported."""

import os
import sys
import time
from collections.abc import Iterator
from importlib import import_module
from itertools import islice, takewhile
from pathlib import Path

from funfair.base.editions import Edition, modules_of
from funfair.base.errors import UserError
from funfair.base.files import read_text
from funfair.base.watching import stamp_of
from funfair.game.definition import Game
from funfair.game.registry import FOUND_AT, installed_games
from funfair.sim.datafile import SIZE_LIMIT

MOST_FILES = 1000

Contents = dict[Path, int | None]  # a hash of each file's text, or None if what was imported is not known

_imported: dict[str, Contents] = {}


class Package:
    """The one that holds a game's rules, and its view if they share one. It may be a lone module."""

    def __init__(self, game: Game) -> None:
        rules, view = (part.partition(":")[0].split(".") for part in (game.rules, game.view))
        own = rules if len(rules) == 1 or hasattr(sys.modules.get(".".join(rules)), "__path__") else rules[:-1]
        shared = [name for name, _ in takewhile(lambda pair: pair[0] == pair[1], zip(own, view, strict=False))]
        self._game, self.name = game, ".".join(own if shared in ([], ["funfair"], ["funfair", "games"]) else shared)
        module = None if self.name == "__main__" else sys.modules.get(self.name)  # a script cannot be run again
        self._folders = [Path(folder) for folder in getattr(module, "__path__", ())]
        self._lone_file = None if self._folders else getattr(module, "__file__", None)

    def files(self) -> list[Path]:
        """Its TOML files at any depth, or those beside a lone module."""
        return [*islice(self._walk(), MOST_FILES)]

    def contents(self) -> Contents:
        return {path: _hash_of(path) for path in self.files()}

    def as_imported(self) -> Contents:
        if self.name not in _imported:
            contents, found_at = self.contents(), FOUND_AT.get(self._game.name, time.time())
            _imported[self.name] = {
                path: None if _is_saved_since(path, found_at) else contents[path] for path in contents
            }
        return _imported[self.name]

    def home_of_game(self) -> tuple[str, str] | None:
        """The module that names the Game value, and the name. A game made outside its package has none."""
        for name, module in sorted(modules_of(self.name).items()):
            for key, value in vars(module).copy().items():
                if isinstance(value, Game) and value.name == self._game.name:
                    return name, key
        return None

    def game_at(self, home: tuple[str, str] | None) -> Game:
        return getattr(import_module(home[0]), home[1]) if home else self._game

    def adopt(self, edition: Edition, contents: Contents) -> None:
        """From now on `import` finds that edition, which was made from those contents."""
        edition.swap()
        _imported[self.name] = contents
        installed_games.cache_clear()

    def _walk(self) -> Iterator[Path]:
        for top in [Path(self._lone_file).parent] if self._lone_file else self._folders:
            for place, folders, names in os.walk(top):
                folders[:] = [] if self._lone_file else [name for name in folders if not name.startswith((".", "__"))]
                paths = (Path(place, name) for name in sorted(names) if name.lower().endswith(".toml"))
                yield from (path for path in paths if path.name[0] != "." and path.name != "pyproject.toml")


def text_of(path: Path) -> str | None:
    """None for what cannot be read, and for a pipe, which would wait for a writer."""
    try:
        return read_text(path, SIZE_LIMIT) if os.path.isfile(path) else None  # noqa: PTH113, which never raises
    except UserError:
        return None


def _hash_of(path: Path) -> int:
    return hash(text_of(path))


def _is_saved_since(path: Path, moment: float) -> bool:
    stamp = stamp_of(path)
    return stamp is not None and moment < stamp[1] / 1e9 <= time.time()
