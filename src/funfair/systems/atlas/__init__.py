"""The icons and markers of a map and a compass."""

from funfair.systems.atlas.icons import (
    MARK_FIELDS,
    MOST_MARKERS,
    SHAPES,
    Atlas,
    Chart,
    Icon,
    Mark,
    Marker,
    SavedChart,
    read_atlas,
)
from funfair.systems.atlas.sieve import Sieve
from funfair.systems.atlas.viewport import Viewport

__all__ = [
    "MARK_FIELDS",
    "MOST_MARKERS",
    "SHAPES",
    "Atlas",
    "Chart",
    "Icon",
    "Mark",
    "Marker",
    "SavedChart",
    "Sieve",
    "Viewport",
    "read_atlas",
]
