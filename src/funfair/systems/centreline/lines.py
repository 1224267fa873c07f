"""Measuring and respacing lines. A line is rows of x, y and z; a loop is one whose last row leads back to its first."""

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree

from funfair.base.arrays import Floats, Ints
from funfair.geometry.poses import dot, normalised

_MOST_SAMPLES = 100_000
_GENTLE = np.cos(np.radians(50))  # a smaller turn between two steps samples a curve; a larger one is a corner
_SAME_ROAD = 0.015  # as a share of a line's extent


def extent_of(line: Floats) -> float:
    """The diagonal of the box round a line."""
    return float(np.linalg.norm(np.ptp(line, axis=0)))


def length_of(loop: Floats) -> float:
    return float(travelled(_closed(loop))[-1])


def is_open(line: Floats) -> bool:
    """Whether the way from the last point back to the first is too long to be just another step."""
    gap = np.linalg.norm(line[-1] - line[0])
    return bool(gap > max(1.5 * np.diff(travelled(line)).max(), 0.02 * extent_of(line)))


def resample(loop: Floats, spacing: float) -> Floats:
    """Evenly spaced points round a loop, from the same start."""
    return _evenly(_closed(loop), spacing)[:-1]


def straying(line: Floats, other: Floats) -> Floats:
    """How far each point of one line is from the nearest of the other."""
    return KDTree(other).query(line)[0]


def steady(line: Floats, spacing: float) -> Floats:
    """An evenly spaced line with the same ends: curved through sparse points, and averaged over dense, jittery ones."""
    if len(line) < 2_000:
        line = _curved(line)
    # Jitter adds length, so each round of averaging leaves a shorter line, and then fewer points.
    for _ in range(12):
        before = travelled(line)[-1]
        line = _evenly(line, spacing, averaged=True)
        if travelled(line)[-1] > 0.98 * before:
            break
    return line


def blurred(values: Floats, rows: float) -> Floats:
    """An open line, or any evenly spaced values, smoothed over about so many rows. The ends stay where they are."""
    margin = int(4 * rows) + 1
    padded = np.pad(values, [(margin, margin)] + [(0, 0)] * (values.ndim - 1), mode="reflect", reflect_type="odd")
    return gaussian_filter1d(padded, rows, axis=0)[margin:-margin]


def first_lap(line: Floats) -> slice:
    """The part of an evenly spaced line that the rest only repeats. That is all of it, unless it goes round again."""
    near = _SAME_ROAD * extent_of(line)
    rows, reach = np.arange(len(line)), max(int(near / travelled(line[:2])[-1].clip(near / 50)), 1)
    heading = normalised(line[np.minimum(rows + reach, rows[-1])] - line[np.maximum(rows - reach, 0)])
    poses = np.hstack([line, heading * near])
    # A recording may begin in the pits, so later starts are tried too.
    for start in (0, len(line) // 20, len(line) // 8, len(line) // 3):
        gaps = np.linalg.norm(poses[start:] - poses[start], axis=1)
        for back in np.flatnonzero((gaps[1:] < near) & (gaps[:-1] >= near))[:6] + 1:
            end = start + back + int(np.argmin(gaps[back : back + 4 * reach]))
            rest = np.vstack([poses[:start], poses[end:]])
            repeats = straying(rest[:: len(rest) // 500 + 1], poses[start : end + 1]) < near
            if end - start > 8 * reach and repeats.mean() > 0.85:
                return slice(start, end)
    return slice(0, len(line))


def control_points(loop: Floats, tolerance: float) -> Ints:
    """Few rows of a smooth, evenly spaced loop, whose closed spline keeps within `tolerance` of it."""
    closed, rows = _closed(loop), np.arange(len(loop) + 1)
    kept = np.linspace(0, len(loop), max(len(loop) // 32, 4) + 1).astype(int)
    while True:
        knots = travelled(closed[kept])
        curve, places = CubicSpline(knots, closed[kept], bc_type="periodic"), np.interp(rows, kept, knots)
        misses = np.linalg.norm(np.cross(curve(places) - closed, normalised(curve(places, 1))), axis=1)
        loose = (np.maximum.reduceat(misses, kept[:-1]) > tolerance) & (np.diff(kept) > 1)
        if not loose.any():
            return kept[:-1]
        kept = np.union1d(kept, ((kept[:-1] + kept[1:]) // 2)[loose])


def _closed(loop: Floats) -> Floats:
    return np.vstack([loop, loop[:1]])


def travelled(line: Floats) -> Floats:
    """How far along a line each of its points is."""
    return np.r_[0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))]


def _evenly(line: Floats, spacing: float, *, averaged: bool = False) -> Floats:
    along = travelled(line)
    stops = np.linspace(0, along[-1], int(np.clip(round(along[-1] / spacing), 8, _MOST_SAMPLES)) + 1)
    if not averaged:
        return _at(stops, along, line)
    fine = np.linspace(stops[1] / 2, along[-1] - stops[1] / 2, 16 * (len(stops) - 2) + 1)[1::2]
    return np.vstack([line[0], _at(fine, along, line).reshape(-1, 8, 3).mean(axis=1), line[-1]])


def _at(stops: Floats, along: Floats, line: Floats) -> Floats:
    return np.column_stack([np.interp(stops, along, axis) for axis in line.T])


def _curved(line: Floats) -> Floats:
    """Each step as a cubic. Long steps lead the direction at their ends, so that a straight stays straight."""
    steps = np.diff(line, axis=0)
    lengths, ahead = np.linalg.norm(steps, axis=1, keepdims=True), normalised(steps)
    before = np.roll(steps, 1, axis=0)
    gentle = (dot(normalised(before), ahead) > _GENTLE)[:, None]
    gentle[0] &= np.allclose(line[0], line[-1], rtol=0, atol=1e-6 * lengths.sum())
    through = normalised(before + steps)
    leaving = np.where(gentle, through, ahead) * lengths
    arriving = np.where(np.roll(gentle, -1, axis=0), np.roll(through, -1, axis=0), ahead) * lengths
    share = np.linspace(0, 1, 16, endpoint=False)[:, None, None]
    bulge = share * (1 - share) * ((1 - share) * (leaving - steps) - share * (arriving - steps))
    return np.vstack([(line[:-1] + share * steps + bulge).transpose(1, 0, 2).reshape(-1, 3), line[-1]])
