"""Banks of fog, which settle where the road dips."""

import math

import numpy as np
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats, Records
from funfair.systems.road import SPACING, Road

# A flattened ball: `radius` across the ground, and `depth` above and below its centre.
# `density` is the share of light lost in each metre at the centre.
FOG_BANK = np.dtype([(name, "f8") for name in ("x", "y", "z", "radius", "depth", "density", "distance")])

_HOLLOW = 8.0  # metres that the road must climb on both sides
_APART = 300.0  # metres


def fog_banks(road: Road, visibility: float) -> Records:
    """One in each hollow. At its heart, things fade to a twentieth within `visibility` metres."""
    rows, depths, widths = hollows(road.stations["z"], _HOLLOW, _APART / SPACING)
    banks = np.zeros(len(rows), FOG_BANK)
    banks["distance"] = rows * SPACING
    banks["x"], banks["y"], banks["z"] = road.points(banks["distance"]).T
    banks["radius"] = np.clip(0.55 * widths * SPACING, 120, 320)
    banks["depth"] = np.clip(0.6 * depths, 7, 18)
    banks["density"] = 3 / visibility
    return banks


def hollows(heights: Floats, least_depth: float, apart: float) -> Floats:
    """Three rows: each one's index, its depth below its lower rim, and its width at half that depth.

    This is `scipy.signal.find_peaks` upside down, which takes a third of a second to import.
    """
    steps = np.flatnonzero(np.diff(heights))
    falls = heights[steps + 1] < heights[steps]
    bottoms = ((steps[:-1] + 1 + steps[1:]) // 2)[falls[:-1] & ~falls[1:]]
    found, crowded = [], np.zeros(len(heights), bool)
    for row in bottoms[np.argsort(heights[bottoms], kind="stable")].tolist():
        if crowded[row]:
            continue
        crowded[max(row - math.ceil(apart) + 1, 0) : row + math.ceil(apart)] = True
        # Each side runs to where the road is lower still.
        sides = [side[: np.argmax(np.r_[side < side[0], True])] for side in (heights[row::-1], heights[row:])]
        depth = min(side.max() for side in sides) - heights[row]
        if depth >= least_depth:
            found.append((row, depth, sum(_run_up_to(side, side[0] + depth / 2) for side in sides)))
    return np.reshape(sorted(found), (-1, 3)).T


def _run_up_to(side: Floats, height: float) -> float:
    past = np.argmax(side >= height)
    return past - (side[past] - height) / (side[past] - side[past - 1])


def fog_density(banks: Records, points: ArrayLike) -> Floats:
    """At points whose last axis is x, y and z. In each bank it falls as one minus the square of the way to its edge."""
    x, y, z = np.moveaxis(np.asarray(points, float), -1, 0)[..., None]
    out = ((x - banks["x"]) ** 2 + (y - banks["y"]) ** 2) / banks["radius"] ** 2
    out += ((z - banks["z"]) / banks["depth"]) ** 2
    return (banks["density"] * np.maximum(1 - out, 0)).sum(axis=-1)
