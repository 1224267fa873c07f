"""Many copies of one mesh, in one draw call, fed from NumPy."""

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from funfair.art.mesh import Mesh
from funfair.view.geometry import set_members
from funfair.view.material import LIT, Material
from funfair.view.stage import Stage

_MEMBER = np.dtype(
    [("member_position", "f4", 3), ("member_scale", "f4", 3), ("member_turn", "f4", 4), ("member_tint", "f4", 4)]
)


class Crowd:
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
        self._members = np.zeros(0, _MEMBER)
        self.place(np.zeros((0, 3)))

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
        if len(places) > len(self._members):
            grown = np.ones(2 * len(places), _MEMBER)
            grown["member_turn"][:, 1:] = 0
            grown[: len(self._members)] = self._members
            self._members = grown
        members = self._members[: len(places)]
        for name, given in (("position", places), ("turn", turns), ("scale", scales), ("tint", tints)):
            if given is not None and len(places):
                values, columns = np.asarray(given), members[f"member_{name}"]
                if name == "scale":
                    columns[:] = values
                    continue
                # One column at a time, since NumPy's inner loop over three or four numbers is mostly overhead.
                for index in range(values.shape[-1]):
                    columns[:, index] = values[..., index]
        set_members(self.node, members)
