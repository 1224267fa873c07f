"""Draws Seen's things: props, food and weapons as meshes, and shots as sprites."""

import math
from collections.abc import Mapping

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.sprite_pictures import Shape
from funfair.base.arrays import Records
from funfair.games.brawler.state import Kind
from funfair.games.brawler.view.props import FOOD, WEAPONS
from funfair.view import Crowd
from funfair.view.material import Material
from funfair.view.sprites import Point, Sprite, Sprites
from funfair.view.stage import Stage

Held = list[tuple[Sprite, Point]]
_Placed = tuple[float, ...]  # a position and a turn

_MATT = Material(gloss=0.15, rim=0.5)
_BOBBING = Material(gloss=0.3, vertex="point.z += 0.06 + 0.04 * sin(4.0 * TIME);")
_SHOTS: dict[int, tuple[Sprite, ...]] = {
    Kind.BULLET: (Sprite(Shape.GLOW, linear("#ffe090", 9), 0.08, stretch=7),),
    Kind.ROCKET: (Sprite(Shape.GLOW, linear("#ff9030", 1.5), 0.6),),
    Kind.WAVE: (Sprite(Shape.GLOW, linear("#40b0ff", 0.6), 0.7), Sprite(Shape.CRESCENT, linear("#70d0ff", 1.4), 0.6)),
    Kind.SPIT: (Sprite(Shape.DROP, linear("#78ff40", 1.6), 0.24, cover=1, stretch=1.5),),
    Kind.QUAKE: (
        Sprite(Shape.STAR, linear("#ff9838", 2.5), 0.75, cover=0.6),
        Sprite(Shape.RING, linear("#ff9838", 2), 1, flat=True),
    ),
}
_WAKES: dict[int, Sprite] = {
    Kind.ROCKET: Sprite(Shape.SMOKE, linear("#d0c8c8", 0.6), 0.14, 0.6, 3, 0.6, spin=2),
    Kind.SPIT: Sprite(Shape.DROP, linear("#78ff40"), 0.07, 0.7, 1, 1, 9, 3),
    Kind.QUAKE: Sprite(Shape.SMOKE, linear("#b09878", 0.6), 0.3, 0.5, 2, 0.6, spin=2),
    Kind.WAVE: Sprite(Shape.SPARKLE, linear("#a0e8ff", 2), 0.14, 0.3, 0.3, spin=4),
}
_LURES: dict[int, Sprite] = {
    kind: Sprite(Shape.RING, linear(colour, 0.9), 0.5, flat=True)
    for kinds, colour in ((WEAPONS, "#ffd060"), (FOOD, "#70ff90"))
    for kind in kinds
}
_SIGHT = 16.0  # metres to either side
_WAKE_SECONDS = 0.04
_TUMBLE = 0.75  # half the radians that a thrown weapon turns in a metre


class Things:
    def __init__(self, stage: Stage, meshes: Mapping[int, Mesh], sprites: Sprites) -> None:
        self._crowds = {
            kind: Crowd(stage, mesh, _BOBBING if kind in FOOD else _MATT, casts_shadow=True)
            for kind, mesh in meshes.items()
        }
        self._sprites, self._wake_due = sprites, 0.0
        self._placed: dict[int, list[_Placed]] = {kind: [] for kind in meshes}

    def draw(self, things: Records, lag: float, around: float, dt: float) -> Held:
        """`lag` is the seconds by which the picture is behind `things`. Returns the sprites to show."""
        placed: dict[int, list[_Placed]] = {}
        held: Held = []
        self._wake_due -= dt
        if wakes := self._wake_due < 0:
            self._wake_due = _WAKE_SECONDS
        rows_in_use = things["kind"].nonzero()
        columns = [things[name][rows_in_use].tolist() for name in ("kind", "x", "y", "z", "vx", "vz")]
        for kind, x, y, z, vx, vz in zip(*columns, strict=True):
            if abs(x - around) > _SIGHT:
                continue
            at = x - vx * lag, y, max(z - vz * lag, 0.0)
            if kind in self._crowds:
                tumble = -_TUMBLE * at[0] * (kind in WEAPONS and vx != 0)  # top first, whichever way it flies
                turn = (0, 0, 0, 1) if vx < 0 and not tumble else (math.cos(tumble), 0, math.sin(tumble), 0)
                placed.setdefault(kind, []).append((*at, *turn))
            if kind in _LURES and not vx:
                held.append((_LURES[kind], at))
            for sprite in _SHOTS.get(kind, ()):
                held.append((sprite._replace(stretch=math.copysign(sprite.stretch, vx)), at))
            if wakes and kind in _WAKES:
                self._sprites.throw(_WAKES[kind], at, 1, 0.6)
        for kind, crowd in self._crowds.items():
            if (rows := placed.get(kind)) is None:
                if kind in self._placed:  # one that was only hidden would still cast its shadow
                    crowd.node.stash()
            elif rows != self._placed.get(kind):
                crowd.place([row[:3] for row in rows], [row[3:] for row in rows])
                if crowd.node.is_stashed():
                    crowd.node.unstash()
        self._placed = placed
        return held
