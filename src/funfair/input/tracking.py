"""Where the player's head and hands are, in the axes of their seat, whose origin is between the eyes at rest."""

from dataclasses import dataclass, field
from typing import NamedTuple

from funfair.base.arrays import Floats
from funfair.geometry.poses import axes_of
from funfair.input.action import stick

Vector = tuple[float, float, float]
Turn = tuple[float, float, float, float]

EYE_SPACING = 0.063
# Turns the head on a monitor. A game that is aimed lists it among its actions, so that players can rebind it.
LOOK = stick(
    "look",
    "Look",
    left=("Look left", "key:a", "key:arrow_left", "pad:rightx-", "pad:leftx-"),
    right=("Look right", "key:d", "key:arrow_right", "pad:rightx+", "pad:leftx+"),
    down=("Look down", "key:s", "key:arrow_down", "pad:righty-", "pad:lefty-"),
    up=("Look up", "key:w", "key:arrow_up", "pad:righty+", "pad:lefty+"),
)


class Pose(NamedTuple):
    position: Vector = (0.0, 0.0, 0.0)
    turn: Turn = (1.0, 0.0, 0.0, 0.0)

    @property
    def forward(self) -> Floats:
        return axes_of(self.turn)[1]

    def point(self, offset: Vector) -> Floats:
        """Where something held at `offset` in this pose's own axes is."""
        return offset @ axes_of(self.turn) + self.position


class EyeView(NamedTuple):
    pose: Pose
    # Of the left, right, lower and upper edges. Left and lower are negative.
    tangents: tuple[float, float, float, float]


@dataclass
class Tracking:
    """A headset, the simulator and a desk all fill in the same one."""

    head: Pose = field(default_factory=Pose)
    pointer: Pose = field(default_factory=Pose)  # the hand in use or, with none, the gaze
    hands: dict[str, Pose] = field(default_factory=dict)  # "left" and "right", while they are tracked
    eyes: tuple[EyeView, ...] = ()  # a headset's own; if empty, the rig works them out from the head
