"""`funfair report`: one page for a student or a class, and CSV files for researchers."""

import re
from pathlib import Path

from funfair.base.files import write_atomically
from funfair.game.reporting import ReportOrder
from funfair.games.drive.logs import measures_csv, trace_csv
from funfair.games.drive.report.gathering import gather


def make_report(order: ReportOrder) -> list[Path]:
    """Returns the files that it wrote."""
    logs, left_out = gather(order)
    written = []
    if order.tables:
        for log in logs:
            facts = log.facts
            name = "_".join(re.sub(r"\W+", "-", part)[:40] for part in (facts.student, facts.mode, facts.drive))
            written.append(order.tables / f"{name}.csv")
            write_atomically(written[-1], trace_csv(log))
        written.append(order.tables / "measures.csv")
        write_atomically(written[-1], measures_csv(logs))
    if order.page:
        from funfair.games.drive.report.page import render

        write_atomically(order.page, render(logs, left_out).encode())
        written.append(order.page)
    return written
