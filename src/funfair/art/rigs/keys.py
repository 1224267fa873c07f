"""A humanoid's pose as the few controls that an animator thinks in, and key frames between poses.

Poses fit any build: hands are measured in arm's lengths, and all else in leg's lengths. Angles are degrees.
A limb's x and its angles count outward, so the same numbers suit either side.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats
from funfair.base.errors import suggest

_BODY = {
    "hips": (0, 0, 0),  # from where they are when standing
    "pelvis": (0, 0, 0),  # heading, pitch and roll. A pitch below zero leans forward
    "chest": (0, 0, 0),  # the same, on top of the pelvis
    "head": (0, 0, 0),  # the same, whatever the chest does
    "tumble": (0, 0, 0),  # turns the finished pose about its hips
    "shift": (0, 0, 0),  # and then moves it
}
_LIMBS = {
    "hand": (0.2, 0.1, -0.93),  # from the shoulder, in the figure's axes
    "elbow": (15,),  # how far it sticks out
    "wrist": (0, 0),  # turned palm down, and bent back
    "open": (0,),  # 0 is a fist and 1 a flat hand
    "aim": (0, 0, 0),  # the heading, pitch and roll of what it holds
    "foot": (0.17, 0, 0),  # from the ground under the figure
    "knee": (8,),  # how far it and the foot turn out
    "toe": (0,),  # how far it is raised
}
_DEFAULTS = _BODY | {f"{side}_{name}": value for side in ("left", "right") for name, value in _LIMBS.items()}
_ENDS = np.cumsum([len(value) for value in _DEFAULTS.values()]).tolist()
CONTROLS = {name: slice(end - len(value), end) for (name, value), end in zip(_DEFAULTS.items(), _ENDS, strict=True)}

Easing: TypeAlias = Literal["smooth", "linear", "in", "out", "back"]
_EASINGS: dict[Easing, Callable[[Floats], Floats]] = {
    "smooth": lambda t: t * t * (3 - 2 * t),
    "linear": lambda t: t,
    "in": lambda t: t * t,  # gathers speed, as a blow does
    "out": lambda t: 1 - (1 - t) ** 2,
    "back": lambda t: 1 + (t - 1) ** 2 * (2.7 * (t - 1) + 1.7),  # overshoots by a tenth, and settles
}


@dataclass(frozen=True)
class Pose:
    values: Floats

    def __getitem__(self, control: str) -> Floats:
        return self.values[CONTROLS[control]]

    def but(self, **controls: ArrayLike) -> "Pose":
        """With some controls set. A limb's control with no side, such as `hand`, sets both."""
        values = self.values.copy()
        for name, value in controls.items():
            for where in _places(name):
                values[where] = value
        return Pose(values)

    def plus(self, **controls: ArrayLike) -> "Pose":
        return Pose(self.values + Pose(np.zeros_like(self.values)).but(**controls).values)

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(self.values + (other.values - self.values) * share)


STANDING = Pose(np.concatenate(list(_DEFAULTS.values()), dtype=float))
Key: TypeAlias = tuple[float, Pose] | tuple[float, Pose, Easing]  # a time, a pose, and how it is arrived at


def tween(keys: Sequence[Key], times: ArrayLike) -> Floats:
    """A row of controls for each time. Keys are in order; before the first and after the last, the pose holds."""
    moments = np.asarray(times, float)
    starts, poses = np.array([key[0] for key in keys], float), np.array([key[1].values for key in keys])
    if (np.diff(starts) < 0).any():
        raise ValueError(f"keys must be in order of time, not {starts.tolist()}")
    rows = np.tile(poses[0], (len(moments), 1))
    for index, key in enumerate(keys[1:]):
        span = starts[index + 1] - starts[index]
        progress = np.clip((moments - starts[index]) / span, 0, 1) if span else 1.0 * (moments >= starts[index])
        rows += _EASINGS[key[2] if len(key) == 3 else "smooth"](progress)[:, None] * (poses[index + 1] - poses[index])
    return rows


def _places(name: str) -> list[slice]:
    if name in _LIMBS:
        return [CONTROLS[f"left_{name}"], CONTROLS[f"right_{name}"]]
    if name not in CONTROLS:
        raise ValueError(f"A pose has no control '{name}'. {suggest(name, CONTROLS)}")
    return [CONTROLS[name]]
