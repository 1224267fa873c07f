"""A small document that Funfair keeps for the user, such as settings or a save."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

import msgspec

from funfair.base.errors import UserError
from funfair.base.files import exists, read_text, write_atomically
from funfair.base.lock import taking_turns

Document = TypeVar("Document", bound=msgspec.Struct)
Content: TypeAlias = dict[str, Any]
Migration = Callable[[Content], Content]

SIZE_LIMIT = 16 * 2**20
_ABSENT = object()


class Store(Generic[Document]):
    """Loads `value` from a JSON file, and saves it there atomically.

    A file that is damaged or from a newer release is never written to. It is named in `problems`, and a numbered
    file beside it takes its place. Migration n turns version n + 1 into the next, so they set the current version.

    Saving writes only what this process changed over what the file holds by then, so two windows lose nothing of
    each other's. If the other has saved meanwhile, `absorb(value, theirs)` may first take in more, such as lists.
    """

    def __init__(
        self,
        path: Path,
        kind: str,
        schema: type[Document],
        migrations: Sequence[Migration] = (),
        absorb: Callable[[Document, Document], None] | None = None,
    ) -> None:
        self._kind, self._schema, self._migrations, self._absorb = kind, schema, migrations, absorb
        self._first = self.path = path
        self._version = len(migrations) + 1
        self.problems: list[str] = []
        self._stored = self._read()
        self.value = msgspec.convert(self._stored, schema)
        self._saved = msgspec.to_builtins(self.value)

    def save(self) -> None:
        with self.editing():
            pass

    @contextmanager
    def editing(self) -> Iterator[Document]:
        """Saves when the block ends. Until then, other processes wait to save."""
        with taking_turns(self._first):
            stored = self._read()
            if self._absorb and stored != self._stored:
                self._absorb(self.value, msgspec.convert(stored, self._schema))
            yield self.value
            ours = msgspec.to_builtins(self.value)
            # Keys that this release does not know are written back too.
            content = {"format": "", "version": 0, **ours, **_merged(self._saved, ours, stored)}
            text = msgspec.json.encode(content | {"format": self._kind, "version": self._version})
            try:
                msgspec.json.decode(text, type=self._schema)
            except msgspec.DecodeError as error:
                raise UserError(f"{self.path} is left as it was, since it would not load again: {error}.") from error
            write_atomically(self.path, msgspec.json.format(text))
            self._saved, self._stored = ours, msgspec.json.decode(text)

    def _read(self) -> Content:
        """Moves `path` to the first file that may be used, and returns what that holds."""
        for attempt in count(1):
            self.path, stand_in = _numbered(self._first, attempt), _numbered(self._first, attempt + 1)
            if exists(self.path):
                try:
                    return self._load()
                except UserError as error:
                    if (problem := f"{error} It is kept as it is; {stand_in.name} stands in.") not in self.problems:
                        self.problems.append(problem)
            elif not exists(stand_in):  # once the user has removed a bad file, its stand-in carries on
                break
        return {}

    def _load(self) -> Content:
        text = read_text(self.path, SIZE_LIMIT)
        try:
            content = msgspec.json.decode(text, type=Content)
            version = content.get("version")
            if content.get("format") != self._kind:
                raise UserError(f'{self.path} is damaged: its "format" is not "{self._kind}".')
            if type(version) is not int or version < 1:
                raise UserError(f'{self.path} is damaged: its "version" is not a whole number such as 1.')
            if version > self._version:
                raise UserError(f"{self.path} was saved by a newer release of Funfair.")
            for migrate in self._migrations[version - 1 :]:
                content = migrate(content)
            msgspec.convert(content, self._schema)
            return content
        # A migration may trip in any of these ways over a file that lacks what its version promised.
        except (msgspec.DecodeError, RecursionError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise UserError(f"{self.path} is damaged ({_by_line(str(error), text)}).") from error


def _by_line(complaint: str, text: str) -> str:
    """An editor shows lines, and the parser counts bytes."""
    if found := re.search(r" \(byte (\d+)\)$", complaint):
        line = text.encode().count(b"\n", 0, int(found[1])) + 1
        return f"{complaint[: found.start()]}, on line {line}"
    return complaint


def _merged(base: Content, ours: Content, theirs: Content) -> Content:
    """`theirs`, with each change that led from `base` to `ours`."""
    merged = dict(theirs)
    for key in (*ours, *base):
        before, now = base.get(key, _ABSENT), ours.get(key, _ABSENT)
        if now is _ABSENT:
            merged.pop(key, None)
        elif isinstance(now, dict) and isinstance(theirs.get(key), dict):
            merged[key] = _merged(before if isinstance(before, dict) else {}, now, theirs[key])
        elif now != before:
            merged[key] = now
    return merged


def _numbered(path: Path, number: int) -> Path:
    return path.with_stem(f"{path.stem}-{number}") if number > 1 else path
