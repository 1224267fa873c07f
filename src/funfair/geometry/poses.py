"""Vectors and rotations for whole crowds at once. X is right, Y forward and Z up; quaternions are (w, x, y, z).

On a few rows NumPy's time goes to calls, not to sums, so these make as few calls as they can.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats

_NEXT, _AFTER_NEXT = np.array([1, 2, 0]), np.array([2, 0, 1])
_PRODUCT_TERMS = np.array([[0, 1, 2, 3], [1, 0, 3, 2], [2, 3, 0, 1], [3, 2, 1, 0]])
_PRODUCT_SIGNS = np.array([[1, -1, -1, -1], [1, 1, -1, 1], [1, 1, 1, -1], [1, -1, 1, 1]], float)
# (a times b)[i] is the sum of _PRODUCT[i, j, k] * a[j] * b[k].
_PRODUCT = np.einsum("ikj,ik->ijk", np.eye(4)[_PRODUCT_TERMS], _PRODUCT_SIGNS)
# A turn moves v to q v q*, so its three axes are this table times the 16 products of its components.
_AXES = np.einsum("ijk,jlm,k->lkmi", _PRODUCT, _PRODUCT, [1, -1, -1, -1])[..., 1:, 1:].reshape(16, 9)


def dot(first: Floats, second: Floats) -> Floats:
    return np.vecdot(first, second)


def cross(first: Floats, second: Floats) -> Floats:
    """A fifth of the cost of `np.cross` on single vectors."""
    return first[..., _NEXT] * second[..., _AFTER_NEXT] - first[..., _AFTER_NEXT] * second[..., _NEXT]


def normalised(vectors: ArrayLike) -> Floats:
    """Unit vectors. A zero vector stays zero."""
    rows = np.asarray(vectors, float)
    return rows / np.sqrt(dot(rows, rows) + 1e-30)[..., None]


def turns_from_hpr(degrees: ArrayLike) -> Floats:
    """Quaternions from rows of heading, pitch and roll, as Panda3D's `set_hpr` means them."""
    half = np.multiply(np.asarray(degrees).T, np.pi / 360, dtype=np.float32, order="C")
    return np.array(turn_from_halves(np.sin(half), np.cos(half))).T


def turn_from_halves(sines: Any, cosines: Any) -> tuple[Any, Any, Any, Any]:
    """From those of half the heading, pitch and roll. It is plain arithmetic, so a kernel can inline it."""
    (sin_h, sin_p, sin_r), (cos_h, cos_p, cos_r) = sines, cosines
    w, x, y, z = cos_h * cos_p, cos_h * sin_p, sin_h * sin_p, sin_h * cos_p
    return w * cos_r - y * sin_r, x * cos_r - z * sin_r, y * cos_r + w * sin_r, z * cos_r + x * sin_r


def headings_of(directions: Floats) -> tuple[Floats, Floats]:
    """The heading and the pitch, in degrees, that face along each direction."""
    x, y, z = directions.T
    return np.arctan2(-x, y) * (180 / np.pi), np.arctan2(z, np.sqrt(x * x + y * y)) * (180 / np.pi)


def turns_from_axes(forward: ArrayLike, up: ArrayLike) -> Floats:
    """Quaternions that point Y along `forward`, with Z as near to `up` as it can be."""
    y = normalised(forward)
    x = normalised(cross(y, np.asarray(up)))
    axes = np.concatenate(np.broadcast_arrays(x, y, cross(x, y)), axis=-1).reshape(-1, 9)
    # Each row is the answer times a different one of its components, so the longest row is the most exact.
    rows = (axes @ _AXES.T + np.eye(4).ravel()).reshape(-1, 4, 4)
    longest = rows.diagonal(axis1=1, axis2=2).argmax(axis=1)
    return normalised(rows[np.arange(len(rows)), longest]).reshape(*x.shape[:-1], 4)


def turns_about(axis: int, radians: ArrayLike) -> Floats:
    """Quaternions that turn about X (0), Y (1) or Z (2)."""
    half = np.multiply(radians, 0.5)
    turns = np.zeros((*half.shape, 4))
    turns[..., 0], turns[..., 1 + axis] = np.cos(half), np.sin(half)
    return turns


def axes_of(turns: ArrayLike) -> Floats:
    """Each turn's right, forward and up, as three rows."""
    quaternions = np.asarray(turns, float)
    crowd = quaternions.shape[:-1]
    return ((quaternions[..., :, None] * quaternions[..., None, :]).reshape(*crowd, 16) @ _AXES).reshape(*crowd, 3, 3)


def turned(vectors: ArrayLike, turns: ArrayLike) -> Floats:
    return (np.asarray(vectors, float)[..., None, :] @ axes_of(turns))[..., 0, :]


def within(outer: Floats, inner: Floats) -> Floats:
    """The turn `inner`, made within a frame that is already turned by `outer`."""
    return dot(outer[..., _PRODUCT_TERMS] * _PRODUCT_SIGNS, inner[..., None, :])
