"""A mesh on a skeleton, with its clips. Generated people and glTF models both end up as one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.base.arrays import Floats, Ints
from funfair.geometry.poses import axes_of

# A bone's place within its parent is ten numbers.
SHIFT, TURN, SCALE = slice(0, 3), slice(3, 7), slice(7, 10)
UNMOVED = np.array([0.0, 0, 0, 1, 0, 0, 0, 1, 1, 1])


@dataclass(frozen=True)
class Skeleton:
    names: tuple[str, ...]
    parents: Ints  # each comes before its children, and a root's is -1
    rest: Floats  # a place for each bone
    unbind: Floats  # for each bone, the 4 x 4 matrix that takes a row from the mesh's axes to the bone's
    twins: Ints | None = None  # each bone's opposite number, if a pose can be mirrored

    def matrices(self, places: Floats) -> Floats:
        """From each bone's axes to the figure's, for one pose or for many."""
        matrices = np.zeros((*places.shape[:-1], 4, 4))
        matrices[..., :3, :3] = axes_of(places[..., TURN]) * places[..., SCALE, None]
        matrices[..., 3, :3], matrices[..., 3, 3] = places[..., SHIFT], 1
        for bone, parent in enumerate(self.parents):
            if parent >= 0:
                matrices[..., bone, :, :] = matrices[..., bone, :, :] @ matrices[..., parent, :, :]
        return matrices


@dataclass(frozen=True)
class Clip:
    frames: Floats  # evenly spaced from its start to its end, each with a place for every bone
    seconds: float


@dataclass(frozen=True)
class Bound:
    """A mesh whose every point follows up to four bones."""

    mesh: Mesh
    bones: Ints
    weights: Floats

    @staticmethod
    def rigid(mesh: Mesh, bone: int) -> "Bound":
        count = len(mesh.points)
        return Bound(mesh, np.full((count, 4), bone), np.tile([1.0, 0, 0, 0], (count, 1)))

    @staticmethod
    def together(parts: Iterable["Bound"]) -> "Bound":
        meshes, bones, weights = zip(*((part.mesh, part.bones, part.weights) for part in parts), strict=True)
        return Bound(join(meshes), np.concatenate(bones), np.concatenate(weights))


@dataclass(frozen=True)
class Figure:
    """It stands on the origin and faces along Y. If its mesh has several skins, `skins` says how many."""

    body: Bound
    skeleton: Skeleton
    clips: Mapping[str, Clip]
    sockets: Mapping[str, int] = field(default_factory=dict)  # the bones that hold things
    skins: int = 1

    def reflected(self) -> "Figure":
        """With its left and right swapped, so that a lopsided figure can play mirrored clips."""
        if self.skeleton.twins is None:
            raise ValueError("only a figure whose bones have twins can be reflected")
        body = Bound(self.body.mesh.scaled(-1, 1, 1), self.skeleton.twins[self.body.bones], self.body.weights)
        return replace(self, body=body)

    def points(self, places: Floats) -> Floats:
        """Where the mesh's points are in a pose. Drawing does the same sums on the graphics card."""
        moves = (self.skeleton.unbind @ self.skeleton.matrices(places)).astype(np.float32)
        rows = np.column_stack([self.body.mesh.points, np.ones(len(self.body.bones))])
        moved = (np.einsum("va,vab->vb", rows, moves[bones])[:, :3] for bones in self.body.bones.T)
        return np.sum([points * share[:, None] for points, share in zip(moved, self.body.weights.T, strict=True)], 0)
