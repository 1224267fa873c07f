"""Decides which targets get a reticle: those seen through a round window that the pointer carries.

The line of sight starts between the eyes, so both eyes get the same answer. Vectors are any three numbers.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from funfair.base.arrays import Floats
from funfair.base.jit import compiled, inlined


class Window(NamedTuple):
    """A disc square to the pointer, in metres."""

    distance: float = 20.0  # along the pointer
    radius: float = 3.0
    reach: float = math.inf  # from the eyes, beyond which nothing is sighted


@inlined
def in_window(eyes: Any, hand: Any, aim: Any, window: Window, target: Any, size: float) -> bool:
    """Whether the ray from `eyes` through some of a ball of radius `size` crosses the window. `aim` has length 1."""
    x, y, z = target[0] - eyes[0], target[1] - eyes[1], target[2] - eyes[2]
    along = x * aim[0] + y * aim[1] + z * aim[2]
    cx = hand[0] + aim[0] * window.distance - eyes[0]
    cy = hand[1] + aim[1] * window.distance - eyes[1]
    cz = hand[2] + aim[2] * window.distance - eyes[2]
    depth = cx * aim[0] + cy * aim[1] + cz * aim[2]
    # The ray meets the window's plane at depth / along of the way. Both sides are scaled by `along`, to save dividing.
    miss = (x * depth - cx * along) ** 2 + (y * depth - cy * along) ** 2 + (z * depth - cz * along) ** 2
    inside = miss <= (window.radius * along + size * depth) ** 2
    return inside and along > 0 and depth > 0 and x * x + y * y + z * z <= window.reach * window.reach


def sighted(
    eyes: ArrayLike, hand: ArrayLike, aim: ArrayLike, window: Window, targets: ArrayLike, sizes: ArrayLike = 0.0
) -> NDArray[np.bool_]:
    """`in_window` for each row of `targets`. `aim` may have any length, and with none sights nothing."""
    places = np.array(targets, float, order="C")
    if places.size and (places.ndim != 2 or places.shape[1] != 3):
        raise ValueError(f"targets must be rows of three numbers, not of shape {places.shape}")
    places = places.reshape(-1, 3)
    rays = np.array([eyes, hand, aim], float).reshape(3, 3)
    answers = np.zeros(len(places), bool)
    if 0 < (length := math.hypot(*rays[2])) < math.inf:
        rays[2] /= length
        radii = np.array(np.broadcast_to(sizes, len(places)), float)
        _sight_all(rays, Window(*map(float, window)), places, radii, answers)
    return answers


@compiled
def _sight_all(rays: Floats, window: Window, targets: Floats, sizes: Floats, answers: NDArray[np.bool_]) -> None:
    for index in range(len(targets)):
        answers[index] = in_window(rays[0], rays[1], rays[2], window, targets[index], sizes[index])
