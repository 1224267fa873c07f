"""From places on the tube to poses in the world."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats, Records
from funfair.geometry.poses import axes_of, normalised, turns_about, turns_from_axes, within
from funfair.systems.tube import Tube

HOVER = 1.15
_TELEPORT = 60.0  # metres between two observations, which no ship flies


class Riders(NamedTuple):
    """Ships at the moment that is drawn."""

    distance: Floats
    angle: Floats
    height: Floats
    speed: Floats
    drift: Floats
    climb: Floats


def between(before: Records, after: Records, blend: float) -> Riders:
    start, end = (np.array([ships[name] for name in Riders._fields]) for ships in (before, after))
    change = end - start
    change[1] = (change[1] + math.pi) % math.tau - math.pi
    moved = (before["status"] == after["status"]) & (np.abs(change[0]) < _TELEPORT)  # and did not respawn
    return Riders(*bounded(end - change * ((1 - blend) * moved)))


def bounded(values: Floats) -> Floats:
    """A replay may hold anything, and its numbers go on to index arrays."""
    return np.fmin(np.fmax(values, -1e8), 1e8)


class Placer:
    """Like `Tube.point`, but smooth between cells, as anything that a camera follows must be."""

    def __init__(self, tube: Tube) -> None:
        self.tube = tube
        loop, radius = tube.loop, tube.cells["radius"]
        here = np.column_stack(
            [loop.centre, radius, np.gradient(radius, loop.spacing), turns_from_axes(loop.forward, loop.up)]
        )
        there = np.roll(here, -1, axis=0)
        there[:, 5:] *= np.sign(np.sum(here[:, 5:] * there[:, 5:], axis=1, keepdims=True))  # q and -q are one turn
        self._rows, self._steps = here, there - here

    def poses(self, distance: ArrayLike, angle: ArrayLike, height: ArrayLike) -> tuple[Floats, Floats, Floats]:
        """Positions, turns that face along the tube with up away from it, and the slope of its surface."""
        whole, fraction = np.divmod(np.asarray(distance) / self.tube.loop.spacing, 1)
        cells = whole.astype(int) % len(self._rows)
        rows = self._rows[cells] + self._steps[cells] * fraction[..., None]
        turns = within(normalised(rows[..., 5:]), turns_about(1, angle))
        return rows[..., :3] + axes_of(turns)[..., 2, :] * (rows[..., 3] + height)[..., None], turns, rows[..., 4]
