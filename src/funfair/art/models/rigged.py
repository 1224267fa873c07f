"""A glTF model as a Figure: its nodes become bones, and its animations become clips."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import numpy as np

from funfair.art.mesh import Mesh
from funfair.art.models.animation import clip_names, sampled_clip
from funfair.art.models.document import Document
from funfair.art.models.paint import Painter
from funfair.art.models.repack import scene_roots
from funfair.art.models.surfaces import Surfaces, solid_parts
from funfair.art.rigs.figure import SCALE, SHIFT, TURN, UNMOVED, Bound, Clip, Figure, Skeleton
from funfair.base.arrays import Floats, Ints
from funfair.base.errors import UserError
from funfair.geometry.poses import turns_from_axes

BONE_LIMIT = 400
FRAME_LIMIT = 2_000_000  # bones times frames, over all the clips that are kept
_UPRIGHT = np.array([0, 0, 0, 0, 0, 0.5**0.5, 0.5**0.5, 1, 1, 1])  # turns glTF's axes into Funfair's


class Rig:
    """Its first bone is added above the file's own, to stand the model up."""

    def __init__(self, document: Document, keep: Collection[str] = ()) -> None:
        """Only nodes that move some mesh become bones, and those whose names are in `keep`."""
        self._document, self._nodes = document, document.json.get("nodes", [])
        order = scene_roots(document.json)
        for node in order:
            order += self._nodes[node].get("children", ())
        self.node_names = [str(self._nodes[node]["name"]) for node in order if "name" in self._nodes[node]]
        self._above = {child: index for index, node in enumerate(self._nodes) for child in node.get("children", ())}
        self._names, self._parents, self._rest = [""], [-1], [_UPRIGHT]
        self._unbind: dict[int, Floats] = {}
        self._bones: dict[int, int] = {}  # by node
        self._slots: dict[tuple[int, bytes], int] = {}
        self._painter, self._surfaces = Painter(document), Surfaces(document)
        for node in order:
            if self._nodes[node].get("name") in keep:
                self._bone(node)
        self._parts = [part for node in order if "mesh" in self._nodes[node] for part in self._mesh(node)]

    def figure(self, clips: Collection[str] | None = None) -> Figure:
        """With the clips of those names, or with all."""
        if not sum(len(part.mesh.triangles) for part in self._parts):
            raise UserError("it has no triangles to draw.")
        unbind = np.array([self._unbind.get(bone, np.eye(4)) for bone in range(len(self._names))])
        skeleton = Skeleton(tuple(self._names), np.array(self._parents), np.array(self._rest), unbind)
        handedness = np.linalg.det(unbind @ skeleton.matrices(skeleton.rest))
        body = Bound.together(_facing_out(part, handedness) for part in self._parts)
        sampled: dict[str, Clip] = {}
        for index, name in enumerate(clip_names(self._document)):
            if clips is None or name in clips:
                sampled[name] = sampled_clip(self._document, index, skeleton.rest, self._bones)
                if clips is None:  # each is only being checked
                    sampled[name] = replace(sampled[name], frames=sampled[name].frames[:1].copy())
                if sum(len(clip.frames) for clip in sampled.values()) * len(self._names) > FRAME_LIMIT:
                    raise UserError(f"its clips are over the limit of {FRAME_LIMIT:,} bones times frames.")
        return Figure(replace(body, mesh=replace(body.mesh, images=self._painter.images())), skeleton, sampled)

    def _bone(self, node: int) -> int:
        missing, parent = [], node
        while parent is not None and parent not in self._bones:
            missing.append(parent)
            parent = self._above.get(parent)  # type: ignore[assignment]
        for index in reversed(missing):
            above = self._bones[self._above[index]] if index in self._above else 0
            self._bones[index] = self._add(str(self._nodes[index].get("name", "")), above, _place(self._nodes[index]))
        return self._bones[node]

    def _add(self, name: str, parent: int, place: Floats) -> int:
        if len(self._names) > BONE_LIMIT:
            raise UserError(f"it has more than {BONE_LIMIT} bones and parts. Export only the bones that deform it.")
        self._names.append(name)
        self._parents.append(parent)
        self._rest.append(place)
        return len(self._names) - 1

    def _slot(self, node: int, unbind: Floats) -> int:
        """A bone has one bind matrix, so a node that is bound in a second way gets a child for that."""
        key = node, unbind.astype(np.float32).tobytes()
        if key not in self._slots:
            bone = self._bone(node)
            self._slots[key] = self._add("", bone, UNMOVED) if bone in self._unbind else bone
            self._unbind[self._slots[key]] = unbind
        return self._slots[key]

    def _mesh(self, index: int) -> list[Bound]:
        node, parts = self._nodes[index], []
        source = self._document.json["meshes"][node["mesh"]]
        for primitive in solid_parts(source):
            given, (points, triangles, normals) = primitive["attributes"], self._surfaces.read(source, primitive)
            mesh = self._painter.coat(Mesh.of(points, triangles, normals), primitive)
            if "skin" in node and "JOINTS_0" in given:
                part = Bound(mesh, *self._influences(node["skin"], given, len(points)))
            else:
                part = Bound.rigid(mesh, self._slot(index, np.eye(4)))
            parts.append(_faceted(part) if normals is None else part)
            if self._painter.is_two_sided(primitive):
                parts.append(replace(parts[-1], mesh=parts[-1].mesh.inside_out()))
        return parts

    def _influences(self, index: int, given: dict[str, int], count: int) -> tuple[Ints, Floats]:
        """The four strongest, with weights that add up to 1."""
        skin, array = self._document.json["skins"][index], self._document.array
        joints = skin["joints"]
        if not all(isinstance(joint, int) and 0 <= joint < len(self._nodes) for joint in joints):
            raise UserError("a skin names a joint that does not exist.")
        unbinds = np.tile(np.eye(4), (len(joints), 1, 1))
        if "inverseBindMatrices" in skin:
            unbinds = array(skin["inverseBindMatrices"]).reshape(-1, 4, 4)
        if len(unbinds) < len(joints):
            raise UserError(f"a skin has {len(joints)} joints but only {len(unbinds)} bind matrices.")
        sets = [name.removeprefix("JOINTS_") for name in given if name.startswith("JOINTS_")][:8]
        which, weights = (
            np.hstack([array(given[kind + number]).reshape(count, 4) for number in sets])
            for kind in ("JOINTS_", "WEIGHTS_")
        )
        strongest = np.argsort(-weights.astype(float), axis=1, kind="stable")[:, :4]
        weights = np.maximum(np.take_along_axis(weights, strongest, 1).astype(float), 0)
        which = np.where(weights > 0, np.take_along_axis(which, strongest, 1).astype(int), 0)
        if which.size and not 0 <= which.min() <= which.max() < len(joints):
            raise UserError("a vertex follows a joint that its skin does not have.")
        weights[:, 0] += weights.sum(axis=1) == 0
        slots = np.zeros(len(joints), int)
        for joint in np.unique(which):
            slots[joint] = self._slot(joints[joint], unbinds[joint])
        return slots[which], weights / weights.sum(axis=1, keepdims=True)


def _place(node: dict[str, Any]) -> Floats:
    place = UNMOVED.copy()
    if "matrix" in node:
        matrix = np.array(node["matrix"], float).reshape(4, 4)
        axes = matrix[:3, :3]
        place[SHIFT], place[TURN] = matrix[3, :3], turns_from_axes(axes[1], axes[2])
        place[SCALE] = np.linalg.norm(axes, axis=1) * (-1 if np.linalg.det(axes) < 0 else 1, 1, 1)
    else:
        place[SHIFT], place[SCALE] = node.get("translation", (0, 0, 0)), node.get("scale", (1, 1, 1))
        turn = np.roll(np.array(node.get("rotation", (0, 0, 0, 1)), float), 1)
        place[TURN] = turn / np.linalg.norm(turn)
    if not (abs(place) < 1e12).all():
        raise UserError("a node's position, turn or scale is out of range.")
    return place


def _faceted(part: Bound) -> Bound:
    mesh, corners = part.mesh, part.mesh.triangles.ravel()
    loose = Mesh.of(mesh.points[corners], np.arange(len(corners)))
    painted = replace(loose, colours=mesh.colours[corners], marks=mesh.marks[corners])
    return Bound(painted, part.bones[corners], part.weights[corners])


def _facing_out(part: Bound, handedness: Floats) -> Bound:
    """A bone that mirrors its part would turn it inside out."""
    if np.sign(handedness[part.bones[:, 0]]).sum() >= 0:
        return part
    return replace(part, mesh=replace(part.mesh, triangles=part.mesh.triangles[:, ::-1]))
