"""The title screen's pages for a class: a student gives their name, and a teacher gets the report."""

import webbrowser
from collections.abc import Sequence
from concurrent.futures import Future
from datetime import datetime
from pathlib import Path

from funfair.base.errors import UserError
from funfair.base.files import exists, folder
from funfair.game.reporting import ReportOrder
from funfair.games.drive.class_list import class_list_file, enrol, name_of
from funfair.games.drive.logs import drives_folder
from funfair.games.drive.logs.storage import SUFFIX
from funfair.view.shell.booth import Booth
from funfair.view.shell.entry import EntryPage
from funfair.view.shell.loading import in_background
from funfair.view.shell.page import Page
from funfair.view.ui import Item

_LONGEST_NAME = 30


def title_items(booth: Booth) -> list[Item]:
    director, saves = booth.director, booth.saves

    def sign_in(name: str) -> None:
        saves.progress.choices["student"] = enrol(name)
        saves.save()
        director.pages[-1].refresh()

    def ask() -> None:
        about = "Your full name, or your number. It stays on this machine. Leave it empty to drive as a guest."
        director.push(EntryPage(director, "Your name", about, "", sign_in, longest=_LONGEST_NAME))

    student = saves.progress.choices.get("student", 0)
    driver = name_of(student if saves.has("student", student) else 0)
    return [
        Item("Student", ask, "Give your name, so that your drives are compared with each other.", driver),
        Item("For teachers", lambda: director.push(TeachersPage(booth)), "The class report, and files for research."),
    ]


class TeachersPage(Page):
    def __init__(self, booth: Booth) -> None:
        count = sum(1 for _ in drives_folder().glob(f"*{SUFFIX}"))
        subtitle = f"{count or 'No'} drive{'' if count == 1 else 's'} recorded. Nothing leaves this machine."
        super().__init__(booth.director, "For teachers", subtitle, width=900)
        self._game = booth.game
        self._job: Future[list[Path]] | None = None
        self._order = ReportOrder()
        self._made: Path | None = None

    def items(self) -> Sequence[Item]:
        if self._job:
            return [Item("Working…", None, "A large class may take a minute."), self.back_item()]
        made, logs = self._made, drives_folder()
        return [
            *(
                [Item(f"Open the {'report' if made.suffix else 'CSV files'}", lambda: _open(made), str(made))]
                if made
                else ()
            ),
            Item(
                "Make the class report",
                lambda: self._make(page=True),
                "One web page, with each student sober beside impaired.",
            ),
            Item(
                "Export CSV files",
                lambda: self._make(page=False),
                "One for each drive at 50 Hz, and a table of all their measures.",
            ),
            Item(
                "Open the folder of drives",
                lambda: _open(logs),
                f"{logs}\nCopy other machines' drives into it. Names are in {class_list_file()}",
            ),
            self.back_item(),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._job and self._job.done():
            job, self._job = self._job, None
            self.director.attempt(job.result)
            self._made = self._made if job.exception() else self._order.page or self._order.tables
            self.refresh()

    def _make(self, *, page: bool) -> None:
        place = folder("data") / "reports" / f"{datetime.now():%Y-%m-%d-%H%M%S}"
        self._order = order = ReportOrder(page=place.with_suffix(".html")) if page else ReportOrder(tables=place)
        self._job, self.menu.index = in_background(lambda: self._game.report(order)), 0


def _open(path: Path) -> None:
    if not exists(path):
        raise UserError(f"There is nothing at {path} yet. It is made when the first drive ends.")
    if not webbrowser.open(path.as_uri()):
        raise UserError(f"No program here could open it. You will find it at {path}")
