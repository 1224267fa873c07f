"""What `funfair report` asks of a game."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class ReportOrder(NamedTuple):
    files: Sequence[Path] = ()  # files and folders. With none, the logs kept on this machine
    page: Path | None = None  # the HTML file to write
    tables: Path | None = None  # a folder for CSV files
    names: Path | None = None  # a list of the players' numbers and names
    name: str | None = None  # whose all the logs are
