"""Rewrites a model in the plainest form of glTF, the only one that panda3d-gltf reads without fault.

It misreads sparse, interleaved and normalised arrays, strips, and vertices that have no indices.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from funfair.art.models.document import Document
from funfair.base.arrays import Ints
from funfair.base.errors import UserError

TRIANGLE_LIMIT = 1_000_000
VERTEX_LIMIT = 3 * TRIANGLE_LIMIT
NODE_LIMIT = 10_000

_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_COMPONENTS = {"<f4": 5126, "<u4": 5125, "<u2": 5123}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_NODE_KEYS = ("children", "mesh", "skin", "matrix", "translation", "rotation", "scale")


class Repacked:
    """`json` holds shapes only. Each primitive has a material of its own, named for its index in `primitives`."""

    def __init__(self, document: Document) -> None:
        self._document, self._data = document, bytearray()
        self._triangles = self._vertices = 0
        self.primitives: list[dict[str, Any]] = []
        source = document.json
        nodes = [{key: node[key] for key in _NODE_KEYS if key in node} for node in source.get("nodes", [])]
        self.json: dict[str, Any] = {"nodes": nodes, "accessors": [], "bufferViews": []}
        self.json["scenes"] = [{"nodes": _roots(source)}]
        uses = np.bincount([node["mesh"] for node in nodes if 0 <= node.get("mesh", -1) < NODE_LIMIT], None, NODE_LIMIT)
        self.json["meshes"] = [
            self._mesh(mesh, int(n)) for mesh, n in zip(source.get("meshes", []), uses, strict=False)
        ]
        self.json["skins"] = [self._skin(skin) for skin in source.get("skins", [])]
        self.json["materials"] = [{"name": str(index)} for index in range(len(self.primitives))]
        self.json["buffers"] = [{"uri": "_glb_bin", "_glb_bin": bytes(self._data)}]

    def _mesh(self, mesh: dict[str, Any], uses: int) -> dict[str, Any]:
        # Points and lines have no surface to draw.
        solid = [part for part in mesh["primitives"] if uses and part.get("mode", _TRIANGLES) >= _TRIANGLES]
        return {"primitives": [self._primitive(part, uses) for part in solid if "POSITION" in part["attributes"]]}

    def _primitive(self, part: dict[str, Any], uses: int) -> dict[str, Any]:
        array, given = self._document.array, part["attributes"]
        count = len(array(given["POSITION"]))
        triangles = _triangles(array(part["indices"]).ravel() if "indices" in part else np.arange(count), part)
        self._triangles += uses * len(triangles)
        self._vertices += uses * count
        if self._triangles > TRIANGLE_LIMIT or self._vertices > VERTEX_LIMIT:
            raise UserError(f"it is over the limit of {TRIANGLE_LIMIT:,} triangles or {VERTEX_LIMIT:,} vertices.")
        if triangles.size and not 0 <= triangles.min() <= triangles.max() < count:
            raise UserError("a triangle names a vertex that does not exist.")
        attributes = {}
        for name, width in ("POSITION", 3), ("NORMAL", 3), ("JOINTS_0", 4), ("WEIGHTS_0", 4):
            if name in given:
                rows = array(given[name]).reshape(count, width)
                attributes[name] = self._store(rows, "<u2" if name == "JOINTS_0" else "<f4")
        self.primitives.append(part)
        indices = self._store(triangles.reshape(-1, 1), "<u4")
        return {"attributes": attributes, "indices": indices, "material": len(self.primitives) - 1}

    def _skin(self, skin: dict[str, Any]) -> dict[str, Any]:
        binds = np.tile(np.eye(4).ravel(), (len(skin["joints"]), 1))
        if "inverseBindMatrices" in skin:
            binds = self._document.array(skin["inverseBindMatrices"])
        return {"joints": skin["joints"], "inverseBindMatrices": self._store(binds, "<f4")}

    def _store(self, rows: NDArray[Any], kind: str) -> int:
        data, index = rows.astype(kind).tobytes(), len(self.json["accessors"])
        self.json["bufferViews"].append({"buffer": 0, "byteOffset": len(self._data), "byteLength": len(data)})
        shape = {"count": len(rows), "type": _TYPES[rows.shape[1]], "componentType": _COMPONENTS[kind]}
        self.json["accessors"].append({"bufferView": index, **shape})
        self._data += data
        return index


def _roots(source: dict[str, Any]) -> list[int]:
    nodes = source.get("nodes", [])
    if max(len(nodes), len(source.get("meshes", []))) > NODE_LIMIT:
        raise UserError(f"it has more than {NODE_LIMIT:,} nodes or meshes. Join some of its objects.")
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


def _triangles(indices: Ints, part: dict[str, Any]) -> Ints:
    mode, first = part.get("mode", _TRIANGLES), np.arange(len(indices) - 2)
    if mode == _STRIP:
        return indices[np.stack([first, first + 1 + first % 2, first + 2 - first % 2], axis=1)]
    if mode == _FAN:
        return indices[np.stack([first + 1, first + 2, 0 * first], axis=1)]
    return indices[: len(indices) // 3 * 3].reshape(-1, 3)
