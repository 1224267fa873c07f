"""The names that students have given on this machine, by their numbers."""

import csv
import io
from pathlib import Path

from funfair.base.errors import UserError
from funfair.base.files import exists, folder, write_atomically
from funfair.base.text import printable
from funfair.games.drive.logs import drives_folder
from funfair.games.drive.report.gathering import read_names
from funfair.sim.progress import Choice

GUEST, NUMBERS = 0, range(1, 100)


def class_list_file() -> Path:
    """A teacher may write it too. `funfair report --names` takes it."""
    return folder("data") / "class-list.csv"


def class_list() -> dict[int, str]:
    return read_names(class_list_file()) if exists(class_list_file()) else {}


def name_of(number: Choice) -> str:
    try:
        name = class_list().get(int(number))
    except UserError:  # which is reported when someone gives their name, or asks for a report
        name = None
    return "Guest" if number == GUEST else f"{name} ({number})" if name else f"Student {number}"


def enrol(given: str) -> int:
    """The number that goes with a name. A new name gets the first under which nobody has driven."""
    name = printable("".join(" " if letter in ',;|"' else letter for letter in given)).lstrip("=+-@ ")
    if not name:
        return GUEST
    names = class_list()
    if known := next((number for number in NUMBERS if names.get(number, "").casefold() == name.casefold()), None):
        return known
    free = (number for number in NUMBERS if number not in names and not any(drives_folder().glob(f"*_{number}_*")))
    if (number := next(free, None)) is None:
        raise UserError(f"The class is full. Move {class_list_file()} and {drives_folder()} away to start another.")
    text = io.StringIO()
    csv.writer(text).writerows([("Number", "Name"), *sorted((names | {number: name}).items())])
    write_atomically(class_list_file(), text.getvalue().encode("utf-8-sig"))
    return number
