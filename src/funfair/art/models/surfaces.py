"""The points, triangles and normals of a model's parts, within the limits on the whole."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from funfair.art.models.document import Document
from funfair.base.arrays import Floats, Ints
from funfair.base.errors import UserError

TRIANGLE_LIMIT = 1_000_000
VERTEX_LIMIT = 3 * TRIANGLE_LIMIT
MORPH_LIMIT = 10 * VERTEX_LIMIT  # rows, over all the morph targets that have a weight

_TRIANGLES, _STRIP, _FAN = 4, 5, 6


class Surfaces:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._triangles = self._vertices = self._rows_morphed = 0

    def read(self, mesh: dict[str, Any], part: dict[str, Any], uses: int = 1) -> tuple[Floats, Ints, Floats | None]:
        points = self._shape(mesh, part, "POSITION")
        count = len(points)
        indices = self._document.array(part["indices"]).ravel() if "indices" in part else np.arange(count)
        triangles = _triangles_of(indices, part)
        self._triangles += uses * len(triangles)
        self._vertices += uses * count
        if self._triangles > TRIANGLE_LIMIT or self._vertices > VERTEX_LIMIT:
            raise UserError(f"it is over the limit of {TRIANGLE_LIMIT:,} triangles or {VERTEX_LIMIT:,} vertices.")
        if triangles.size and not 0 <= triangles.min() <= triangles.max() < count:
            raise UserError("a triangle names a vertex that does not exist.")
        normals = self._shape(mesh, part, "NORMAL").reshape(count, 3) if "NORMAL" in part["attributes"] else None
        return points.reshape(count, 3), triangles, normals

    def _shape(self, mesh: dict[str, Any], part: dict[str, Any], name: str) -> NDArray[Any]:
        """Its POSITION or NORMAL, with its morph targets at the weights that the mesh was saved with."""
        rows = self._document.array(part["attributes"][name])
        for weight, target in zip(mesh.get("weights", ()), part.get("targets", ()), strict=False):
            if weight and name in target:
                self._rows_morphed += len(rows)
                if self._rows_morphed > MORPH_LIMIT:
                    raise UserError("it has too many shape keys in use. Apply them, and export it again.")
                rows = rows + float(weight) * self._document.array(target[name]).reshape(rows.shape)
        return rows


def solid_parts(mesh: dict[str, Any]) -> list[dict[str, Any]]:
    """Points and lines have no surface to draw."""
    parts = mesh["primitives"]
    return [part for part in parts if part.get("mode", _TRIANGLES) >= _TRIANGLES and "POSITION" in part["attributes"]]


def _triangles_of(indices: Ints, part: dict[str, Any]) -> Ints:
    mode, first = part.get("mode", _TRIANGLES), np.arange(len(indices) - 2)
    if mode == _STRIP:
        return indices[np.stack([first, first + 1 + first % 2, first + 2 - first % 2], axis=1)]
    if mode == _FAN:
        return indices[np.stack([first + 1, first + 2, 0 * first], axis=1)]
    return indices[: len(indices) // 3 * 3].reshape(-1, 3)
