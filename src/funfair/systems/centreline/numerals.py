"""Numbers as people write them: with a decimal point or comma, and perhaps with their thousands grouped."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from funfair.base.arrays import Floats
from funfair.systems.centreline.problems import TableError, shown

LARGEST = 1e100  # its square is still a float

_PLAIN = re.compile(r"[-+]?(?:\d{1,400}(?:[.,]\d{1,400})?|\d{1,400}\.|[.,]\d{1,400})(?:[eE][-+]?\d{1,4})?")
_GROUPED = re.compile(r"([-+]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3}){0,9})(?:(?!\2)[.,](\d{1,400}))?")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_TYPOGRAPHY = str.maketrans("\u2212\u2013", "--")


def is_number(cell: str) -> bool:
    text = _bare(cell)
    return bool(_PLAIN.fullmatch(text) or _GROUPED.fullmatch(text))


def read_numbers(cells: Sequence[str], names: Sequence[str], lines: Sequence[int], separator: str) -> Floats:
    """Rows of numbers from their cells, given row after row. An empty cell gives NaN."""
    if separator != ";":  # where semicolons separate, a point may group thousands
        with suppress(ValueError):
            values = np.array(cells, float)
            if (np.abs(values) < LARGEST).all():
                return values.reshape(-1, len(names))

    values = np.full(len(cells), np.nan)
    doubtful: dict[str, list[int]] = {".": [], ",": []}
    decimal_marks, has_small_whole = set[str](), False
    for index, cell in enumerate(cells):
        if not (text := _bare(cell)):
            continue
        if _PLAIN.fullmatch(text):
            value = float(text.replace(",", "."))
            if either := _EITHER.fullmatch(text):
                doubtful[either[1]].append(index)
            elif "," in text or "." in text:
                decimal_marks.add("," if "," in text else ".")
            else:
                has_small_whole |= 0 < abs(value) < 1000
        elif grouped := _GROUPED.fullmatch(text):
            value = float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
            decimal_marks.update({".": ",", ",": "."}.get(grouped[2], ""))
        else:
            value = np.inf
        if abs(value) >= LARGEST:
            row, column = divmod(index, len(names))
            fix = "Write a plain number such as -12.5, or start the line with # to skip it."
            raise TableError(f"{shown(cell)} is not a usable number for {names[column]}. {fix}", lines[row])
        values[index] = value

    # 1,234 means what the rest of the file says that a comma means.
    for mark, other in (".,", ",."):
        if not doubtful[mark] or mark in decimal_marks:
            continue
        if other in decimal_marks:
            values[doubtful[mark]] = np.round(values[doubtful[mark]] * 1000)
        elif doubtful[other] or (has_small_whole and (mark == "," or separator == ";")):
            index = doubtful[mark][0]
            readings = f"{values[index] * 1000:.0f} or {values[index]:g}"
            fix = "Save the file without thousands separators, or with four decimal places."
            raise TableError(f"{shown(cells[index])} could mean {readings}. {fix}", lines[index // len(names)])
    return values.reshape(-1, len(names))


def _bare(cell: str) -> str:
    text = cell.partition(" #")[0].strip().strip("'")
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).removesuffix("°")
