"""Gives a second process other work for the caches while this one compiles, since Numba uses only one core."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from numba.core import event

# It yields once it has made what is needed next. What it does after that is a head start, and may be cut short.
Errand = Callable[..., Iterator[None]]


class _Starter(event.Listener):  # type: ignore[misc]
    """Numba calls it only for a kernel that is not in the cache, so a later start begins no process."""

    def __init__(self, errand: Errand) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._errand = errand

    def on_start(self, _: object) -> None:
        if self.process is None:
            pipe, command = subprocess.PIPE, [sys.executable, "-P", "-m", __name__]
            with suppress(OSError):
                self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
                assert self.process.stdin
                with self.process.stdin as orders:
                    pickle.dump(self._errand, orders)

    def on_end(self, _: object) -> None:
        pass


@contextmanager
def while_compiling(errand: Errand, *arguments: object) -> Iterator[None]:
    """Runs `errand(*arguments)` if the block compiles. It may fail unheard, so the caller must do that work again."""
    starter = _Starter(partial(errand, *arguments))
    try:
        with event.install_listener("numba:compile", starter):
            yield
        if starter.process and starter.process.stdout:
            starter.process.stdout.read()
    finally:
        if starter.process:
            with starter.process as process:
                process.kill()  # the caches take only whole files


def _run_errand() -> None:
    """Closing standard output tells the first process to go on."""
    for _ in pickle.load(sys.stdin.buffer)():
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())


if __name__ == "__main__":
    _run_errand()
