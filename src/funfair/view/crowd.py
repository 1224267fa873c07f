"""Many copies of one mesh, in one draw call, fed from NumPy."""

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from funfair.art.mesh import Mesh
from funfair.base.arrays import Floats
from funfair.view.geometry import set_members
from funfair.view.material import LIT, Material
from funfair.view.stage import Stage

_MEMBER = np.dtype(
    [("member_position", "f4", 3), ("member_scale", "f4", 3), ("member_turn", "f4", 4), ("member_tint", "f4", 4)]
)
_PLAIN_MEMBER = np.array([0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1], "f4")
# For an argument of `place`: its first column, and the widths that it may have.
_COLUMNS = {"positions": (0, (3,)), "turns": (6, (4,)), "tints": (10, (3, 4))}
_MANY = 300
ROW = len(_PLAIN_MEMBER)
PLACE, TURN, TINT = slice(0, 3), slice(6, 10), slice(10, 14)  # within a row


class Crowd:
    __slots__ = ("_members", "node")  # so that `crowd.positions = ...` fails, and is not ignored

    def __init__(
        self,
        stage: Stage,
        mesh: Mesh,
        material: Material = LIT,
        parent: core.NodePath | None = None,
        *,
        casts_shadow: bool = False,
    ) -> None:
        self.node = stage.add(mesh, material, parent, casts_shadow=casts_shadow, members=_MEMBER)
        self._members = np.zeros((0, len(_PLAIN_MEMBER)), "f4")
        self.node.hide()

    def place(
        self,
        positions: ArrayLike,
        turns: ArrayLike | None = None,
        scales: ArrayLike | None = None,
        tints: ArrayLike | None = None,
    ) -> None:
        """Draws one member for each row of `positions`. What is left out stays as it was for that row.

        The others have a row for each member, or one for all. A turn is a quaternion. A scale has one number or
        three. A tint is linear red, green and blue, then alpha if wanted.
        """
        places = np.asarray(positions)
        if places.ndim != 2 and places.size:
            raise ValueError(f"positions needs a row of x, y and z for each member, not the shape {places.shape}")
        if len(places) > len(self._members):
            self._members = np.vstack([self._members, plain_rows(len(places))])
        members = self._members[: len(places)]
        if len(places):
            _write(members, "positions", places)
            if turns is not None:
                _write(members, "turns", np.asarray(turns))
            if scales is not None:
                members[:, 3:6] = scales
            if tints is not None:
                _write(members, "tints", np.asarray(tints))
        set_members(self.node, members)

    def place_rows(self, rows: Floats) -> None:
        """For a kernel's output: rows of float32, each a position (3), a scale (3), a turn (4) and a tint (4)."""
        if rows.dtype != np.float32 or rows.shape[1:] != (ROW,):
            raise ValueError(f"rows need {ROW} float32 each, not {rows.dtype} in the shape {rows.shape}")
        set_members(self.node, rows)


def plain_rows(count: int) -> Floats:
    """For `place_rows`: members at the origin, unturned and white. Keeping and changing these is the quickest way."""
    return np.tile(_PLAIN_MEMBER, (count, 1))


def _write(members: Floats, name: str, values: Floats) -> None:
    first, widths = _COLUMNS[name]
    if not values.ndim or values.shape[-1] not in widths:
        raise ValueError(f"{name} needs rows of {' or '.join(map(str, widths))} numbers, not the shape {values.shape}")
    if len(members) < _MANY:
        members[:, first : first + values.shape[-1]] = values
    else:  # one column at a time, since NumPy's inner loop over three or four numbers is mostly overhead
        for index in range(values.shape[-1]):
            members[:, first + index] = values[..., index]
