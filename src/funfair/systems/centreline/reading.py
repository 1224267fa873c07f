"""Reads a CSV file of points into metres east, north and up."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from funfair.base.arrays import Floats, Ints
from funfair.base.errors import UserError
from funfair.base.files import read_text
from funfair.systems.centreline.columns import Columns, choose_columns
from funfair.systems.centreline.names import metres_in
from funfair.systems.centreline.numerals import read_numbers
from funfair.systems.centreline.problems import TableError, shown
from funfair.systems.centreline.projection import looks_like_degrees, project
from funfair.systems.centreline.table import Table, find_table

SIZE_LIMIT = 200 * 2**20
_STEEPEST = 10  # a line this many times taller than it is wide has its heights in another unit
_STRAY = 10  # a point is a mistake if it lies this many times the size of the line away


@dataclass(frozen=True)
class Centreline:
    points: Floats  # rows of x, y and z; at least three, and no two neighbours equal
    notes: tuple[str, ...]  # how the file was understood, in sentences for its owner


def load_centreline(path: Path) -> Centreline:
    """Raises UserError, naming the file and line, for anything that cannot be read with confidence."""
    text = read_text(path, SIZE_LIMIT)
    try:
        return _parse(text)
    except TableError as error:
        raise UserError(f"{path}: {error}") from error


def _parse(text: str) -> Centreline:
    table = find_table(text)
    columns = choose_columns(table)
    notes = [columns.note()]
    values, lines = _read_values(table, columns)
    points, lines = _without_blanks(values, lines, table, notes)
    _refuse_strays(points, lines, table)
    points = _in_metres(points, lines, columns, notes)
    width, depth, height = np.ptp(points, axis=0)
    if height > _STEEPEST * max(width, depth):
        spans = f"the heights span {height:g}, but x and y only {max(width, depth):g}"
        raise TableError(f"{spans}. Name their units in the header, as in x_km or z_mm, or remove the heights.")
    if height > 4 * depth and width > 4 * depth and height > width / 4:
        notes.append("The line lies flat in x and z, so y was taken as its height.")
        points = points[:, [0, 2, 1]]
    points = points[np.r_[True, np.diff(points, axis=0).any(axis=1)]]
    if len(points) < 3 or np.ptp(points, axis=0).max() < 1e-100:
        raise TableError("a line needs at least three different points. Add some.")
    return Centreline(points, tuple(notes))


def _read_values(table: Table, columns: Columns) -> tuple[Floats, Ints]:
    places, width = list(columns.places.values()), len(columns.names)
    wanted, lines = list[str](), list[int]()
    for line, cells in table.rows():
        if len(cells) != width:
            cells = _fitted(cells, columns, table, line)
        wanted += [cells[place] for place in places]
        lines.append(line)
    return read_numbers(wanted, list(columns.places), lines, table.separator), np.array(lines)


def _fitted(cells: list[str], columns: Columns, table: Table, line: int) -> list[str]:
    width = len(columns.names)
    if "".join(cells[width:]).partition("#")[0].strip():
        fix = "If its commas are decimal, write points instead." if table.separator == "," else "Remove the extra ones."
        raise TableError(f"{shown(table.lines[line - 1])} has {len(cells)} values for {width} columns. {fix}", line)
    return cells + [""] * (width - len(cells))


def _without_blanks(values: Floats, lines: Ints, table: Table, notes: list[str]) -> tuple[Floats, Ints]:
    blanks = np.isnan(values[:, :2]).sum(axis=1)
    if (blanks == 1).any() or blanks.all():
        line = int(lines[np.argmax(blanks == 1)])
        raise TableError(f"{shown(table.lines[line - 1])} lacks a coordinate. Add it, or delete the line.", line)
    if blanks.any():
        notes.append(f"Skipped rows with no position: {np.count_nonzero(blanks):,}, from line {lines[blanks > 0][0]}.")
    values, lines = values[blanks == 0], lines[blanks == 0]
    points = np.zeros((len(values), 3))
    points[:, : values.shape[1]] = values
    if (unknown := np.isnan(points[:, 2])).all():
        notes.append("The column of heights is empty, so the line is level.")
        points[:, 2] = 0
    elif unknown.any():
        notes.append(f"Filled in missing heights from those beside them: {unknown.sum():,}.")
        points[unknown, 2] = np.interp(lines[unknown], lines[~unknown], points[~unknown, 2])
    return points, lines


def _refuse_strays(points: Floats, lines: Ints, table: Table) -> None:
    """A lost GPS fix or a dropped decimal point would otherwise become the whole shape."""
    if len(points) < 20:
        return
    distances = np.linalg.norm(points[:, :2] - np.median(points[:, :2], axis=0), axis=1)
    # Counted once each, so that a long wait in one place does not make the rest look far away.
    different = np.unique(distances)
    far = distances > _STRAY * different[int(0.95 * (len(different) - 1))]
    alone = far & ~np.roll(far, 1) & ~np.roll(far, -1)
    if len(different) >= 10 and (alone | (far & ~points[:, :2].any(axis=1))).any():
        line = int(lines[np.argmax(far)])
        problem = f"{shown(table.lines[line - 1])} lies far from all the other points. Correct it, or delete the line."
        raise TableError(problem, line)


def _in_metres(points: Floats, lines: Ints, columns: Columns, notes: list[str]) -> Floats:
    stated = {role: metres_in(columns.names[place]) for role, place in columns.places.items()}
    ground = stated.get("x") or stated.get("y")
    units = np.array([stated.get(role) or ground or 1.0 for role in "xyz"])
    if (units != 1).any():
        notes.append("Converted the units named in the header to metres.")
    if "lon" in columns.places:
        notes.append("Projected latitude and longitude to metres.")
        return project(points * units, lines)
    if not ground and looks_like_degrees(points):
        doubt = f"{points[0, 0]:g} and {points[0, 1]:g} look like degrees"
        if not columns.named or np.ptp(points[:, 2]) > _STEEPEST * np.ptp(points[:, :2], axis=0).max():
            raise TableError(f"{doubt}. Name the columns lat and lon if so, or x_m and y_m if not.", int(lines[0]))
        notes.append(f"{doubt}. If they are, name the columns lon and lat to get the true shape and size.")
    return points * units
