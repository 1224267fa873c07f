"""Keeps an evenly spaced, level line clear of itself, since a road on a height field can have no bridges."""

from collections.abc import Iterator

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree

from funfair.base.arrays import Floats, Ints
from funfair.systems.centreline import travelled
from funfair.systems.road import clashes

SAME_ROAD = 6.0  # metres within which two passes are one road

_LONGEST_DETOUR = 1_500.0
_WORTH_IT = 50.0  # metres of road
_MOST_MENDS = 12
_CORNER = 45.0  # metres each way from a crossing that are replaced by two bends


def untangled(line: Floats, spacing: float) -> tuple[Floats, list[str]]:
    """As much of a route as can be one road, and what was done to it. Places in the notes are along the route."""
    line, notes = np.column_stack([line, np.arange(len(line)) * spacing]), []
    whole = len(line)
    line, detours = without_detours(line, spacing, SAME_ROAD)
    if detours:
        metres = (whole - len(line)) * spacing
        notes.append(f"Cut out short loops and wrong turns: {detours}, of {metres:,.0f} m in all.")
    for _ in range(_MOST_MENDS):
        clear, tried = _clear_rows(line, spacing), list(_mends(line, spacing))
        gains = [_clear_rows(mended, spacing) - clear for mended, _ in tried]
        if not tried or max(gains) * spacing < _WORTH_IT:
            break
        line, note = tried[int(np.argmax(gains))]
        notes.append(note)
    part = longest_clear(line, spacing, SAME_ROAD)
    for lost, row, where in ((part.start, part.start, "start"), (len(line) - part.stop, part.stop - 1, "end")):
        if lost * spacing >= _WORTH_IT:
            why = f"since the route runs over or across itself at {_place(line[row])}"
            notes.append(f"Left out {lost * spacing / 1000:.1f} km at the {where}, {why}.")
    return line[part, :-1], notes


def without_detours(line: Floats, spacing: float, clearance: float, share: float = 1 / 3) -> tuple[Floats, int]:
    """Cuts out loops and wrong turns that come back to where they left, up to a share of the line. Counts them."""
    earlier = clashes(line, spacing, clearance)
    longest, kept = min(_LONGEST_DETOUR / spacing, share * len(line)), np.ones(len(line), bool)
    # Each run of rows that retrace is judged whole, since the far end of a long way back looks like a short detour.
    for run in _runs(earlier, spacing):
        if (run - earlier[run]).max() <= longest:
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


def _mends(line: Floats, spacing: float) -> Iterator[tuple[Floats, str]]:
    """Ways past the two places where the longest clear part ends."""
    earlier, part = clashes(line, spacing, SAME_ROAD), longest_clear(line, spacing, SAME_ROAD)
    runs, reach = _runs(earlier, spacing), round(_CORNER / spacing)
    for run in (run for run in runs if part.stop in run or part.start - 1 in earlier[run]):
        row = run[np.argmax(run - earlier[run])]
        first, length = earlier[row], f"{(row - earlier[row]) * spacing / 1000:.1f} km"
        yield np.vstack([line[:first], line[row:]]), f"Cut out {length} that come back to {_place(line[first])}."
        row = run[len(run) // 2]
        first = earlier[row]
        if len(run) < reach and reach <= first < row - 3 * reach and row + reach < len(line):
            # Driven the other way round, a loop only touches itself, and bends keep the two passes apart.
            before, loop, after = line[: first - reach + 1], line[row - reach : first + reach : -1], line[row + reach :]
            bends = (_bend(a[-1], line[row], b[0], spacing) for a, b in ((before, loop), (loop, after)))
            turned = np.vstack([before, next(bends), loop, next(bends), after])
            yield turned, f"It crosses itself at {_place(line[first])}, so a loop of {length} is driven the other way."


def _bend(start: Floats, corner: Floats, end: Floats, spacing: float) -> Floats:
    """The rows between two, on a curve that cuts the corner."""
    share = np.linspace(0, 1, 65)[:, None]
    curve = start + share * (end - start)
    curve[:, :2] += share * (1 - share) * (2 * corner - start - end)[:2]
    along = travelled(curve[:, :2])
    stops = np.arange(spacing, along[-1] - spacing / 2, spacing)
    return np.column_stack([np.interp(stops, along, column) for column in curve.T])


def _runs(earlier: Ints, spacing: float) -> list[Ints]:
    later = np.flatnonzero(earlier >= 0)
    return np.split(later, np.flatnonzero(np.diff(later) > 60 / spacing) + 1) if len(later) else []


def _clear_rows(line: Floats, spacing: float) -> int:
    return len(line[longest_clear(line, spacing, SAME_ROAD)])


def _place(row: Floats) -> str:
    return f"km {row[-1] / 1000:.1f}"
