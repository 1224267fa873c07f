"""Fireballs, sparks and tumbling debris."""

import numpy as np

from funfair.art.colour import linear
from funfair.art.shapes import plate, sphere
from funfair.base.arrays import Floats
from funfair.geometry.poses import turns_from_hpr
from funfair.view import Crowd, Material, Particles, Stage

_SHARDS, _SHARD_LIFE = 160, 2.2
_BALLS, _BALL_LIFE = 24, 0.5
_FIRE = Material(lit=False, blend="light", surface="albedo *= pow(abs(dot(normal, view)), 3.0);")


class _Pool:
    """Rows of birth time, size, place and velocity, of which the oldest are replaced."""

    def __init__(self, capacity: int, life: float) -> None:
        self._rows, self._life, self._next = np.zeros((capacity, 8), "f4"), life, 0
        self.clear()

    def add(self, seconds: float, sizes: Floats, at: Floats, velocities: Floats) -> None:
        rows = np.arange(self._next, self._next + len(sizes)) % len(self._rows)
        self._rows[rows] = np.column_stack(
            [np.full(len(sizes), seconds), sizes, np.broadcast_to(at, velocities.shape), velocities]
        )
        self._next, self.until = int(rows[-1]) + 1, seconds + self._life

    def alive(self, seconds: float) -> tuple[Floats, Floats, Floats, Floats]:
        """Each one's share of its life gone, size, position and velocity."""
        rows = self._rows[self._rows[:, 0] > seconds - self._life]
        age = np.maximum(seconds - rows[:, :1], 0)
        return age / self._life, rows[:, 1:2], rows[:, 2:5] + rows[:, 5:] * age, rows[:, 5:]

    def clear(self) -> None:
        self._rows[:, 0] = self.until = -np.inf


class Wreckage:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._rng = stage, np.random.default_rng(0)
        self._sparks = Particles(stage, 1536)
        self._shards, self._balls = _Pool(_SHARDS, _SHARD_LIFE), _Pool(_BALLS, _BALL_LIFE)
        self._shard_crowd = Crowd(stage, plate([(-0.6, -0.5), (0.8, -0.2), (0.1, 0.9)], 0.3), Material(gloss=1))
        self._ball_crowd = Crowd(stage, sphere(1, 12), _FIRE)

    def spark(self, at: Floats, count: int, colour: str, speed: float) -> None:
        self._sparks.burst(at, count, linear(colour, 8), speed=speed, size=0.12 + speed / 70, life=0.35 + speed / 50)

    def explode(self, at: Floats, radius: float, velocity: Floats, *, debris: bool) -> None:
        now = self._stage.seconds
        self.spark(at, int(16 + 7 * min(radius, 12)), "#ffa040", 8 + 3 * min(radius, 12))
        self._balls.add(now, np.array([2.1 * radius]), at, 0.3 * velocity[None])
        if debris:
            count = int(min(2 + 2 * radius, 30))
            flung = 0.4 * velocity + self._rng.normal(0, 4 + 1.2 * radius, (count, 3))
            self._shards.add(now, self._rng.uniform(0.15, 0.4, count) * min(radius, 12), at, flung)

    def draw(self, seconds: float, *, cut: bool) -> None:
        if cut:
            for pool in (self._sparks, self._shards, self._balls):
                pool.clear()
        if seconds < self._shards.until:
            gone, size, positions, velocity = self._shards.alive(seconds)
            embers = (0.12, 0.08, 0.16) + (1 - gone) ** 4 * (9, 2.2, 0.3)
            self._shard_crowd.place(
                positions, turns_from_hpr(velocity * (20 + 70 * gone)), size * (1.001 - gone**4), embers
            )
        else:
            self._shard_crowd.place([])
        if seconds < self._balls.until:
            gone, size, positions, _ = self._balls.alive(seconds)
            self._ball_crowd.place(
                positions,
                scales=size * (0.3 + 0.7 * np.sqrt(gone)),
                tints=(7, 4, 2) * np.maximum(1 - gone, 0) ** (2, 3.5, 6),
            )
        else:
            self._ball_crowd.place([])
