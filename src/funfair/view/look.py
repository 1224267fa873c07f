"""The light and sky of a scene, as data."""

from dataclasses import dataclass

from funfair.art.colour import Colour, linear

Direction = tuple[float, float, float]
_BLACK = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Planet:
    direction: Direction
    degrees: float  # its radius, as seen
    light: Colour
    dark: Colour
    ringed: bool = False


@dataclass(frozen=True)
class Look:
    """Colours are linear, and may exceed 1. The defaults are a clear afternoon."""

    sun: Direction = (-0.5, -0.6, 0.6)  # toward it
    sunlight: Colour = linear("#ffe9c9", 1.5)
    fill_above: Colour = linear("#8fb0e8", 0.6)
    fill_below: Colour = linear("#6c6258", 0.6)
    rim: Colour = linear("#9fc4ff", 0.15)
    zenith: Colour = linear("#3f76c8")
    horizon: Colour = linear("#c5d8ea")
    nadir: Colour = linear("#56606c")
    fog: float = 2000.0  # the metres at which half of a thing's colour is the sky's
    nebula: Colour = _BLACK
    wisps: Colour = _BLACK
    stars: float = 0.0
    dawn: Colour = _BLACK  # a glow along the horizon, strongest toward the sun
    planet: Planet | None = None


NIGHT = Look(
    sun=(-0.5, -0.7, 0.5),
    sunlight=linear("#9fb0ff", 0.6),
    fill_above=linear("#6a64d8", 0.5),
    fill_below=linear("#ff7a5a", 0.45),
    rim=linear("#ff7ad0", 0.2),
    zenith=linear("#080826"),
    horizon=linear("#5a2a6e"),
    nadir=linear("#0c0a22"),
    fog=330,
    nebula=linear("#ff5a9c", 0.2),
    wisps=linear("#3c6ae8", 0.35),
    stars=1.4,
)
