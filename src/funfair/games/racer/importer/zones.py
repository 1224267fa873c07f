"""Finds room on a tube for the things that need a calm stretch: splits, tunnels and jumps."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from funfair.games.racer.track import GRID_LENGTH
from funfair.systems.tube import Tube

FIRST = 150  # metres after the line that stay empty, while the pack sorts itself out
_STRIDE = 10
_BREATHER = 450  # between zones, and enough for a run of pads

ZoneKind = Literal["split", "tunnel", "jump"]


class Zone(NamedTuple):
    start: int
    end: int
    kind: ZoneKind


class _Need(NamedTuple):
    kind: ZoneKind
    length: int
    tightest_bend: float
    shortest_lap: int
    lap_for_each: int


# A jump needs as much as the longest flight.
_NEEDS = (
    _Need("split", length=500, tightest_bend=200, shortest_lap=3_500, lap_for_each=9_000),
    _Need("jump", length=360, tightest_bend=250, shortest_lap=0, lap_for_each=60_000),
    _Need("tunnel", length=700, tightest_bend=70, shortest_lap=3_000, lap_for_each=8_000),
    _Need("jump", length=360, tightest_bend=250, shortest_lap=4_000, lap_for_each=4_000),
)


def last_place(tube: Tube) -> int:
    """Where features stop, short of the grid."""
    return int(tube.length - GRID_LENGTH) // _STRIDE * _STRIDE - _STRIDE


def choose_zones(tube: Tube) -> list[Zone]:
    """Each takes the straightest stretch that is left, if one is straight enough."""
    places = np.arange(FIRST + _BREATHER, last_place(tube), _STRIDE)
    bends = np.linalg.norm(tube.loop.curvature[tube.cell_at(places)], axis=1)
    zones = []
    for need in _NEEDS:
        for _ in range(max(int(tube.length // need.lap_for_each), 1) if tube.length >= need.shortest_lap else 0):
            # Rounded, so that of equally straight stretches the first is taken and leaves most room.
            worst = sliding_window_view(bends, need.length // _STRIDE + 1).max(axis=1).round(3)
            if worst.min() * need.tightest_bend > 1:
                break
            start = int(places[np.argmin(worst)])
            zones.append(Zone(start, start + need.length, need.kind))
            bends[(places > start - _BREATHER) & (places < start + need.length + _BREATHER)] = np.inf
    return sorted(zones)
