"""How well each bot flies: its skill, and its own form within that skill."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from funfair.base.arrays import Records
from funfair.sim.contract import Seat
from funfair.sim.kernel import new_random

SWING = 4  # the most lanes to either side that a pilot considers

PILOT = np.dtype(
    [
        ("flown", "i8"),  # 0 in a seat that belongs to someone else
        ("think_ticks", "i8"),
        ("wobble", "f8"),  # radians of error in its aim
        ("lapse", "f8"),  # the chance that it does not look up in time
        ("throttle", "f8"),
        ("reserve", "f8"),  # the share of its shield that it will not boost with
        ("pacing", "i8"),  # the metres that it stays ahead of seat 0, as a pace ship, or 0 to race
        ("luck", "i8", (1,)),
        ("wait", "i8"),
        ("aim", "f8"),
        ("error", "f8"),
        # For each lane that it considers: the metres that traffic gains or costs it, and the throttle to give up.
        ("traffic", "f8", (2 * SWING + 1,)),
        ("lift", "f8", (2 * SWING + 1,)),
    ]
)


class Skill(NamedTuple):
    """Each pair is the worst pilot's, then the best's."""

    foresight: float  # metres
    think_ticks: int
    wobble: tuple[float, float]
    lapse: tuple[float, float]
    throttle: tuple[float, float]
    reserve: tuple[float, float]


SKILLS = {
    "easy": Skill(70, 14, wobble=(0.26, 0.18), lapse=(0.4, 0.25), throttle=(0.74, 0.85), reserve=(1.0, 0.9)),
    "normal": Skill(140, 10, wobble=(0.18, 0.1), lapse=(0.25, 0.12), throttle=(0.82, 0.95), reserve=(0.8, 0.55)),
    "hard": Skill(400, 7, wobble=(0.06, 0.02), lapse=(0.06, 0.0), throttle=(0.975, 1.0), reserve=(0.4, 0.25)),
}
_PACE_GAP = 45


def draw_pilots(skill: Skill, seed: int, seats: int, flown: Sequence[Seat], *, pacing: bool) -> Records:
    """One for each seat. A seat gets the same pilot whoever has the others."""
    pilots = np.zeros(seats, PILOT)
    form = np.random.default_rng([seed, 1]).random(seats)
    pilots["flown"][list(flown)] = 1
    pilots["think_ticks"] = skill.think_ticks
    for trait in ("wobble", "lapse", "throttle", "reserve"):
        pilots[trait] = np.interp(form, (0, 1), getattr(skill, trait))
    pilots["pacing"] = pacing * _PACE_GAP * np.arange(seats)
    pilots["luck"] = [new_random(seed, stream=2 + seat) for seat in range(seats)]
    pilots["wait"] = np.arange(seats) % skill.think_ticks  # so that they do not all think in one tick
    return pilots
