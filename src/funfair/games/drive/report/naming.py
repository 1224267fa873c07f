"""Says whose each drive is."""

import logging
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from funfair.games.drive.logs import DriveLog
from funfair.games.drive.logs.drive_log import GUEST

_NUMBERED = re.compile(r"(?:Student )?0*(\d{1,9})")

log = logging.getLogger(__name__)


class Found(NamedTuple):
    drive: DriveLog
    folder: str  # the name of one that could be a student's own, or empty


def drivers_of(found: Sequence[Found], listed: Mapping[int, str]) -> list[str]:
    """A name for each. Machines number their students apart, so a name given at the wheel outranks a number."""
    given = dict[str, set[str]]()
    for drive, _ in found:
        if drive.name:
            given.setdefault(drive.facts.student, set()).add(drive.name.casefold())
    spellings = {name.casefold(): name for name in listed.values()}
    driven, renamed = set[str]().union(*given.values()), dict[str, str]()
    first_spellings = {drive.name.casefold(): drive.name for drive, _ in reversed(found)}

    def driver(drive: DriveLog, folder: str) -> str:
        if not (number := _NUMBERED.fullmatch(drive.facts.student)):
            return drive.facts.student or folder or GUEST
        name, own = listed.get(int(number[1]), ""), drive.name.casefold()
        if not own:
            return name or f"Student {number[1]}"
        if name and len(given[drive.facts.student]) == 1 and own not in spellings and name.casefold() not in driven:
            return renamed.setdefault(drive.name, name)
        return spellings.get(own) or first_spellings[own]

    drivers = [driver(*each) for each in found]
    for old, new in renamed.items():
        log.warning("The list calls %s %s.", old, new)
    return drivers


def is_nameless(driver: str) -> bool:
    return driver == GUEST or bool(_NUMBERED.fullmatch(driver))
