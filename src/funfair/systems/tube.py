"""The shape of a tube that things ride on, with its tunnels and splits.

A place on the tube is a distance along it and an angle round it. A rider's up is always the direction of that
angle. The radius is signed: at a tunnel it shrinks through zero, so the rider crosses the axis and lands on the
inside of the far wall without rolling.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from msgspec import Meta
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats, Ints, Records
from funfair.geometry.easing import smoothstep
from funfair.geometry.spline import Loop
from funfair.sim.datafile import Table

THROAT = 170.0  # metres over which the radius turns inside out, at each end of a tunnel
PARTING = 130.0  # metres over which ribbons part or meet
SPREAD = 1.5  # how much wider than the tube its ribbons stand
BORE = 1.15  # and how much wider a tunnel is

Metres = Annotated[float, Meta(ge=0, le=1e6)]

CELL = np.dtype(
    [
        ("bend_up", "f4"),
        ("bend_right", "f4"),
        ("radius", "f4"),
        ("ribbons", "f4"),  # 0 where the tube is whole
        ("ribbon_angle", "f4"),  # the middle of the first ribbon
        ("ribbon_half", "f4"),  # half the angle that one ribbon covers
    ]
)


class Tunnel(Table, frozen=True):
    start: Metres
    end: Metres


class Split(Table, frozen=True):
    start: Metres
    end: Metres
    ribbons: Annotated[int, Meta(ge=2, le=4)] = 3
    cover: Annotated[float, Meta(ge=0.3, le=0.9)] = 0.6  # the share of the way round that is not gap
    twist: Annotated[float, Meta(ge=-720, le=720)] = 0.0  # degrees that the ribbons wind from end to end


@dataclass(frozen=True)
class Tube:
    loop: Loop
    radius: float
    cells: Records  # one for each sample of the loop
    tunnels: Sequence[Tunnel]
    splits: Sequence[Split]

    @property
    def length(self) -> float:
        return self.loop.length

    def cell_at(self, distance: ArrayLike) -> Ints:
        return np.floor(np.asarray(distance) / self.loop.spacing).astype(int) % len(self.cells)

    def normal(self, distance: ArrayLike, angle: ArrayLike) -> Floats:
        """A rider's up."""
        cell, turn = self.cell_at(distance), np.asarray(angle)[..., None]
        return self.loop.up[cell] * np.cos(turn) + self.loop.right[cell] * np.sin(turn)

    def point(self, distance: ArrayLike, angle: ArrayLike, height: ArrayLike = 0.0) -> Floats:
        cell = self.cell_at(distance)
        beyond = np.mod(distance, self.length) - cell * self.loop.spacing
        centre = self.loop.centre[cell] + self.loop.forward[cell] * beyond[..., None]
        return centre + self.normal(distance, angle) * (self.cells["radius"][cell] + np.asarray(height))[..., None]

    def top(self, distance: float) -> float:
        """The angle at which a rider is most upright: the top of the tube, or the floor of a tunnel."""
        cell = self.cell_at(distance)
        return math.atan2(self.loop.right[cell, 2], self.loop.up[cell, 2])


def build_tube(loop: Loop, radius: float, tunnels: Sequence[Tunnel] = (), splits: Sequence[Split] = ()) -> Tube:
    """Tunnels and splits must not overlap each other or the loop's start."""
    cells = np.zeros(len(loop.centre), CELL)
    tube = Tube(loop, radius, cells, tunnels, splits)
    along = np.arange(len(cells)) * loop.spacing
    cells["bend_up"] = np.sum(loop.curvature * loop.up, axis=1)
    cells["bend_right"] = np.sum(loop.curvature * loop.right, axis=1)
    cells["radius"] = radius
    for tunnel in tunnels:
        cells["radius"] -= radius * (1 + BORE) * _plateau(along, tunnel.start, tunnel.end, THROAT)
    for split in splits:
        inside = (along >= split.start) & (along <= split.end)
        parted = _plateau(along[inside], split.start, split.end, PARTING)
        wound = math.radians(split.twist) * smoothstep(split.start, split.end, along[inside])
        cells["radius"][inside] += radius * (SPREAD - 1) * parted
        cells["ribbons"][inside] = split.ribbons
        cells["ribbon_angle"][inside] = tube.top(split.start) + wound
        cells["ribbon_half"][inside] = math.pi / split.ribbons * (1 - (1 - split.cover) * parted)
    return tube


def _plateau(along: Floats, start: float, end: float, ramp: float) -> Floats:
    return smoothstep(start, start + ramp, along) - smoothstep(end - ramp, end, along)
