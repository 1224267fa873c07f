"""The shapes that a view's `outlines` gives, kept as straight rods and round rings."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats, Record
from funfair.base.errors import suggest
from funfair.geometry.poses import axes_of, turned, turns_about

if TYPE_CHECKING:
    from funfair.systems.character.solids import Solid
    from funfair.systems.rewind import Pose

Role = Literal["body", "attack", "trigger", "solid", "limit"]

COLOURS: dict[Role, str] = {
    "body": "#3dff7a",  # can be hit
    "attack": "#ff3040",  # hurts
    "trigger": "#ffd21f",  # sets something off
    "solid": "#35b4ff",  # stops a body
    "limit": "#ff5cf0",  # of the camera, or of a sense
}
_FEW = 200  # more spheres than this get one ring each, and not three

_CORNERS = np.array([*product((-0.5, 0.5), repeat=3)])
_RAMP = np.array([(x, y, min(y, z)) for x, y, z in _CORNERS])
_EDGES = np.array([(corner, corner | bit) for corner in range(8) for bit in (1, 2, 4) if not corner & bit])
_EAST, _NORTH, _UP = np.eye(3)


class Sketch:
    """In the world's metres. Each call takes one place or rows of them. The rest have a row each, or one for all.

    A rod is a start and a span. A ring is a centre and two radii as vectors, and faces the eye if the second is zero.
    """

    def __init__(self) -> None:
        self.rods: list[tuple[Role, Floats]] = []
        self.rings: list[tuple[Role, Floats]] = []
        self.trail: Sequence[Pose] = ()  # set it to show the spline of a rewind or a ghost

    def spheres(self, role: Role, centres: ArrayLike, radii: ArrayLike) -> None:
        middles, sizes = _rows(centres), _column(radii)
        self._ring(role, middles, sizes * _EAST, 0 * _EAST)
        if len(middles) <= _FEW:
            self._ring(role, middles, sizes * _EAST, sizes * _NORTH)
            self._ring(role, middles, sizes * _NORTH, sizes * _UP)

    def cylinders(self, role: Role, feet: ArrayLike, radii: ArrayLike, heights: ArrayLike = 0) -> None:
        """Upright, on the middles of their bases. With no height, they are rings on the ground."""
        bases, sizes, rise = _rows(feet), _column(radii), _column(heights) * _UP
        self._ring(role, bases, sizes * _EAST, sizes * _NORTH)
        if rise.any():
            self._ring(role, bases + rise, sizes * _EAST, sizes * _NORTH)
            sides = bases + sizes * np.array([_EAST, _NORTH, -_EAST, -_NORTH])[:, None]
            self.lines(role, sides, sides + rise)

    def round_things(self, role: Role, places: ArrayLike, radii: ArrayLike) -> None:
        """Rings on the ground for rows of x and y, and spheres for rows of x, y and z."""
        if np.shape(places)[-1:] == (2,):
            self.cylinders(role, np.insert(np.asarray(places, float), 2, 0, axis=-1), radii)
        else:
            self.spheres(role, places, radii)

    def boxes(self, role: Role, centres: ArrayLike, sizes: ArrayLike, turns: ArrayLike = (1, 0, 0, 0)) -> None:
        """A size is the whole width, length and height, and a turn is a quaternion."""
        corners = _rows(centres)[:, None] + (_rows(sizes)[:, None] * _CORNERS) @ axes_of(np.reshape(turns, (-1, 4)))
        self._edges(role, corners)

    def discs(self, role: Role, centres: ArrayLike, radii: ArrayLike, turns: ArrayLike = (1, 0, 0, 0)) -> None:
        """Square to the Y axis of their turns, as a hoop is to the way through it."""
        axes, sizes = axes_of(np.reshape(turns, (-1, 4))), _column(radii)
        self._ring(role, _rows(centres), sizes * axes[:, 0], sizes * axes[:, 2])

    def lines(self, role: Role, starts: ArrayLike, ends: ArrayLike) -> None:
        first = _rows(starts)
        self.rods.append((_known(role), np.hstack(np.broadcast_arrays(first, _rows(ends) - first, 0 * _EAST))))

    def paths(self, role: Role, points: ArrayLike) -> None:
        """Joins rows of points in order. With one more axis, each is a path of its own."""
        places = np.asarray(points, float)
        if places.size:
            self.lines(role, places[..., :-1, :], places[..., 1:, :])

    def hit_box(self, box: Record, feet: ArrayLike, heading: float) -> None:
        """A row of `systems.hitboxes`, for an owner whose heading is degrees anticlockwise from +Y."""
        back, front, low, high, depth = (float(box[name]) for name in ("back", "front", "low", "high", "depth"))
        turn = turns_about(2, np.radians(heading))
        middle = _rows(feet) + turned((0, (back + front) / 2, (low + high) / 2), turn)
        self.boxes("attack", middle, (2 * depth, front - back, high - low), turn)

    def solids(self, solids: Sequence["Solid"], travels: Mapping[str, float]) -> None:
        """Those of `systems.character`, where their travels have taken them."""
        poses = np.reshape([solid.pose(travels.get(solid.id, 0.0)) for solid in solids], (-1, 4))
        sizes, shapes = _rows([solid.size for solid in solids]), np.array([solid.shape for solid in solids], str)
        is_round = shapes == "cylinder"
        self.cylinders("solid", poses[is_round, :3], sizes[is_round, 0] / 2, sizes[is_round, 2])
        units = np.where((shapes == "ramp")[:, None, None], _RAMP, _CORNERS) + _UP / 2
        corners = poses[:, None, :3] + (sizes[:, None] * units) @ axes_of(turns_about(2, np.radians(poses[:, 3])))
        self._edges("solid", corners[~is_round])

    def _edges(self, role: Role, corners: Floats) -> None:
        self.lines(role, corners[:, _EDGES[:, 0]], corners[:, _EDGES[:, 1]])

    def _ring(self, role: Role, centres: Floats, first: Floats, second: Floats) -> None:
        self.rings.append((_known(role), np.hstack(np.broadcast_arrays(centres, first, second))))


def _known(role: Role) -> Role:
    if role not in COLOURS:
        raise ValueError(f"There is no role '{role}'. {suggest(role, COLOURS)}")
    return role


def _rows(vectors: ArrayLike) -> Floats:
    rows = np.asarray(vectors, float)
    if rows.size and rows.shape[-1:] != (3,):
        raise ValueError(f"An outline needs rows of x, y and z, not the shape {rows.shape}")
    return rows.reshape(-1, 3)


def _column(numbers: ArrayLike) -> Floats:
    return np.asarray(numbers, float).reshape(-1, 1)
