"""Makes a line of any size and roughness into the control points of a tube that races well."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from funfair.base.arrays import Floats
from funfair.games.racer.track import SPACING
from funfair.geometry.spline import closed_spline
from funfair.systems import centreline
from funfair.systems.tube import Tube, build_tube

RADIUS = 10.0
SENSIBLE_LAP = (2_000.0, 30_000.0)  # a line within this range keeps its size
USUAL_LAP = 6_000.0  # and any other starts from this
LONGEST_LAP = 80_000.0
TIGHTEST_BEND = 45.0
CLEARANCE = 36.0  # between the centres of two passes; enough for both to be splits

_BEND_AIM = 54.0  # lifting and fitting a spline both tighten bends a little
_CLEARANCE_AIM = 42.0
_STEEPEST_LIFT = 0.5
_GROWTH = 1.4

# These are in extents: the diagonal of the box round the line.
_DETAIL = 1 / 1500
_ROUGH = 1 / 40  # the detail that is given up as a last resort
_FAITHFUL_STRAYING, _ROUGH_STRAYING = 0.015, 0.04  # for nine tenths of the line; a cusp may lose four times as much
_OUTLINE = 1 / 100  # coarse enough that jitter adds no length
_SCRIBBLE = 60  # a length


class TangledError(Exception):
    """No track within the limits follows the line."""


@dataclass(frozen=True)
class Shape:
    points: Floats
    tube: Tube
    notes: tuple[str, ...]


class _Attempt(NamedTuple):
    size: float
    line: Floats
    most_straying: float


def shape_track(points: Floats) -> Shape:
    # Until a size is chosen, the line is centred and one unit across.
    extent = centreline.extent_of(points)
    line, notes = _one_lap((points - (points.min(axis=0) + points.max(axis=0)) / 2) / extent)
    for size, attempt, most_straying in _attempts(line, extent):
        if shape := _shape_at(attempt * size, line * size, most_straying * size):
            scaled = "Kept its real size" if size == extent else f"Scaled it by {size / extent:.4g}"
            notes += [*shape.notes, f"{scaled}: a lap is {shape.tube.length:,.0f} m."]
            return Shape(shape.points, shape.tube, tuple(notes))
    raise TangledError


def _attempts(line: Floats, real_size: float) -> list[_Attempt]:
    """The ways to make a track of a line, best first."""
    rough = centreline.steady(line, _ROUGH)
    faithful = [_Attempt(size, line, _FAITHFUL_STRAYING) for size in _sizes(line, real_size)]
    sketchy = [_Attempt(size, rough, _ROUGH_STRAYING) for size in _sizes(rough, real_size)]
    # Detail that is mostly jitter is not worth enlarging for.
    is_jittery = centreline.length_of(line) > 1.3 * centreline.length_of(rough)
    return faithful[:1] + sketchy + faithful[1:] if is_jittery else faithful + sketchy


def _sizes(line: Floats, real_size: float) -> Iterator[float]:
    outline = centreline.length_of(centreline.steady(line, _OUTLINE))
    if not 1 < outline < _SCRIBBLE:
        return
    size = real_size if 0.99 * SENSIBLE_LAP[0] <= outline * real_size <= SENSIBLE_LAP[1] else USUAL_LAP / outline
    while size * outline <= LONGEST_LAP:
        yield size
        size *= _GROWTH


def _one_lap(points: Floats) -> tuple[Floats, list[str]]:
    is_open = centreline.is_open(points)
    is_closed = np.array_equal(points[0], points[-1])
    line = centreline.steady(points if is_open or is_closed else np.vstack([points, points[0]]), _DETAIL)
    lap = line[centreline.first_lap(line)]
    if len(line) > 1.05 * len(lap):
        return lap, [f"The line goes round {len(line) / len(lap):.1f} times, so one lap of it was kept."]
    if len(lap) == len(line) and is_open:
        return lap, ["The line was open, so its end was joined to its start."]
    return lap, []


def _shape_at(line: Floats, true_line: Floats, most_straying: float) -> Shape | None:
    """None if the line is too small at this size to hold its bends and crossings."""
    rounded = centreline.round_bends(line, _BEND_AIM)
    given = centreline.resample(true_line, SPACING * 2)
    fine = centreline.resample(rounded, SPACING * 2)
    moved = np.r_[centreline.straying(given, fine), centreline.straying(fine, given)]
    if max(np.quantile(moved, 0.9), moved.max() / 4) > most_straying:
        return None
    if centreline.bend_radii(rounded).min() < TIGHTEST_BEND:
        return None
    lifted, crossings = centreline.lift_crossings(rounded, _CLEARANCE_AIM)
    step = centreline.length_of(rounded) / len(rounded)
    if np.abs(np.diff(lifted[:, 2] - rounded[:, 2])).max() > _STEEPEST_LIFT * step:
        return None
    notes = []
    if moved.max() > SPACING * 2:
        notes.append(f"Smoothed tight bends and jitter, moving the line by at most {moved.max():.0f} m.")
    if crossings:
        notes.append(f"Changed heights to part the track where it crosses or nears itself: {crossings} in all.")
    for tolerance in (0.8, 0.3, 0.1):
        points = np.round(lifted[centreline.control_points(lifted, tolerance)], 1) + 0.0  # no minus zeros
        loop = closed_spline(points, SPACING)
        if len(centreline.near_passes(loop.centre[::3], CLEARANCE)):
            return None
        if centreline.bend_radii(loop.centre).min() >= TIGHTEST_BEND:
            return Shape(points, build_tube(loop, RADIUS), tuple(notes))
    return None
