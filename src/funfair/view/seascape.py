"""A backdrop for a small arena: open water at sunset, with islands all round."""

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import join
from funfair.art.scatter import scatter
from funfair.art.shapes import rock
from funfair.view.look import Look
from funfair.view.material import Material
from funfair.view.outdoors import Weather
from funfair.view.sea import SEA, sea
from funfair.view.stage import Stage

SUNSET = Look(
    sun=(0.62, 0.62, 0.5),
    sunlight=linear("#ffc08a", 1.9),
    fill_above=linear("#a8a4f0", 0.95),
    fill_below=linear("#d08a8a", 0.6),
    rim=linear("#ffb0c8", 0.14),
    zenith=linear("#3a3a9a", 0.8),
    horizon=linear("#f08a9a", 0.7),
    dawn=linear("#ffa040", 1.2),
    fog=420,
)
_CLOUDS = Weather(clouds=linear("#ffb894"), mist=linear("#f0a8a8", 0.6), cover=0.3)
_STONE = Material(gloss=0.05, rim=0.6)


def add_seascape(stage: Stage, clearing: float, level: float = -3.0, look: Look = SUNSET, seed: int = 0) -> None:
    """The water is at the height `level`. No rock is within `clearing` of the origin, and near ones are low."""
    stage.set_look(look)
    stage.set_weather(_CLOUDS)
    stage.add(sea("#14688a").moved(z=level), SEA)
    rng, islands = np.random.default_rng(seed), []
    for kind in range(4):
        bearing, reach = rng.uniform(0, 2 * np.pi, (8, 1)), clearing + 6 + 220 * rng.random((8, 1)) ** 2
        size = (0.8 + 0.06 * (reach - clearing)) * rng.uniform(0.4, 1.1, (8, 4))
        x, y = (reach * way(bearing) + size * rng.normal(0, 0.6, size.shape) for way in (np.sin, np.cos))
        places = np.stack([x, y, np.full_like(x, level)], axis=-1)
        scales = size.reshape(-1, 1) * rng.uniform((0.9, 0.9, 0.7), (1.3, 1.3, 1.7), (size.size, 3))
        stone = rock(seed + kind, 24).painted("#5d4a7c")
        islands.append(scatter(stone, places, rng.uniform(0, 6, size.size), scales))
    stage.add(join(islands), _STONE)
