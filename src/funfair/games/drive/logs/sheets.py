"""Drives as CSV files. Each row says whose drive it is, so files can be joined, sorted and saved again."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
import numpy as np

from funfair.base.errors import UserError
from funfair.base.files import read_text
from funfair.base.text import printable
from funfair.games.drive.logs.dates import iso_time
from funfair.games.drive.logs.drive_log import GUEST, LARGEST, DriveLog, Facts, checked_log
from funfair.systems.centreline.numerals import read_numbers
from funfair.systems.centreline.problems import TableError
from funfair.systems.centreline.table import Table, find_table
from funfair.systems.measures import SAMPLE, Measures

SIZE_LIMIT = 200 * 2**20

_UNITS = {"_s": ["time"], "_m": ["x", "y", "distance", "lane_position", "lane_margin", "gap"]}
_UNITS["_mps"] = ["speed", "limit", "lead_speed"]
_FIELDS = {
    field + next((unit for unit, fields in _UNITS.items() if field in fields), ""): field
    for field in SAMPLE.names or ()
}
_FACTS = Facts.__struct_fields__
_FORMULA = ("=", "+", "-", "@")


def trace_csv(log: DriveLog) -> bytes:
    """50 rows a second. With no car ahead, `gap_m` and `lead_speed_mps` are empty."""
    trace, columns = log.trace, []
    for field in _FIELDS.values():
        places = 2 if field == "time" else 4 * (trace[field].dtype.kind == "f")
        blank = (trace["gap"] < 0) & (field in ("gap", "lead_speed"))
        values = zip((np.round(trace[field].astype(float), places) + 0.0).tolist(), blank.tolist(), strict=True)
        columns.append(["" if none else f"{value:.{places}f}" for value, none in values])
    facts = _fact_cells(log)
    return _encoded([*_FIELDS, *_FACTS], ([*cells, *facts] for cells in zip(*columns, strict=True)))


def measures_csv(logs: Sequence[DriveLog]) -> bytes:
    """A row for each drive, in metres and seconds."""
    rows = ([*_fact_cells(log), *("" if value is None else round(value, 4) for value in log.measures)] for log in logs)
    return _encoded([*_FACTS, *Measures._fields], rows)


def load_csv(path: Path) -> list[DriveLog]:
    """The drives in an exported file. One that lists measures holds none."""
    text = read_text(path, SIZE_LIMIT)
    start = text[:20_000].lower()
    if "least_time_to_collision" in start:
        return []
    try:
        if not re.search("lane.position|time.s", start):
            raise UserError("it has no header with time_s and lane_position_m, so it is not an exported drive.")
        if "\n" not in text.strip().replace("\r", "\n"):
            raise UserError("it has a header and no rows. Export the drive again.")
        return _drives_in(find_table(text))
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def _drives_in(table: Table) -> list[DriveLog]:
    names = ["_".join(re.findall("[a-z0-9]+", name.lower())) for name in table.names]
    for name in (*_FIELDS, *_FACTS):
        if names.count(name) != 1:
            problem = "is there twice" if name in names else "is missing"
            raise TableError(f"the column {name} {problem}. Export the drive again.", table.header_line or 1)
    numbers, facts = [names.index(name) for name in _FIELDS], [names.index(name) for name in _FACTS]
    blanks = [{"gap": "-1", "lead_speed": "0"}.get(field, "") for field in _FIELDS.values()]
    cells, lines, drives = list[str](), list[int](), dict[str, tuple[list[str], list[int]]]()
    who, which = facts[:2]
    for line, row in table.rows():
        if "".join(row[len(names) :]).strip():
            raise TableError(f"it has {len(row)} values for {len(names)} columns. Export the drive again.", line)
        row += [""] * (len(names) - len(row))
        if not row[which].strip():  # a note, or a row of totals
            continue
        texts, rows = drives.setdefault(row[which].strip(), ([row[place] for place in facts], []))
        if not _is_a_name(texts[0]) and _is_a_name(row[who]):  # it may have been typed into one row alone
            texts[0] = row[who]
        rows.append(len(lines))
        cells += [row[place].strip() or blank for place, blank in zip(numbers, blanks, strict=True)]
        lines.append(line)
    if not lines:
        raise TableError("it has no rows with a drive. Export it again.")
    values = read_numbers(cells, list(_FIELDS), lines, table.separator)
    if (wrong := ~(np.abs(values) <= LARGEST)).any():
        line, column = np.argwhere(wrong)[0]
        raise TableError(f"{list(_FIELDS)[column]} is empty or far too large. Export the drive again.", lines[line])
    logs = []
    for texts, rows in drives.values():
        trace = np.zeros(len(rows), SAMPLE)
        for field, column in zip(_FIELDS.values(), values[rows].T, strict=True):
            trace[field] = column
        stated = dict(zip(_FACTS, map(_unguarded, texts), strict=True))
        stated["student"] = "" if stated["student"] == GUEST else stated["student"]
        stated["recorded"] = iso_time(stated["recorded"])
        stated |= {name: stated[name].lower() for name in ("mode", "units", "ending", "traffic")}
        stated |= {name: re.sub(r"^(\d+)[.,]0*$", r"\1", stated[name]) for name in ("student", "delay_ms")}
        logs.append(checked_log(stated, np.sort(trace, order="time")))
    return logs


def _is_a_name(student: str) -> bool:
    return not re.fullmatch(rf"\s*({GUEST}|(Student )?[\d.,]*)\s*", student)


def _fact_cells(log: DriveLog) -> list[str]:
    """An apostrophe keeps a spreadsheet from running text as a formula, whatever separator it splits at."""
    texts = (printable(str(value)).replace(";", ",") for value in msgspec.structs.astuple(log.facts))
    return ["'" + text if text.startswith(_FORMULA) else text for text in texts]


def _unguarded(cell: str) -> str:
    text = printable(cell)
    return text[1:] if text.startswith("'") and text[1:].startswith(_FORMULA) else text


def _encoded(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles names
