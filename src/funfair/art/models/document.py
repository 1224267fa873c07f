"""The bytes of a glTF file: its JSON, its buffers, and the arrays in them."""

import base64
import json
import struct
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote, urlsplit

import numpy as np
from numpy.typing import NDArray

from funfair.base.errors import UserError
from funfair.base.files import read_bytes

SIZE_LIMIT = 128 * 2**20  # the model and every file that it names, together
ROW_LIMIT = 3_000_000  # vertices or indices in one array

_NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
# A file that needs any other extension, such as a compressor, would be misread.
_HARMLESS = ("KHR_materials_", "KHR_lights_", "KHR_mesh_quantization", "KHR_texture_transform", "EXT_texture_webp")


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        data = read_bytes(path, SIZE_LIMIT)
        self._bytes_read = len(data)
        self._fetched: dict[str, bytes] = {}
        try:
            text, self._own_bytes = _chunks(data) if data[:4] == b"glTF" else (data, b"")
            self.json: dict[str, Any] = json.loads(text, parse_float=_number)
            version = str(self.json["asset"]["version"])
        except json.JSONDecodeError as error:
            raise UserError(f"it is not a whole glTF 2 file ({error.msg}, on line {error.lineno}).") from error
        except (LookupError, RecursionError, TypeError, ValueError, struct.error) as error:
            raise UserError("it is not a whole glTF 2 file. Export it again as .glb or .gltf.") from error
        if not version.startswith("2."):
            raise UserError(f"it is glTF {version}, and only glTF 2 can be read.")
        for extension in self.json.get("extensionsRequired", ()):
            if not extension.startswith(_HARMLESS):
                raise UserError(f"it needs {extension}. Export it again without compression or extensions.")

    def fetch(self, uri: str) -> bytes:
        """Embedded bytes, or those of a file named by a relative path."""
        if uri not in self._fetched:
            self._fetched[uri] = base64.b64decode(uri.partition(",")[2]) if uri[:5] == "data:" else self._read(uri)
        return self._fetched[uri]

    def view(self, index: int) -> memoryview:
        view = self.json["bufferViews"][index]
        uri, start = self.json["buffers"][view["buffer"]].get("uri"), view.get("byteOffset", 0)
        data = memoryview(self._own_bytes if uri is None else self.fetch(uri))[start : start + view["byteLength"]]
        if len(data) != view["byteLength"]:
            raise UserError(f"its data is cut short, in buffer view {index}.")
        return data

    def array(self, index: int) -> NDArray[Any]:
        """An accessor's rows, with sparse changes made and normalised integers turned into fractions."""
        accessor = self.json["accessors"][index]
        count, width, kind = accessor["count"], _WIDTHS[accessor["type"]], _NUMBERS[accessor["componentType"]]
        if count > ROW_LIMIT:
            raise UserError(f"an array has {count:,} rows, and the limit is {ROW_LIMIT:,}.")
        rows = self._rows(accessor, count, width, kind) if "bufferView" in accessor else np.zeros((count, width), kind)
        if sparse := accessor.get("sparse"):
            places = self._rows(sparse["indices"], sparse["count"], 1, _NUMBERS[sparse["indices"]["componentType"]])
            rows[places.ravel()] = self._rows(sparse["values"], sparse["count"], width, kind)
        if not np.isfinite(rows).all():
            raise UserError(f"accessor {index} holds a value that is not a finite number.")
        return np.maximum(rows / np.iinfo(kind).max, -1) if accessor.get("normalized") else rows

    def _rows(self, source: dict[str, Any], count: int, width: int, kind: str) -> NDArray[Any]:
        size, view = np.dtype(kind).itemsize, source["bufferView"]
        stride = self.json["bufferViews"][view].get("byteStride") or width * size
        data, start = self.view(view), source.get("byteOffset", 0)
        if min(start, stride) < 0 or start + (count - 1) * stride + width * size > len(data):
            raise UserError(f"an array runs past the end of buffer view {view}.")
        return np.ndarray((count, width), kind, data, start, (stride, size)).copy()

    def _read(self, uri: str) -> bytes:
        name = unquote(uri)
        if urlsplit(uri).scheme or PureWindowsPath(name).anchor:
            raise UserError(f"it names {uri}. A model may name files only by a path relative to itself.")
        path = self.path.parent / name.replace("\\", "/")
        if not path.is_file():
            raise UserError(f"it needs the file {path}, which is missing.")
        data = read_bytes(path, SIZE_LIMIT)
        self._bytes_read += len(data)
        if self._bytes_read > SIZE_LIMIT:
            raise UserError(f"its files together are larger than the limit of {SIZE_LIMIT / 2**20:g} MB.")
        return data


def _number(text: str) -> float:
    """glTF lets an index or a count be written as 3.0."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**32 else value


def _chunks(glb: bytes) -> tuple[bytes, bytes]:
    """A GLB's JSON and its own buffer. panda3d-gltf's parser forgets any other buffer that the file lists."""
    end = 20 + struct.unpack_from("<I", glb, 12)[0]
    return glb[20:end], glb[end + 8 :]
