"""A humanoid's proportions, and the skeleton that they give. At rest it stands with its arms straight down."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from funfair.art.rigs.figure import SHIFT, UNMOVED, Skeleton
from funfair.base.arrays import Floats

SIDES = {"left": -1, "right": 1}
_TRUNK = {"hips": "", "waist": "hips", "chest": "waist", "head": "chest"}
_ARM = {"arm": "chest", "forearm": "arm", "hand": "forearm", "fingers": "hand", "fingertips": "fingers", "grip": "hand"}
_LEG = {"thigh": "hips", "shin": "thigh", "foot": "shin"}
_PARENTS = _TRUNK | {
    f"{side}_{bone}": parent if parent in _TRUNK else f"{side}_{parent}"
    for side in SIDES
    for bone, parent in (_ARM | _LEG).items()
}
BONES = {name: index for index, name in enumerate(_PARENTS)}


@dataclass(frozen=True)
class Build:
    """Only `height` is in metres. The others are 1 for a sturdy adult, and work from about 0.7 to 1.6."""

    height: float = 1.8
    head: float = 1.0
    jaw: float = 1.0
    neck: float = 1.0  # thickness
    shoulders: float = 1.0
    chest: float = 1.0  # depth
    belly: float = 1.0
    hips: float = 1.0
    arms: float = 1.0  # length
    biceps: float = 1.0
    forearms: float = 1.0
    hands: float = 1.0
    legs: float = 1.0  # length
    thighs: float = 1.0
    calves: float = 1.0
    feet: float = 1.0
    sleeves: float = 0.0  # how wide they hang at the wrist, where 0 is skin-tight
    trousers: float = 0.0  # and at the ankle

    @property
    def unit(self) -> float:
        """The metres in one unit of the sizes below, which are those of a person 1.8 m tall."""
        return self.height / (0.09 + 0.76 * self.legs + 0.61 + 0.36 * self.head)

    @property
    def arm(self) -> float:
        """Metres from the shoulder to the wrist."""
        return 0.6 * self.arms * self.unit

    @property
    def leg(self) -> float:
        """Metres from the hip to the ankle."""
        return 0.76 * self.legs * self.unit

    @property
    def fist(self) -> float:
        """Units from the wrist to the knuckles. Hands are large, so that they read from across a street."""
        return 0.145 * self.hands

    @cached_property
    def joints(self) -> dict[str, Floats]:
        """Where each bone starts, at rest."""
        hip, hand = 0.09 + 0.76 * self.legs, self.fist
        shoulder, wide, apart = hip + 0.51, 0.235 * self.shoulders, 0.105 * self.hips
        wrist = shoulder - 0.6 * self.arms
        trunk = {"hips": hip, "waist": hip + 0.13, "chest": hip + 0.3, "head": hip + 0.62}
        limbs = {
            "arm": (wide, shoulder),
            "forearm": (wide, (shoulder + wrist) / 2),
            "hand": (wide, wrist),
            "fingers": (wide + 0.1 * hand, wrist - 0.9 * hand),
            "fingertips": (wide + 0.1 * hand, wrist - 1.42 * hand),
            "grip": (wide - 0.2 * hand, wrist - 0.65 * hand),
            "thigh": (apart, hip),
            "shin": (apart, (hip + 0.09) / 2),
            "foot": (apart, 0.09),
        }
        places = {name: (0.0, z) for name, z in trunk.items()}
        places |= {f"{side}_{name}": (sign * x, z) for side, sign in SIDES.items() for name, (x, z) in limbs.items()}
        return {name: np.array([places[name][0], 0, places[name][1]]) * self.unit for name in BONES}

    @cached_property
    def skeleton(self) -> Skeleton:
        origins = np.array(list(self.joints.values()))
        parents = np.array([BONES.get(parent, -1) for parent in _PARENTS.values()])
        rest, unbind = np.tile(UNMOVED, (len(BONES), 1)), np.tile(np.eye(4), (len(BONES), 1, 1))
        rest[:, SHIFT] = origins - origins[parents] * (parents >= 0)[:, None]
        unbind[:, 3, :3] = -origins
        twins = [name.replace("left", "right") if "left" in name else name.replace("right", "left") for name in BONES]
        return Skeleton(tuple(BONES), parents, rest, unbind, np.array([BONES[name] for name in twins]))
