"""Places on a road. A distance runs along its centre line as seen from above, and an offset is metres to the right.

X is east, Y north and Z up. A heading is radians anticlockwise from east. The road is level from side to side.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats, Records
from funfair.base.errors import UserError
from funfair.base.jit import inlined

SPACING = 2.0  # metres from one station to the next
LANE = 3.5  # the width of each
PAVED = 4.1  # from the centre line to the end of the asphalt
EDGE = 6.2  # and to the end of the level verge

STATION = np.dtype(
    [
        ("x", "f8"),
        ("y", "f8"),
        ("z", "f8"),
        ("heading", "f8"),  # never wraps, so it can be interpolated
        ("curvature", "f8"),  # one over the radius, positive to the left
        ("grade", "f8"),  # rise over run
        ("limit", "f8"),  # metres a second
        ("rails", "u1", (2,)),  # on the left, and on the right
    ],
    align=True,
)


class RoadError(UserError):
    """A road that cannot be driven. The message lacks only the name of its file."""


@dataclass(frozen=True)
class Road:
    stations: Records  # of STATION; row i lies `i * SPACING` along

    @property
    def length(self) -> float:
        return (len(self.stations) - 1) * SPACING

    @property
    def distances(self) -> Floats:
        return np.arange(len(self.stations)) * SPACING

    def sample(self, field: str, distance: ArrayLike) -> Floats:
        """A field of STATION at any distances."""
        place = np.clip(np.asarray(distance) / SPACING, 0, len(self.stations) - 1)
        row = np.minimum(place.astype(int), len(self.stations) - 2)
        values = self.stations[field]
        return values[row] + (values[row + 1] - values[row]) * (place - row)

    def points(self, distance: ArrayLike, offset: ArrayLike = 0.0) -> Floats:
        """Places on the surface, with x, y and z along a new last axis. The arguments broadcast."""
        x, y, z, heading = (self.sample(field, distance) for field in ("x", "y", "z", "heading"))
        across = np.asarray(offset)
        return np.stack(np.broadcast_arrays(x + across * np.sin(heading), y - across * np.cos(heading), z), axis=-1)


@inlined
def between(stations: Records, distance: float) -> tuple[int, float]:
    """The station before a distance, and the share of the way from it to the next."""
    place = min(max(distance / SPACING, 0.0), len(stations) - 1.0)
    row = min(int(place), len(stations) - 2)
    return row, place - row


@inlined
def point_at(stations: Records, distance: float, offset: float) -> tuple[float, float, float, float]:
    """X, y, z and heading."""
    row, share = between(stations, distance)
    here, there = stations[row], stations[row + 1]
    heading = here["heading"] + (there["heading"] - here["heading"]) * share
    x = here["x"] + (there["x"] - here["x"]) * share + offset * math.sin(heading)
    y = here["y"] + (there["y"] - here["y"]) * share - offset * math.cos(heading)
    return x, y, here["z"] + (there["z"] - here["z"]) * share, heading


@inlined
def locate(stations: Records, x: float, y: float, near: float) -> tuple[float, float]:
    """The distance and offset of a point, searching from the distance `near`. Past an end, the line runs straight."""
    row = min(max(int(near / SPACING + 0.5), 0), len(stations) - 1)
    for way in (1, -1):
        while 0 <= row + way < len(stations):
            here, there = stations[row], stations[row + way]
            if (there["x"] - x) ** 2 + (there["y"] - y) ** 2 >= (here["x"] - x) ** 2 + (here["y"] - y) ** 2:
                break
            row += way
    here = stations[row]
    east, north = math.cos(here["heading"]), math.sin(here["heading"])
    ahead = (x - here["x"]) * east + (y - here["y"]) * north
    offset = (x - here["x"]) * north - (y - here["y"]) * east
    if abs(ahead) > SPACING:
        return row * SPACING + ahead, offset
    # The line curves away from the station's tangent, and the outside of a bend is the longer way round.
    ahead /= max(1 + here["curvature"] * offset, 0.5)
    return row * SPACING + ahead, offset + here["curvature"] * ahead * ahead / 2
