"""Chooses the columns that hold the coordinates: by name or, where the names say nothing, by position."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from funfair.systems.centreline.names import named_columns, names_a_place, role_of
from funfair.systems.centreline.numerals import is_number, read_numbers
from funfair.systems.centreline.problems import TableError, shown
from funfair.systems.centreline.table import Table

_ENOUGH_ROWS = 5_000
_ADD_A_HEADER = "Name the columns in a header line, such as x,y,z or time,lat,lon or x,y,width."

Rows = list[tuple[int, list[str]]]


@dataclass(frozen=True)
class Columns:
    places: dict[str, int]  # x and y or lon and lat, then perhaps z
    names: list[str]  # for every column of the table
    named: bool

    def note(self) -> str:
        used = ", ".join(f"{self.names[place]} as {role}" for role, place in self.places.items())
        unused = [name for place, name in enumerate(self.names) if name and place not in self.places.values()]
        ignored = f" Ignored {', '.join(unused[:8])}{' and more' if unused[8:] else ''}." if unused else ""
        return f"Read {used}.{ignored}"


def choose_columns(table: Table) -> Columns:
    rows = list(islice(table.rows(), _ENOUGH_ROWS))
    if len(rows) < 2:
        raise TableError("it has fewer than two points. Write one on each line, as x,y or x,y,z.")
    if not names_a_place(table.names):
        return _by_position(table, rows)
    names = table.names
    # R writes row numbers, and no name above them.
    if all(len(cells) == len(names) + 1 and cells[-1].strip() for _, cells in rows) and _counts(rows, 0):
        names = ["", *names]
    return Columns(named_columns(names, table.header_line), [name and shown(name) for name in names], named=True)


def _by_position(table: Table, rows: Rows) -> Columns:
    line = rows[0][0]
    width = int(np.median([len(cells) for _, cells in rows]) + 0.5)
    places = [place for place in range(width) if 2 * sum(map(is_number, _column(rows[:50], place))) > len(rows[:50])]
    if len(places) > 2 and _counts(rows, places[0]):
        places = places[1:]
    if table.names and (len(places) != 2 or any(map(role_of, table.names))):
        found = ", ".join(map(shown, table.names[:8]))
        problem = f"the columns are {found}, but two must be named x and y, or lat and lon. Rename them."
        raise TableError(problem, table.header_line)
    row = shown(table.lines[line - 1])
    if not 2 <= len(places) <= 3:
        raise TableError(f"nothing says which of the numbers in {row} are x, y and z. {_ADD_A_HEADER}", line)
    if len(places) == 3 and len(rows) > 5 and _only_rises(rows, places[0], table.separator):
        raise TableError(f"the first number in {row} only ever rises, so may be a time or x. {_ADD_A_HEADER}", line)
    names = [f"column {place + 1}" if any(_column(rows, place)) else "" for place in range(width)]
    return Columns(dict(zip("xyz", places, strict=False)), names, named=False)


def _column(rows: Rows, place: int) -> list[str]:
    return [cells[place].strip() if place < len(cells) else "" for _, cells in rows]


def _counts(rows: Rows, place: int) -> bool:
    cells = _column(rows, place)
    return any(cells == [str(first + row) for row in range(len(cells))] for first in (0, 1))


def _only_rises(rows: Rows, place: int, separator: str) -> bool:
    values = read_numbers(_column(rows, place), [f"column {place + 1}"], [line for line, _ in rows], separator)
    return bool((np.diff(values[:, 0]) > 0).all())
