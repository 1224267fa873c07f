"""Keeps generated art on disk, and lets the user replace any piece with a file of their own."""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from numpy import ndarray

from funfair.base.files import exists, folder, write_atomically
from funfair.base.sources import fingerprint

Value = TypeVar("Value")

SIZE_BUDGET = 300 * 2**20
_HOUR = 3600
_IN_USE, _FORGOTTEN = 25 * _HOUR, 30 * 24 * _HOUR  # since a file was last asked for, which is noted to the hour


def cached_file(suffix: str, generate: Callable[..., bytes], *arguments: object) -> Path:
    """The file that holds `generate(*arguments)`, made now if the code or the arguments are new.

    The arguments' `repr` must say everything about them, as that of a number, a tuple or a struct does.
    The file is sure to stay for a day.
    """
    recipe = f"{fingerprint(generate.__module__)} {generate.__qualname__} {arguments!r}"
    name = generate.__name__.strip("<>")  # Windows allows no file called <lambda>
    path = folder("cache") / "art" / f"{name}-{hashlib.sha256(recipe.encode()).hexdigest()[:20]}{suffix}"
    with suppress(OSError):  # it is not made yet, or the cache is read-only
        if time.time() - path.stat().st_mtime > _HOUR:
            os.utime(path)
    if not exists(path):
        write_atomically(path, generate(*arguments))
        _prune(path.parent)
    return path


class Bulky(Generic[Value]):
    """An argument that is too large for its `repr`. It is known by a digest of the `parts` that decide the result."""

    def __init__(self, value: Value, *parts: Any) -> None:
        self.value, digest = value, hashlib.sha256()
        for part in parts:
            is_array = isinstance(part, ndarray)
            digest.update(repr(part.shape).encode() + part.tobytes() if is_array else repr(part).encode())
        self._digest = digest.hexdigest()

    def __repr__(self) -> str:
        return self._digest

    def __eq__(self, other: object) -> bool:
        return repr(other) == self._digest

    def __hash__(self) -> int:
        return hash(self._digest)


def replacement(name: str, *suffixes: str) -> Path | None:
    """The user's own file for a piece of art such as `racer/boost`, if they have put one in their art folder."""
    wanted = folder("data") / "art" / name
    files = {path.name.lower(): path for path in sorted(wanted.parent.glob("*")) if path.is_file()}
    return next(filter(None, (files.get(wanted.name.lower() + suffix) for suffix in suffixes)), None)


def _prune(cache: Path) -> None:
    """Goes by last use, because another installed release may still want what is stale to this one."""
    uses, total = [], 0
    for path in cache.glob("*"):
        with suppress(OSError):  # another process may be pruning too
            uses.append((time.time() - path.stat().st_mtime, path.stat().st_size, path))
    for idle, size, path in sorted(uses):
        total += size
        if idle > (_IN_USE if total > SIZE_BUDGET else _FORGOTTEN):
            with suppress(OSError):
                path.unlink()
