"""The light and the sky at each hour."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from funfair.art.colour import Colour, linear
from funfair.view.look import Look


class Air(NamedTuple):
    sunlight: Colour
    above: Colour
    below: Colour
    horizon: Colour
    zenith: Colour
    rim: Colour
    sun: tuple[float, float, float] = (-0.55, -0.5, 0.75)

    @property
    def is_dark(self) -> bool:
        return sum(self.sunlight) < 2

    def look(self) -> Look:
        """For the fighters, who get more light than the scenery does, to stand out from it."""
        above, below = (_lifted(light, 0.13 if self.is_dark else 0.08) for light in (self.above, self.below))
        sunlight = _lifted(self.sunlight, 0.4 if self.is_dark else 0)
        return Look(self.sun, sunlight, above, below, self.rim, self.zenith, self.horizon, self.horizon, 400)


def _air(sunlight: str, sun: float, above: str, below: str, fill: float, horizon: str, zenith: str, high: float) -> Air:
    lights = linear(sunlight, sun), linear(above, fill), linear(below, fill)
    return Air(*lights, linear(horizon), linear(zenith), linear(horizon, 0.3), (-0.62, -0.45, high))


_NIGHT = _air("#8fa4ff", 0.45, "#5a62c8", "#40406e", 0.55, "#2c2c66", "#0a0a26", 0.8)
_HOURS = (
    (0.0, _NIGHT),
    (4.0, _air("#8fb4ff", 0.7, "#5a7cd0", "#44507a", 0.65, "#3a5490", "#0c1436", 0.8)),
    (6.5, _air("#ffbe80", 2.1, "#9a9ce0", "#a07c78", 0.62, "#ffbe96", "#8a7cc4", 0.46)),
    (9.0, _air("#fff0d2", 1.55, "#9cbcf0", "#8a8878", 0.6, "#cfe4f4", "#5a9ce6", 0.7)),
    (15.0, _air("#ffe6b8", 1.7, "#96b8f0", "#a89478", 0.58, "#c4e2f6", "#3f8ce6", 0.72)),
    (18.0, _air("#ffa070", 1.3, "#8a80d0", "#8a6070", 0.6, "#e68a82", "#4a3c8c", 0.5)),
    (19.5, _air("#b0a4ff", 0.55, "#7468cc", "#6a4a78", 0.6, "#74508e", "#201a4c", 0.75)),
    (24.0, _NIGHT),
)


def air_at(hour: float) -> Air:
    (start, early), (end, late) = next(pair for pair in pairwise(_HOURS) if hour <= pair[1][0])
    mixed = np.array(early) + (np.array(late) - early) * (hour - start) / (end - start)
    return Air(*map(tuple, mixed.round(4).tolist()))


def _lifted(light: Colour, by: float) -> Colour:
    return light[0] + by, light[1] + 0.94 * by, light[2] + 0.88 * by
