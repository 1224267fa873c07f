"""Round things on a floor, such as pucks or bumper cars. Each is a row of x and y."""

import math

import numpy as np

from funfair.base.arrays import Floats, Ints
from funfair.geometry.poses import dot

_FEW = 32  # so many are quicker to compare pair by pair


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
    before, rows = velocities.copy(), np.flatnonzero(np.broadcast_to(solid, len(places)))
    for one, other in rows[_overlaps(places[rows], 2 * radius)].tolist():  # in turn, so that a pile-up gains no energy
        (x, y), (other_x, other_y) = places[one].tolist(), places[other].tolist()
        (vx, vy), (other_vx, other_vy) = velocities[one].tolist(), velocities[other].tolist()
        apart = math.hypot(x - other_x, y - other_y)
        east, north = ((x - other_x) / apart, (y - other_y) / apart) if apart else (1.0, 0.0)
        shift, kick = max(radius - apart / 2, 0), max((other_vx - vx) * east + (other_vy - vy) * north, 0)
        places[one] = x + east * shift, y + north * shift
        places[other] = other_x - east * shift, other_y - north * shift
        velocities[one] = vx + east * kick, vy + north * kick
        velocities[other] = other_vx - east * kick, other_vy - north * kick
    return np.hypot(*(velocities - before).T)


def _overlaps(places: Floats, width: float) -> Ints:
    """Each pair of rows that are nearer than `width`, in order."""
    if len(places) <= _FEW:
        pairs = np.argwhere(distances(places, places) < width)
        return pairs[pairs[:, 0] < pairs[:, 1]]
    from scipy.spatial import KDTree  # a small game need not wait for it to load

    pairs = KDTree(places).query_pairs(np.nextafter(width, 0), output_type="ndarray")
    return pairs[np.lexsort(pairs.T[::-1])]
