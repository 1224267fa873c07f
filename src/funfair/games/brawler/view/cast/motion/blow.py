"""One strike as three poses. The move's frame data decides when each is reached."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.rigs.keys import Pose


class Blow(NamedTuple):
    wind: Pose  # the anticipation
    contact: Pose  # on the first active frame
    through: Pose  # on the last
    after: Pose | None = None  # where its momentum takes it
    feet: str = "step"  # or "run" or "slide", while a lunge carries it

    def but(self, **controls: ArrayLike) -> "Blow":
        wind, contact, through = (pose.but(**controls) for pose in (self.wind, self.contact, self.through))
        return Blow(wind, contact, through, self.after and self.after.but(**controls), self.feet)


Style: TypeAlias = Callable[[Pose, str], Blow]  # from a stance, and the side that strikes
_MIRRORED = {"pelvis": (-1, 1, -1), "chest": (-1, 1, -1), "tumble": (-1, 1, -1), "hips": (-1, 1, 1)}


def sided(pose: Pose, side: str, **controls: ArrayLike) -> Pose:
    """Controls written for a blow from the right. `own_` names the striking side's limbs and `off_` the other's."""
    other = "left" if side == "right" else "right"
    given = {
        name.replace("own_", f"{side}_").replace("off_", f"{other}_"): (
            np.multiply(value, _MIRRORED[name]) if side == "left" and name in _MIRRORED else value
        )
        for name, value in controls.items()
    }
    # The left side already leads, so it has further to turn before it looks committed.
    return pose.but(**given).plus(pelvis=(-22 * (side == "left" and "pelvis" in controls), 0, 0))


def tucked(pose: Pose) -> Pose:
    """With its feet drawn up, as in a jump."""
    return pose.but(
        hips=(0, 0, 0), left_foot=(0.14, 0.25, 0.55), right_foot=(0.16, -0.25, 0.35), toe=-35, right_knee=20
    )
