"""Fire, smoke, sparks and tumbling debris, and the points that rise from them."""

import math

import numpy as np
from numpy.typing import NDArray

from funfair.art.colour import Colour, linear
from funfair.art.poster import Poster
from funfair.art.shapes import plate
from funfair.art.sprite_pictures import Shape, pictures
from funfair.base.arrays import Floats
from funfair.view import Crowd, Material, Particles, Stage
from funfair.view.crowd import PLACE, TINT, plain_rows
from funfair.view.sprites import Sprite, Sprites

_SHARDS, _SHARD_LIFE = 160, 2.2
_DIGITS = 10  # the last of the pictures
_DIGIT_SIZE = 0.021  # of its distance
_WIDEST_FLASH = 4.0  # metres, so that a large kill does not light up the view
# The GPU flies each shard. Its tint holds its velocity, and then when it was born.
_DEBRIS = Material(
    gloss=1,
    vertex=f"""
float age = TIME - member_tint.a, gone = clamp(age / {_SHARD_LIFE}, 0.0, 1.0);
mat2 roll = rotation(member_tint.x * (0.4 + gone)), tip = rotation(member_tint.z * (0.4 + gone));
point.xz *= roll, point.yz *= tip, normal.xz *= roll, normal.yz *= tip;
point = point * (1.0 - pow(gone, 4.0)) + member_tint.xyz * gone * {_SHARD_LIFE} / member_scale;
paint.rgb = vec3(0.12, 0.08, 0.16) + pow(1.0 - gone, 4.0) * vec3(9.0, 2.2, 0.3);
""",
    surface="alpha = 1.0;",
)


def drawings() -> NDArray[np.uint8]:
    """The kit's sprites, and then the digits. Red is brightness and green is cover."""
    stock = pictures()
    digits = [Poster(stock.shape[1], "#000000") for _ in range(_DIGITS)]
    for digit, poster in enumerate(digits):
        for turn in np.arange(8) * math.tau / 8:
            poster.write(str(digit), (0.11 * math.cos(turn), 0.11 * math.sin(turn)), 2, "#02ff00")
        poster.write(str(digit), (0, 0), 2, "#ffff00")
    return np.concatenate([stock, [poster.pixels()[..., :2] for poster in digits]])


class Wreckage:
    def __init__(self, stage: Stage, sheet: NDArray[np.uint8]) -> None:
        self._stage, self._rng = stage, np.random.default_rng(0)
        self._sparks = Particles(stage, 1536)
        # Smoke has sprites of its own, so that it never covers the fire or the points.
        self._smoke, self._fire = Sprites(stage, sheet, 96), Sprites(stage, sheet, 224)
        self._smoke.node.set_bin("fixed", -1)
        self._zero, self._thrown = len(sheet) - _DIGITS, True
        self._shards, self._next_shard = plain_rows(_SHARDS), 0
        shard = plate([(-0.6, -0.5), (0.8, -0.2), (0.1, 0.9)], 0.3).painted("#ffffff")
        self._debris = Crowd(stage, shard, _DEBRIS)
        self.clear()

    def spark(self, at: Floats, count: int, colour: str, speed: float) -> None:
        self._sparks.burst(at, count, linear(colour, 8), speed=speed, size=0.12 + speed / 70, life=0.35 + speed / 50)

    def ripple(self, at: Floats, radius: float, colour: str, growth: float) -> None:
        """A ring that spreads, or closes if `growth` is under 1, round a glint."""
        self._throw(Sprite(Shape.RING, linear(colour, 2), radius, 0.55, growth), at)
        self._throw(Sprite(Shape.SPARKLE, linear(colour, 4), radius * min(growth, 1.6), 0.4, 0.4, stretch=2.5), at)

    def explode(self, at: Floats, radius: float, velocity: Floats, *, debris: bool) -> None:
        self.spark(at, int(16 + 7 * min(radius, 12)), "#ffa040", 8 + 3 * min(radius, 12))
        life, puffs, (x, y, z) = 0.55 + 0.05 * radius, int(min(3 + radius, 14)), (0.3 * velocity).tolist()
        flame = Sprite(Shape.SMOKE, (2.2, 0.24, 0.03), 0.4 * radius, life, 2.6, cover=0.7, spin=2)
        self._fire.throw(flame, tuple(at.tolist()), puffs, 1.6 * radius / life, (x, y, z))
        heart = Sprite(Shape.SMOKE, (5, 2.2, 0.4), 0.35 * radius, 0.7 * life, 2.0, cover=0.2, spin=2)
        self._fire.throw(heart, tuple(at.tolist()), 3, 0.9 * radius / life, (x, y, z))
        self._throw(Sprite(Shape.STAR, (4, 2.2, 0.8), min(radius, _WIDEST_FLASH), 0.16, 1.9, spin=1), at)
        if debris:
            self._throw(Sprite(Shape.RING, (0.4, 0.17, 0.07), 0.8 * radius, 0.6 * life, 4.0), at)
            soot = Sprite(Shape.SMOKE, (0.06, 0.045, 0.07), 0.5 * radius, 2.6 * life, 2.6, cover=0.6, spin=0.6)
            self._smoke.throw(soot, tuple(at.tolist()), puffs - 1, 0.8 * radius / life, (x, y, z))
            self._fling(at, radius, velocity)

    def count(self, at: Floats, points: float, light: Colour) -> None:
        """Writes a number over a place. It is the same size from the seat, however far off that is."""
        x, y, z = (0.85 * at).tolist()  # nearer, to clear the boss's hull
        text, size, level = f"{min(abs(points), 999_999):.0f}", _DIGIT_SIZE * math.hypot(x, y, z), math.hypot(x, y) or 1
        for index, digit in enumerate(filter(str.isdigit, text)):
            aside = 1.1 * size * (index - (len(text) - 1) / 2) / level
            sprite = Sprite(self._zero + int(digit), light, size, 1.0, cover=1.0)
            self._fire.throw(sprite, (x + y * aside, y - x * aside, z + 4.5 * size), carried=(0, 0, 2.5 * size))
        self._thrown = True

    def draw(self) -> None:
        if self._thrown:
            self._thrown = False
            self._smoke.draw()
            self._fire.draw()
            self._debris.place_rows(self._shards)

    def clear(self) -> None:
        for effects in (self._sparks, self._smoke, self._fire):
            effects.clear()
        self._shards[:, TINT] = 0, 0, 0, -2 * _SHARD_LIFE
        self._thrown = True

    def _throw(self, sprite: Sprite, at: Floats) -> None:
        self._fire.throw(sprite, tuple(at.tolist()))
        self._thrown = True

    def _fling(self, at: Floats, radius: float, velocity: Floats) -> None:
        count = int(min(2 + 2 * radius, 30))
        first = self._next_shard if self._next_shard + count <= _SHARDS else 0
        rows, self._next_shard = self._shards[first : first + count], first + count
        rows[:, PLACE], rows[:, 3:6] = at, self._rng.uniform(0.15, 0.4, (count, 1)) * min(radius, 12)
        rows[:, TINT][:, :3] = 0.4 * velocity + self._rng.normal(0, 4 + 1.2 * radius, (count, 3))
        rows[:, -1] = self._stage.seconds
