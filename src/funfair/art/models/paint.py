"""Turns glTF's materials into the colours, glow and images of a mesh."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from funfair.art.decoding import SIDE_LIMIT, decode_picture
from funfair.art.mesh import Mesh, join
from funfair.art.models.document import Document
from funfair.base.arrays import Floats
from funfair.base.errors import UserError

IMAGE_LIMIT = 64
LARGEST_SIDE = 2048
_PIXELS_KEPT = 8 * LARGEST_SIDE**2  # of all images together, once they are one size


class Painter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._layers: dict[int | None, int] = {}  # by the index of an image in the file; None is plain white

    def paint(self, mesh: Mesh, primitive: dict[str, Any]) -> Mesh:
        painted = self.coat(mesh, primitive)
        if "NORMAL" not in primitive["attributes"]:
            painted = painted.faceted()
        return join([painted, painted.inside_out()]) if self.is_two_sided(primitive) else painted

    def is_two_sided(self, primitive: dict[str, Any]) -> bool:
        return "material" in primitive and self._document.json["materials"][primitive["material"]].get("doubleSided")

    def coat(self, mesh: Mesh, primitive: dict[str, Any]) -> Mesh:
        """Leaves the points as they are, and in their order."""
        document, given, count = self._document, primitive["attributes"], len(mesh.points)
        material: dict[str, Any] = {"name": "tint"}
        if "material" in primitive:
            material = document.json["materials"][primitive["material"]]
        surface, extensions = material.get("pbrMetallicRoughness", {}), material.get("extensions", {})
        older = extensions.get("KHR_materials_pbrSpecularGlossiness", {})
        colours, marks = mesh.colours.copy(), mesh.marks.copy()
        colours[:, :3] = surface.get("baseColorFactor", older.get("diffuseFactor", [1, 1, 1]))[:3]
        if "COLOR_0" in given:
            colours[:, :3] *= document.array(given["COLOR_0"]).reshape(count, -1)[:, :3]
        # A mesh has one colour for both paint and glow. A glow that an image masks would light the whole part.
        light = np.array(material.get("emissiveFactor", [0, 0, 0]), float)
        if light.max() > 0 and "emissiveTexture" not in material:
            glow = light.max() * extensions.get("KHR_materials_emissive_strength", {}).get("emissiveStrength", 1)
            colours[:, :3] += min(glow, 1) * (light / light.max() - colours[:, :3])
            colours[:, 3] = glow
        image, texture = None, surface.get("baseColorTexture", older.get("diffuseTexture"))
        if not texture and "emissiveTexture" in material and not colours[:, :3].any():  # the glow is all there is
            texture, colours[:, :3] = material["emissiveTexture"], light
        if texture:
            image, marks[:, :2] = self._mapping(texture, given)
        marks[:, 2] = "tint" in material.get("name", "").lower()
        marks[:, 3] = self._layers.setdefault(image, len(self._layers))
        return replace(mesh, colours=colours, marks=marks)

    def images(self) -> tuple[NDArray[np.uint8], ...]:
        """Those that the painted parts use."""
        if set(self._layers) <= {None}:
            return ()
        if len(set(self._layers) - {None}) > IMAGE_LIMIT:
            raise UserError(f"it uses more than {IMAGE_LIMIT} images.")
        side = min(LARGEST_SIDE, int((_PIXELS_KEPT / len(self._layers)) ** 0.5))
        images = [Image.new("RGB", (1, 1), "white") if at is None else self._image(at, side) for at in self._layers]
        size = max(image.width for image in images), max(image.height for image in images)
        return tuple(np.asarray(image.resize(size))[::-1] for image in images)

    def _mapping(self, use: dict[str, Any], attributes: dict[str, int]) -> tuple[int | None, Floats]:
        texture = self._document.json["textures"][use["index"]]
        image = texture.get("source", texture.get("extensions", {}).get("EXT_texture_webp", {}).get("source"))
        move = use.get("extensions", {}).get("KHR_texture_transform", {})
        accessor = attributes.get(f"TEXCOORD_{move.get('texCoord', use.get('texCoord', 0))}")
        places = np.zeros(2) if accessor is None else self._document.array(accessor)
        cos, sin = np.cos(move.get("rotation", 0)), np.sin(move.get("rotation", 0))
        places = (places * move.get("scale", 1.0)) @ np.array([[cos, -sin], [sin, cos]]) + move.get("offset", 0)
        return image, places * (1, -1) + (0, 1)  # glTF counts v from the top

    def _image(self, index: int, side: int) -> Image.Image:
        source = self._document.json["images"][index]
        data = self._document.fetch(source["uri"]) if "uri" in source else self._document.view(source["bufferView"])
        try:
            image = decode_picture(data, ("PNG", "JPEG", "WEBP")).convert("RGB")
        except Image.DecompressionBombError as error:
            raise UserError(f"image {index} has more pixels than the limit of {SIDE_LIMIT} a side.") from error
        except OSError as error:
            raise UserError(f"image {index} is not a whole PNG, JPEG or WebP file.") from error
        return image.resize((min(image.width, side), min(image.height, side)))
