"""A row of numbers that never changes. A changed copy shares all but one page with it, so both are cheap to keep."""

import struct
from collections.abc import Iterator, Sequence
from typing import TypeAlias

Cells: TypeAlias = tuple[bytes, ...]

_NUMBER = struct.Struct("<i")
_PAGE = 1024 * _NUMBER.size


def cells_of(values: Sequence[int]) -> Cells:
    whole = b"".join(map(_NUMBER.pack, values))
    return tuple(whole[start : start + _PAGE] for start in range(0, len(whole), _PAGE))


def values_in(cells: Cells) -> Iterator[int]:
    return (value for page in cells for (value,) in _NUMBER.iter_unpack(page))


def cell(cells: Cells, index: int) -> int:
    page, offset = divmod(index * _NUMBER.size, _PAGE)
    return _NUMBER.unpack_from(cells[page], offset)[0]


def with_cell(cells: Cells, index: int, value: int) -> Cells:
    page, offset = divmod(index * _NUMBER.size, _PAGE)
    changed = bytearray(cells[page])
    _NUMBER.pack_into(changed, offset, value)
    return (*cells[:page], bytes(changed), *cells[page + 1 :])
