"""Far layers. The camera looks down, so they stand on lower ground, which brings the sky into the picture."""

from itertools import pairwise

import numpy as np

from funfair.art.colour import Colour
from funfair.art.sets import Builder, Motion, Pattern
from funfair.art.sets.builder import Part
from funfair.art.shapes import sheet
from funfair.games.brawler.view.sets.weather import Air

LOWLAND = -17.0
_SKY, _BEYOND = 240.0, 170.0  # how far back, and how far past each end


def code(light: Colour) -> str:
    return "#" + "".join(f"{round(255 * min(value, 1) ** (1 / 2.2)):02x}" for value in light)


def sky(s: Builder, left: float, right: float, air: Air) -> None:
    heights = (-60, -20, -14, -8, -2, 4, 10, 20, 40, 400)
    for low, high in pairwise(heights):
        band = sheet([[(x, _SKY, z) for x in (left - 900, right + 900)] for z in (low, high)])
        rise = np.interp(band.points[:, 2:], (-20, 10, 40, 400), (0, 0.55, 0.85, 1))
        lights = np.add(air.horizon, np.subtract(air.zenith, air.horizon) * rise)
        s.parts.append(Part(band, band.points, band.normals, (1, 1, 1, 1), Pattern.PLAIN, (0,) * 6, None, 0, lights))
    middle, light = (left + right) / 2, "#e8ecff" if air.is_dark else "#fff0c8"
    if air.is_dark or air.sun[2] < 0.55:  # the moon, or a low sun
        s.card(s.stencils.halo, (middle + 20, 232, -3), (110, 110), light, 0.25 if air.is_dark else 0.9)
        s.card(s.stencils.disc, (middle + 20, 230, -3), (11, 11), light, 2.5, 1)
    cloud = code(air.horizon) if air.is_dark else "#fff6ee"
    for x in np.arange(left - _BEYOND, right + _BEYOND, 42).tolist():
        z, y = s.between(-9, 26), s.between(205, 225)
        with s.moving(Motion.SLIDE, (x, y, z), 400, 0.0012):
            for puff in range(4):
                at = (x + puff * 8, y - puff, z + s.between(0, 2.5))
                s.card(s.stencils.puff, at, (s.between(24, 40), s.between(5, 9)), cloud, 1.05, 1)


def lowland(s: Builder, left: float, right: float, colour: str) -> None:
    s.floor(((left + right) / 2, 12, LOWLAND), right - left + 4 * _BEYOND, 180, colour)


def city(s: Builder, left: float, right: float, air: Air) -> None:
    lowland(s, left, right, "#30385a" if air.is_dark else "#7c947c")
    for y, tallest in ((62, 15), (95, 21), (140, 26)):
        for x in np.arange(left - y, right + y, 9 + y / 20).tolist():
            width, height = s.between(5, 9), s.between(0.45, 1) * tallest
            at = (x + s.between(-2, 2), y + s.between(-8, 8), LOWLAND)
            colour = s.pick("#ffd9a0", "#c8c0ff", "#a8d8ff") if air.is_dark else s.pick("#c8d4e8", "#f0d8c4", "#b4c4dc")
            s.box(at, (width, width, height), colour, Pattern.WINDOWS, 0.5 if air.is_dark else 0.9)
            if height > 0.85 * tallest:
                s.post((*at[:2], LOWLAND + height), 0.25, 4, "#303050", 0.1)
                with s.moving(Motion.PULSE, at, 1, 0.4):
                    s.card(s.stencils.halo, (*at[:2], LOWLAND + height + 4), (3, 3), "#ff4040", 4 * air.is_dark + 0.01)


def hills(s: Builder, left: float, right: float, colour: str) -> None:
    for x in np.arange(left - _BEYOND, right + _BEYOND, 38).tolist():
        s.ball((x, s.between(150, 170), LOWLAND), (s.between(30, 50), 18, s.between(5, 12)), colour)


def woods(s: Builder, left: float, right: float, y: float, *colours: str) -> None:
    for x in np.arange(left - 15, right + 15, 2.9).tolist():
        size = s.between(1.8, 2.9)
        s.ball(
            (x, y + s.between(0, 7), s.between(-4.2, -2)), (size, size, size * 1.15), s.pick(*colours), Pattern.LEAVES
        )


def mists(s: Builder, left: float, right: float, air: Air, fog: float) -> None:
    for x in np.arange(left, right, 5).tolist() * (fog > 0.4):
        at = (x, s.between(0.1, 0.8), s.between(0.3, 0.8))
        with s.moving(Motion.SLIDE, at, 6, 0.03):
            s.card(s.stencils.puff, at, (9, 2.6), code(air.horizon), 1.5 * fog**2, 0.5 * fog**2)
