"""Centre lines: reading one from a CSV file, and making it fit to drive."""

from funfair.systems.centreline.bends import bend_radii, round_bends, round_open_bends
from funfair.systems.centreline.crossings import lift_crossings, near_passes
from funfair.systems.centreline.lines import (
    blurred,
    control_points,
    extent_of,
    first_lap,
    is_open,
    length_of,
    resample,
    steady,
    straying,
    travelled,
)
from funfair.systems.centreline.reading import Centreline, load_centreline

__all__ = [
    "Centreline",
    "bend_radii",
    "blurred",
    "control_points",
    "extent_of",
    "first_lap",
    "is_open",
    "length_of",
    "lift_crossings",
    "load_centreline",
    "near_passes",
    "resample",
    "round_bends",
    "round_open_bends",
    "steady",
    "straying",
    "travelled",
]
