"""Tells the user that long work is going on, and says nothing about short work."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_PATIENCE = 3.0


@contextmanager
def showing_progress(describe: Callable[[], str]) -> Iterator[None]:
    done = threading.Event()

    def report() -> None:
        said = ""
        while not done.wait(_PATIENCE):
            if (news := describe()) != said:
                print(said := news, file=sys.stderr, flush=True)

    threading.Thread(target=report, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def preparing() -> str:
    return "Compiling and generating. The results are kept, so later runs start sooner."
