"""Moving on a tube, one rider at a time. These run inside a kernel, or as plain Python."""

import math

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined

NEAR_AXIS = 5.0  # metres; closer than this, in a tunnel's throat, an angle means too little to steer or bump by


@inlined
def wrapped(value: float, period: float) -> float:
    """The equal value that is nearest to zero, such as the short way round between two angles."""
    return value - period * math.floor(value * (1 / period) + 0.5)  # a constant period then needs no division


@inlined
def lap_distance(distance: float, length: float) -> float:
    return distance - length * math.floor(distance / length)


@inlined
def cell_index(cells: Records, length: float, distance: float) -> int:
    laps = distance / length
    return min(max(int((laps - math.floor(laps)) * len(cells)), 0), len(cells) - 1)


@inlined
def progress_rate(cell: Record, angle: float) -> float:
    """Metres along the axis for each metre ridden: over 1 on the inside of a bend, which is shorter."""
    return 1 / (1 - cell["radius"] * (cell["bend_up"] * math.cos(angle) + cell["bend_right"] * math.sin(angle)))


@inlined
def turn_rate(cell: Record) -> float:
    """Radians for each metre moved to the rider's right. It changes sign inside a tunnel, passing through zero."""
    return cell["radius"] / max(cell["radius"] * cell["radius"], NEAR_AXIS * NEAR_AXIS)


@inlined
def ribbon_offset(cell: Record, angle: float) -> float:
    """The angle from the middle of the nearest ribbon, in a split."""
    return wrapped(angle - cell["ribbon_angle"], math.tau / cell["ribbons"])


@inlined
def past_edge(cell: Record, angle: float) -> float:
    """How many metres a rider is out over a gap. It is negative on the surface."""
    if cell["ribbons"] == 0:
        return -math.inf
    return (abs(ribbon_offset(cell, angle)) - cell["ribbon_half"]) * cell["radius"]
