"""The command that makes a report from recorded play."""

from pathlib import Path
from typing import Annotated

import typer

from funfair.base.errors import UserError
from funfair.base.files import check_writable
from funfair.cli.progress import showing_progress


def report(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE]...", help="Logs, replays, CSV files or folders. With none, this machine's logs."
        ),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Where to save the page.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Export the logs here, as CSV files.")] = None,
    names: Annotated[Path | None, typer.Option(metavar="FILE", help="A number and a name on each line.")] = None,
    student: Annotated[str | None, typer.Option(metavar="NAME", help="Whose all the logs are.")] = None,
    game: Annotated[str | None, typer.Option(metavar="NAME", help="Needed only if several games make reports.")] = None,
) -> None:
    """Makes a report from recorded drives, for one student or a class."""
    from funfair.game import find_game, installed_games
    from funfair.game.reporting import ReportOrder

    if out is None and csv is None:
        raise UserError("Say what to make: --out FILE.html for a page, --csv FOLDER for spreadsheets, or both.")
    if names and student:
        raise UserError("Choose either --student, for one person, or --names, for a class.")
    if out is not None:
        if out.suffix.lower() not in (".html", ".htm"):
            raise UserError(f"The report is a web page, so give --out a name that ends in .html, not '{out}'.")
        check_writable(out)
    able = [find_game(game)] if game else [known for known in installed_games() if known.reporter]
    if len(able) != 1:
        choices = ", ".join(known.name for known in able)
        raise UserError(f"Add --game with one of: {choices}." if able else "No installed game makes reports.")
    with showing_progress(lambda: "Reading the logs and drawing them"):
        written = able[0].report(ReportOrder(files or (), out, csv, names, student))
    print(*written, sep="\n")
