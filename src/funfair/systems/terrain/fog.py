"""Banks of fog, which settle where the road dips."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.signal import find_peaks

from funfair.base.arrays import Floats, Records
from funfair.systems.road import SPACING, Road

# A flattened ball: `radius` across the ground, and `depth` above and below its centre.
# `density` is the share of light lost in each metre at the centre.
FOG_BANK = np.dtype([(name, "f8") for name in ("x", "y", "z", "radius", "depth", "density", "distance")])

_HOLLOW = 8.0  # metres that the road must climb on both sides


def fog_banks(road: Road, visibility: float) -> Records:
    """One in each hollow. At its heart, things fade to a twentieth within `visibility` metres."""
    rows, found = find_peaks(-road.stations["z"], prominence=_HOLLOW, width=0, distance=300 / SPACING)
    banks = np.zeros(len(rows), FOG_BANK)
    banks["distance"] = rows * SPACING
    banks["x"], banks["y"], banks["z"] = road.points(banks["distance"]).T
    banks["radius"] = np.clip(0.55 * found["widths"] * SPACING, 120, 320)
    banks["depth"] = np.clip(0.6 * found["prominences"], 7, 18)
    banks["density"] = 3 / visibility
    return banks


def fog_density(banks: Records, points: ArrayLike) -> Floats:
    """At points whose last axis is x, y and z. In each bank it falls as one minus the square of the way to its edge."""
    x, y, z = np.moveaxis(np.asarray(points, float), -1, 0)[..., None]
    out = ((x - banks["x"]) ** 2 + (y - banks["y"]) ** 2) / banks["radius"] ** 2
    out += ((z - banks["z"]) / banks["depth"]) ** 2
    return (banks["density"] * np.maximum(1 - out, 0)).sum(axis=-1)
