"""A delay line: what goes in comes out a whole number of ticks later, whatever the frame rate."""

import numpy as np

from funfair.base.arrays import Floats
from funfair.base.jit import inlined


def delay_line(seconds: float, tick_rate: int, channels: int) -> Floats:
    """A line full of zeros, to keep in State. The delay must be a whole number of ticks."""
    ticks = seconds * tick_rate
    if ticks < 0 or abs(ticks - round(ticks)) > 1e-6:
        raise ValueError(f"{seconds} s is not a whole number of ticks at {tick_rate} a second")
    return np.zeros((round(ticks) + 1, channels))


@inlined
def delayed(line: Floats, tick: int, channel: int, value: float) -> float:
    """Puts in this tick's value, and returns the one that is due. Call it once a tick for each channel."""
    line[tick % len(line), channel] = value
    return line[(tick + 1) % len(line), channel]
