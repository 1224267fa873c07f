"""All that makes one character's appearance."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from funfair.art.rigs.build import Build
from funfair.art.rigs.figure import Bound
from funfair.art.skins.outfits import Outfit


@dataclass(frozen=True)
class Look:
    build: Build  # its height comes from the rules' data
    outfits: Mapping[str, Outfit]
    extras: Callable[[Build], list[Bound]]
    lopsided: bool = False  # its sides differ, so its poses cannot be mirrored when it faces left
