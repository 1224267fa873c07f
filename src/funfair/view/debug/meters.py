"""What the overlay measures."""

from collections import deque
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from funfair.base.arrays import Floats

if TYPE_CHECKING:
    from funfair.net.port import Traffic

KEPT_FRAMES = 600
_RATE_SECONDS = 2.0


class FrameTimes:
    """The latest frames, each as milliseconds before drawing and milliseconds of drawing."""

    def __init__(self) -> None:
        self._rows, self.count = np.zeros((KEPT_FRAMES, 2)), 0

    def add(self, before: float, drawing: float) -> None:
        """In seconds."""
        self._rows[self.count % KEPT_FRAMES] = 1000 * before, 1000 * drawing
        self.count += 1

    def latest(self, count: int = KEPT_FRAMES) -> Floats:
        """Oldest first."""
        return self._rows[np.arange(max(self.count - count, 0), self.count) % KEPT_FRAMES]

    def summary(self) -> Floats:
        """The median and the p99 of each part, and then of the whole."""
        rows = self.latest() if self.count else self._rows
        ordered = np.sort(np.column_stack([rows, rows.sum(axis=1)]), axis=0)
        return ordered[[len(rows) // 2, len(rows) * 99 // 100]].T


class Rates(NamedTuple):
    """Each a second."""

    bytes_in: float
    packets_in: float
    bytes_out: float
    packets_out: float


class TrafficMeter:
    def __init__(self) -> None:
        self._readings = deque[tuple[float, "Traffic"]]()

    def read(self, now: float, totals: "Traffic") -> Rates:
        """Over the last two seconds. Totals that have fallen are those of a new connection."""
        readings = self._readings
        if readings and any(new < old for new, old in zip(totals, readings[-1][1], strict=True)):
            readings.clear()
        readings.append((now, totals))
        while len(readings) > 2 and now - readings[1][0] >= _RATE_SECONDS:
            readings.popleft()
        then, before = readings[0]
        return Rates(*((new - old) / (now - then or 1) for new, old in zip(totals, before, strict=True)))
