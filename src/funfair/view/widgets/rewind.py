"""A debug view of a rewind's trail or a ghost's track: the spline, and a bead at each recorded pose."""

from collections.abc import Sequence

import numpy as np

from funfair.art.colour import linear
from funfair.art.shapes import box, sphere
from funfair.geometry.poses import turns_from_axes
from funfair.systems.rewind import Pose, spline_of
from funfair.view.crowd import Crowd
from funfair.view.material import UNLIT
from funfair.view.stage import Stage

_OLDEST, _NEWEST = linear("#ff4fd8", 1.5), linear("#4fe3ff", 1.5)
_THICKNESS, _BEAD = 0.035, 0.07


class RewindSpline:
    """Two draw calls. It runs from pink, the oldest, to blue, and is drawn `lift` metres above the feet."""

    def __init__(self, stage: Stage, lift: float = 0.1) -> None:
        self._rods = Crowd(stage, box(_THICKNESS, 1, _THICKNESS).painted("#ffffff", tinted=True), UNLIT)
        self._beads = Crowd(stage, sphere(_BEAD, 6).painted("#ffffff", tinted=True), UNLIT)
        self.nodes = self._rods.node, self._beads.node
        self._lift = np.array([0, 0, lift])
        self._drawn: tuple[Pose, ...] = ()

    def draw(self, poses: Sequence[Pose]) -> None:
        """No poses hide it. It does nothing while they stay the same."""
        if tuple(poses) == self._drawn:
            return
        self._drawn = tuple(poses)
        points = np.reshape(spline_of(poses), (-1, 3)) + self._lift
        spans = np.diff(points, axis=0)
        lengths = np.linalg.norm(spans, axis=1)
        moved = lengths > 1e-4
        middles, tints = (points[:-1] + spans / 2)[moved], np.linspace(_OLDEST, _NEWEST, len(spans))[moved]
        # Any up will do for a rod, if it is one that no jump runs exactly along.
        turns = turns_from_axes(spans[moved], (0.013, 0.007, 1))
        self._rods.place(middles, turns, np.where([False, True, False], lengths[moved, None], 1), tints)
        beads = np.reshape([pose.at for pose in poses], (-1, 3)) + self._lift
        self._beads.place(beads, tints=np.linspace(_OLDEST, _NEWEST, len(beads)))
