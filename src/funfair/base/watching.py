"""Notices when files are saved."""

import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path

_POLL, _SETTLE = 0.2, 0.08  # seconds
_PATIENCE = 12  # settles for which a file may be gone or empty, as it is while some editors save it

Stamp = tuple[int, int, int] | None


def stamp_of(path: Path) -> Stamp:
    """It differs after any save, even one that renames an older file into place."""
    try:
        status = os.stat(path)  # noqa: PTH116, since Path's own takes twice as long
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ino


class Watcher:
    """On a thread of its own, calls `saved` at once, and then each time that the files have changed and settled.

    `find` lists the files. It is asked again when one of them, or one of their folders, has changed.
    """

    def __init__(self, find: Callable[[], Iterable[Path]], saved: Callable[[], None]) -> None:
        self._find, self._saved = find, saved
        self._closed = threading.Event()
        threading.Thread(target=self._run, name="funfair-watcher", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        while not self._closed.is_set():
            files = [*self._find()]
            paths = [*files, *{path.parent for path in files}]
            stamps = [*map(stamp_of, paths)]
            self._saved()
            while not self._closed.wait(_POLL) and stamps == [*map(stamp_of, paths)]:
                pass
            self._settle(files, stamps)

    def _settle(self, files: list[Path], old: list[Stamp]) -> None:
        now, patience = [*map(stamp_of, files)], _PATIENCE
        while not self._closed.wait(_SETTLE):
            before, now = now, [*map(stamp_of, files)]
            is_hollow = any(new != was and not (new and new[0]) for new, was in zip(now, old, strict=False))
            patience -= is_hollow
            if now == before and not (is_hollow and patience > 0):
                return
