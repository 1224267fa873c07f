"""Weapons, each with its grip at the origin. A gun points along Y, and the bat stands along Z."""

from functools import cache

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import box, cylinder, lathe
from funfair.games.brawler.state import Kind

MUZZLES = {Kind.PISTOL: (0, 0.42, 0.13), Kind.MACHINE_GUN: (0, 0.84, 0.12), Kind.BAZOOKA: (0, 0.66, 0.17)}
WEAPONS = (Kind.BAT, *MUZZLES)
_STEEL, _DARK, _WOOD, _OLIVE = "#9aa4b4", "#30323c", "#c8843c", "#5c7c38"


@cache
def weapon_mesh(kind: Kind) -> Mesh:
    return {Kind.BAT: _bat, Kind.PISTOL: _pistol, Kind.MACHINE_GUN: _machine_gun, Kind.BAZOOKA: _bazooka}[kind]()


def _bat() -> Mesh:
    wood = lathe([(0, -0.14), (0.042, -0.13), (0.024, -0.1), (0.027, 0.22), (0.055, 0.5), (0.064, 0.8), (0, 0.85)], 8)
    tape, stripe = cylinder(0.031, 0.28, 8).moved(y=0.04), cylinder(0.063, 0.06, 8).moved(y=0.6)
    return join([wood.painted("#e8b868"), tape.painted(_DARK), stripe.painted("#d83030")]).turned(pitch=90)


def _handle(colour: str) -> Mesh:
    return box(0.05, 0.07, 0.17, 0.012).turned(pitch=-12).painted(colour)


def _pistol() -> Mesh:
    slide = box(0.058, 0.34, 0.075, 0.014).moved(0, 0.11, 0.1).painted(_STEEL)
    dark = [cylinder(0.022, 0.06, 6).moved(0, 0.29, 0.1), box(0.015, 0.03, 0.03).moved(0, 0.25, 0.145)]
    return join(
        [_handle(_WOOD), slide, join([*dark, box(0.04, 0.2, 0.03).moved(0, 0.12, 0.055)]).painted(_DARK)]
    ).scaled(1.3)


def _machine_gun() -> Mesh:
    dark = [box(0.075, 0.42, 0.1, 0.018).moved(0, 0.12, 0.1), cylinder(0.1, 0.06, 10).moved(0, 0.17, -0.02)]
    steel = [cylinder(0.036, 0.26, 8).moved(0, 0.44, 0.1), cylinder(0.022, 0.14, 6).moved(0, 0.63, 0.1)]
    wood = [box(0.055, 0.26, 0.11, 0.015).turned(pitch=12).moved(0, -0.2, 0.06), _handle(_WOOD).moved(0, 0.36, 0)]
    return join(
        [_handle(_WOOD), join(dark).painted(_DARK), join(steel).painted(_STEEL), join(wood).painted(_WOOD)]
    ).scaled(1.2)


def _bazooka() -> Mesh:
    bore = [(0.0, -0.5), (0.115, -0.66), (0.125, -0.64), (0.08, -0.48), (0.08, 0.48), (0.115, 0.54), (0.115, 0.66),
            (0.085, 0.66), (0.0, 0.5)]  # fmt: skip
    bands = join(cylinder(0.088, 0.06, 10).moved(y=y) for y in (-0.35, 0.38)).painted("#f0c030")
    sight = box(0.04, 0.14, 0.07, 0.01).moved(0, 0.15, 0.11).painted(_DARK)
    return join([_handle(_DARK), join([lathe(bore, 10).painted(_OLIVE), bands, sight]).moved(z=0.17)])
