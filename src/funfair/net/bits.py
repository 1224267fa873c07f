"""Whole numbers packed into bits, the smaller the shorter (exponential Golomb codes), for kernels."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from funfair.base.jit import inlined

Bytes: TypeAlias = NDArray[np.uint8]

SLACK = 16  # spare bytes that a buffer needs after its last bit
_LONGEST = 36  # bits in a number
BROKEN = 1 << 40  # the position after a read that made no sense. Every later read keeps it


@inlined
def put_bits(buffer: Bytes, at: int, value: int, count: int) -> int:
    """Into zeroed bytes. Like each function here, it takes the position in bits and returns the next one."""
    buffer[at >> 3 : (at >> 3) + 8].view(np.int64)[0] |= value << (at & 7)
    return at + count


@inlined
def get_bits(buffer: Bytes, at: int, count: int) -> tuple[int, int]:
    if (at >> 3) + 8 > len(buffer):
        return 0, BROKEN
    return buffer[at >> 3 : (at >> 3) + 8].view(np.int64)[0] >> (at & 7) & ((1 << count) - 1), at + count


@inlined
def put_count(buffer: Bytes, at: int, value: int, order: int) -> int:
    """A number from zero. Those under `2 ** order` take `order + 1` bits, and each doubling takes two more."""
    value += 1 << order
    extra = 0
    while value >> (order + extra + 1):
        extra += 1
    return put_bits(buffer, at + extra, (value - (1 << (order + extra))) << 1 | 1, order + extra + 1)


@inlined
def get_count(buffer: Bytes, at: int, order: int) -> tuple[int, int]:
    ahead, _ = get_bits(buffer, at, _LONGEST - order)
    if ahead == 0:
        return 0, BROKEN
    extra = 0
    while not ahead >> extra & 1:
        extra += 1
    rest, at = get_bits(buffer, at + extra + 1, order + extra)
    return rest + (1 << (order + extra)) - (1 << order), at


@inlined
def put_signed(buffer: Bytes, at: int, value: int, order: int) -> int:
    return put_count(buffer, at, 2 * value if value >= 0 else -2 * value - 1, order)


@inlined
def get_signed(buffer: Bytes, at: int, order: int) -> tuple[int, int]:
    folded, at = get_count(buffer, at, order)
    return (folded >> 1) ^ -(folded & 1), at
