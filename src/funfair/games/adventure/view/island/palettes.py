"""Each region's colours and light."""

from dataclasses import dataclass, replace

from funfair.art.colour import linear
from funfair.view import Look
from funfair.view.look import Planet

SUN = (-0.72, -0.52, 0.42)
DUSK = Look(
    sun=SUN,
    sunlight=linear("#ffd9a8", 2.3),
    fill_above=linear("#9aa6f0", 0.9),
    fill_below=linear("#c8906c", 0.6),
    rim=linear("#ffd0a8", 0.16),
    zenith=linear("#1c8ad6", 0.9),
    horizon=linear("#ffd6c4", 0.9),
    dawn=linear("#ffb866", 1.7),
    fog=900,
    planet=Planet((0.36, 0.86, 0.4), 7.5, linear("#ffcf9a", 0.85), linear("#c8407a", 0.6), ringed=True),
)


@dataclass(frozen=True)
class Palette:
    grass: str
    patches: str  # of other grass
    trail: str
    rock: str
    stone: str  # what is built there
    inlay: str
    light: str  # its beacon, its flowers and the motes in its air
    look: Look
    muddy: bool = False  # its shores have no sand
    paved: bool = False  # its paths are flagstones


def _tinged(zenith: str, horizon: str, fill: str, sun: str, fog: float) -> Look:
    colours = {"zenith": linear(zenith, 0.9), "horizon": linear(horizon, 0.9), "fill_above": linear(fill, 0.9)}
    return replace(DUSK, sunlight=linear(sun, 2.3), fog=fog, **colours)  # type: ignore[arg-type]


HUB = Palette("#d09a26", "#6f9e3a", "#cfa878", "#a86450", "#c4ac90", "#2f8f9a", "#ffd27a", DUSK)
PALETTES = {
    "landing": HUB,
    "fen": Palette(
        "#1f9c80", "#2a6690", "#5a5290", "#4a4c80", "#7f9a98", "#2f7a5c", "#b6ff3a",
        _tinged("#14508f", "#8fdcc8", "#8cb4dc", "#f0e6b8", 260), muddy=True,
    ),
    "steps": Palette(
        "#6f4cb0", "#3f78b0", "#b0a0bc", "#8f7ca4", "#b4aec8", "#5a3ca8", "#ff5fd8",
        _tinged("#2f6ae0", "#ffc8e0", "#a0b0e8", "#ffe4c0", 600),
    ),
    "court": Palette(
        "#96452e", "#54444e", "#6a5658", "#50404c", "#bc9a70", "#24606a", "#ff8a2a",
        _tinged("#4660c0", "#ffbc8c", "#90a4e0", "#ffd8ac", 460), paved=True,
    ),
    "light": Palette(
        "#2f7090", "#3f8f84", "#a8a49c", "#646c94", "#bcb8b4", "#274a9a", "#fff0b8",
        _tinged("#16349a", "#dcb0e0", "#8c9cf0", "#f8d4b0", 560), paved=True,
    ),
}  # fmt: skip


def palette_of(region: str) -> Palette:
    return PALETTES.get(region, HUB)
