"""What the names in a header mean."""

import re
from collections.abc import Sequence

from funfair.systems.centreline.problems import TableError, shown

_ROLES = {
    "x": "x east easting eastings",
    "y": "y north northing northings",
    "z": "z up ele elev elevation alt altitude height",
    "lon": "lon long lng longitude",
    "lat": "lat latitude",
}
_UNITS = {
    1.0: "m metre metres meter meters",
    0.001: "mm millimetres millimeters",
    0.01: "cm centimetres centimeters",
    1000.0: "km kilometres kilometers",
    0.3048: "ft foot feet",
    0.9144: "yd yards",
    1609.344: "mi mile miles",
}
_FILLER = "pos position coord coordinate centre center line point track world local utm gps wgs84 in deg degrees"

ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}
METRES_IN = {word: metres for metres, words in _UNITS.items() for word in words.split()}
_SAYS_NOTHING = {*_FILLER.split(), *METRES_IN}


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def metres_in(name: str) -> float | None:
    """The size of the unit that a name mentions."""
    return next((METRES_IN[word] for word in words_of(name) if word in METRES_IN), None)


def role_of(name: str) -> str | None:
    """'x' for 'X (m)' or 'pos_x', but nothing for 'speed_x'."""
    words = [word for word in words_of(re.sub(r"(?<=.)[(\[].*", "", name[:100])) if word not in _SAYS_NOTHING]
    return ROLE_OF.get(words[0]) if len(words) == 1 else None


def names_a_place(names: Sequence[str]) -> bool:
    roles = {role_of(name) for name in names}
    return roles >= {"x", "y"} or roles >= {"lon", "lat"}


def named_columns(names: Sequence[str], line: int) -> dict[str, int]:
    """The columns of x and y, or else of lon and lat, then that of z if there is one."""
    roles = [role_of(name) for name in names]
    chosen = {}
    for role in ("x", "y", "z") if {"x", "y"} <= set(roles) else ("lon", "lat", "z"):
        columns = [column for column, found in enumerate(roles) if found == role]
        columns = [column for column in columns if role in words_of(names[column])] or columns
        if len(columns) > 1:
            first, second = (shown(names[column]) for column in columns[:2])
            raise TableError(f"both {first} and {second} could be {role}. Rename the one that is not.", line)
        if columns:
            chosen[role] = columns[0]
    return chosen
