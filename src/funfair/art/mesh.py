"""A triangle mesh as arrays, and the ways to move, paint and join one. Every method returns a new mesh."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from funfair.art.colour import linear
from funfair.base.arrays import Floats, Ints
from funfair.geometry.poses import normalised, turned, turns_from_hpr


@dataclass(frozen=True)
class Mesh:
    points: Floats
    normals: Floats
    colours: Floats  # linear red, green and blue, then how strongly that colour glows
    marks: Floats  # u, v, how much of a crowd member's tint applies, and the index of an image or pattern
    triangles: Ints
    images: tuple[NDArray[Any], ...] = ()  # sRGB pixels of one size, bottom row first

    @staticmethod
    def of(points: ArrayLike, triangles: ArrayLike, normals: ArrayLike | None = None) -> "Mesh":
        """A white mesh that takes its tint. With no normals given, it is shaded smooth."""
        corners, faces = np.asarray(points, float).reshape(-1, 3), np.asarray(triangles, int).reshape(-1, 3)
        if normals is None:
            normals = np.zeros_like(corners)
            np.add.at(normals, faces, _face_normals(corners, faces)[:, None])
        colours, marks = np.tile([1.0, 1, 1, 0], (len(corners), 1)), np.tile([0.0, 0, 1, 0], (len(corners), 1))
        return Mesh(corners, normalised(normals).reshape(-1, 3), colours, marks, faces)

    def faceted(self) -> "Mesh":
        """Shaded flat. Faces that lie in one plane still share their corners."""
        normals = _face_normals(self.points, self.triangles)
        real = np.linalg.norm(normals, axis=1) > 1e-10
        corners, facing = self.triangles[real].ravel(), np.repeat(normalised(normals[real]), 3, axis=0)
        keys = corners * 2**33 + np.round(facing * 500).astype(np.int64) @ [2**22, 2**11, 1]
        _, kept, faces = np.unique(keys, return_index=True, return_inverse=True)
        source = corners[kept]
        return Mesh(
            self.points[source],
            facing[kept],
            self.colours[source],
            self.marks[source],
            faces.reshape(-1, 3),
            self.images,
        )

    def moved(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Mesh":
        return replace(self, points=self.points + np.array([x, y, z]))

    def turned(self, heading: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> "Mesh":
        return self.posed((0, 0, 0), turns_from_hpr([heading, pitch, roll]))

    def posed(self, position: ArrayLike, turn: ArrayLike) -> "Mesh":
        return replace(
            self, points=turned(self.points, turn) + np.asarray(position), normals=turned(self.normals, turn)
        )

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        scale = np.array([x, x if y is None else y, x if z is None else z])
        faces = self.triangles[:, ::-1] if scale.prod() < 0 else self.triangles
        return replace(self, points=self.points * scale, normals=normalised(self.normals / scale), triangles=faces)

    def mirrored(self) -> "Mesh":
        """This and its reflection from right to left."""
        return join([self, self.scaled(-1, 1, 1)])

    def inside_out(self) -> "Mesh":
        return replace(self, normals=-self.normals, triangles=self.triangles[:, ::-1])

    def painted(self, colour: str, glow: float = 0.0, tinted: bool = False) -> "Mesh":
        marks = self.marks.copy()
        marks[:, 2] = tinted
        return replace(self, colours=np.tile([*linear(colour), glow], (len(marks), 1)), marks=marks)

    def mapped(self, u: ArrayLike, v: ArrayLike, pattern: int = 0) -> "Mesh":
        marks = self.marks.copy()
        marks[:, 0], marks[:, 1], marks[:, 3] = np.ravel(u), np.ravel(v), pattern
        return replace(self, marks=marks)


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes) or [Mesh.of(np.zeros((0, 3)), np.zeros((0, 3)))]
    starts = np.cumsum([0, *(len(part.points) for part in parts)])
    return Mesh(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colours for part in parts]),
        np.concatenate([part.marks for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=False)]),
        next((part.images for part in parts if part.images), ()),
    )


def _face_normals(points: Floats, triangles: Ints) -> Floats:
    first, second, third = points[triangles].transpose(1, 0, 2)
    return np.cross(second - first, third - first)
