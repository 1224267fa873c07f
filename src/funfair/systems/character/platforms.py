"""What moving solids do to a body: carry it, or shove it out of their way."""

import math
from typing import NamedTuple

from funfair.systems.character.body import Body
from funfair.systems.character.solids import Point, Travels, spun
from funfair.systems.character.walking import Walker

_MOST_CARRIED = 2.0  # metres a tick. A solid that goes further has been put there, and leaves its rider behind
_MOST_SHOVED = 0.3


class Ride(NamedTuple):
    place: Point | None  # None if the body is crushed
    turned: float = 0.0
    east: float = 0.0
    north: float = 0.0


def ride(walker: Walker, body: Body, travels: Travels) -> Ride:
    """Where the solids' moves since its last step leave a body."""
    if body.on >= 0:
        solid = walker.world.solids[body.on]
        if (travel := travels.get(solid.id, 0.0)) != body.on_travel:
            before, after = solid.pose(body.on_travel), solid.pose(travel)
            turned = after[3] - before[3]
            arm = spun(body.x - before[0], body.y - before[1], turned)
            east, north, up = after[0] + arm[0] - body.x, after[1] + arm[1] - body.y, after[2] - before[2]
            if math.hypot(east, north, up) < _MOST_CARRIED:
                return Ride(_carried(walker, body.at, east, north, up, travels), turned, east, north)
    return Ride(_shoved(walker, body.at, travels))


def _carried(walker: Walker, at: Point, east: float, north: float, up: float, travels: Travels) -> Point | None:
    x, y, z = at[0], at[1], at[2] + max(up, 0.0)
    strides = walker.strides(east, north)
    for _ in range(strides):
        near = walker.world.near(x, y, travels)
        if found := walker.stride(x, y, z, east / strides, north / strides, walker.build.step, near):
            x, y, z = found[0], found[1], max(z + min(up, 0.0) / strides, found[2])
    return _shoved(walker, (x, y, z), travels)


def _shoved(walker: Walker, at: Point, travels: Travels) -> Point | None:
    return at if walker.fits(at, travels) else walker.nudged(at, travels, _MOST_SHOVED)
