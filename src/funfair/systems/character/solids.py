"""Boxes, ramps and cylinders: as a level writes them, and as they stand at one moment."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import numpy as np
from msgspec import Meta

from funfair.base.arrays import Floats
from funfair.sim.datafile import Table

Point = tuple[float, float, float]
Travels = Mapping[str, float]  # how far along its way each moving solid is, by id. One that is left out is at 0

Metres = Annotated[float, Meta(ge=-10_000, le=10_000)]
Place = tuple[Metres, Metres, Metres]
_Length = Annotated[float, Meta(ge=0.01, le=2_000)]
_Degrees = Annotated[float, Meta(ge=-3_600, le=3_600)]


class Solid(Table, frozen=True):
    """An upright solid. A ramp climbs along its own Y, and a cylinder's diameter is its width."""

    at: Place  # the middle of its base
    size: tuple[_Length, _Length, _Length]  # width, depth and height
    shape: Literal["box", "ramp", "cylinder"] = "box"
    heading: _Degrees = 0.0
    id: str = ""  # solids that share one move together
    move: Place = (0.0, 0.0, 0.0)  # how far it has gone at a travel of 1, in the world's axes
    turn: _Degrees = 0.0  # and by how many degrees it has turned,
    hinge: tuple[Metres, Metres] = (0.0, 0.0)  # about this point, in its own axes
    look: str = ""  # for the view

    @property
    def moves(self) -> bool:
        return bool(self.id) and (self.turn != 0 or any(self.move))

    def pose(self, travel: float = 0.0) -> tuple[float, float, float, float]:
        """Where the middle of its base is, and its heading. `travel` may pass 1 only for a solid that just turns."""
        (x, y, z), (east, north, up) = self.at, self.move
        heading = self.heading + self.turn * travel
        before, after = spun(*self.hinge, self.heading), spun(*self.hinge, heading)
        along = min(max(travel, 0.0), 1.0)
        x, y = x + before[0] - after[0], y + before[1] - after[1]
        return x + east * along, y + north * along, z + up * along, heading

    def corners(self, sides: int = 24) -> Floats:
        """The points whose hull it is, about the middle of its base and before it is turned."""
        width, depth, height = self.size
        if self.shape == "cylinder":
            outline = [spun(width / 2, 0.0, 360 * side / sides) for side in range(sides)]
        else:
            outline = [(x * width / 2, y * depth / 2) for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1))]
        upper = outline[:2] if self.shape == "ramp" else outline
        return np.array([(x, y, 0.0) for x, y in outline] + [(x, y, height) for x, y in upper])


def spun(x: float, y: float, degrees: float) -> tuple[float, float]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos


class Shape:
    """A solid at one travel. From above it is a rectangle with a rounded border, and its top is a plane."""

    def __init__(self, solid: Solid, index: int) -> None:
        self.solid, self.index, self.id, self.moves = solid, index, solid.id, solid.moves
        width, depth, height = solid.size
        is_round = solid.shape == "cylinder"
        self.half_width, self.half_depth = (0.0, 0.0) if is_round else (width / 2, depth / 2)
        self.border = width / 2 if is_round else 0.0
        self.climb = height / depth if solid.shape == "ramp" else 0.0
        self._middle_height = height - self.climb * self.half_depth
        self.put(0.0)

    def put(self, travel: float) -> None:
        self.travel = travel
        self.x, self.y, self.bottom, self.heading = self.solid.pose(travel)
        self.cos, self.sin = spun(1.0, 0.0, self.heading)
        self.middle = self.bottom + self._middle_height

    def range(self) -> tuple[float, float, float, float, float]:
        """A rectangle that holds it at every travel: its middle, half its width and depth, and its heading."""
        solid = self.solid
        half_width, half_depth = self.half_width + self.border, self.half_depth + self.border
        if not self.moves:
            return self.x, self.y, half_width, half_depth, self.heading
        hinge = spun(*solid.hinge, solid.heading)
        reach = math.hypot(half_width, half_depth) + math.hypot(*hinge)
        east, north = solid.move[0] / 2, solid.move[1] / 2
        x, y = solid.at[0] + hinge[0] + east, solid.at[1] + hinge[1] + north
        return x, y, reach + abs(east), reach + abs(north), 0.0


def measure(shape: Any, x: Any, y: Any) -> tuple[Any, Any, Any, Any]:
    """From above: how far a point is from a shape, the top's height at the nearest place, and the way out from there.

    The way out is in the shape's axes. This is plain arithmetic, so that it serves for arrays of shapes and points too.
    """
    east, north = x - shape.x, y - shape.y
    u, v = east * shape.cos + north * shape.sin, north * shape.cos - east * shape.sin
    across = u - (abs(u + shape.half_width) - abs(u - shape.half_width)) * 0.5
    nearest = (abs(v + shape.half_depth) - abs(v - shape.half_depth)) * 0.5
    along = v - nearest
    return (across * across + along * along) ** 0.5 - shape.border, shape.middle + shape.climb * nearest, across, along
