"""Each region's colours and light."""

from dataclasses import dataclass, replace

from funfair.art.colour import linear
from funfair.view import Look
from funfair.view.look import Planet

SUN = (-0.72, -0.52, 0.42)
DUSK = Look(
    sun=SUN,
    sunlight=linear("#ffd9a8", 2.3),
    fill_above=linear("#9aa6f0", 0.78),
    fill_below=linear("#c8906c", 0.6),
    rim=linear("#ffd0a8", 0.16),
    zenith=linear("#2a62b8", 0.75),
    horizon=linear("#ffbfa6", 0.8),
    dawn=linear("#ffc36a", 1.25),
    fog=620,
    planet=Planet((0.55, 0.8, 0.36), 10, linear("#ffd9c4", 1.0), linear("#d878a8", 0.8), ringed=True),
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


def _tinged(zenith: str, horizon: str, fill: str, sun: str, fog: float) -> Look:
    colours = {"zenith": linear(zenith, 0.75), "horizon": linear(horizon, 0.8), "fill_above": linear(fill, 0.78)}
    return replace(DUSK, sunlight=linear(sun, 2.3), fog=fog, **colours)  # type: ignore[arg-type]


HUB = Palette("#d9a72e", "#9fae34", "#e6c595", "#b0705a", "#d9bf9a", "#2f8f9a", "#ffd27a", DUSK)
PALETTES = {
    "landing": HUB,
    "fen": Palette(
        "#1fa08c", "#2b74a0", "#5a5290", "#45487a", "#8fa8a8", "#2f7a5c", "#b6ff3a",
        _tinged("#153f78", "#86d8c4", "#7fb4e0", "#e6e0b4", 230), muddy=True,
    ),
    "steps": Palette(
        "#8a55d6", "#c85fc0", "#d9c8e6", "#b9a6c8", "#d2cce6", "#6a48c0", "#ff5fd8",
        _tinged("#3a44b8", "#ffb4d4", "#a8a8f8", "#ffdcc0", 560),
    ),
    "court": Palette(
        "#b8482a", "#d9822e", "#5a4650", "#55404a", "#d6a262", "#7a2f2a", "#ff8a2a",
        _tinged("#503a8a", "#ff9a66", "#a890d0", "#ffc48c", 380),
    ),
    "light": Palette(
        "#4f9ab8", "#8fc8c8", "#d9d2c4", "#8088a8", "#e6dfd2", "#274a9a", "#fff0b8",
        _tinged("#16286e", "#b49ad8", "#8c9cf0", "#f4d0b4", 520),
    ),
}  # fmt: skip


def palette_of(region: str) -> Palette:
    return PALETTES.get(region, HUB)
