"""Paints a whole skin from a few choices of clothes and colours."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from funfair.art.skins.easel import Brush, Easel, shade
from funfair.art.skins.faces import Face, paint_face

_WAIST = 0.69  # of the way down the body's panel
_CUFF = 0.865  # and down a limb's


@dataclass(frozen=True)
class Outfit:
    skin: str = "#e0a878"
    hair: str = "#2a1c18"
    top: str = "#3b6fd0"
    under: str = ""  # what shows at an open front, if not skin
    legs: str = "#303848"
    shoes: str = ""  # none is barefoot
    gloves: str = ""
    belt: str = "#241c1c"
    trim: str = "#f0c040"
    hat: str = "#c83030"
    cut: Literal["shirt", "bare", "wrap", "jacket", "singlet", "crop", "tunic", "armour"] = "shirt"
    pattern: Literal["plain", "hoops", "pinstripe", "spots", "veins"] = "plain"
    sleeves: float = 0.35  # how far down the arm they come, where 1 is to the cuff
    trousers: float = 1.0  # and down the leg
    boots: float = 0.0  # how far up it
    piping: bool = False  # trim down the sides and round the cuffs
    face: Face = field(default_factory=Face)


def painted_skin(outfit: Outfit, seed: int = 0) -> bytes:
    """As a PNG."""
    easel, rng = Easel(), np.random.default_rng(seed)
    with easel.panel("head") as brush:
        paint_face(brush, outfit.face, outfit.skin, outfit.hair)
    with easel.panel("body") as brush:
        _body(brush, outfit, rng)
    for side, outside in (("right", 0.25), ("left", 0.75)):
        with easel.panel(f"{side}_arm") as brush:
            _limb(brush, outfit, outfit.top, outfit.sleeves, outside, rng)
            if outfit.gloves:
                brush.band(outfit.gloves, _CUFF)
        with easel.panel(f"{side}_leg") as brush:
            _limb(brush, outfit, outfit.legs, outfit.trousers, outside, rng)
            if outfit.boots:
                brush.band(outfit.shoes, 1 - outfit.boots)
                brush.band(shade(outfit.shoes, 1.3), 1 - outfit.boots, 1.04 - outfit.boots)
                for y in np.arange(1.08 - outfit.boots, 1, 0.05):
                    brush.line(shade(outfit.shoes, 1.5), [(0.42, y), (0.58, y)])
    _small_parts(easel, outfit, rng)
    return easel.png()


def _body(brush: Brush, outfit: Outfit, rng: np.random.Generator) -> None:
    cut, top, skin, edge = outfit.cut, outfit.top, outfit.skin, shade(outfit.top, 0.68)
    brush.band(skin if cut == "bare" else top)
    if cut == "bare":
        _muscles(brush, skin)
    _pattern(brush, outfit, rng)
    if cut in ("wrap", "jacket"):
        opening = [(0.5, 0), (0.4, 0), (0.42, 0.2), *([(0.5, 0.5)] if cut == "wrap" else [(0.44, 0.7), (0.5, 0.7)])]
        brush.shape(outfit.under or skin, opening, both=True)
        brush.line(outfit.trim if outfit.piping else edge, opening[1:4], 9, both=True)
        brush.line(edge, [(0.5, 0.5), (0.43, 0.7)] if cut == "wrap" else [(0.3, 0.52), (0.37, 0.56)], 5, cut != "wrap")
    elif cut in ("singlet", "crop"):
        brush.oval(skin, 0.25, 0.1, 0.11, 0.3, both=True)
        brush.oval(skin, 0.5, 0.08, 0.085, 0.28 if cut == "singlet" else 0.17)
        if cut == "crop":
            brush.band(skin, 0.5)
            brush.band(outfit.trim, 0.47, 0.51)
    elif cut == "tunic":
        brush.line(outfit.trim, [(0.5, 0), (0.5, 1)], 3)
        for y in (0.22, 0.34, 0.46, 0.58):
            brush.line(outfit.trim, [(0.455, y), (0.545, y)], 4)
    elif cut == "armour":
        for y in (0.2, 0.42, 0.55):
            brush.box(outfit.under, 0.34, y, 0.495, y + (0.19 if y < 0.3 else 0.1), both=True)
            brush.box(outfit.under, 0, y, 0.15, y + (0.19 if y < 0.3 else 0.1), both=True)
    if cut in ("wrap", "jacket", "tunic"):  # a badge on the back, where the panel's edges meet
        brush.shape(outfit.trim, [(0, 0.22), (0.075, 0.36), (0, 0.52)], both=True)
        brush.shape(top, [(0, 0.3), (0.032, 0.36), (0, 0.43)], both=True)
    brush.band(skin, 0, 0.095)
    brush.band(outfit.legs, _WAIST)
    brush.band(outfit.belt, _WAIST - 0.03, _WAIST + 0.05)
    brush.box(outfit.trim, 0.475, _WAIST - 0.035, 0.525, _WAIST + 0.055)
    brush.darken_downward(0.15)


def _muscles(brush: Brush, skin: str) -> None:
    crease = shade(skin, 0.7)
    brush.line(crease, [(0.5, 0.2), (0.495, 0.38), (0.44, 0.42), (0.36, 0.4), (0.33, 0.33)], 3, both=True)
    brush.line(crease, [(0.5, 0.4), (0.5, 0.66)])
    for y in (0.5, 0.58):
        brush.line(crease, [(0.43, y + 0.015), (0.5, y)], both=True)
    brush.line(crease, [(0.005, 0.18), (0.005, 0.6)], both=True)
    brush.line(crease, [(0.04, 0.22), (0.06, 0.38), (0.14, 0.36)], both=True)


def _limb(brush: Brush, outfit: Outfit, cloth: str, length: float, outside: float, rng: np.random.Generator) -> None:
    brush.band(cloth if length else outfit.skin)
    hem = length * _CUFF
    if length:
        if cloth == outfit.top:
            _pattern(brush, outfit, rng)
        for y in (0.48, 0.54, 0.6):
            start = rng.uniform(0.02, 0.12)
            brush.line(shade(cloth, 0.8), [(0, y), (start, y + 0.012), (start + 0.15, y - 0.01)], both=True)
        if outfit.piping:
            brush.box(outfit.trim, outside - 0.035, 0.1, outside + 0.035, 1)
        brush.band(outfit.trim if outfit.piping else shade(cloth, 0.75), hem - 0.04, hem)
        brush.band(outfit.skin, hem)
    if outfit.pattern == "veins":
        _pattern(brush, outfit, rng)
    brush.darken_downward(0.15)


def _pattern(brush: Brush, outfit: Outfit, rng: np.random.Generator) -> None:
    if outfit.pattern == "hoops":
        for y in np.arange(0.18, 1, 0.15):
            brush.band(outfit.trim, y, y + 0.06)
    elif outfit.pattern == "pinstripe":
        for x in np.arange(0.02, 1, 0.06):
            brush.line(shade(outfit.top, 1.25), [(x, 0), (x, 1)], 1)
    elif outfit.pattern == "spots":
        for x, y in rng.random((26, 2)):
            brush.oval(outfit.trim, x, y, 0.022, 0.035)
    elif outfit.pattern == "veins":
        for start in rng.random((7, 2)):
            brush.line(
                outfit.trim, [(x, y) for x, y in start + rng.normal((0, 0.06), 0.035, (5, 2)).cumsum(axis=0)], 2.5
            )


def _small_parts(easel: Easel, outfit: Outfit, rng: np.random.Generator) -> None:
    plain = {"hair": outfit.hair, "hat": outfit.hat, "skirt": outfit.top, "belt": outfit.belt, "trim": outfit.trim}
    for name, colour in plain.items():
        with easel.panel(name) as brush:
            brush.band(colour)
            if name == "hair":
                for x, y in rng.random((22, 2)):
                    brush.line(shade(colour, 1.12), [(x, y * 0.7), (x + 0.02, y * 0.7 + 0.3)])
            elif name == "skirt":
                brush.band(outfit.trim if outfit.piping else shade(colour, 0.75), 0.85)
            brush.darken_downward(0.22)
    with easel.panel("hands") as brush:
        brush.band(outfit.gloves or outfit.skin)
        brush.band(shade(outfit.skin, 0.93), 0.79)
    with easel.panel("feet") as brush:
        brush.band(outfit.shoes or outfit.skin)
        if outfit.shoes:
            brush.box(shade(outfit.shoes, 1.25), 0, 0, 0.2, 1)
            brush.band("#e8e4da" if not outfit.boots else shade(outfit.shoes, 0.5), 0.82)
