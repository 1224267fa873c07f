"""The names that students have given on this machine, by their numbers."""

from pathlib import Path

from funfair.base.errors import UserError
from funfair.base.files import exists, folder, write_atomically
from funfair.base.text import printable
from funfair.games.drive.logs import drives_folder
from funfair.games.drive.roster import NUMBERS, Roster, load_roster
from funfair.sim.progress import Choice

GUEST = 0


def class_list_file() -> Path:
    """A teacher may write it too."""
    return folder("data") / "class-list.csv"


def class_list() -> Roster:
    return load_roster(class_list_file()) if exists(class_list_file()) else Roster({})


def given_name(number: Choice) -> str:
    """Empty if the list has none for that number."""
    try:
        return class_list().names.get(int(number), "")
    except UserError:  # which is reported when someone gives their name, or asks for a report
        return ""


def name_of(number: Choice) -> str:
    name = given_name(number)
    return "Guest" if number == GUEST else f"{name} ({number})" if name else f"Student {number}"


def enrol(given: str) -> int:
    """The number that goes with a name, or the number given. A new name gets the first that nobody has used."""
    name = printable("".join(" " if letter in ',;|"' else letter for letter in given)).lstrip("=+-@ ")
    if name.casefold() in ("", "guest"):
        return GUEST
    if (digits := name.casefold().removeprefix("student ")).isdecimal():
        if int(digits) not in NUMBERS:
            raise UserError("Give your name, or your number from 1 to 99.")
        return int(digits)
    roster = class_list()
    if known := next((number for number, other in roster.names.items() if other.casefold() == name.casefold()), None):
        return known
    unlisted = (number for number in NUMBERS if number not in roster.names)
    if not (number := next((number for number in unlisted if not any(drives_folder().glob(f"*_{number}_*"))), None)):
        raise UserError(f"The class is full. Move {class_list_file()} and {drives_folder()} away to start another.")
    write_atomically(class_list_file(), roster.text_with(number, name).encode("utf-8-sig"))
    return number
