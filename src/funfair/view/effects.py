"""Particles, trails and dust. The GPU moves them all, so a frame with nothing new costs almost nothing."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from funfair.art.colour import Colour, linear
from funfair.art.shapes import sheet
from funfair.view.geometry import mesh_node, never_cull, set_members, square
from funfair.view.glsl import shader
from funfair.view.material import add_light
from funfair.view.stage import Stage

_PARTICLE = np.dtype([("start", "f4", 4), ("motion", "f4", 4), ("shine", "f4", 4)])
_MOTE = np.dtype([("start", "f4", 4)])


class Particles:
    """Sparks that fly straight, shrink and fade. Past `capacity`, the oldest go first."""

    def __init__(self, stage: Stage, capacity: int = 1024, seed: int = 0) -> None:
        self._stage = stage
        self._rows = np.zeros((capacity, 12), "f4")
        self._next = 0
        self._rng = np.random.default_rng(seed)
        self.node = _glowing(mesh_node(square(), _PARTICLE), stage, "PARTICLES")
        self.clear()

    def burst(
        self,
        at: ArrayLike,
        count: int,
        light: Colour | str,
        *,
        speed: float = 10.0,
        carried: ArrayLike = (0, 0, 0),
        size: float = 0.2,
        life: float = 0.6,
    ) -> None:
        """Throws sparks every way at about `speed`, on top of the velocity `carried`.

        `at` is one place, or a row for each spark.
        """
        count, light = min(count, len(self._rows)), linear(light) if isinstance(light, str) else light
        if self._next + count > len(self._rows):
            self._next = 0
        rows, self._next = self._rows[self._next : self._next + count], self._next + count
        rows[:] = (0, 0, 0, self._stage.seconds, *np.asarray(carried).tolist(), life, *light, size)
        rows[:, :3] = np.atleast_2d(at)[:count]
        rows[:, 4:7] += self._rng.normal(0, 0.6 * speed, (count, 3))
        rows[:, 7::4] *= self._rng.uniform(0.5, 1.2, (count, 2))
        set_members(self.node, self._rows)

    def clear(self) -> None:
        self._rows[:, 7:] = 1, 0, 0, 0, 0
        set_members(self.node, self._rows[:0])


class Trails:
    """A fading ribbon of light behind each of some moving things."""

    def __init__(self, stage: Stage, lights: ArrayLike, width: float, seconds: float, points: int = 14) -> None:
        self._stage = stage
        colours = np.asarray(lights)
        self._history = np.zeros((len(colours), 1 + points, 4), "f4")
        self._history[:, 0, :3], self._history[:, 0, 3] = colours, width / 2
        self._interval = seconds / (points - 1)
        self._laid_at: float | None = None
        self._texture = core.Texture("trails")
        self._texture.setup_2d_texture(1 + points, len(colours), core.Texture.T_float, core.Texture.F_rgba32)
        strip = sheet([[(-1, point, 0), (1, point, 0)] for point in range(points)])
        self.node = _glowing(mesh_node(strip), stage, "TRAILS")
        self.node.set_shader_input("history", self._texture)
        self.node.set_instance_count(len(colours))

    def follow(self, heads: ArrayLike, strengths: ArrayLike = 1.0) -> None:
        """Call once a frame. A strength of 0 leaves a gap, as a teleport needs."""
        points, now = self._history[:, 1:], self._stage.seconds
        if self._laid_at is None:
            points[:, :, :3], points[:, :, 3], self._laid_at = np.asarray(heads)[:, None], 0, now
        last_head = points[:, 0].copy()
        points[:, 0, :3], points[:, 0, 3] = heads, strengths
        # A slow frame lays several points, so that a trail lasts as long at any frame rate.
        if due := min(int(max(now - self._laid_at, 0) / self._interval), points.shape[1] - 1):
            points[:, 1 + due :] = points[:, 1:-due]
            back = (np.arange(1, due + 1, dtype="f4") / due)[:, None]
            points[:, 1 : 1 + due] = points[:, :1] + (last_head[:, None] - points[:, :1]) * back
            self._laid_at = now - (now - self._laid_at) % self._interval
        self._texture.set_ram_image(self._history.tobytes())

    def clear(self) -> None:
        self._laid_at = None


class Dust:
    """Motes that hang still round the player and streak past at speed. `Stage.place_body` sets their brightness."""

    def __init__(self, stage: Stage, light: Colour, count: int = 300, extent: float = 110.0) -> None:
        self.node = _glowing(mesh_node(square(), _MOTE), stage, "DUST")
        self.node.set_shader_input("shine", (*light, extent))
        set_members(self.node, np.random.default_rng(0).random((count, 4), "f4"))


def _glowing(node: core.NodePath[core.GeomNode], stage: Stage, kind: str) -> core.NodePath[core.GeomNode]:
    node.reparent_to(stage.world)
    node.set_shader(shader("sparks", kind))
    node.set_two_sided(True)
    never_cull(node)
    add_light(node)
    return node
