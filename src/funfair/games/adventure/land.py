"""Turns a world's features into a height field, and its walls, hops and groves into solids."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from funfair.base.arrays import Floats
from funfair.games.adventure.level import Flat, Grove, Hops, Land, Wall
from funfair.systems.character import Ground, Solid
from funfair.systems.navigation import Link
from funfair.systems.terrain.noise import rolling

SEA_BED = -5.0
DRY = 0.3  # ground lower than this is under the waves

_CLEARANCE = 3.0  # round a tree
_GENTLE = 0.35


def ground_of(features: Sequence[Land], size: int) -> Ground:
    axis = np.arange(size + 1) - size / 2
    heights = np.full((size + 1, size + 1), SEA_BED)
    x, y = np.meshgrid(axis, axis)
    bumps, strays = 2 * rolling(x, y, 22, 1, 3) - 1, 2 * rolling(x, y, 17, 9, 2) - 1
    for land in features:
        end, (width, depth) = land.to or land.at, land.size or (0.0, 0.0)
        reach = land.radius + land.edge + land.wobble + max(width, depth) / 2
        columns, rows = (
            slice(*np.searchsorted(axis, (min(ends) - reach, max(ends) + reach + 1)))
            for ends in zip(land.at[:2], end[:2], strict=True)
        )
        east, north, along = _from_line(axis[None, columns], axis[rows, None], land.at[:2], end[:2])
        outside = np.hypot(np.maximum(abs(east) - width / 2, 0), np.maximum(abs(north) - depth / 2, 0))
        share = np.clip(1 - (outside - land.radius + land.wobble * strays[rows, columns]) / land.edge, 0, 1)
        wanted = land.at[2] + (end[2] - land.at[2]) * along + land.rough * bumps[rows, columns]
        heights[rows, columns] += (wanted - heights[rows, columns]) * share * share * (3 - 2 * share)
    return Ground(heights.round(3))


def wall_solids(wall: Wall) -> Iterator[Solid]:
    """Each reaches half its thickness past its points, so that corners close."""
    for (x, y), (to_x, to_y) in pairwise(wall.points):
        size = wall.thickness, math.hypot(to_x - x, to_y - y) + wall.thickness, wall.height
        heading = math.degrees(math.atan2(x - to_x, to_y - y))
        yield Solid(((x + to_x) / 2, (y + to_y) / 2, wall.base), size, heading=heading, look=wall.look)


def hop_solids(hops: Hops, ground: Ground) -> Iterator[Solid]:
    for x, y, top, *width in hops.points:
        if width and width[0] > 0:
            base = min(ground.height_at(x, y), top) - 1
            yield Solid((x, y, base), (width[0], width[0], top - base), "cylinder", look=hops.look)


def hop_links(hops: Hops) -> Iterator[Link]:
    for start, end in pairwise(hops.points):
        yield Link((start[0], start[1], start[2]), (end[0], end[1], end[2]), both_ways=hops.both_ways)


def grove_solids(groves: Sequence[Grove], ground: Ground, lines: Sequence[tuple[Flat, Flat, float]]) -> Iterator[Solid]:
    """They keep clear of `lines`, each of which has a half width, and of each other."""
    starts, ends = (np.array([line[end] for line in lines], float).reshape(-1, 2).T for end in (0, 1))
    widths, planted = np.array([line[2] for line in lines]), np.zeros((0, 2))
    for grove in groves:
        # Seeded by its place, so that a change to one grove moves no other.
        random = np.random.default_rng([round(abs(part) * 10) for part in grove.at])
        turns, spans = random.random((2, 6 * grove.count))
        x = grove.at[0] + grove.radius * np.sqrt(spans) * np.cos(math.tau * turns)
        y = grove.at[1] + grove.radius * np.sqrt(spans) * np.sin(math.tau * turns)
        z, east, north = ground.surfaces_at(x, y)
        middle = np.array(grove.at)
        near = np.hypot(*_from_line(middle[0], middle[1], starts, ends)[:2]) - widths < grove.radius + _CLEARANCE
        gaps = np.hypot(*_from_line(x[:, None], y[:, None], starts[:, near], ends[:, near])[:2]) - widths[near]
        fit = (z > 2 * DRY) & (np.hypot(east, north) < _GENTLE) & (gaps > _CLEARANCE).all(axis=1)
        wanted = len(planted) + grove.count
        for place in np.column_stack([x, y, z])[fit].round(2).tolist():
            if len(planted) < wanted and (np.hypot(*(planted - place[:2]).T) > _CLEARANCE + grove.width[1]).all():
                planted = np.vstack([planted, place[:2]])
                width, height = (round(random.uniform(min(span), max(span)), 2) for span in (grove.width, grove.height))
                at = place[0], place[1], place[2] - 0.4
                yield Solid(at, (width, width, height + 0.4), "cylinder", random.uniform(0, 360), look=grove.look)


def _from_line(
    x: Floats, y: Floats, start: Sequence[float] | Floats, end: Sequence[float] | Floats
) -> tuple[Floats, Floats, Floats]:
    """How far east and north of the nearest point of a line some places are, and how far along it that lies."""
    east, north = end[0] - start[0], end[1] - start[1]
    along = np.clip(((x - start[0]) * east + (y - start[1]) * north) / (east * east + north * north + 1e-9), 0, 1)
    return x - start[0] - along * east, y - start[1] - along * north, along
