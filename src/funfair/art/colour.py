"""Colours. People write them in sRGB; light is added up in linear values."""

import re
from typing import TypeAlias

Colour: TypeAlias = tuple[float, float, float]


def srgb(code: str) -> Colour:
    """The screen values of a code such as "#ff8000"."""
    if not (isinstance(code, str) and re.fullmatch("#?[0-9a-fA-F]{6}", code)):
        raise ValueError(f"A colour's code has six digits, such as '#ff8000', and {code!r} is not one")
    red, green, blue = (value / 255 for value in bytes.fromhex(code.removeprefix("#")))
    return red, green, blue


def linear(code: str, strength: float = 1.0) -> Colour:
    red, green, blue = (strength * value**2.2 for value in srgb(code))
    return red, green, blue
