"""Keeps an evenly spaced, level line clear of itself, since a road on a height field can have no bridges."""

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree

from funfair.base.arrays import Floats
from funfair.systems.road import clashes

SAME_ROAD = 6.0  # metres within which two passes are one road

_LONGEST_DETOUR = 1_500.0


def without_detours(line: Floats, spacing: float, clearance: float, share: float = 1 / 3) -> tuple[Floats, int]:
    """Cuts out loops and wrong turns that come back to where they left, up to a share of the line. Counts them."""
    earlier = clashes(line, spacing, clearance)
    later = np.flatnonzero(earlier >= 0)
    longest, kept = min(_LONGEST_DETOUR / spacing, share * len(line)), np.ones(len(line), bool)
    # Each run of rows that retrace is judged whole, since the far end of a long way back looks like a short detour.
    for run in np.split(later, np.flatnonzero(np.diff(later) > 60 / spacing) + 1):
        if len(run) and (run - earlier[run]).max() <= longest:
            for row in run[::-1].tolist():
                if kept[row] and kept[earlier[row]]:
                    kept[earlier[row] + 1 : row] = False
    return line[kept], int(np.count_nonzero(kept[:-1] & ~kept[1:]))


def longest_clear(line: Floats, spacing: float, clearance: float) -> slice:
    """The longest stretch that never comes within `clearance` of itself."""
    starts = np.maximum.accumulate(clashes(line, spacing, clearance)) + 1
    lengths = np.arange(len(line)) - starts
    end = int(np.argmax(lengths >= 0.98 * lengths.max()))  # of laps that are much alike, the first
    end += int(np.count_nonzero(starts[end + 1 :] == starts[end]))
    return slice(int(starts[end]), end + 1)


def spread(line: Floats, spacing: float, clearance: float) -> Floats:
    """Eases apart passes that run side by side, as the legs of a hairpin do."""
    for _ in range(25):
        pairs = KDTree(line).query_pairs(clearance, output_type="ndarray")
        pairs = pairs[(pairs[:, 1] - pairs[:, 0]) * spacing > 2 * clearance]
        if not len(pairs):
            break
        rows, others = np.r_[pairs[:, 0], pairs[:, 1]], np.r_[pairs[:, 1], pairs[:, 0]]
        apart = line[rows] - line[others]
        gaps = np.linalg.norm(apart, axis=1, keepdims=True) + 1e-9
        pushes = np.zeros_like(line)
        np.add.at(pushes, rows, apart / gaps * (clearance + 1 - gaps))
        pushes /= np.maximum(np.bincount(rows, minlength=len(line)), 1)[:, None]
        line = line + 0.6 * gaussian_filter1d(pushes, clearance / spacing, axis=0, mode="nearest")
    return line
