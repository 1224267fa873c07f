"""A model of each item. It faces back along Y, and a unit is one cell of the bag."""

from collections.abc import Callable
from functools import cache

from funfair.art.mesh import Mesh, join
from funfair.art.rigs.costume import ball, spike, strand
from funfair.art.shapes import beam, box, cylinder, plate, ring
from funfair.games.adventure.view.forms import (
    BRASS,
    IRON,
    around,
    block,
    boulder,
    cluster,
    crystal,
    drum,
    graded,
    turned_up,
)


def _flat(outline: list[tuple[float, float]], colour: str, thickness: float = 0.08) -> Mesh:
    return plate(outline, thickness).turned(pitch=90).painted(colour)


def _berries() -> Mesh:
    fruit = join(ball((x, y, z), 0.19, 10) for x, y, z in ((-0.17, 0, -0.08), (0.17, 0, -0.06), (0, -0.12, -0.24)))
    leaf = _flat([(0, 0), (0.25, 0.05), (0.36, 0.3), (0.1, 0.24)], "#3fae6a").moved(z=0.08)
    return join([fruit.painted("#f0303f", 0.35), leaf.mirrored()])


def _glowcap() -> Mesh:
    cap = graded(
        turned_up([(0, 0), (0.42, 0), (0.34, 0.24), (0.15, 0.38), (0, 0.4)], smooth=True),
        "#12a8d8",
        "#9ffaff",
        (0.8, 0.8),
    )
    return join([cap, drum(0.14, 0.45, 8, 0.1).moved(z=-0.42).painted("#e6f4e6")])


def _reeds() -> Mesh:
    reed = join([drum(0.035, 1.75, 5).painted("#9ac24a"), ball((0, 0, 1.45), (0.095, 0.095, 0.27)).painted("#b8763a")])
    return join(
        [*(reed.moved(z=-0.6).turned(roll=lean) for lean in (-11, 0, 11)), drum(0.1, 0.1).painted("#e2564a")]
    ).moved(z=-0.28)


def _scrap() -> Mesh:
    cog = join(
        [ring(0.22, 0.18, 0.14, 12), *(box(0.14, 0.14, 0.14).moved(z=0.35).turned(roll=45 * n) for n in range(8))]
    )
    rivets = join(ball((x, -0.05, z), 0.045, 6) for x in (-0.7, -0.3) for z in (-0.15, 0.17)).painted(IRON)
    sheet = _flat([(-0.88, -0.3), (0.3, -0.36), (0.45, 0.2), (-0.8, 0.34)], "#8fb0c0")
    return join([sheet, rivets, cog.moved(0.45, -0.12, 0).painted(BRASS)])


def _bottle(colour: str, girth: float) -> Mesh:
    body = turned_up([(0, -0.85), (0.8 * girth, -0.85), (girth, -0.55), (0.9 * girth, 0), (0.13, 0.3)], 12, smooth=True)
    neck = turned_up([(0.13, 0.3), (0.12, 0.6), (0.18, 0.62), (0.18, 0.68), (0, 0.68)]).painted("#d4eef4")
    label = box(0.34, 0.05, 0.32).moved(0, -0.96 * girth, -0.35).painted("#fff0d4")
    return join([body.painted(colour, 0.5), neck, drum(0.1, 0.2).moved(z=0.66).painted("#a8703c"), label])


def _salve() -> Mesh:
    cross = join([box(0.3, 0.04, 0.1), box(0.1, 0.04, 0.3)]).moved(0, -0.36, -0.1).painted("#fff6ea")
    return join(
        [
            drum(0.36, 0.52, 12).moved(z=-0.36).painted("#e8404f"),
            drum(0.39, 0.15, 12).moved(z=0.16).painted(BRASS),
            cross,
        ]
    )


def _boot(colour: str, trim: str, glow: float = 0.0) -> Mesh:
    leg = join(
        [drum(0.27, 1.45, 8, 0.34).moved(-0.5, 0, -0.7), ball((0.05, 0, -0.55), (0.78, 0.28, 0.26), 10)]
    ).painted(colour)
    edges = [drum(0.38, 0.2, 8).moved(-0.5, 0, 0.65), box(1.62, 0.55, 0.14, 0.04).moved(0.02, 0, -0.78)]
    return join([leg, join(edges).painted(trim, glow)])


def _charm(stone: Mesh) -> Mesh:
    return join([ring(0.2, 0.04, 0.04, 12).moved(z=0.22).painted(BRASS), stone.moved(0, -0.05, -0.13)])


def _staff() -> Mesh:
    bands = join(drum(0.11, 0.14, 8).moved(z=z) for z in (-1.4, -0.3, 0.62))
    head = join([bands, ring(0.26, 0.1, 0.12, 12).moved(z=1.08)]).painted(BRASS)
    return join(
        [drum(0.07, 2.2, 8).moved(z=-1.38).painted("#8a5532"), head, ball((0, 0, 1.08), 0.13).painted("#ffd27a", 1)]
    )


def _crook() -> Mesh:
    shaft = strand([(-0.5, 0, -1.4), (-0.5, 0, 0.8), (-0.3, 0, 1.1), (0.15, 0, 1.1)], (0.06, 0.08, 0.09, 0.12)).painted(
        "#e6dcf0"
    )
    return join([shaft, crystal(0.2, 0.8, "#e03ac8", "#bff0ff").turned(roll=95).moved(0.1, 0, 1.1)])


def _letter() -> Mesh:
    fold = join(beam((x, -0.06, 0.36), (0, -0.06, -0.08), 0.035) for x in (-0.8, 0.8)).painted("#b89a6a")
    return join([box(1.65, 0.08, 0.76).painted("#fff4da"), fold, cylinder(0.15, 0.2).moved(z=-0.08).painted("#d62a3a")])


def _kite() -> Mesh:
    halves = [
        _flat([(0, -0.55), (0.4, 0.12), (0, 0.45)], colour).scaled(way, 1, 1)
        for way, colour in ((1, "#e2564a"), (-1, "#ffc23d"))
    ]
    path = [(-0.5, 0.0, -0.1), (-0.45, 0.0, -0.5), (0.1, 0.0, -0.62), (0.75, 0.0, -0.4)]
    bows = join(
        _flat([(0, 0), (0.1, 0.16), (-0.1, 0.16)], "#2fc0d0").turned(roll=turn).moved(*at)
        for at in path[1:]
        for turn in (0, 180)
    )
    return join([join(halves).moved(-0.5, 0, 0.45), strand(path, (0.02,) * 4).painted("#fff0d4"), bows]).turned(
        roll=180
    )


def _stew() -> Mesh:
    pot = turned_up([(0, -0.65), (0.55, -0.6), (0.78, -0.1), (0.68, 0.3), (0.74, 0.36), (0.6, 0.3)], 12).painted(
        "#5a5870"
    )
    lumps = around(ball((0.3, 0, 0.32), 0.13, 6), 5).painted("#e8404f")
    handle = ring(0.14, 0.06, 0.06, 8).moved(0.8, 0, 0.1).mirrored().painted(BRASS)
    return join([pot, drum(0.62, 0.02, 12).moved(z=0.29).painted("#ff9a3a", 0.3), lumps, handle]).turned(pitch=22)


def _battery() -> Mesh:
    caps = join([drum(0.28, 0.14).moved(z=-0.4), drum(0.28, 0.14).moved(z=0.18), drum(0.1, 0.1).moved(z=0.32)])
    return join([drum(0.24, 0.5).moved(z=-0.3).painted("#45e6ff", 1), caps.painted(BRASS)])


_MODELS: dict[str, Callable[[], Mesh]] = {
    "saltberry": _berries,
    "glowcap": _glowcap,
    "reed": _reeds,
    "shard": lambda: cluster(0.85, "#c01fb0", "#ffb4f0", 3).moved(z=-0.42),
    "resin": lambda: graded(boulder(5, 16).scaled(0.36, 0.3, 0.4), "#d9661a", "#ffd24a", (0.5, 0.5)),
    "scrap": _scrap,
    "salve": _salve,
    "tonic": lambda: _bottle("#22c8f0", 0.3),
    "cordial": lambda: _bottle("#c85ff0", 0.42),
    "cord": lambda: join(
        ring(0.29 - 0.02 * n, 0.1, 0.09, 12).moved(0.05 * n - 0.05, -0.08 * n, 0.03 * n) for n in range(3)
    ).painted("#d6b46a"),
    "lens": lambda: join(
        [ring(0.35, 0.09, 0.12, 16).painted(BRASS), ball((0, 0, 0), (0.32, 0.1, 0.32), 12).painted("#ffb4f0", 0.4)]
    ),
    "waders": lambda: join(
        [_boot("#2f7a4a", "#ffc23d").moved(0.2, 0.5, 0.1), _boot("#3f9a5a", "#ffc23d").moved(-0.1, 0, -0.05)]
    ).scaled(0.88),
    "cinder-boots": lambda: _boot("#5a4450", "#ff8a2a", 1),
    "staff": _staff,
    "prism-crook": _crook,
    "shell-charm": lambda: _charm(
        join(
            spike((0, 0, 0.2), (0, 0, -0.27), 0.03, 5, 0.08).moved(z=-0.2).turned(roll=turn).moved(z=0.2)
            for turn in (-40, -20, 0, 20, 40)
        ).painted("#ffb8a8")
    ),
    "moth-charm": lambda: _charm(
        join(
            [
                _flat([(0, 0), (0.25, -0.28), (0.42, 0.2)], "#cdb8f0").mirrored(),
                ball((0, -0.04, 0), (0.06, 0.06, 0.2)).painted("#fff0b8", 0.6),
            ]
        )
    ),
    "letter": _letter,
    "kite": _kite,
    "rubbing": lambda: join(
        [box(0.66, 0.04, 0.78).painted("#e6dcc4"), join([ring(0.2, 0.07, 0.08, 8), box(0.06, 0.08, 0.6)]).painted(IRON)]
    ).turned(roll=8),
    "ladle": lambda: join([drum(0.05, 1.3, 6).moved(z=-0.4), ball((0, 0, -0.56), (0.33, 0.16, 0.3), 10)]).painted(
        "#d98a5a"
    ),
    "stew": _stew,
    "battery": _battery,
}


@cache
def item_model(item: str) -> Mesh:
    """One that has none is a parcel."""
    if item in _MODELS:
        return _MODELS[item]()
    return join([block(0.7, 0.5, 0.6, 0.05).painted("#c89a62"), block(0.1, 0.54, 0.62).painted("#e2564a")]).moved(
        z=-0.3
    )
