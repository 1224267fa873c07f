"""From a rough line of points to those of a road that `lay_road` accepts."""

import logging
import math

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d, median_filter
from scipy.spatial import KDTree

from funfair.base.arrays import Floats
from funfair.geometry.easing import smoothstep
from funfair.systems.centreline import Centreline, bend_radii, blurred, round_open_bends, steady, travelled
from funfair.systems.road import CLEARANCE, RoadError, clashes
from funfair.systems.route.untangling import longest_clear, spread, untangled, without_detours

LONGEST = 100_000.0
HAIRPIN = 15.0  # the radius that tighter bends are opened to
GRADE = 0.12

_STEP = 3.0
_STRIDE = 10.0  # metres that a receiver must move to count as having moved
_FLATTENING = np.array([1, 1, 1e4])  # so that noisy heights add nothing to a line's length
_APART = CLEARANCE + 1.5
_AROUND = 80  # rows each side of a knot that may move to undo it
_LEEWAY = 4.0  # metres that smoothing may shift the road

log = logging.getLogger(__name__)


def fit_road(points: Floats, shortest: float = 200.0) -> Centreline:
    """Logs each long step as it starts. Raises RoadError if less than `shortest` metres can be kept."""
    points = _moving(points)
    length = _checked_length(points, shortest, "the route is")
    if length < 2 * LONGEST:  # jitter may be half of it
        log.info("Smoothing the route.")
        rough = steady(points / _FLATTENING, _STEP) * _FLATTENING
        length = float(travelled(blurred(rough[:, :2], 3))[-1])
    if length > LONGEST:
        raise RoadError(f"the route is {length / 1000:,.0f} km long. Trim it to the limit of {LONGEST / 1000:.0f} km.")
    rough, notes = untangled(rough, _STEP)
    _checked_length(rough, shortest, "the longest part that does not cross or retrace itself is")
    line = _straightened(rough * [1, 1, 0])

    log.info("Opening hairpins.")
    line, knots = _mended(_opened(line))
    opened = len(line)
    line = line[longest_clear(line, _STEP, _APART)]
    _checked_length(line, shortest, "the longest part that keeps clear of itself is")
    heights = rough[KDTree(rough[:, :2]).query(line[:, :2])[1], 2]
    line[:, 2] = _graded(heights)

    if knots:
        notes.append(f"Cut out bends too knotted to open: {knots}.")
    if (lost := (opened - len(line)) * _STEP) >= 50:
        notes.append(f"Left out {lost / 1000:.1f} km, to keep the road {CLEARANCE:.0f} m from the rest of itself.")
    if (shift := np.abs(line[:, 2] - heights).max()) >= 1:
        notes.append(f"Smoothed the heights by up to {shift:.0f} m, and kept grades to about {GRADE:.0%}.")
    return Centreline(_few(line), tuple(notes))


def _checked_length(line: Floats, shortest: float, what: str) -> float:
    if (length := float(travelled(line[:, :2])[-1])) < shortest:
        raise RoadError(f"{what} {length:.0f} m long. A road needs at least {shortest:.0f} m.")
    return length


def _moving(points: Floats) -> Floats:
    """Drops the wandering of a receiver at rest."""
    places, kept = points[:, :2].tolist(), [0]
    for row, place in enumerate(places):
        if math.dist(place, places[kept[-1]]) >= _STRIDE:
            kept.append(row)
    return points[kept]


def _straightened(line: Floats) -> Floats:
    """Smooths each part as widely as it can bear, so that straights lose their wobble and bends keep their shape."""
    base = best = blurred(line, 6 / _STEP)
    for metres in (12, 22, 40):
        reach = metres / _STEP
        wider = blurred(base, reach)
        moved = maximum_filter1d(np.linalg.norm(wider - blurred(wider, reach), axis=1), int(2 * reach))
        share = gaussian_filter1d(smoothstep(_LEEWAY, _LEEWAY / 2, moved), reach)[:, None]
        best = best + share * (wider - best)
    return best


def _opened(line: Floats) -> Floats:
    return round_open_bends(spread(line, _STEP, CLEARANCE + 8), HAIRPIN)


def _mended(line: Floats) -> tuple[Floats, int]:
    """Opening one hairpin may push it into the next. Each such knot is eased again, and in the end cut out."""
    cuts = 0
    for attempt in range(6):
        earlier = clashes(line, _STEP, _APART)
        knotted = np.zeros(len(line), bool)
        for row in np.flatnonzero((earlier >= 0) & (np.arange(len(line)) - earlier < 5 * _AROUND)).tolist():
            knotted[max(earlier[row] - _AROUND, 0) : row + _AROUND] = True
        edges = np.flatnonzero(np.diff(np.r_[False, knotted, False]))
        parts = np.split(line, edges)
        for index in range(1, len(parts), 2):
            if attempt >= 3:
                parts[index], count = without_detours(parts[index], _STEP, _APART, share=1.0)
                cuts += count
            if len(parts[index]) > 8:
                parts[index] = _opened(parts[index])
        line = np.vstack(parts)
    return line, cuts


def _graded(heights: Floats) -> Floats:
    middling = median_filter(heights, 41)
    noise = np.median(np.abs(heights - middling))
    heights = gaussian_filter1d(middling, min(35 + 25 * noise, 160) / _STEP)
    # Halfway between the highest road that stays under the heights and the lowest that stays over them.
    ramp = GRADE * _STEP * np.arange(len(heights))

    def under(values: Floats) -> Floats:
        ahead = np.minimum.accumulate((values + ramp)[::-1])[::-1] - ramp
        return np.minimum(np.minimum.accumulate(values - ramp) + ramp, ahead)

    return blurred((under(heights) - under(-heights)) / 2, 20 / _STEP)


def _few(line: Floats) -> Floats:
    """Points close together in bends, and far apart on straights."""
    radii = bend_radii(line * [1, 1, 0])
    radii[:2], radii[-2:] = radii[2], radii[-3]  # the ends are not joined
    wanted = gaussian_filter1d(maximum_filter1d(1 / np.clip(radii / 3, 2 * _STEP, 36), 21), 6)
    count = np.cumsum(wanted * _STEP)
    rows = np.interp(np.linspace(count[0], count[-1], math.ceil(count[-1]) + 1), count, np.arange(len(line)))
    return line[np.unique(np.rint(rows).astype(int))]
