"""Keeps the passes of an evenly spaced loop apart, by raising one and lowering the other."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import spsolve
from scipy.spatial import KDTree

from funfair.base.arrays import Floats, Ints
from funfair.systems.centreline.lines import length_of

_MOST_PAIRS = 150_000
_RAMP = 2.5  # in clearances; a lift dies away over about three times this
_FIRMNESS = 2_000.0  # of the clearance, against the wish to stay at the given height


def near_passes(loop: Floats, clearance: float, *, from_above: bool = False) -> Ints:
    """Pairs of rows that lie within `clearance` of each other, though far apart along the loop."""
    pairs = KDTree(loop[:, :2] if from_above else loop).query_pairs(clearance, output_type="ndarray")
    apart = np.minimum(pairs[:, 1] - pairs[:, 0], len(loop) - pairs[:, 1] + pairs[:, 0])
    pairs = pairs[apart * length_of(loop) / len(loop) > 3 * clearance]
    return pairs[np.lexsort(pairs.T[::-1])]


def lift_crossings(loop: Floats, clearance: float) -> tuple[Floats, int]:
    """The loop with the least smooth change of height that parts its passes, and at how many places they met.

    A tangle may have no such answer, so check the result with `near_passes`.
    """
    pairs = near_passes(loop, clearance, from_above=True)
    if not 0 < len(pairs) <= _MOST_PAIRS:
        return loop, 0
    # Counted from the freest row, so that no shared stretch is cut in two by the loop's start.
    order = (np.arange(len(loop)) - _freest_row(pairs, len(loop))) % len(loop)
    pairs = np.take_along_axis(pairs, np.argsort(order[pairs], axis=1), axis=1)
    offsets = loop[pairs[:, 0]] - loop[pairs[:, 1]]
    touching = np.linalg.norm(offsets, axis=1) < clearance
    if not touching.any():
        return loop, 0
    place = _places(order[pairs])
    # The higher pass stays above, or else the later. With one ranking for all, three passes cannot disagree.
    rank = loop[:, 2] + order / len(loop) * clearance / 10
    side = np.where(np.bincount(place, rank[pairs[:, 0]] - rank[pairs[:, 1]]) > 0, 1.0, -1.0)[place]
    lacking = np.sqrt(np.maximum(clearance**2 - np.sum(offsets[:, :2] ** 2, axis=1), 0)) - side * offsets[:, 2]
    rows = sparse.identity(len(loop), format="csr")
    parting = sparse.diags(side) @ (rows[pairs[:, 0]] - rows[pairs[:, 1]])
    lifted = loop.copy()
    lifted[:, 2] += _least_lift(parting, lacking, ramp=_RAMP * clearance * len(loop) / length_of(loop))
    return lifted, len(np.unique(place[touching]))


def _places(pairs: Ints) -> Ints:
    """Gives one number to all the pairs of one crossing or shared stretch, since they must agree on which is above."""
    links = KDTree(pairs).query_pairs(1.5, output_type="ndarray")
    graph = sparse.coo_matrix((np.ones(len(links)), links.T), shape=(len(pairs), len(pairs)))
    return connected_components(graph, directed=False)[1]


def _freest_row(pairs: Ints, count: int) -> int:
    busy = np.unique(pairs)
    gaps = np.diff(busy, append=busy[0] + count)
    return int(busy[np.argmax(gaps)] + gaps.max() // 2) % count


def _least_lift(parting: sparse.csr_matrix, lacking: Floats, ramp: float) -> Floats:
    """The small, smooth heights for which `parting @ heights >= lacking`, by Newton's method on a penalty."""
    count = parting.shape[1]
    rows = sparse.identity(count, format="csr")
    step = rows[np.roll(np.arange(count), -1)] - rows
    slope = step.T @ step * ramp**2
    cost = rows + 2 * slope + slope @ slope
    heights, pressed = np.zeros(count), lacking > 0
    for _ in range(40):
        active = parting[pressed]
        heights = spsolve((cost + _FIRMNESS * active.T @ active).tocsc(), _FIRMNESS * active.T @ lacking[pressed])
        before, pressed = pressed, parting @ heights < lacking
        if np.array_equal(before, pressed):
            break
    return heights
