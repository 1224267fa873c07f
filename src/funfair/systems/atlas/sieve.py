"""Picks the icons worth drawing. It works again only when the chart, the zoom or the place has really changed."""

import math

import numpy as np

from funfair.base.arrays import Ints
from funfair.systems.atlas.icons import Atlas, Chart
from funfair.systems.atlas.viewport import Point

_STRIDE = 1.0  # metres walked before the nearest are found again
_FEW = 300  # so many can all be drawn, however they overlap


class Sieve:
    def __init__(self, atlas: Atlas) -> None:
        self._x, self._y = np.ascontiguousarray(atlas.places.T)
        self._reach = np.array([icon.reach for icon in atlas.icons]) ** 2
        self._squares: dict[int, Ints] = {}
        self._spread_for: tuple[bytes, int] | None = None
        self._near_for: tuple[bytes, Point] | None = None
        self._spread = self._near = np.zeros(0, int)

    def spread(self, chart: Chart, gap: float) -> Ints:
        """The numbers of shown icons. In a crowd, only the first in each square of about `gap` metres."""
        level = round(math.log2(gap))
        if self._spread_for != (chart.shown, level):
            self._spread_for, self._spread = (chart.shown, level), np.flatnonzero(np.frombuffer(chart.shown, bool))
            if len(self._spread) > _FEW:
                firsts = np.full(len(self._x), len(self._x))
                np.minimum.at(firsts, self.squares(gap)[self._spread], self._spread)
                self._spread = firsts[firsts < len(self._x)]
        return self._spread

    def squares(self, gap: float) -> Ints:
        """A number for each icon's square. Ask ahead of time for the zooms that you will need."""
        if (level := round(math.log2(gap))) not in self._squares:
            column, row = (np.floor(axis / 2.0**level).astype(np.int64) for axis in (self._x, self._y))
            self._squares[level] = np.unique(column * 2**32 + row, return_inverse=True)[1]
        return self._squares[level]

    def near(self, chart: Chart, place: Point, most: int) -> Ints:
        """The nearest shown icons that have the place within their reach, the furthest first."""
        if not self._near_for or self._near_for[0] != chart.shown or math.dist(self._near_for[1], place) > _STRIDE:
            gaps = (self._x - place[0]) ** 2 + (self._y - place[1]) ** 2
            found = np.flatnonzero((gaps <= self._reach) & np.frombuffer(chart.shown, bool))
            if len(found) > most:
                found = found[np.argpartition(gaps[found], most)[:most]]
            self._near_for, self._near = (chart.shown, place), found[np.argsort(-gaps[found])]
        return self._near
