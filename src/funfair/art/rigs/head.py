"""A head, and hair to fit it. They are given about the middle of the head, which is 0.36 m tall."""

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.rigs.build import Build
from funfair.art.rigs.figure import Bound
from funfair.art.rigs.tubes import ring_points, worn, wrapped
from funfair.art.shapes import hull, sphere
from funfair.art.skins.layout import projected

_SIDES = 16
# The skull's half width and half depth, by height.
_SKULL = np.array([(-0.1, 0.128, 0.135), (-0.03, 0.14, 0.148), (0.04, 0.143, 0.152), (0.1, 0.132, 0.142),
                   (0.15, 0.096, 0.106), (0.174, 0.05, 0.055), (0.18, 0.001, 0.001)])  # fmt: skip
# The face gets more than its share of the panel, and is not stretched: a circle painted there stays one.
_ACROSS = np.interp(np.arange(_SIDES + 1), (0, 4, 6, 10, 12, 16), (0, 0.19, 0.34, 0.66, 0.81, 1))
_PLAIN = (0.3, 0.6, 0.31, 0.62)  # a patch of cheek, which colours the nose and the ears


def on_head(build: Build, mesh: Mesh) -> Bound:
    return worn(build, "head", mesh.moved(0, 0.02, 0.17).scaled(build.head))


def bare_head(build: Build) -> Mesh:
    jaw = build.jaw
    chin = [(-0.1, 0.128 * jaw**0.6, 0.135, 0.008), (-0.155, 0.098 * jaw, 0.11, 0.026 * jaw),
            (-0.178, 0.06 * jaw, 0.075, 0.044 * jaw), (-0.18, 0.001, 0.001, 0.03)]  # fmt: skip
    skull = wrapped(ring_points([*_SKULL[:0:-1].tolist(), *chin], _SIDES), "head", _ACROSS)
    nose = hull([(0.13, 0.028 * jaw, 0.042, -0.022), (0.172 + 0.012 * jaw, 0.016 * jaw, 0.013, -0.046)])
    ear = sphere(1, 6).scaled(0.018, 0.028, 0.042).moved(0.146, -0.01, -0.015)
    return join([skull, projected(join([nose, ear.mirrored()]), "head", _PLAIN)])


def scalp(front: float, side: float, back: float, thickness: float = 0.02, panel: str = "hair") -> Mesh:
    """Hair or a cap that hugs the skull, down to those heights."""
    edge = np.interp(np.arange(_SIDES), (0, 2, 4, 5, 6, 10, 11, 12, 14, 16),
                     (back, back, side, side, front, front, side, side, back, back))  # fmt: skip
    heights = 0.18 - np.array([0, 0.05, 0.2, 0.45, 0.72, 1, 1])[:, None] * (0.18 - edge)
    padding = np.array([0, 0.6, 1, 1, 1, 1, -0.3])[:, None] * thickness
    wide, deep = (np.interp(heights, _SKULL[:, 0], _SKULL[:, axis]) + padding for axis in (1, 2))
    x, y, _ = ring_points([(0, 1, 1)], _SIDES)[0].T
    lift = np.array([1, 1, 0.8, 0.5, 0.2, 0, 0])[:, None] * thickness
    return wrapped(np.stack([x * wide, y * deep, heights + lift], axis=-1), panel)
