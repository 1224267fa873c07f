"""Unlit, translucent materials made of rings and meridians. They work on any mesh, about its own Z axis."""

import math
from dataclasses import dataclass

from funfair.art.colour import Colour
from funfair.view.material import Material

# A meridian's width is measured as a distance from its plane, not as an angle, so it is the same at any radius.
_GRID = """
float reach = length(local.xy), turn = atan(local.y, local.x + 1e-9);
float aside = reach * abs(sin(mod(turn + {half_gap}, 2.0 * {half_gap}) - {half_gap}));
float pixel = max(length(fwidth(local.xy)) * 0.7, 1e-6);
float meridian = clamp((0.5 * max({width}, pixel) - aside) / pixel + 0.5, 0.0, 1.0) * min({width} / pixel, 1.0);
float grid = max(lines(local.z / {spacing} + 0.5, {width} / {spacing}), meridian * {has_meridians});
alpha *= {opacity} * {cover};
"""
_WAVE = """
albedo = mix(albedo, vec3{colour}, 0.5 + 0.5 * sin(6.28319 * (local.z * {density} - TIME * {speed})));
glow = albedo * paint.a;
"""


@dataclass(frozen=True)
class Wave:
    """Runs up the mesh, between its own colour and this one."""

    colour: Colour
    density: float = 1.0  # waves for each unit of height
    speed: float = 0.5  # waves a second


def radar(
    spacing: float = 0.25, meridians: int = 12, width: float = 0.02, opacity: float = 0.8, wave: Wave | None = None
) -> Material:
    """Keeps only the rings, `spacing` apart, and the meridians. Lengths are in the mesh's own units."""
    return _hologram("grid", spacing, meridians, width, opacity, wave)


def shield(
    spacing: float = 0.25, meridians: int = 12, width: float = 0.02, opacity: float = 0.8, wave: Wave | None = None
) -> Material:
    """Keeps exactly what `radar` leaves out."""
    return _hologram("(1.0 - grid)", spacing, meridians, width, opacity, wave)


def _hologram(cover: str, spacing: float, meridians: int, width: float, opacity: float, wave: Wave | None) -> Material:
    if not (0 < width <= spacing and meridians >= 0 and 0 <= opacity <= 1):
        raise ValueError("a hologram needs 0 < width <= spacing, meridians >= 0 and an opacity from 0 to 1")
    numbers = {
        "spacing": spacing,
        "width": width,
        "opacity": opacity,
        "half_gap": math.pi / max(meridians, 1),
        "has_meridians": meridians > 0,
    }
    surface = _GRID.format(cover=cover, **{name: float(number) for name, number in numbers.items()})
    if wave:
        surface += _WAVE.format(
            colour=tuple(map(float, wave.colour)), density=float(wave.density), speed=float(wave.speed)
        )
    return Material(lit=False, blend="glass", two_sided=True, surface=surface)
