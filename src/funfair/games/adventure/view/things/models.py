"""A model of each kind of thing, in pieces that answer to one level from 0 to 1."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from panda3d import core

from funfair.art.mesh import Mesh, join
from funfair.art.rigs.costume import ball, strand
from funfair.art.shapes import box, cylinder, plate, ring
from funfair.games.adventure.view.forms import (
    BRASS,
    CHARGE,
    IRON,
    around,
    block,
    boulder,
    coursed,
    crystal,
    drum,
    hoop,
    mottled,
    spinning,
    turned_up,
)
from funfair.games.adventure.view.island.flora import frond
from funfair.games.adventure.view.island.landmarks import flames
from funfair.games.adventure.view.island.palettes import Palette
from funfair.games.adventure.view.materials import FIELD, SHINE, THINNING
from funfair.games.adventure.view.things.items import item_model
from funfair.view import Material
from funfair.view.geometry import set_shown

Answer: TypeAlias = Callable[[core.NodePath, float], None]


def lit(node: core.NodePath, level: float) -> None:
    """Tinted parts are a dull amber when off, and shine in their own colour when on."""
    node.set_alpha_scale(level > 0)


def _unlit(node: core.NodePath, level: float) -> None:
    lit(node, level == 0)


def _grown(node: core.NodePath, level: float) -> None:
    set_shown(node, level > 0)
    node.set_scale(max(level, 0.01))


def _risen(node: core.NodePath, level: float) -> None:
    set_shown(node, level > 0)
    node.set_sz(max(level, 0.01))


class Piece(NamedTuple):
    mesh: Mesh
    answer: Answer | None = None
    at: tuple[float, float, float] = (0, 0, 0)  # its pivot
    material: Material = THINNING


def live(mesh: Mesh, colour: str = CHARGE, glow: float = 2.6) -> Mesh:
    return mesh.painted(colour, glow, tinted=True)


def shaft(radius: float, height: float, colour: str, glow: float, top: float | None = None) -> Mesh:
    """For SHINE."""
    shares = np.linspace(0, 1, 5).tolist()
    tube = turned_up([(radius + ((top or radius) - radius) * at, height * at) for at in shares], 12, smooth=True)
    return tube.painted(colour, glow).mapped(4, tube.points[:, 2] / height)


def _plinth(radius: float, height: float, palette: Palette) -> Mesh:
    rings = [(1.15 * radius, -0.5), (1.15 * radius, 0.1), (radius, 0.16), (0.9 * radius, height), (0, height)]
    return mottled(turned_up(rings, 8).painted(palette.stone), 0.1)


def chest(_: Palette) -> list[Piece]:
    straps = block(0.12, 0.8, 0.52).moved(0.42).mirrored().painted(BRASS)
    body = join([coursed(block(1.2, 0.75, 0.5, 0.04).painted("#1f7f96"), 5, 0.17), straps])
    inside = block(1.05, 0.6, 0.51).painted("#1c1424")
    barrel = cylinder(0.38, 1.2, 10).turned(90).scaled(1, 1, 0.7).painted("#2a9fb8")
    bands = cylinder(0.41, 0.12, 10).turned(90).scaled(1, 1, 0.72).moved(0.42).mirrored().painted(BRASS)
    barrel.points[:, 2], bands.points[:, 2] = barrel.points[:, 2].clip(0), bands.points[:, 2].clip(-0.01)
    lid = join([barrel, bands, live(box(0.2, 0.1, 0.26, 0.04).moved(y=0.39), "#ffd24a")]).moved(y=0.38)

    def swing(node: core.NodePath, level: float) -> None:
        node.set_p(105 * level)
        _unlit(node, level)

    return [Piece(join([body, inside])), Piece(lid, swing, (0, -0.38, 0.52))]


def supply(item: str, palette: Palette) -> list[Piece]:
    """Its level is 1 while it can be picked."""
    model = item_model(item)
    model = model.moved(z=-float(model.points[:, 2].min())).scaled(0.62)
    if item in ("shard", "resin", "scrap"):
        bed = mottled(boulder(4, 12).scaled(0.62, 0.55, 0.22).painted(palette.rock))
    else:
        bed = around(frond(0.85, 0.22, 0.9, 0.7, "#14584a", "#4fc080"), 7)
    crop = around(model.turned(pitch=-14).moved(0, 0.24, 0.16), 3)
    glint = spinning(turned_up([(0, -0.11), (0.06, 0), (0, 0.11)], 4).moved(z=1.45).painted("#fff6d0", 3), 2, 0.08)
    return [Piece(bed), Piece(join([crop, glint]), _grown)]


def find(item: str) -> list[Piece]:
    model = spinning(item_model(item).scaled(0.48).turned(pitch=-25).moved(z=0.85))
    return [Piece(model, _grown), Piece(shaft(0.16, 6, "#ffd27a", 0.2), _risen, (0, 0, 1.3), SHINE)]


def tablet(palette: Palette) -> list[Piece]:
    slab = join([block(1.1, 0.26, 1.35, 0.06), cylinder(0.52, 0.25, 10).moved(z=1.3)]).painted(palette.stone)
    rng = np.random.default_rng(2)
    words = [
        box(rng.uniform(0.1, 0.2), 0.29, 0.06).moved(0.24 * (n % 3 - 1), 0, 0.5 + 0.17 * (n // 3)) for n in range(12)
    ]
    writing = join([*words, ring(0.16, 0.05, 0.29, 8).moved(z=1.42)]).painted(palette.light, 1.6)
    return [Piece(join([slab, writing]).turned(pitch=6).moved(z=-0.1))]


def waystone(palette: Palette) -> list[Piece]:
    gem = turned_up([(0, -0.45), (0.26, 0), (0, 0.6)], 4).moved(z=1.75)
    stone = join([_plinth(0.42, 1.0, palette), live(hoop(0.4, 0.06, 0.08, 8).moved(z=0.75), "#7dffc0")])
    return [
        Piece(join([stone, spinning(live(mottled(gem), "#7dffc0", 1.8))]), lit),
        Piece(shaft(0.7, 6, "#7dffc0", -0.4), _risen, material=SHINE),
    ]


def beacon(palette: Palette) -> list[Piece]:
    tower = coursed(turned_up([(1.25, -1), (1.1, 0.5), (0.85, 0.7), (0.6, 4.6)], 8).painted(palette.stone), 1.2, 0.65)
    bowl = turned_up([(0.6, 4.5), (1.35, 5.3), (1.45, 5.7), (1.2, 5.7), (0, 5.3)], 12).painted(BRASS)
    horns = around(strand([(1.3, 0, 5.3), (1.75, 0, 6.2), (1.3, 0, 7.3)], (0.16, 0.13, 0)).painted(BRASS), 4)
    bands = live(join(hoop(0.86 - 0.065 * z, 0.14, 0.12, 8).moved(z=z + 0.7) for z in (0.6, 1.7, 2.8)), palette.light)
    return [
        Piece(join([tower, bowl, horns, bands]), lit),
        Piece(flames(1.5, 3, palette.light), _grown, (0, 0, 5.4)),
        Piece(shaft(1.2, 220, palette.light, 0.8, 3.5), _risen, (0, 0, 5.5), SHINE),
    ]


def spring(_: Palette) -> list[Piece]:
    petals = join(
        [
            around(frond(1.6, 0.5, 0.8, 0.6, "#d42f7a", "#ffb8d0", 4), 7),
            around(frond(1.1, 0.3, 1, 0.5, "#ff7a3a", "#ffe08a"), 7, 25),
        ]
    )
    arrow = spinning(turned_up([(0, 0.1), (0.28, 0), (0, 0.36)], 4).moved(z=1.1).painted("#ffe08a", 2), 1.5, 0.18)
    return [Piece(join([petals, ball((0, 0, 0.1), (0.7, 0.7, 0.25), 10).painted("#ffd24a", 0.8), arrow]))]


def switch(palette: Palette, *, timed: bool) -> list[Piece]:
    """A timed one has a column of light, which sinks as its time runs out."""
    housing = join(
        [cylinder(0.26, 0.4).turned(90).moved(z=0.75).painted(IRON), live(hoop(0.45, 0.08, 0.1, 8).moved(z=0.5))]
    )
    handle = join([drum(0.045, 0.85, 6).painted(BRASS), ball((0, 0, 0.9), 0.13).painted("#ff4a3a", 0.8)])
    pieces = [
        Piece(join([_plinth(0.48, 0.75, palette), housing]), lit),
        Piece(handle, lambda node, level: node.set_p(-42 if level > 0 else 42), (0, 0, 0.75)),
    ]
    return pieces + _gauge(0.62, 0.1, 2.1) * timed


def _gauge(x: float, foot: float, height: float) -> list[Piece]:
    ends = join(drum(0.15, 0.1, 6).moved(z=z) for z in (-0.1, height)).painted(BRASS)
    frame = join([ends, drum(0.05, height, 4).painted(IRON)]).moved(x, 0, foot)
    return [Piece(frame), Piece(drum(0.11, height, 6).painted(CHARGE, 2.6), _risen, (x, 0, foot))]


def pressure_plate(palette: Palette, radius: float) -> list[Piece]:
    top = join([drum(radius - 0.12, 0.14, 12).painted(BRASS), live(hoop(0.55 * radius, 0.16, 0.03, 12).moved(z=0.14))])

    def sink(node: core.NodePath, level: float) -> None:
        node.set_z(-0.09 * level)
        lit(node, level)

    return [Piece(hoop(radius, 0.28, 0.5, 12).moved(z=-0.17).painted(palette.inlay)), Piece(top, sink)]


def charger(palette: Palette) -> list[Piece]:
    font = turned_up([(0.3, 0.5), (0.72, 0.9), (0.72, 1.0), (0.6, 1.0)]).painted(BRASS)
    gem = crystal(0.26, 0.8, "#1290e0", "#b8faff", 2.4)
    heart = join([gem, gem.scaled(1, 1, -0.5)]).moved(z=1.6)
    heart.marks[:, 2] = 1
    motes = spinning(live(around(ball((0.6, 0, 1.7), 0.06, 6), 3)), -2.5, 0.2)
    return [
        Piece(
            join(
                [
                    _plinth(0.45, 0.6, palette),
                    font,
                    live(drum(0.6, 0.95, 10, 0.6).scaled(1, 1, 0.05).moved(z=0.92)),
                    spinning(heart),
                    motes,
                ]
            ),
            lit,
        )
    ]


def generator(palette: Palette) -> list[Piece]:
    coil = join(hoop(0.36, 0.12, 0.09, 10).moved(z=0.7 + 0.2 * turn) for turn in range(5)).painted("#d9763a")
    prongs = around(strand([(0.2, 0, 1.6), (0.48, 0, 1.95), (0.3, 0, 2.4)], (0.07, 0.06, 0)).painted(BRASS), 3)
    body = join([_plinth(0.62, 0.55, palette), coil, prongs, live(drum(0.24, 1.15, 8).moved(z=0.5))])
    orb = join(
        [ball((0, 0, 0), 0.25).painted("#b8faff", 3), spinning(ring(0.36, 0.03, 0.03, 12).painted(CHARGE, 3), 5, 0)]
    )
    return [
        Piece(body, lit),
        Piece(orb, lambda node, level: set_shown(node, level > 0), (0, 0, 2.05)),
        *_gauge(0.8, 0.2, 1.7),
    ]


def damper(radius: float) -> list[Piece]:
    veil = turned_up([(radius, -0.5), (radius, 2 * radius)], 24, smooth=True)
    veil = veil.painted("#a04aff", 0.2).mapped(0, veil.points[:, 2].clip(0) / (2 * radius))
    studs = around(crystal(0.12, 0.45, "#4a1f98", "#d09aff", 2).moved(radius), max(6, round(3 * radius)))
    return [Piece(studs), Piece(veil, material=FIELD)]


def gate(radius: float) -> list[Piece]:
    """It is lit while it is the next."""
    lugs = join(box(0.5, 0.5, 0.5, 0.1).moved(z=radius + 0.15).turned(roll=45 + 90 * n) for n in range(4)).painted(
        BRASS
    )
    rim = join(
        [ring(radius + 0.15, 0.25, 0.3).painted("#27407e"), lugs, live(ring(radius - 0.04, 0.16, 0.36), "#ffd24a", 3)]
    )
    return [
        Piece(rim.moved(z=0.7 * radius), lit),
        Piece(shaft(0.7, 70, "#ffd24a", 0.3), _risen, (0, 0, 1.7 * radius), SHINE),
    ]


def pad(radius: float) -> list[Piece]:
    arm = plate([(0, 0), (0.6, -0.42), (0.6, -0.16), (0, 0.26)], 0.06, 1).mirrored()
    arrows = join(arm.moved(0, y, 0) for y in (-0.38, 0.08, 0.54)).scaled(radius, radius, 1).moved(z=0.13)
    bed = block(1.5 * radius, 1.9 * radius, 0.6, 0.05).moved(z=-0.48).painted(IRON)
    return [Piece(join([bed, arrows.painted("#ffb02e", 2.8)]))]
