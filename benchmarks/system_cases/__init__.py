"""The cases of systems.py.

A case is a generator that takes a size. It builds its system and yields the call to time, which is given a rising
number. Then it checks what the calls did. If it has a peer, it goes on to do the same for that.
"""

from collections.abc import Callable
from typing import NamedTuple

MODULES = [f"{__name__}.{name}" for name in ("moving", "story", "fighting", "driving", "data", "art", "scene", "ui")]
CASES = {}


class Work(NamedTuple):
    call: Callable
    reset: Callable = lambda: None  # before each round, off the clock


class Case(NamedTuple):
    function: Callable
    system: str
    operation: str
    size: int
    unit: str
    calls: int = 1  # in a round
    times: int = 10  # how much larger the large size is
    peer: str = ""
    given: Callable = lambda size: size  # makes the function's argument, such as a file to read, off the clock

    @property
    def key(self):
        return self.function.__module__, self.function.__name__

    @property
    def names(self):
        return self.system.lower().split(", ")

    def steps(self, given):
        return (step if isinstance(step, Work) else Work(step) for step in self.function(given))


def case(*facts, **more):
    def register(function):
        made = Case(function, *facts, **more)
        CASES[made.key] = made

    return register
