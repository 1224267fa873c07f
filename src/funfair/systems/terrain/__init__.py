"""Land round a road, as a function of x and y: hills, a coast, trees and fog. The sea's surface is at height 0."""

from funfair.systems.terrain.fog import FOG_BANK, fog_banks, fog_density
from funfair.systems.terrain.land import TALLEST_BOULDER, TREE, Terrain
from funfair.systems.terrain.lie import Landscape
from funfair.systems.terrain.patch import PATCH, covers, fill_patch, ground_at

__all__ = [
    "FOG_BANK",
    "PATCH",
    "TALLEST_BOULDER",
    "TREE",
    "Landscape",
    "Terrain",
    "covers",
    "fill_patch",
    "fog_banks",
    "fog_density",
    "ground_at",
]
