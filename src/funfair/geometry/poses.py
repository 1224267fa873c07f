"""Vectors and rotations for whole crowds at once. X is right, Y forward and Z up; quaternions are (w, x, y, z)."""

import numpy as np
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats


def dot(first: Floats, second: Floats) -> Floats:
    return np.einsum("...i,...i->...", first, second)


def normalised(vectors: ArrayLike) -> Floats:
    """Unit vectors. A zero vector stays zero."""
    rows = np.asarray(vectors, float)
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-12)


def turns_from_hpr(degrees: ArrayLike) -> Floats:
    """Quaternions from rows of heading, pitch and roll, as Panda3D's `set_hpr` means them."""
    half = np.multiply(np.asarray(degrees).T, np.pi / 360, dtype=np.float32, order="C")
    (sin_h, sin_p, sin_r), (cos_h, cos_p, cos_r) = np.sin(half), np.cos(half)
    w, x, y, z = cos_h * cos_p, cos_h * sin_p, sin_h * sin_p, sin_h * cos_p
    return np.array([w * cos_r - y * sin_r, x * cos_r - z * sin_r, y * cos_r + w * sin_r, z * cos_r + x * sin_r]).T


def turns_from_axes(forward: ArrayLike, up: ArrayLike) -> Floats:
    """Quaternions that point Y along `forward`, with Z as near to `up` as it can be."""
    y = normalised(forward)
    x = normalised(np.cross(y, np.asarray(up)))
    z = np.cross(x, y)
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = x.T, y.T, z.T
    # Each row is the answer times a different one of its components, so the longest row is the most exact.
    rows = np.array(
        [
            [1 + xx + yy + zz, yz - zy, zx - xz, xy - yx],
            [yz - zy, 1 + xx - yy - zz, xy + yx, zx + xz],
            [zx - xz, xy + yx, 1 - xx + yy - zz, yz + zy],
            [xy - yx, zx + xz, yz + zy, 1 - xx - yy + zz],
        ]
    )
    longest = np.argmax(np.einsum("ii...->i...", rows), axis=0)
    return normalised(np.take_along_axis(rows, longest[None, None], axis=0)[0].T)


def turned(vectors: ArrayLike, turns: ArrayLike) -> Floats:
    rows, quaternions = np.asarray(vectors, float), np.asarray(turns, float)
    axis = quaternions[..., 1:]
    return rows + 2 * np.cross(axis, np.cross(axis, rows) + quaternions[..., :1] * rows)


def turns_about(axis: int, radians: ArrayLike) -> Floats:
    """Quaternions that turn about X (0), Y (1) or Z (2)."""
    half = np.multiply(radians, 0.5)
    turns = np.zeros((*half.shape, 4))
    turns[..., 0], turns[..., 1 + axis] = np.cos(half), np.sin(half)
    return turns


def within(outer: Floats, inner: Floats) -> Floats:
    """The turn `inner`, made within a frame that is already turned by `outer`."""
    return np.einsum("...ij,...j->...i", outer[..., _PRODUCT_TERMS] * _PRODUCT_SIGNS, inner)


_PRODUCT_TERMS = np.array([[0, 1, 2, 3], [1, 0, 3, 2], [2, 3, 0, 1], [3, 2, 1, 0]])
_PRODUCT_SIGNS = np.array([[1, -1, -1, -1], [1, 1, -1, 1], [1, 1, 1, -1], [1, -1, 1, 1]])
