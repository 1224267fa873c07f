"""The command that starts a game of the user's own."""

import os
from pathlib import Path
from typing import Annotated

import typer

from funfair.base.errors import UserError


def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="The game is named after it.")]) -> None:
    """Starts a game project of your own."""
    from importlib.metadata import PackageNotFoundError, distribution

    from funfair.template.naming import names_for
    from funfair.template.origin import origin_of
    from funfair.template.writing import project_files, write_new

    try:
        installed = distribution("funfair")
    except PackageNotFoundError:
        raise UserError("Funfair is not installed, so a game cannot depend on it. Run: pip install .") from None
    folder = Path(os.path.expanduser(folder))  # noqa: PTH111, since Path's own raises for an unknown user
    names, origin = names_for(Path(os.path.realpath(folder)).name), origin_of(installed)
    write_new(folder, project_files(names, origin, installed.metadata["Requires-Python"]))
    print(
        f"Wrote the game '{names.game}' in {folder}. It depends on {origin.told}.\n"
        f"In that folder, run:\n\n    uv run funfair play {names.game}\n\n"
        f"Or add it to the launcher that you have now:\n\n    pip install --no-deps -e ."
    )
