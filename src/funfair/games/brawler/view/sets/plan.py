"""What a scenery is made of.

A stage's sections are cut into bays. Each is drawn about x = 0, with y = 0 at the back of the floor that is fought on,
and then stretched to fit. The group camera sees about 4 m up.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from funfair.art.sets import Builder
from funfair.games.brawler.view.sets.weather import Air

BAY = 20 / 3
HALF = BAY / 2
Bay = Callable[[Builder], None]


class Place(NamedTuple):
    ground: Callable[[Builder, float], None]  # the floor and the foreground of a bay, given the floor's depth
    bays: tuple[Bay, ...]


class Scenery(NamedTuple):
    places: Mapping[str, Place]  # by a checkpoint's `place`. Any other name takes them in turn
    ends: tuple[Bay, Bay]  # before the first section, and after the last
    distance: Callable[[Builder, float, float, Air], None]  # the far layer, between two values of X
    indoors: Air | None = None
    sill: str = "#b0a898"  # the colour of the strip between two floors
