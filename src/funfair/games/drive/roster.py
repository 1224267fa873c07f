"""Reads a list of students' numbers and names, typed by hand or saved by a spreadsheet."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from funfair.base.errors import UserError
from funfair.base.files import read_text
from funfair.base.text import printable

NUMBERS = range(1, 100)

_SIZE_LIMIT = 2**20
_MOST_COLUMNS = 500
_SEPARATORS = "\t;|,"  # ties go to the first, since a comma also turns up inside names
_NUMBER = r"(\d{1,18})(?:[.,]0+|[.):])?"
_NUMBER_HEADING = re.compile(r"(student )?(number|num|n[or°º]\.?|#)", re.IGNORECASE)
_NAME_HEADING = re.compile(
    r"((student|pupil)('?s)?|full|first|last|given|family)?[ _-]?(sur|fore|vor|nach)?(name)?|(pr[eé])?nom(bre|e)?",
    re.IGNORECASE,
)
_EXAMPLE = "as in: 7, Ada"
_ADD_A_HEADER = "Add a header that calls the right columns Number and Name."

Row = tuple[int, list[str]]  # a line's number, and its cells


@dataclass(frozen=True)
class Roster:
    names: dict[int, str]  # empty for a number that has no name
    text: str = "Number,Name\r\n"
    separator: str = ","
    number_column: int = 0
    name_column: int = 1

    def text_with(self, number: int, name: str) -> str:
        """The file with one more student, and all that a teacher put in it left as it was."""
        cells, line = [""] * (max(self.number_column, self.name_column) + 1), io.StringIO()
        cells[self.number_column], cells[self.name_column] = str(number), name
        csv.writer(line, delimiter=self.separator).writerow(cells)
        return self.text.rstrip("\r\n") + "\r\n" + line.getvalue()


def load_roster(path: Path) -> Roster:
    text = read_text(path, _SIZE_LIMIT)
    try:
        return _parse(text)
    except (UserError, csv.Error) as error:
        raise UserError(f"{path}: {error}") from error


def _parse(text: str) -> Roster:
    unquoted = re.sub(r'"[^"]*"', "", text).splitlines()
    counts = {mark: sum(mark in line for line in unquoted) for mark in _SEPARATORS}
    separator = max(counts, key=counts.__getitem__) if any(counts.values()) else ","
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows = [(reader.line_num, _tidied(cells)) for cells in reader if "".join(cells).strip()]
    header, rows = _below_header(rows)
    if not rows:
        if header:
            return Roster({})
        raise UserError(f"write a student's number and name on each line, {_EXAMPLE}")
    rows = rows[: len(NUMBERS) + 1]  # one more than a class is enough to show a fault
    if (width := max(len(header), *(len(cells) for _, cells in rows))) > _MOST_COLUMNS:
        raise UserError(f"it has {width:,} columns, and the limit is {_MOST_COLUMNS}. Copy out the numbers and names.")
    header, rows = header + [""] * (width - len(header)), [(line, (row + [""] * width)[:width]) for line, row in rows]
    numbered = _number_column(header, rows)
    named, names = _name_columns(header, rows, numbered), dict[int, str]()
    for line, cells in rows:
        if (number := _number(cells[numbered])) is None:
            raise UserError(f"line {line}: it lacks the student's number, {_EXAMPLE}")
        if number not in NUMBERS:
            raise UserError(f"line {line}: {number} is not one of the game's numbers, which run from 1 to 99.")
        if number in names:
            raise UserError(f"line {line}: the number {number} is used twice. Give each student their own.")
        name = printable(re.sub(r"[,;|]", " ", " ".join(cells[column] for column in named)))[:50]
        taken = name and name.casefold() in map(str.casefold, names.values())
        names[number] = f"{name} ({number})" if taken else name
    return Roster(names, text, separator, numbered, named[0])


def _tidied(cells: list[str]) -> list[str]:
    """A line with no separator may still be `7 Ada`."""
    cells = [cell.strip() for cell in cells]
    found = re.fullmatch(rf"{_NUMBER}\s+(.*)", cells[0]) if len(cells) == 1 else None
    return list(found.groups()) if found else cells


def _below_header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The header, if it names a column of names, and the rows of students. Whatever is above them is a title."""
    for index, (_, cells) in enumerate(rows[:10]):
        if len(cells) > 1 and not any(map(_number, cells)) and any(map(_heads_names, cells)):
            return cells, rows[index + 1 :]
    first = next((index for index, (_, cells) in enumerate(rows) if any(map(_number, cells))), len(rows))
    return [], rows[first:]


def _number_column(header: list[str], rows: list[Row]) -> int:
    """It goes by the header, and then by which column has the most numbers that could be a class's."""

    def fit(column: int) -> tuple[bool, int, int]:
        numbers = [number for _, cells in rows if (number := _number(cells[column])) is not None]
        return bool(_NUMBER_HEADING.fullmatch(header[column])), len({*numbers} & {*NUMBERS}), len(numbers)

    best, *others = sorted(range(len(header)), key=fit, reverse=True)
    if others and fit(others[0])[0] == fit(best)[0] and fit(others[0])[1] >= max(fit(best)[1], 1):
        raise UserError(f"columns {best + 1} and {others[0] + 1} could each be the students' numbers. {_ADD_A_HEADER}")
    return best


def _name_columns(header: list[str], rows: list[Row], numbered: int) -> list[int]:
    others = [column for column in range(len(header)) if column != numbered]
    if headed := [column for column in others if _heads_names(header[column])]:
        return headed
    worded = [column for column in others if any(cells[column] and not _number(cells[column]) for _, cells in rows)]
    if len(worded) > 1:
        raise UserError(f"columns {worded[0] + 1} and {worded[1] + 1} could each be the names. {_ADD_A_HEADER}")
    if not others:
        raise UserError(f"it has numbers and no names. Write both on each line, {_EXAMPLE}")
    return worded or others[:1]


def _number(cell: str) -> int | None:
    return int(found[1]) if (found := re.fullmatch(_NUMBER, cell)) else None


def _heads_names(cell: str) -> bool:
    return bool(cell and _NAME_HEADING.fullmatch(cell))
