"""Cables from each source to what it powers, so that a puzzle can be read from the ground."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from funfair.art.mesh import Mesh
from funfair.art.shapes import sheet
from funfair.base.arrays import Floats
from funfair.games.adventure.island import Island
from funfair.games.adventure.view.forms import CHARGE
from funfair.games.adventure.view.island.relief import TEXEL, Survey
from funfair.geometry.poses import normalised


class Wire(NamedTuple):
    parts: tuple[str, ...]  # its source, and any logic on the way. It is live while one of them is on
    points: Floats

    def mesh(self) -> Mesh:
        span = self.points[-1] - self.points[0]
        aside, up = normalised((span[1], -span[0], 0)) * 0.075, np.array([0, 0, 0.1])
        along = np.r_[0, np.linalg.norm(np.diff(self.points, axis=0), axis=1).cumsum()]
        ridge = sheet(self.points[:, None] + (-aside, up - 0.5 * aside, up + 0.5 * aside, aside))
        return ridge.painted(CHARGE).mapped(np.repeat(along, 4), 0)


def wires_of(island: Island, found: Survey) -> list[Wire]:
    parts = island.circuit.parts
    places = {solid.id: solid.at for solid in island.solids if solid.moves}
    places |= {part.id: part.at for part in parts.values() if part.at}
    places |= {band.pack.id: band.at for band in island.bands if band.pack.shield}

    def sources(inputs: tuple[str, ...], through: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for name in inputs:
            if name in places:
                yield name, *through
            elif name not in through and len(through) < 4:
                yield from sources(parts[name].inputs, (name, *through))

    fed = [(part.id, part.inputs) for part in parts.values() if part.id in places]
    fed += [(band.pack.id, (band.pack.shield,)) for band in island.bands if band.pack.shield]
    return [
        Wire(chain, _laid(found, places[chain[0]], places[name]))
        for name, inputs in fed
        for chain in sources(inputs, ())
        if math.dist(places[chain[0]][:2], places[name][:2]) > 1
    ]


def _laid(found: Survey, start: tuple[float, float, float], end: tuple[float, float, float]) -> Floats:
    """It keeps to the floor, but goes through walls and hangs over chasms."""
    points = np.linspace(start, end, 2 + int(math.dist(start[:2], end[:2]) / TEXEL))
    rows, columns = (
        ((at - first) / TEXEL).round().astype(int).clip(0, count - 1)
        for at, first, count in zip(points.T[1::-1], (found.y[0, 0], found.x[0, 0]), found.x.shape, strict=True)
    )
    low, high = sorted((start[2], end[2]))
    floors = np.where(found.tops[rows, columns] > high + 0.8, found.heights[rows, columns], found.tops[rows, columns])
    points[:, 2] = np.maximum(floors, low - 0.5) + 0.02
    return points
