"""The island in small, for the launcher."""

from funfair.art.mesh import Mesh, join
from funfair.games.adventure.view.forms import cluster
from funfair.games.adventure.view.island.backdrop import floating
from funfair.games.adventure.view.island.flora import mushroom, tree
from funfair.games.adventure.view.island.landmarks import prop
from funfair.games.adventure.view.island.palettes import HUB, PALETTES


def cover() -> Mesh:
    isle = floating(29, 2, PALETTES["fen"]).scaled(1, 1, 0.7)
    cap = mushroom(11, 20, "#3a3aa8", "#7dffc0", 1.8).moved(-15, -8)
    crystals = cluster(22, "#8a24b8", "#ff8ae6").moved(16, -6)
    palm = tree("landing", 0.4, 5).scaled(2.2).moved(1, -19)
    return join([isle, prop("lighthouse", 46, HUB).moved(0, 8), cap, crystals, palm])
