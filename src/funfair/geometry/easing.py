"""Ways to get from one value to another."""

import math

import numpy as np
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats


def smoothstep(start: float, end: float, values: ArrayLike) -> Floats:
    """0 up to `start` and 1 from `end`, with no corner at either."""
    fraction = np.clip((np.asarray(values) - start) / (end - start), 0, 1)
    return fraction * fraction * (3 - 2 * fraction)


def approach(value: float, target: float, rate: float, dt: float) -> float:
    """Closes the gap by the same share each second, whatever the frame rate."""
    return target + (value - target) * math.exp(-rate * dt)


class Follower:
    """An angle in degrees that stays put until its target is `slack` away, and then eases all the way to it."""

    def __init__(self, slack: float, rate: float) -> None:
        self.value, self._slack, self._rate = 0.0, slack, rate
        self._goal = 0.0

    def follow(self, target: float, dt: float) -> float:
        if abs(math.remainder(target - self.value, 360)) > self._slack:
            self._goal = target
        self.value = self._goal + approach(math.remainder(self.value - self._goal, 360), 0, self._rate, dt)
        return self.value
