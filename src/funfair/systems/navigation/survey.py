"""Samples a world on a grid: where a body can stand, on any storey, and which neighbours it can walk to."""

from collections.abc import Sequence
from types import SimpleNamespace

import numpy as np
from numpy.typing import NDArray

from funfair.base.arrays import Floats, Ints
from funfair.base.errors import UserError
from funfair.systems.character import Build, World
from funfair.systems.character.solids import Shape, measure
from funfair.systems.character.walking import SLACK
from funfair.systems.navigation.graphs import Groups

MOST_COLUMNS = 1025 * 1025

WAYS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_FIELDS = ("x", "y", "cos", "sin", "half_width", "half_depth", "border", "middle", "climb", "bottom")
_SAME_FLOOR = 0.05


class Survey:
    """`spots` are in order of their column of the grid. Solids that move are left out, but for `doors`."""

    def __init__(self, world: World, build: Build, spacing: float, doors: Sequence[str]) -> None:
        self._ground, self._build, self._spacing = world.ground, build, spacing
        ground = world.ground
        self._width = int((ground.east - ground.west) / spacing) + 1
        self._depth = int((ground.north - ground.south) / spacing) + 1
        if self._width * self._depth > MOST_COLUMNS:
            raise UserError(f"A grid of {self._width:,} by {self._depth:,} is too large. Widen its spacing.")
        shapes = [Shape(solid, 0) for solid in world.solids if not solid.moves or solid.id in doors]
        self._ids = [shape.id if shape.moves else "" for shape in shapes]
        self._is_door = np.array([shape.moves for shape in shapes], bool)
        self._fields = {name: np.array([getattr(shape, name) for shape in shapes], float) for name in _FIELDS}
        self._shape_columns, self._shapes = self._columns_near(shapes)
        self._near = Groups(self._shape_columns, self._width * self._depth)
        self.columns, self.spots, self.overhangs = self._find_spots()

    def keep(self, wanted: NDArray[np.bool_]) -> None:
        self.columns, self.spots, self.overhangs = self.columns[wanted], self.spots[wanted], self.overhangs[wanted]

    def tiles(self, side: int) -> Ints:
        """A number for each spot's square of so many columns across."""
        row, column = np.divmod(self.columns, self._width)
        return row // side * self._width + column // side

    def steps(self, drop: float) -> tuple[Ints, dict[tuple[int, int], set[str]]]:
        """Where a step leads from each spot in each of the `WAYS`, and the doors that bar some of those while shut.

        A step climbs as a body can, and falls by no more than `drop`. Where there is none, it leads to the same spot.
        """
        steps = np.repeat(np.arange(len(self.spots), dtype="i4")[:, None], len(WAYS), axis=1)
        doors: dict[tuple[int, int], set[str]] = {}
        row, column = np.divmod(self.columns, self._width)
        awkward, storeys = self._awkward_columns()[self.columns], Groups(self.columns, self._width * self._depth)
        floors = self.spots[:, 2].copy()
        for way, (east, north) in enumerate(WAYS):
            inside = (column + east >= 0) & (column + east < self._width) & (row + north >= 0)
            start = np.flatnonzero(inside & (row + north < self._depth))
            target = self.columns[start] + north * self._width + east
            hard = np.flatnonzero(awkward[start])
            wanted = self._land[target]
            wanted[hard], step, door = self._march(start[hard], east * self._spacing, north * self._spacing, drop)
            which, end = storeys.members(target)
            arrives = np.abs(floors[end] - wanted[which]) < _SAME_FLOOR
            steps[start[which[arrives]], way] = end[arrives]
            for spot, shape in zip(start[hard[step]].tolist(), door.tolist(), strict=True):
                doors.setdefault((spot, way), set()).add(self._ids[shape])
        return steps, doors

    def _places(self, columns: Ints) -> tuple[Floats, Floats]:
        row, column = np.divmod(columns, self._width)
        return self._ground.west + column * self._spacing, self._ground.south + row * self._spacing

    def _columns_near(self, shapes: Sequence[Shape]) -> tuple[Ints, Ints]:
        """Pairs of a column and a shape that a step from it might touch."""
        margin = self._build.radius + 1.5 * self._spacing
        columns, owners = [np.zeros(0, int)], [np.zeros(0, int)]
        for index, shape in enumerate(shapes):
            cos, sin, more = abs(shape.cos), abs(shape.sin), shape.border + margin
            wide, deep = (
                cos * shape.half_width + sin * shape.half_depth,
                sin * shape.half_width + cos * shape.half_depth,
            )
            across = self._span(shape.x - self._ground.west, wide + more, self._width)
            box = (
                self._span(shape.y - self._ground.south, deep + more, self._depth)[:, None] * self._width + across
            ).ravel()
            columns.append(box[measure(shape, *self._places(box))[0] < margin])
            owners.append(np.full(len(columns[-1]), index))
        return np.concatenate(columns), np.concatenate(owners)

    def _span(self, middle: float, half: float, count: int) -> Ints:
        return np.arange(
            max(int((middle - half) / self._spacing), 0), min(int((middle + half) / self._spacing) + 1, count)
        )

    def _gather(self, shapes: Ints) -> SimpleNamespace:
        return SimpleNamespace(**{name: values[shapes] for name, values in self._fields.items()})

    def _find_spots(self) -> tuple[Ints, Floats, Floats]:
        build, everywhere = self._build, np.arange(self._width * self._depth)
        self._land, climb_east, climb_north = self._ground.surfaces_at(*self._places(everywhere))
        gentle = climb_east**2 + climb_north**2 <= build.steepest
        shapes, under = self._gather(self._shapes), self._shape_columns
        gap, top, _, _ = measure(shapes, *self._places(under))
        touches = (gap <= build.radius - SLACK) & ~self._is_door[self._shapes]
        floors = touches & (shapes.climb**2 <= build.steepest) & (top > self._land[under] + SLACK)
        columns = np.concatenate([everywhere[gentle], under[floors]])
        heights = np.concatenate([self._land[gentle], top[floors]])
        overhangs = np.concatenate([np.zeros(gentle.sum()), np.maximum(gap[floors], 0)])
        spot, pair = self._near.members(columns)
        buried = (top[pair] > heights[spot] + SLACK) & (shapes.bottom[pair] < heights[spot] + build.height - SLACK)
        x, y = self._places(columns)
        sides = [self._ground.surfaces_at(x + u * build.radius, y + v * build.radius)[0] for u, v in WAYS[::2]]
        has_room = np.max(sides, axis=0) < heights + build.waist
        has_room[spot[buried & touches[pair]]] = False
        order = np.lexsort((overhangs, heights.round(3), columns))
        order = order[has_room[order]]
        apart = (np.diff(columns[order], prepend=-1) > 0) | (np.diff(heights[order], prepend=0) > _SAME_FLOOR)
        order = order[apart]
        return columns[order], np.column_stack([x, y, heights])[order], overhangs[order]

    def _awkward_columns(self) -> NDArray[np.bool_]:
        """Those near a solid or near steep ground. From any other, every step is plain walking."""
        steep = self._ground.near_cliffs(self._build.steepest, self._spacing)
        row, column = (np.arange(count) * self._spacing / self._ground.spacing for count in (self._depth, self._width))
        awkward = steep[row.astype(int)[:, None], column.astype(int)].ravel()
        awkward[self._shape_columns] = True
        return awkward

    def _march(self, starts: Ints, east: float, north: float, drop: float) -> tuple[Floats, Ints, Ints]:
        """Walks from many spots at once: the heights reached, or NaN, and pairs of a walk and a door in its way."""
        build, (x, y, z) = self._build, self.spots[starts].T
        walk, pair = self._near.members(self.columns[starts])
        shapes, is_door = self._gather(self._shapes[pair]), self._is_door[self._shapes[pair]]
        failed, barred = np.zeros(len(starts), bool), np.zeros(len(walk), bool)
        samples, land_before = int(2 * np.hypot(east, north) / build.radius) + 1, self._land[self.columns[starts]]
        for share in np.arange(1, samples + 1) / samples:
            # A hair to one side, because steps run along the edges of the ground's triangles.
            land, steep = self._land_at(x + east * share, y + north * share, east * SLACK, north * SLACK)
            gap, top, _, _ = measure(shapes, (x + east * share)[walk], (y + north * share)[walk])
            touches = gap <= build.radius - SLACK
            # First up any ramp that is underfoot, and from there up a step.
            ramp = _highest(z, walk, top, (gap <= SLACK) & ~is_door & (top <= z[walk] + build.step))
            floor = _highest(land, walk, top, touches & ~is_door & (top <= ramp[walk] + build.step + SLACK))
            head = np.maximum(z, floor) + build.height + np.abs(land - land_before)  # it may rise between samples
            inside = touches & (top > floor[walk] + SLACK) & (shapes.bottom < head[walk] - SLACK)
            slips = touches & (np.abs(top - floor[walk]) < SLACK) & (shapes.climb**2 > build.steepest)
            failed |= (steep & (floor <= land)) | (floor < z - max(drop, build.step) - SLACK)
            failed[walk[(inside | slips) & ~is_door]] = True
            barred |= inside & is_door
            z, land_before = floor, land
        return np.where(failed, np.nan, z), walk[barred], self._shapes[pair[barred]]

    def _land_at(self, x: Floats, y: Floats, east: float, north: float) -> tuple[Floats, NDArray[np.bool_]]:
        land, *left = self._ground.surfaces_at(x - north - east / 2, y + east - north / 2)
        other, *right = self._ground.surfaces_at(x + north - east / 2, y - east - north / 2)
        climb = np.maximum(left[0] ** 2 + left[1] ** 2, right[0] ** 2 + right[1] ** 2)
        return (land + other) / 2, climb > self._build.steepest


def _highest(least: Floats, owners: Ints, heights: Floats, chosen: NDArray[np.bool_]) -> Floats:
    highest = least.copy()
    np.maximum.at(highest, owners[chosen], heights[chosen])
    return highest
