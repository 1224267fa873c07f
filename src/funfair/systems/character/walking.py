"""How an upright cylinder meets the world. Heroes, enemies and rewinding all go through this.

Bullet finds the solids. Its sums are in single precision, so each contact is then worked out here in double precision,
and a position that is off by a rounding error stays off by no more.
"""

import math
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from funfair.sim.datafile import Table
from funfair.systems.character.solids import Point, Shape, Travels, measure
from funfair.systems.character.world import World

# An odd length, so that no level made of round numbers puts a body exactly on a threshold.
SLACK = 0.000137

# Where a cylinder stands: x, y, the floor, the ceiling, the floor's climb east and north, and its solid or -1.
Footing = tuple[float, float, float, float, float, float, int]


class Build(Table, frozen=True):
    radius: Annotated[float, Meta(ge=0.1, le=2)] = 0.4
    height: Annotated[float, Meta(ge=0.2, le=20)] = 1.7
    step: Annotated[float, Meta(ge=0.1, le=2)] = 0.45  # the highest that is walked up
    slope: Annotated[float, Meta(ge=5, le=70)] = 45.0  # the steepest that is stood on, in degrees

    @property
    def waist(self) -> float:
        """Ground that is higher than this at a body's side is a cliff, since no slope or step could bring it there."""
        return self.step + self.radius * math.sqrt(self.steepest)

    @property
    def steepest(self) -> float:
        """The square of the most that a floor may climb in a metre."""
        return math.tan(math.radians(self.slope)) ** 2 + SLACK


class Walker:
    """Moves bodies of one build. Positions are of the feet. It keeps nothing, so one serves a whole crowd."""

    def __init__(self, world: World, build: Build | None = None) -> None:
        self.world, self.build = world, build or Build()
        self.steepest = self.build.steepest
        self._radius, self._height, self._ground = self.build.radius, self.build.height, world.ground
        self._waist, self._near_cliffs = self.build.waist, world.ground.near_cliffs(self.steepest, self._radius).data
        self._rows, self._columns = world.ground.heights.shape
        # A stride is too short to cross a wall, or to take the steepest floor for one.
        self._stride = min(self._radius / 2, self.build.step / 2 / math.sqrt(self.steepest)) + SLACK

    def walk(self, at: Point, east: float, north: float, travels: Travels, drop: float = 1.0) -> Point:
        """Goes so many metres on foot, sliding along walls. It stops short of steep ground and of drops past `drop`."""
        x, y, z = at
        strides = self.strides(east, north)
        for _ in range(strides):
            near = self.world.near(x, y, travels)
            found = self.stride(x, y, z, east / strides, north / strides, self.build.step, near)
            if found is None or found[2] < z - drop or self.is_steep(found):
                break
            x, y, z = found[:3]
        return x, y, z

    def strides(self, east: float, north: float) -> int:
        return int(math.hypot(east, north) / self._stride) + 1

    def is_steep(self, footing: Footing) -> bool:
        return footing[4] * footing[4] + footing[5] * footing[5] > self.steepest

    def stride(
        self, x: float, y: float, z: float, east: float, north: float, rise: float, near: Sequence[Shape]
    ) -> Footing | None:
        """One short move with the feet at `z`, onto a floor up to `rise` higher. None if there is no way on."""
        ground = self._ground
        row, column = int((y - ground.south) / ground.spacing), int((x - ground.west) / ground.spacing)
        if 0 <= row < self._rows and 0 <= column < self._columns and self._near_cliffs[row, column]:
            east, north = self._along_cliffs(x, y, z, east, north)
        for _ in range(3):
            found = self.footing(x + east, y + north, z, rise, near)
            if found is None or (near and math.hypot(found[0] - x, found[1] - y) > self._radius):
                return None
            _, _, floor, ceiling, climb_east, climb_north, _ = found
            climb = climb_east * climb_east + climb_north * climb_north
            if floor <= z + SLACK:
                return found
            if climb > self.steepest:  # go along the face instead
                uphill = (east * climb_east + north * climb_north) / climb
                east, north = east - uphill * climb_east, north - uphill * climb_north
            elif floor <= z + rise + SLACK and floor + self._height <= ceiling + SLACK:
                return found
            else:  # a step with no headroom is a wall
                rise = 0.0
        return None

    def _along_cliffs(self, x: float, y: float, z: float, east: float, north: float) -> tuple[float, float]:
        """Only the middle of the feet rests on the ground, so this keeps the shoulders out of it."""
        for toward_east, toward_north in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            side = x + east + toward_east * self._radius, y + north + toward_north * self._radius
            height, climb_east, climb_north = self._ground.surface_at(*side)
            uphill = min(east * climb_east + north * climb_north, height - z - self._waist)
            if uphill > 0:
                share = uphill / max(climb_east * climb_east + climb_north * climb_north, self.steepest)
                east, north = east - share * climb_east, north - share * climb_north
        return east, north

    def footing(self, x: float, y: float, z: float, rise: float, near: Sequence[Shape]) -> Footing | None:
        """Pushes a place out of the walls, and finds its floor and ceiling. None if the walls leave no room."""
        ground, radius = self._ground, self._radius
        head, knee = z + self._height - SLACK, z + rise + SLACK
        for _ in range(5):
            x = ground.west if x < ground.west else ground.east if x > ground.east else x
            y = ground.south if y < ground.south else ground.north if y > ground.north else y
            floor, climb_east, climb_north = ground.surface_at(x, y)
            ceiling, on, pushed = math.inf, -1, False
            for shape in near:
                gap, top, across, along = measure(shape, x, y)
                if gap > radius - SLACK:
                    continue
                if shape.bottom >= head:
                    ceiling = min(ceiling, shape.bottom)
                elif top > knee and gap > SLACK:
                    share = (radius - gap) / (gap + shape.border)
                    x += (across * shape.cos - along * shape.sin) * share
                    y += (across * shape.sin + along * shape.cos) * share
                    pushed = True
                elif top > floor + SLACK:
                    climb = shape.climb if abs(along) < SLACK else 0.0
                    floor, climb_east, climb_north, on = top, -shape.sin * climb, shape.cos * climb, shape.index
            if not pushed:
                return x, y, floor, ceiling, climb_east, climb_north, on
        return None

    def fits(self, at: Point, travels: Travels) -> bool:
        """Whether a body there is within the world, on or above the ground, and in no solid."""
        x, y, z = at
        found = self.footing(x, y, z, 0.0, self.world.near(x, y, travels))
        return found is not None and found[0] == x and found[1] == y and found[2] <= z + 2 * SLACK

    def nudged(self, at: Point, travels: Travels, most: float = 0.5) -> Point | None:
        """The place itself if a body fits there, or else one where it does after a small shift up, aside or down."""
        x, y, z = at
        near = self.world.near(x, y, travels)
        lintels = (shape.bottom for shape in near if measure(shape, x, y)[0] < self._radius - SLACK)
        ducked = min((low for low in lintels if low > z + self._height - most), default=math.inf) - self._height
        for level, rise in ((z, most), (z, 0.0), (min(z, ducked), 0.0)):
            if found := self.footing(x, y, level, rise, near):
                place = found[0], found[1], max(level, found[2])
                if math.dist(place, at) <= most and self.fits(place, travels):
                    return place
        return None

    def nearest_room(self, at: Point, travels: Travels) -> Point:
        """A place where a body fits, whatever it is given: close by if it can be, and else on top of all there is."""
        ground = self._ground
        x, y = min(max(at[0], ground.west), ground.east), min(max(at[1], ground.south), ground.north)
        start = x, y, max(at[2], ground.height_at(x, y))
        if place := self.nudged(start, travels):
            return place
        for ring in range(1, 13):
            for spoke in range(12):
                east, north = (0.25 * ring * way(math.tau * spoke / 12) for way in (math.cos, math.sin))
                place = self.nudged((x + east, y + north, start[2]), travels)
                if place and self.in_sight(start, place):
                    return place
        return x, y, self.floor_under(x, y, math.inf, travels)

    def floor_under(self, x: float, y: float, z: float, travels: Travels) -> float:
        """The height of the highest floor at or below `z`, or of the ground."""
        tops = (measure(shape, x, y) for shape in self.world.near(x, y, travels))
        floors = [top for gap, top, _, _ in tops if gap <= self._radius - SLACK and top <= z + SLACK]
        return max([self._ground.height_at(x, y), *floors])

    def in_sight(self, first: Point, second: Point) -> bool:
        """Whether nothing fixed lies between the waists of two bodies."""
        waists = [(x, y, z + self._height / 2) for x, y, z in (first, second)]
        return math.dist(first, second) < SLACK or self.world.ray(waists[0], waists[1], None) is None
