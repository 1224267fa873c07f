"""Paints a face on the head's panel."""

from dataclasses import dataclass
from typing import Literal

from funfair.art.skins.easel import Brush, shade

_INK = "#1d1418"


@dataclass(frozen=True)
class Face:
    eyes: Literal["open", "narrow", "lashes", "blank"] = "open"
    iris: str = "#3a2418"
    frown: float = 1.0  # below 0 the brows are raised
    brows: float = 1.0  # their thickness
    mouth: Literal["set", "smirk", "snarl", "grin", "lips", "fangs"] = "set"
    whiskers: Literal["none", "stubble", "moustache", "goatee", "beard"] = "none"
    mask: str = ""  # the colour of paint or cloth round the eyes
    scar: bool = False


def paint_face(brush: Brush, face: Face, skin: str, hair: str) -> None:
    brush.band(skin)
    _whiskers(brush, face, skin, hair)
    brush.oval(shade(skin, 0.9), 0.41, 0.47, 0.072, 0.105, both=True)
    if face.mask:
        brush.shape(face.mask, [(0.5, 0.42), (0.44, 0.27), (0.27, 0.2), (0.3, 0.56), (0.42, 0.63), (0.5, 0.56)], True)
    if face.scar:
        brush.line(shade(skin, 0.62), [(0.385, 0.27), (0.36, 0.7)], 3)
    _eyes(brush, face)
    inner, outer, thick = 0.385 + 0.05 * face.frown, 0.365 - 0.02 * face.frown, 0.06 * face.brows
    brow = [(0.478, inner), (0.47, inner - thick), (0.38, outer - thick), (0.335, outer + 0.015), (0.385, outer)]
    brush.shape(shade(hair, 0.7), brow, both=True)
    _mouth(brush, face, skin)


def _eyes(brush: Brush, face: Face) -> None:
    top = 0.46 if face.eyes == "narrow" else 0.405
    lid = [(0.352, top + 0.05), (0.372, top), (0.425, top + 0.005), (0.464, top + 0.05 + 0.02 * face.frown)]
    brush.shape(face.iris if face.eyes == "blank" else "#fbf7f0", [*lid, (0.45, 0.555), (0.375, 0.555)], both=True)
    if face.eyes != "blank":
        middle, high = (top + 0.56) / 2, (0.55 - top) / 2
        brush.oval(face.iris, 0.418, middle, 0.026, high, both=True)
        brush.oval(_INK, 0.419, middle, 0.015, high * 0.65, both=True)
        brush.oval("#ffffff", 0.409, middle - 0.02, 0.006, 0.013, both=True)
    brush.line(_INK, [(0.33, top - 0.005), *lid] if face.eyes == "lashes" else lid, 3.5, both=True)


def _mouth(brush: Brush, face: Face, skin: str) -> None:
    dark = shade(skin, 0.35)
    if face.mouth == "set":
        brush.line(dark, [(0.44, 0.805), (0.465, 0.785), (0.535, 0.785), (0.56, 0.805)], 3)
    elif face.mouth == "smirk":
        brush.line(dark, [(0.425, 0.755), (0.46, 0.795), (0.52, 0.8), (0.565, 0.77)], 3)
    elif face.mouth == "lips":
        brush.shape("#b3263c", [(0.5, 0.765), (0.48, 0.75), (0.44, 0.775), (0.475, 0.83), (0.5, 0.835)], both=True)
        brush.line("#5c1020", [(0.44, 0.775), (0.5, 0.79)], 1.5, both=True)
    else:
        wide, lift = {"snarl": (0.075, -0.035), "grin": (0.09, 0.03), "fangs": (0.14, 0.04)}[face.mouth]
        edge = [(0.5, 0.745), (0.5 - wide * 0.7, 0.745), (0.5 - wide, 0.775 - 1.5 * lift), (0.5 - wide * 0.6, 0.85)]
        brush.shape("#3a0c14" if face.mouth == "fangs" else "#f6f0e2", [*edge, (0.5, 0.855)], both=True)
        if face.mouth == "fangs":
            for x in (0.395, 0.437, 0.479):
                brush.shape("#f6f0e2", [(x - 0.02, 0.74), (x + 0.02, 0.74), (x, 0.83)], both=True)
        brush.line(dark, [*edge, (0.5, 0.855)], 2, both=True)


def _whiskers(brush: Brush, face: Face, skin: str, hair: str) -> None:
    if face.whiskers in ("stubble", "beard"):
        jaw = [(0.5, 0.7), (0.42, 0.7), (0.3, 0.7), (0.24, 0.5), (0.2, 0.5), (0.2, 1), (0.5, 1)]
        brush.shape(hair if face.whiskers == "beard" else shade(skin, 0.78), jaw, both=True)
    if face.whiskers in ("moustache", "goatee"):
        brush.shape(hair, [(0.5, 0.68), (0.43, 0.69), (0.395, 0.9), (0.425, 0.9), (0.445, 0.75), (0.5, 0.74)], True)
    if face.whiskers == "goatee":
        brush.shape(hair, [(0.5, 0.87), (0.4, 0.87), (0.42, 1), (0.5, 1)], both=True)
