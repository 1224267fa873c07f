"""What is kept for a player in one game: progress, the replays behind records, and replays they chose to save."""

import hashlib
import time
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from pathlib import Path

import msgspec

from funfair.base.errors import UserError
from funfair.base.files import exists, folder
from funfair.game.definition import Game, Result
from funfair.sim.contract import Setup
from funfair.sim.progress import AUTOSAVE, DISPLACED, START, Bookmark, Choice, Progress, Record
from funfair.sim.replay import SUFFIX, Replay, load_replay
from funfair.sim.store import Store

EDITION = "#"
_WORTH_KEEPING = 60.0  # seconds of a story


class Saves:
    def __init__(self, game: Game) -> None:
        self._game = game
        path = folder("data") / "saves" / f"{game.name}.json"
        self._store = Store(path, f"{game.name}-progress", Progress, absorb=Progress.absorb)
        self._set_aside: list[str] = []
        self.progress = self._store.value
        self.replay_folder = folder("data") / "replays" / game.name

    def problems(self) -> list[str]:
        """What the player should hear about: a file that did not load, and things named that no longer exist."""
        missing = [
            f"the {name} '{value}'" for name, value in self.progress.choices.items() if not self.has(name, value)
        ]
        for record in self.progress.records:
            if EDITION not in record.level and not self.has("level", record.level):
                missing.append(f"the level '{record.level}'")
            if not self.has("mode", record.mode):
                missing.append(f"the mode '{record.mode}'")
        missing += (
            f"the level '{held.level}'" for held in self.progress.bookmarks if not self.has("level", held.level)
        )
        note = f"Your save names things that are no longer here: {', '.join(dict.fromkeys(missing))}. It keeps them."
        return self._store.problems + self._set_aside + [note] * bool(missing)

    def has(self, name: str, value: Choice) -> bool:
        """Whether the game still offers a saved choice."""
        game = self._game
        offered: dict[str, Sequence[Choice]] = {
            "level": list(game.level_files()),
            "mode": [mode.name for mode in game.modes],
            "seats": range(1, game.max_seats + 1),
            **{option.name: option.choices for option in game.options},
        }
        return value in offered.get(name, ())

    def save(self) -> None:
        self._store.save()

    def keep(self, setup: Setup, result: Result, replay: Replay) -> list[Record]:
        """Saves what a result has finished, and each of its records that is a new best. Returns those records."""
        with self._store.editing() as progress:  # by now it holds any record that another window has set
            improved = [record for record in result.records if progress.improve(self._filed(setup, record))]
            progress.finish(result.done)
        ghost_label = self._game.ghost_label(setup) if setup.mode in self._game.ghost_modes else None
        if any(record.label == ghost_label for record in improved):
            path = self.ghost_file(setup)
            self._set_aside_if_unreadable(path)
            replay.save(path)
        return improved

    def note_done(self, done: Sequence[str]) -> None:
        with self._store.editing() as progress:
            progress.finish(done)

    def keep_bookmark(self, setup: Setup, slot: str, bookmark: Bookmark) -> None:
        with self._store.editing() as progress:
            held = progress.bookmark_in(setup.level, slot)
            if slot == AUTOSAVE and held and held.seconds > bookmark.seconds + _WORTH_KEEPING:
                progress.mark(msgspec.structs.replace(held, slot=DISPLACED))
            progress.mark(msgspec.structs.replace(bookmark, level=setup.level, slot=slot, saved_at=time.time()))
            if self.has(START, slot):  # or the setup screen would offer to begin again, over this
                progress.choices[START] = slot

    def ghost_file(self, setup: Setup) -> Path:
        """Where the replay of the player's best run is kept."""
        name = f"best {self._level_id(setup)} {setup.mode} {self._game.ghost_label(setup)}"
        return self.replay_folder / (_file_name(name) + SUFFIX)

    def ghost_files(self) -> list[Path]:
        return sorted(self.replay_folder.glob(f"best-*{SUFFIX}"))

    def save_replay(self, replay: Replay) -> Path:
        name = f"{datetime.now():%Y-%m-%d %H%M%S} {replay.setup.level} {replay.setup.mode}"
        path = _unused(self.replay_folder / (_file_name(name) + SUFFIX))
        replay.save(path)
        return path

    def replays(self) -> list[Path]:
        """Newest first. A friend's file counts once it is copied into the folder."""
        found = (path for path in self.replay_folder.glob("*") if path.suffix.lower() == SUFFIX and path.is_file())
        return sorted(found, key=lambda path: -path.stat().st_mtime)

    def _filed(self, setup: Setup, record: Record) -> Record:
        return msgspec.structs.replace(record, level=self._level_id(setup))

    def _level_id(self, setup: Setup) -> str:
        """A user's level may be edited under one name, and then old times say nothing about it."""
        if setup.level in self._game.levels:
            return setup.level
        return setup.level[:60] + EDITION + hashlib.sha256("".join(setup.source.split()).encode()).hexdigest()[:6]

    def _set_aside_if_unreadable(self, path: Path) -> None:
        try:
            if exists(path):
                load_replay(path)
        except UserError as problem:
            try:
                self._set_aside.append(f"{problem} It is kept as {path.rename(_unused(path)).name}.")
            except OSError as error:
                raise UserError(f"Cannot set {path} aside: {error.strerror}.") from error


def _file_name(text: str) -> str:
    name = "".join(letter if letter.isalnum() else "-" for letter in text.lower())
    return name.encode()[:230].decode(errors="ignore")  # file systems count bytes


def _unused(path: Path) -> Path:
    candidates = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(candidate for candidate in candidates if not exists(candidate))
