"""A spoken line, written as `speaker: words`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from funfair.sim.datafile import FieldError
from funfair.systems.events import nearest

LETTERS_A_SECOND = 70


class Line(NamedTuple):
    speaker: str  # the name to show, or "" for narration
    words: str

    @property
    def typing_seconds(self) -> float:
        return len(self.words) / LETTERS_A_SECOND


def read_line(text: str, speakers: Mapping[str, str], field: str, origin: str) -> Line:
    """An opening word in lower case, with a colon, must be a speaker's id."""
    found = re.fullmatch(r"([\w-]+): +(.*)", text, re.DOTALL)
    if found and found[1] in speakers:
        return Line(speakers[found[1]], found[2])
    if found and (found[1].islower() or found[1].lower() in speakers):
        raise FieldError(field, f"'{found[1]}' is not in [speakers]. {nearest(found[1], speakers)}", origin)
    return Line("", text)
