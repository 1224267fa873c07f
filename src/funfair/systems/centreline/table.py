"""Finds the table in a CSV file's text: its separator, its header and its rows."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from funfair.systems.centreline.names import names_a_place
from funfair.systems.centreline.numerals import is_number
from funfair.systems.centreline.problems import TableError, shown

if TYPE_CHECKING:
    from _csv import Reader

MOST_LINES = 2_000_000
LONGEST_LINE = 20_000
SAMPLE = 200  # lines that are enough to tell how a file is laid out

_SEPARATORS = "\t;|, "  # ties go to the first, since the last two also turn up inside numbers
# A spreadsheet's #N/A or #REF! is a missing number, not a comment.
_COMMENT = re.compile(r'\s*(?:"?#(?!N/A|NV\b|[A-ZÜ/0]+[!?]|#+[,;\t])|//|%|```)')


@dataclass(frozen=True)
class Table:
    lines: list[str]
    separator: str
    names: list[str]  # empty if there is no header
    header_line: int
    first_line: int  # lines count from one

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """The number and the cells of each line that holds data."""
        body = islice(self.lines, self.first_line - 1, None)
        reader = _reader(("" if _is_comment(line) else line for line in body), self.separator)
        header = self.lines[self.header_line - 1] if self.names else None
        number = self.first_line
        try:
            for cells in reader:
                # Files that were joined end to end repeat their header.
                if "".join(cells).strip() and self.lines[number - 1] != header:
                    yield number, cells
                number = self.first_line + reader.line_num
        except csv.Error as error:
            problem = f"the quotes in {shown(self.lines[number - 1])} do not pair up. Close or remove them."
            raise TableError(problem, number) from error


def find_table(text: str) -> Table:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a").split("\n", MOST_LINES + 1)
    if any(lines[MOST_LINES:]):
        raise TableError(f"it has more than the limit of {MOST_LINES:,} lines. Keep one lap, or every tenth row.")
    if len(longest := max(lines, key=len)) > LONGEST_LINE:
        problem = f"it is longer than the limit of {LONGEST_LINE:,} characters. Write one point on each line."
        raise TableError(problem, lines.index(longest) + 1)
    content = ((number, line) for number, line in enumerate(lines, 1) if line.strip() and not _is_comment(line))
    sample = dict(islice(content, SAMPLE))
    separator = max(_SEPARATORS, key=lambda separator: _fit(sample.values(), separator))
    numeric = [number for number, line in sample.items() if _is_data(_cells(line, separator))]
    if not numeric:
        raise TableError("it has no rows of numbers. Write one point on each line, as x,y or x,y,z.")

    # A title may hold numbers too, so a header that names the coordinates is looked for first.
    named = next((number for number in sample if names_a_place(_names(lines[number - 1], separator))), 0)
    first = next((number for number in numeric if number > named), numeric[0])
    width = len(_cells(lines[first - 1], separator))
    above = [number for number in range(max(first - SAMPLE, 1), first) if lines[number - 1].strip(" \t,;")]
    for number in sorted(above, key=lambda number: (number not in sample, -number)):
        for spelling in (separator, *_SEPARATORS):
            names = _names(lines[number - 1], spelling)
            if names_a_place(names) and (len(names) == width or (spelling == separator and number in sample)):
                below = [later for later in sample if number < later < first]
                return _under_header(lines, separator, names, number, below, first)

    # A row with a slip in it is still a row, and must not pass for a title.
    while above and above[-1] in sample and _has_a_slip(_cells(lines[above[-1] - 1], separator), width):
        first = above.pop()
    if above and above[-1] in sample and len(names := _names(lines[above[-1] - 1], separator)) == width:
        return Table(lines, separator, names if all(names[1:]) else [], above[-1], first)
    return Table(lines, separator, [], 0, first)


def _under_header(
    lines: list[str], separator: str, names: list[str], number: int, below: list[int], first: int
) -> Table:
    for later in below:
        cells = _cells(lines[later - 1], separator)
        if any(map(is_number, cells)):
            return Table(lines, separator, names, number, later)
        if len(cells) == len(names):  # a row of units
            names = [f"{name} ({unit})" if unit.strip("-= ") else name for name, unit in zip(names, cells, strict=True)]
    return Table(lines, separator, names, number, first)


def _fit(lines: Iterable[str], separator: str) -> float:
    """Grows with the number of lines that a separator splits into numbers, and with how little else it leaves."""
    rows = [[cell for cell in _cells(line, separator) if cell.strip()] for line in lines if separator in f"{line} "]
    return sum(1 + sum(map(is_number, cells)) / len(cells) for cells in rows if _is_data(cells))


def _is_data(cells: list[str]) -> bool:
    return sum(map(is_number, cells)) >= 2


def _has_a_slip(cells: list[str], width: int) -> bool:
    return bool(cells) and (is_number(cells[0]) or (len(cells) == width and any(map(is_number, cells))))


def _is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def _names(line: str, separator: str) -> list[str]:
    line = re.sub(r'^\s*("?)(?:#+|//|%) *', r"\1", line.lstrip("\ufeff"))
    if separator == " ":
        line = re.sub(r"(?<=\w) (?=[(\[])", "", line)  # the unit in "x (m)" is not a column
    return [cell.strip() for cell in _cells(line, separator)]


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(_reader([line], separator), [])
    except csv.Error:
        return line.replace('"', "").split(separator)


def _reader(lines: Iterable[str], separator: str) -> "Reader":
    if separator == " ":
        lines = (" ".join(line.partition(" #")[0].split()) for line in lines)
    else:
        lines = (line.replace(f'" {separator}', f'"{separator}').rstrip(" ") for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
