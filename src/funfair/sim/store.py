"""A small document that Funfair keeps for the user, such as settings or a save."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from funfair.base.errors import UserError
from funfair.base.files import read_text, write_atomically

Document = TypeVar("Document", bound=msgspec.Struct)
Migration = Callable[[dict[str, Any]], dict[str, Any]]

SIZE_LIMIT = 16 * 2**20


class Store(Generic[Document]):
    """Loads `value` from a JSON file, and saves it there atomically.

    A file that is damaged or from a newer release is never written to. It is named in `problems`, and a numbered
    file beside it takes its place. Migration n turns version n + 1 into the next, so they set the current version.
    """

    def __init__(self, path: Path, kind: str, schema: type[Document], migrations: Sequence[Migration] = ()) -> None:
        self._kind, self._schema, self._migrations = kind, schema, migrations
        self._version = len(migrations) + 1
        self._stored: dict[str, Any] = {}
        self.value = schema()
        self.problems: list[str] = []
        for attempt in count(1):
            self.path = path if attempt == 1 else _numbered(path, attempt)
            # Once the user has removed a bad file, its stand-in carries on.
            if not self.path.exists() and _numbered(path, attempt + 1).exists():
                continue
            try:
                if self.path.exists():
                    self._load()
                break
            except UserError as error:
                self.problems.append(f"{error} It is kept as it is; {_numbered(path, attempt + 1).name} stands in.")

    def save(self) -> None:
        # Keys that this release does not know are written back, so that it loses nothing of another's.
        content = {"format": self._kind, **self._stored, "version": self._version, **msgspec.to_builtins(self.value)}
        write_atomically(self.path, msgspec.json.format(msgspec.json.encode(content)))

    def _load(self) -> None:
        try:
            content = msgspec.json.decode(read_text(self.path, SIZE_LIMIT), type=dict[str, Any])
            version = content.get("version")
            if content.get("format") != self._kind or not isinstance(version, int) or version < 1:
                raise UserError(f"{self.path} is damaged: it does not say that it holds {self._kind}.")
            if version > self._version:
                raise UserError(f"{self.path} was saved by a newer release of Funfair.")
            for migrate in self._migrations[version - 1 :]:
                content = migrate(content)
            self.value, self._stored = msgspec.convert(content, self._schema), content
        except (msgspec.DecodeError, RecursionError) as error:
            raise UserError(f"{self.path} is damaged ({error}).") from error


def _numbered(path: Path, number: int) -> Path:
    return path.with_stem(f"{path.stem}-{number}")
