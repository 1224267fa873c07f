"""Watches the files behind a local match, and reads the game again when one is saved."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from funfair.base.editions import Edition
from funfair.base.errors import UserError
from funfair.base.watching import Watcher
from funfair.game.definition import Game
from funfair.game.files import Contents, Package, text_of
from funfair.game.match import Request
from funfair.sim.contract import Setup


class Saved(NamedTuple):
    """How the files stand."""

    changed: tuple[Path, ...]  # those that differ from what the match was made of
    source: str | None  # of the level
    contents: Contents
    is_old: bool  # they were like this before the match began


class Vigil:
    """`saved` becomes a new object whenever the files' contents do. Its thread does all the looking."""

    def __init__(self, game: Game, request: Request) -> None:
        self.game, self.request, self.package = game, request, Package(game)
        self.saved: Saved | None = None
        self.level: Path | None = None
        self._watcher = Watcher(self._files, self._look)

    def close(self) -> None:
        self._watcher.close()

    def _files(self) -> list[Path]:
        if self.level is None:
            with suppress(UserError):  # it came with a replay, and has no file here
                path = self.request.level_file(self.game).absolute()
                self.level = path if os.path.isfile(path) else None  # noqa: PTH113, which never raises
        # One that has been deleted may come back.
        return [*{*self.package.files(), *self.package.as_imported(), *filter(None, [self.level])}]

    def _look(self) -> None:
        level, before, last = self.level, self.package.as_imported(), self.saved
        source, contents = text_of(level) if level else self.request.setup.source, self.package.contents()
        if last and (source, contents) == (last.source, last.contents):
            return
        differing = (path for path in sorted({*before, *contents}) if before.get(path) != contents.get(path))
        changed = [path for path in differing if not (level and os.path.realpath(path) == os.path.realpath(level))]
        if level and source != self.request.setup.source:
            changed.append(level)
        self.saved = Saved(tuple(changed), source, contents, last is None)


class Revision:
    """The game as its saved files make it. Until `adopt`, nothing outside `on_trial` has changed."""

    def __init__(self, vigil: Vigil, saved: Saved) -> None:
        self._vigil, self._saved = vigil, saved
        # Tuning may be kept in a module's constants, which only importing makes again.
        self._edition = None if saved.changed == (vigil.level,) else Edition(vigil.package.name)

    @contextmanager
    def on_trial(self) -> Iterator[tuple[Game, Setup]]:
        """Raises the reader's UserError for a bad file."""
        vigil, edition = self._vigil, self._edition
        home = vigil.package.home_of_game() if edition else None
        with edition.on_trial() if edition else nullcontext():
            game, setup = vigil.package.game_at(home), vigil.request.setup
            if vigil.level:
                setup = replace(setup, source=game.setup(vigil.level).source)
            yield game, game.adopt(setup)

    def adopt(self) -> None:
        if self._edition:
            self._vigil.package.adopt(self._edition, self._saved.contents)
