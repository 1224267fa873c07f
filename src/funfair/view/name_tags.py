"""Names that float over the nearest of some things in the world."""

from collections.abc import Sequence

import numpy as np
from panda3d import core

from funfair.base.arrays import Floats
from funfair.geometry.poses import dot
from funfair.view.stage import Stage
from funfair.view.ui import Label, make_flat, theme

_MOST_SHOWN = 6
_SIZE = 0.001  # metres a unit of type, for each metre away, so that a name looks the same size at any range
_NEAREST = 6.0  # metres; a closer one would be in the way


class NameTags:
    """They stand square to the player's body, and the world hides them as it does anything else."""

    def __init__(self, stage: Stage, names: Sequence[str], reach: float) -> None:
        self._stage, self._names, self._reach = stage, names, reach
        self._root = stage.body.attach_new_node("name tags")
        make_flat(self._root, brightness=1.0)
        self._tags = [self._root.attach_new_node("tag") for _ in names[:_MOST_SHOWN]]
        self._labels = [Label(tag, "", 0, 0, 36, theme.TEXT, "centre", bold=True) for tag in self._tags]

    def place(self, positions: Floats, shown: np.ndarray) -> None:
        """One position in the world and one truth for each name."""
        to_body = self._stage.world.get_mat(self._stage.body)
        matrix = np.array(to_body)
        offsets = positions @ matrix[:3, :3] + matrix[3, :3]
        ranges = np.sqrt(dot(offsets, offsets))
        visible = np.flatnonzero(shown & (offsets[:, 1] > 0) & (ranges > _NEAREST) & (ranges < self._reach))
        nearest = np.sort(visible[np.argsort(ranges[visible])[:_MOST_SHOWN]]).tolist()
        for tag, label, index in zip(self._tags, self._labels, nearest, strict=False):
            label.write(self._names[index])
            size = _SIZE * float(offsets[index, 1].clip(_NEAREST))
            tag.set_pos_hpr_scale(core.LPoint3f(*offsets[index]), (0, 0, 0), (size,) * 3)
            tag.show()
        for tag in self._tags[len(nearest) :]:
            tag.hide()
