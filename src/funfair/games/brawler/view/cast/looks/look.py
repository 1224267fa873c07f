"""All that makes one character's appearance."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from funfair.art.rigs.build import Build
from funfair.art.rigs.figure import Bound
from funfair.art.skins.outfits import Outfit


@dataclass(frozen=True)
class Look:
    build: Build  # its height comes from the rules' data
    outfits: Mapping[str, Outfit]
    extras: Callable[[Build], list[Bound]]
    lopsided: bool = False  # its sides differ, so it needs a reflected mesh to face left


def recoloured(outfit: Outfit, *others: dict[str, Any]) -> dict[str, Outfit]:
    """An enemy's outfits, which need no names."""
    return {str(number): replace(outfit, **colours) for number, colours in enumerate(({}, *others), 1)}
