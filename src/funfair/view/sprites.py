"""Pictures in the world that face the eye, in one draw call. The GPU moves them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from funfair.art.colour import Colour
from funfair.view.geometry import mesh_node, never_cull, set_members, square
from funfair.view.glsl import shader
from funfair.view.stage import Stage

Point = tuple[float, float, float]
_SPRITE = np.dtype([(name, "f4", 4) for name in ("start", "motion", "shine", "manner", "pose")])
_MOST_HELD = 96


class Sprite(NamedTuple):
    picture: int
    light: Colour
    size: float  # its radius
    life: float = 0.3
    growth: float = 1.0  # how many times as large it ends
    cover: float = 0.0  # 0 only adds light, and 1 hides what is behind it
    gravity: float = 0.0  # with any, it comes to lie at Z = 0
    spin: float = 0.0  # the most radians a second. With any, it starts at any angle
    stretch: float = 1.0  # of its width
    forward: float = 0.0  # metres toward the eye, to clear the thing that it marks
    flat: bool = False  # it lies at Z = 0


class Sprites:
    """`pictures` are square, bottom row first, with two channels: brightness and cover. Call `draw` once a frame."""

    def __init__(self, stage: Stage, pictures: NDArray[np.uint8], capacity: int = 400) -> None:
        self._stage, self._capacity, self._next, self._held = stage, capacity, 0, 0
        self._rows = np.zeros((capacity + _MOST_HELD, 20), "f4")
        self._skip = 0
        # Ready-made chances: for velocity, life, size, angle and spin.
        self._chances = np.random.default_rng(0).uniform(-1, 1, (2 * capacity, 7)).astype("f4")
        texture = core.Texture("sprites")
        count, height, width, _ = pictures.shape
        texture.setup_2d_texture_array(width, height, count, texture.T_unsigned_byte, texture.F_rg)
        texture.set_ram_image(pictures.tobytes())
        texture.set_minfilter(core.SamplerState.FT_linear_mipmap_nearest)
        texture.wrap_u = texture.wrap_v = core.SamplerState.WM_clamp
        self.node = node = mesh_node(square(), _SPRITE)
        node.reparent_to(stage.world)
        node.set_shader(shader("sprites"))
        node.set_shader_input("pictures", texture)
        node.set_transparency(core.TransparencyAttrib.M_premultiplied_alpha)
        node.set_depth_write(False)
        node.set_two_sided(True)
        node.set_bin("fixed", 1)
        never_cull(node)

    def throw(self, sprite: Sprite, at: Point, count: int = 1, speed: float = 0.0, carried: Point = (0, 0, 0)) -> None:
        """Each goes its own way at up to `speed`, on top of the velocity `carried`. The oldest make room."""
        count = min(count, self._capacity)
        first = self._next if self._next + count <= self._capacity else 0
        rows, self._next = self._rows[first : first + count], first + count
        rows[:] = _row(sprite, at, self._stage.seconds, carried, sprite.life)
        self._skip = (self._skip + count + 37) % self._capacity
        chances = self._chances[self._skip : self._skip + count]
        if speed:
            rows[:, 4:7] += speed * chances[:, :3]
            rows[:, 7:12:4] *= 1 + 0.3 * chances[:, 3:5]
        if sprite.spin:
            rows[:, 16:18] = chances[:, 5:] * (np.pi, sprite.spin)

    def draw(self, held: Sequence[tuple[Sprite, Point]] = ()) -> None:
        """`held` are shown for this frame only, and over the rest."""
        end = self._capacity + min(len(held), _MOST_HELD)
        if held:
            self._rows[self._capacity : end] = [_row(sprite, at, 0, (0, 0, 0), 0) for sprite, at in held[:_MOST_HELD]]
        set_members(self.node, self._rows[:end])

    def clear(self) -> None:
        self._rows[:] = 0


def _row(sprite: Sprite, at: Point, birth: float, velocity: Point, life: float) -> tuple[float, ...]:
    manner = sprite.picture, sprite.growth, sprite.gravity, sprite.cover
    pose = 0, 0, sprite.stretch, 1 if sprite.flat else -sprite.forward
    return *at, birth, *velocity, life, *sprite.light, sprite.size, *manner, *pose
