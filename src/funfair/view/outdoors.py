"""Open country: a sky with clouds, banks of fog that have volume, and beams such as headlights."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from panda3d import core

from funfair.art.colour import Colour
from funfair.base.arrays import Records
from funfair.view.glsl import Uniforms

Vector = Sequence[float]

MOST_BANKS, MOST_BEAMS = 3, 4


@dataclass(frozen=True)
class Weather:
    """Colours are linear."""

    clouds: Colour
    mist: Colour  # of a bank of fog
    cover: float = 0.4  # the share of the sky that is cloud
    beams: bool = False  # they cost time at every pixel, so leave them out by day


class Beam(NamedTuple):
    position: Vector
    light: Colour
    reach: float  # the metres at which it has half its strength
    direction: Vector | None = None  # a unit vector; with none, it shines every way
    degrees: float = 35.0  # from its axis to its edge. It is dipped, so far less goes upward


class Outdoors:
    """Places are in the world's axes. `Stage.set_weather` turns it all on."""

    def __init__(self, root: core.NodePath) -> None:
        banks = (f"bank{index}{part}" for index in range(MOST_BANKS) for part in ("", "_shape"))
        self._beam_names = [[f"beam{index}{part}" for part in ("", "_way", "_light")] for index in range(MOST_BEAMS)]
        beams = (name for names in self._beam_names for name in names)
        self._uniforms = Uniforms("weather", "origin", "clouds", "mist", *banks, *beams)
        self._uniforms.apply(root)

    def reset(self, weather: Weather) -> None:
        self._uniforms["clouds"], self._uniforms["mist"] = (*weather.clouds, weather.cover), (*weather.mist, 0)
        self.set_banks(())
        self.set_beams(())

    def follow(self, body: core.Vec3) -> None:
        self._uniforms["origin"] = (*body, 0)

    def set_banks(self, banks: Records) -> None:
        """Rows of `systems.terrain.FOG_BANK`. Only the first three are drawn, so give the nearest first."""
        for index in range(MOST_BANKS):
            place, shape = (0, 0, 0, 0), (1.0, 1.0, 1.0, 0.0)
            if index < len(banks):
                bank = banks[index]
                place = bank["x"], bank["y"], bank["z"], 0
                shape = 1 / bank["radius"], 1 / bank["radius"], 1 / bank["depth"], bank["density"]
            self._uniforms[f"bank{index}"], self._uniforms[f"bank{index}_shape"] = place, shape

    def set_beams(self, beams: Sequence[Beam]) -> None:
        """Only the first four shine, so nothing puts out the first. It is the player's, which reflectors answer."""
        uniforms = self._uniforms
        for beam, (place, way, light) in zip(beams, self._beam_names, strict=False):
            uniforms[place] = (*beam.position, beam.reach**-2)
            narrowness = 1 / (1 - math.cos(math.radians(beam.degrees)))
            uniforms[way] = (0, 0, 1, 0) if beam.direction is None else (*beam.direction, narrowness)
            uniforms[light] = (*beam.light, 0)
        for _, _, light in self._beam_names[len(beams) :]:
            uniforms[light] = 0
