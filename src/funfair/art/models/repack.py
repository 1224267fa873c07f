"""Rewrites a model in the plainest form of glTF, the only one that panda3d-gltf reads without fault.

It fails on sparse arrays, and misplaces vertices that have no indices or are interleaved with gaps.
"""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from funfair.art.models.document import Document
from funfair.art.models.surfaces import Surfaces, solid_parts
from funfair.base.errors import UserError

NODE_LIMIT = 10_000
PART_LIMIT = 20_000  # each material of each node is one

_COMPONENTS = {"<f4": 5126, "<u4": 5125}
_TYPES = {1: "SCALAR", 3: "VEC3"}
_MOVES = ("matrix", "translation", "rotation", "scale")
_NODE_KEYS = ("children", "mesh", *_MOVES)


class Repacked:
    """`json` holds shapes only. Each primitive has a material of its own, named for its index in `primitives`."""

    def __init__(self, document: Document) -> None:
        self._surfaces, self._data = Surfaces(document), bytearray()
        self.primitives: list[dict[str, Any]] = []
        source = document.json
        nodes = [{key: node[key] for key in _NODE_KEYS if key in node} for node in source.get("nodes", [])]
        self.json: dict[str, Any] = {"nodes": nodes, "accessors": [], "bufferViews": []}
        self.json["scenes"] = [{"nodes": scene_roots(source)}]
        moves = (np.array(node[key], float) for node in nodes for key in _MOVES if key in node)
        if not all((abs(numbers) < 1e12).all() for numbers in moves):
            raise UserError("a node's position, turn or scale is out of range.")
        uses = Counter(node.get("mesh") for node in nodes)
        if unknown := set(uses) - {None, *range(len(source.get("meshes", [])))}:
            raise UserError(f"a node names mesh {unknown.pop()!r}, which does not exist.")
        self.json["meshes"] = [self._mesh(mesh, uses[index]) for index, mesh in enumerate(source.get("meshes", []))]
        self.json["materials"] = [{"name": str(index)} for index in range(len(self.primitives))]
        self.json["buffers"] = [{"uri": "_glb_bin", "_glb_bin": bytes(self._data)}]

    def _mesh(self, mesh: dict[str, Any], uses: int) -> dict[str, Any]:
        return {"primitives": [self._primitive(mesh, part, uses) for part in solid_parts(mesh)] if uses else []}

    def _primitive(self, mesh: dict[str, Any], part: dict[str, Any], uses: int) -> dict[str, Any]:
        points, triangles, normals = self._surfaces.read(mesh, part, uses)
        shapes = {"POSITION": points, "NORMAL": normals}
        attributes = {name: self._store(rows, "<f4") for name, rows in shapes.items() if rows is not None}
        self.primitives.append(part)
        indices = self._store(triangles.reshape(-1, 1), "<u4")
        return {"attributes": attributes, "indices": indices, "material": len(self.primitives) - 1}

    def _store(self, rows: NDArray[Any], kind: str) -> int:
        data, index = rows.astype(kind).tobytes(), len(self.json["accessors"])
        self.json["bufferViews"].append({"buffer": 0, "byteOffset": len(self._data), "byteLength": len(data)})
        shape = {"count": len(rows), "type": _TYPES[rows.shape[1]], "componentType": _COMPONENTS[kind]}
        self.json["accessors"].append({"bufferView": index, **shape})
        self._data += data
        return index


def scene_roots(source: dict[str, Any]) -> list[int]:
    nodes = source.get("nodes", [])
    if max(len(nodes), len(source.get("meshes", []))) > NODE_LIMIT:
        raise UserError(f"it has more than {NODE_LIMIT:,} nodes or meshes. Join some of its objects.")
    parts = {index: len(mesh["primitives"]) for index, mesh in enumerate(source.get("meshes", []))}
    if sum(parts.get(node.get("mesh"), 0) for node in nodes) > PART_LIMIT:
        raise UserError(f"it has more than {PART_LIMIT:,} parts. Join some of its objects.")
    children = [child for node in nodes for child in node.get("children", ())]
    tops = sorted(set(range(len(nodes))) - set(children))
    reached = list(tops)
    if len(set(children)) == len(children) and set(children) <= set(range(len(nodes))):
        for node in reached:
            reached += nodes[node].get("children", ())
    # A loop would keep the converter busy for ever.
    if len(reached) != len(nodes) or len(reached) != len(tops) + len(children):
        raise UserError("its nodes do not form a tree.")
    wanted = set(source["scenes"][source.get("scene", 0)].get("nodes", ()) if source.get("scenes") else tops)
    return [node for node in tops if node in wanted]
