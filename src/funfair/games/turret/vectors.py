"""Vectors as tuples, which a kernel keeps in registers."""

import math
from typing import Any

import numpy as np

from funfair.base.jit import inlined

Vector = tuple[float, float, float]
ZERO = (0.0, 0.0, 0.0)


@inlined
def load(field: Any) -> Vector:
    return np.float64(field[0]), np.float64(field[1]), np.float64(field[2])


@inlined
def store(field: Any, value: Vector) -> None:
    field[0], field[1], field[2] = value


@inlined
def plus(a: Vector, b: Vector, times: float) -> Vector:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


@inlined
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inlined
def length(a: Vector) -> float:
    return math.sqrt(dot(a, a))


@inlined
def sized(a: Vector, size: float) -> Vector:
    return plus(ZERO, a, size / max(length(a), 1e-9))


@inlined
def towards(a: Vector, b: Vector, step: float) -> Vector:
    """`a`, moved at most `step` of the distance to `b`."""
    gap = plus(b, a, -1.0)
    return plus(a, gap, min(step / max(length(gap), 1e-9), 1.0))


@inlined
def turned(forward: Vector, offset: Vector) -> Vector:
    """An offset to the right, forward and up, for someone upright who faces along a vector of length 1."""
    right = sized((forward[1], -forward[0], 0.0), 1.0)
    up = (right[1] * forward[2], -right[0] * forward[2], right[0] * forward[1] - right[1] * forward[0])
    return plus(plus(plus(ZERO, right, offset[0]), forward, offset[1]), up, offset[2])


@inlined
def miss(start: Vector, path: Vector, point: Vector) -> float:
    """How near a straight path comes to a point."""
    gap = plus(point, start, -1.0)
    return length(plus(gap, path, -min(max(dot(gap, path) / max(dot(path, path), 1e-9), 0.0), 1.0)))
