"""Lets one process at a time change a file."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

_PATIENCE = 5.0


@contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """Waits for others who are inside this for the same path. If no lock can be had, goes on without one."""
    with ExitStack() as held:
        # SQLite has the standard library's only file lock that works on every platform and dies with its process.
        with suppress(OSError, sqlite3.Error):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(path.with_name(f".{path.name}.lock"), timeout=_PATIENCE)))
            lock.execute("BEGIN EXCLUSIVE")
        yield
