"""Reads back a time that a spreadsheet may have spelt in its own way."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import product

from funfair.base.errors import UserError

_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%d %b %Y", "%d-%b-%Y")
_TIMES = ("T%H:%M:%S", " %H:%M:%S", " %H:%M", " %I:%M:%S %p", " %I:%M %p")
_DAY_ZERO = datetime(1899, 12, 30)  # from which spreadsheets count


def iso_time(cell: str) -> str:
    """As 2027-03-14T09:26:53, which sorts in order of time."""
    readings = set[datetime]()
    if re.fullmatch(r"\d{5}[.,]\d+", cell):
        readings.add(_DAY_ZERO + timedelta(seconds=round(float(cell.replace(",", ".")) * 86_400)))
    for day, time in product(_DAYS, _TIMES):
        with suppress(ValueError):
            readings.add(datetime.strptime(cell, day + time))
    if len(readings) != 1:
        problem = "could have its day or its month first" if readings else "is not a date and a time"
        raise UserError(f"recorded: '{cell[:40]}' {problem}. Write it as 2027-03-14 09:26:53, or export it again.")
    return readings.pop().isoformat()
