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
