"""A row of numbers that never changes. A changed copy shares all but one page with it, so both are cheap to keep."""

from collections.abc import Sequence
from typing import TypeAlias

Cells: TypeAlias = tuple[tuple[int, ...], ...]

_PAGE = 256


def cells_of(values: Sequence[int]) -> Cells:
    return tuple(tuple(values[start : start + _PAGE]) for start in range(0, len(values), _PAGE))


def cell(cells: Cells, index: int) -> int:
    return cells[index // _PAGE][index % _PAGE]


def with_cell(cells: Cells, index: int, value: int) -> Cells:
    pages, page = list(cells), list(cells[index // _PAGE])
    page[index % _PAGE] = value
    pages[index // _PAGE] = tuple(page)
    return tuple(pages)
