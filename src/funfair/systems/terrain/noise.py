"""Randomness that depends on the place alone, so that pieces of land made apart still fit."""

import numpy as np

from funfair.base.arrays import Floats, Ints

_SIZE = 256
_TABLE = np.random.default_rng(5).random((_SIZE, _SIZE))


def chance(column: Ints, row: Ints, salt: int) -> Floats:
    """A number from 0 to 1 for each cell of a grid."""
    return _TABLE[(column + 37 * salt) % _SIZE, (row + 101 * salt + salt // _SIZE) % _SIZE]


def rolling(x: Floats, y: Floats, size: float, salt: int, octaves: int = 1) -> Floats:
    """Smooth noise from 0 to 1, whose largest features are about `size` across."""
    total, weights = np.zeros(np.shape(x)), 0.0
    for octave in range(octaves):
        x, y = 0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x  # turned, to hide the grid
        (column, u), (row, v) = _cell(x * 2**octave / size), _cell(y * 2**octave / size)
        corners = [chance(column + right, row + up, salt + octave) for up in (0, 1) for right in (0, 1)]
        low, high = corners[0] + (corners[1] - corners[0]) * u, corners[2] + (corners[3] - corners[2]) * u
        total += (low + (high - low) * v) * 0.45**octave
        weights += 0.45**octave
    return total / weights


def _cell(place: Floats) -> tuple[Ints, Floats]:
    whole = np.floor(place)
    part = place - whole
    return whole.astype(int), part * part * (3 - 2 * part)
