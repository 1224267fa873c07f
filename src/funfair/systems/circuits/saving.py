"""What lasts of a circuit, by the ids of its parts, so that a save outlives changes to the level."""

from typing import Annotated

import msgspec
from msgspec import Meta

_Count = Annotated[int, Meta(ge=0, le=2**40)]


class SavedPart(msgspec.Struct, frozen=True, omit_defaults=True):
    latched: bool = False
    count: _Count = 0
    held_by: tuple[str, ...] = ()


class SavedCircuit(msgspec.Struct, frozen=True, omit_defaults=True):
    parts: dict[str, SavedPart] = {}
    charges: _Count = 0
