"""Turns State and Seen, which are structs that hold NumPy arrays, into bytes and back."""

import hashlib
import math
from functools import lru_cache
from typing import Any, TypeVar, cast

import msgspec
import numpy as np
from numpy.typing import NDArray

Value = TypeVar("Value")

# Each field's name, type, offset and shape, then the size of a record. An array with no fields has one, unnamed.
Layout = tuple[tuple[tuple[str, str, int, tuple[int, ...]], ...], int]

_KINDS = ("b", "i", "u", "f", "S", "U")  # NumPy's letters for truths, numbers and text of a fixed length


def plain_number(value: object) -> object:
    """A msgspec `enc_hook` for NumPy's scalars, which any read from an array gives."""
    if not isinstance(value, np.generic):
        kind = type(value).__name__
        hint = ". Keep funfair.sim.kernel.new_random(seed) in its place" * kind.startswith(("Generator", "Random"))
        raise TypeError(f"State, Seen, events and outcomes must be plain data, which a {kind} is not{hint}")
    return value.item()


def frozen_copy(array: NDArray[Any]) -> NDArray[Any]:
    """A read-only copy for an observation. For a record array, this is twenty times as fast as `copy`."""
    return np.ndarray(array.shape, array.dtype, array.tobytes())


class Packer:
    """Splits values into an outline and the raw bytes of their arrays, which compress far better on their own."""

    def __init__(self) -> None:
        self._dtypes: dict[np.dtype[Any], int] = {}
        self._parts: list[bytes] = []
        self._size = 0
        self._encoder = msgspec.msgpack.Encoder(enc_hook=self._set_aside)

    @property
    def layouts(self) -> list[Layout]:
        return [_layout_of(dtype) for dtype in self._dtypes]

    def pack(self, value: object) -> tuple[bytes, bytearray]:
        outline, *parts = self.pieces(value)
        return outline, bytearray().join(parts)

    def pieces(self, value: object) -> list[bytes]:
        """The outline, then each array's bytes."""
        self._parts, self._size = [], 0
        return [self._encoder.encode(value), *self._parts]

    def _set_aside(self, value: object) -> object:
        if not isinstance(value, np.ndarray):
            return plain_number(value)
        if value.dtype not in self._dtypes and not _is_plain(_layout_of(value.dtype)):
            raise TypeError(f"An array must hold plain data, with no objects or nested records, not {value.dtype}")
        place = self._dtypes.setdefault(value.dtype, len(self._dtypes)), value.shape, self._size
        self._parts.append(value.tobytes())
        self._size += value.nbytes
        return msgspec.msgpack.Ext(0, msgspec.msgpack.encode(place))


class Unpacker:
    """Rebuilds values of the same type as `like`, matching fields by name.

    A record's field that was not stored reads as zero. A struct's takes its default, or else its value in `like`.
    Damaged input raises msgspec.DecodeError, ValueError or TypeError.
    """

    def __init__(self, layouts: list[Layout], like: object) -> None:
        self._dtypes = [_dtype_of(layout) for layout in layouts]
        self._like = like
        self._raw = bytearray()
        self._decoder = msgspec.msgpack.Decoder(type(like), ext_hook=self._array, dec_hook=lambda _, value: value)

    def unpack(self, outline: bytes, raw: bytearray) -> Any:
        self._raw = raw
        try:
            value = self._decoder.decode(outline)
        except msgspec.ValidationError:  # perhaps the struct has gained a field since
            stored = _completed(msgspec.msgpack.decode(outline, ext_hook=self._array), self._like)
            value = msgspec.convert(stored, type(self._like), dec_hook=lambda _, value: value)
        return _conformed(value, self._like)

    def _array(self, _code: int, place: memoryview) -> NDArray[Any]:
        layout, shape, offset = msgspec.msgpack.decode(place, type=tuple[int, tuple[int, ...], int])
        if not 0 <= layout < len(self._dtypes) or not 0 <= math.prod(shape) <= len(self._raw):
            raise ValueError("an array lies outside its data")
        dtype = self._dtypes[layout]
        # Slicing the bytes copies a record's padding too, which NumPy's own copy leaves unset.
        return np.ndarray(shape, dtype, self._raw[offset : offset + math.prod(shape) * dtype.itemsize])


def snapshot(state: object) -> bytes:
    packer = Packer()
    outline, raw = packer.pack(state)
    return msgspec.msgpack.encode((packer.layouts, outline, raw))


def restore(data: bytes, like: Value) -> Value:
    layouts, outline, raw = msgspec.msgpack.decode(data, type=tuple[list[Layout], bytes, bytearray])
    return cast(Value, Unpacker(layouts, like).unpack(outline, raw))


def checksum(state: object) -> str:
    return digest(Packer().pieces(state))


def digest(pieces: list[bytes]) -> str:
    """The slow half of a checksum, which any thread may do."""
    return hashlib.sha256(b"".join(pieces)).hexdigest()[:16]


@lru_cache(256)
def _layout_of(dtype: np.dtype[Any]) -> Layout:
    fields = dtype.fields or {"": (dtype, 0)}
    described = tuple((name, kind.base.str, offset, kind.shape) for name, (kind, offset, *_) in fields.items())
    return described, dtype.itemsize


@lru_cache(256)
def _is_plain(layout: Layout) -> bool:
    return all(kind[1:2] in _KINDS and kind[2:].isdigit() for _, kind, _, _ in layout[0])


@lru_cache(256)
def _dtype_of(layout: Layout) -> np.dtype[Any]:
    fields, size = layout
    names, kinds, offsets, shapes = zip(*fields, strict=True)
    if not _is_plain(layout):
        raise ValueError("an array holds something other than numbers")
    if names == ("",):
        return np.dtype(kinds[0])
    formats = list(zip(kinds, shapes, strict=True))
    return np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": size})


def _completed(stored: Any, like: Any) -> Any:
    if not (isinstance(stored, dict) and isinstance(like, msgspec.Struct)):
        return stored
    for field in msgspec.structs.fields(like):
        if field.encode_name in stored:
            stored[field.encode_name] = _completed(stored[field.encode_name], getattr(like, field.name))
        elif field.required:
            stored[field.encode_name] = getattr(like, field.name)
    return stored


def _conformed(value: Any, like: Any) -> Any:
    if isinstance(like, msgspec.Struct) and type(value) is type(like):
        fields = {name: _conformed(getattr(value, name), getattr(like, name)) for name in like.__struct_fields__}
        return msgspec.structs.replace(value, **fields)
    if value is None or not isinstance(like, np.ndarray):
        return value
    if not isinstance(value, np.ndarray) or value.ndim != like.ndim:
        raise ValueError("an array is missing")
    if value.dtype == like.dtype:
        return value.view(like.dtype)
    if not like.dtype.names:
        return value.astype(like.dtype)
    renewed = np.zeros(value.shape, like.dtype)
    for name in set(like.dtype.names) & set(value.dtype.names or ()):
        if renewed[name].shape == value[name].shape:
            renewed[name] = value[name]
    return renewed
