"""The icons and markers of a map and a compass."""

from funfair.systems.atlas.icons import (
    MARK_FIELDS,
    MOST_MARKERS,
    Atlas,
    Chart,
    Icon,
    Mark,
    Marker,
    SavedChart,
    read_atlas,
)

__all__ = ["MARK_FIELDS", "MOST_MARKERS", "Atlas", "Chart", "Icon", "Mark", "Marker", "SavedChart", "read_atlas"]
