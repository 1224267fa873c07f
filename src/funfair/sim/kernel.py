"""What a compiled `step` needs from the kit: random numbers that live in State, and a way to report events."""

import struct
from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from funfair.base.arrays import Ints, Records
from funfair.base.jit import inlined
from funfair.sim.contract import Event

_ROW = np.dtype([("kind", "i4"), ("seat", "i4"), ("other", "i4"), ("value", "f4")])
_ROWS = struct.Struct("iiif").iter_unpack  # several times as fast as NumPy's own `tolist` on a few rows
_MODULUS = 2**31 - 1


def new_random(seed: int, stream: int = 0) -> Ints:
    """The state of a generator for `random`. Streams of one seed are unrelated."""
    return np.random.default_rng([seed, stream]).integers(1, _MODULUS, 1)


@inlined
def random(generator: Ints) -> float:
    """The next number between 0 and 1, by the Park-Miller rule."""
    generator[0] = generator[0] * 48271 % _MODULUS
    return generator[0] / _MODULUS


@inlined
def emit(log: Records, kind: int, seat: int, other: int, value: float) -> None:
    """Reports an event. No two in a tick may agree in kind, seat and other. Past the log's capacity they drop."""
    used = log[0]["kind"] + 1  # row 0 counts the others
    if used < len(log):
        log[0]["kind"] = used
        row = log[used]
        row["kind"], row["seat"], row["other"], row["value"] = kind, seat, other, value


class EventLog:
    """Scratch space for `emit`, empty between ticks."""

    def __init__(self, kinds: type[IntEnum], capacity: int) -> None:
        self.rows = np.zeros(capacity + 1, _ROW)
        self._counter = self.rows.view(np.int32).data
        self._names = {kind.value: kind.name.lower() for kind in kinds}

    def drain(self, tick: int) -> Sequence[Event]:
        used = self._counter[0]
        if not used:
            return ()
        self._counter[0] = 0
        return [
            Event(tick, kind << 40 | seat + 1 << 20 | other + 1, self._names[kind], seat, other, value)
            for kind, seat, other, value in _ROWS(self._counter[4 : 4 * used + 4])
        ]
