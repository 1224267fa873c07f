"""Round things on a floor, such as pucks or bumper cars. Each is a row of x and y. Every pair is compared."""

import numpy as np

from funfair.base.arrays import Floats
from funfair.geometry.poses import dot, normalised


def circle(count: int, radius: float) -> Floats:
    """Places evenly round a circle. The first is toward -Y, which is nearest to a camera that looks along Y."""
    bearings = np.arange(count) * 2 * np.pi / count
    return radius * np.column_stack([np.sin(bearings), -np.cos(bearings)])


def sprinkle(count: int, radius: float, seed: int) -> Floats:
    """Places anywhere within a circle, which are the same for the same seed."""
    area, turn = np.random.default_rng(seed).random((2, count, 1))
    return radius * np.sqrt(area) * np.hstack([np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn)])


def distances(these: Floats, those: Floats) -> Floats:
    """A row for each of `these`, with a column for each of `those`."""
    gaps = these[:, None] - those
    return np.sqrt(dot(gaps, gaps))


def bounce(places: Floats, velocities: Floats, radius: float, solid: np.ndarray | bool = True) -> Floats:
    """Parts equal discs that overlap, and bounces those that are closing, in place. Returns each one's jolt in m/s."""
    apart, solid = distances(places, places), np.broadcast_to(solid, len(places))
    first, second = np.nonzero(np.triu((apart < 2 * radius) & solid & solid[:, None], 1))
    before = velocities.copy()
    for one, other in zip(first.tolist(), second.tolist(), strict=True):  # in turn, so that a pile-up gains no energy
        gap = places[one] - places[other]
        away = normalised(gap) if gap.any() else np.array([1.0, 0.0])
        shift = away * max(radius - float(gap @ away) / 2, 0)
        kick = away * max(float((velocities[other] - velocities[one]) @ away), 0)
        places[one], places[other] = places[one] + shift, places[other] - shift
        velocities[one], velocities[other] = velocities[one] + kick, velocities[other] - kick
    return np.linalg.norm(velocities - before, axis=1)
