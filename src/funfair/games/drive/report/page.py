"""Fills in the report's page."""

import logging
from collections.abc import Sequence
from pathlib import Path

import jinja2

from funfair.base.errors import UserError
from funfair.games.drive import GAME, figures
from funfair.games.drive.logs import DriveLog
from funfair.games.drive.report import comparing, drawing
from funfair.games.drive.report.class_plots import by_level
from funfair.games.drive.report.drive_plots import along_the_road, route_and_reactions

MOST_STUDENTS = 200

log = logging.getLogger(__name__)


def render(logs: Sequence[DriveLog], left_out: Sequence[str] = ()) -> str:
    """One page that needs no other file. `left_out` names files that could not be read."""
    students = comparing.students_in(logs)
    if len(students) > MOST_STUDENTS:
        raise UserError(f"That is {len(students)} students, and a page holds {MOST_STUDENTS}. Take a class at a time.")
    names, plots = {student.name for student in students}, []
    with drawing.plain_style():
        for done, student in enumerate(students, 1):
            plots.append((route_and_reactions(student), along_the_road(student)))
            if done % 10 == 0:
                log.info("Drawn %d students of %d.", done, len(students))
        class_plot = by_level(students) if len(names) > 1 else None
    loader = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    weaving = comparing.paired(students, figures.WEAVING)
    return pages.get_template("report.html").render(
        game=GAME,
        figures=figures,
        comparing=comparing,
        colours=drawing,
        students=students,
        plots=plots,
        class_plot=class_plot,
        people=len(names),
        drives=len(logs),
        several_roads=len({student.level for student in students}) > 1,
        compared=len(weaving),
        weaved_more=sum(impaired > sober for sober, impaired in weaving),
        left_out=left_out,
    )
