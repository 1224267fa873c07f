"""One number of a record, reached by its place among bytes, so that one compiled codec serves every game."""

import math

import numpy as np

from funfair.base.arrays import Ints, Record
from funfair.base.jit import inlined
from funfair.net.bits import Bytes

KINDS = ("f8", "f4", "u1", "b1", "i1", "i4", "i2", "u2", "u4", "i8")
FLOATS, TRUTH = 2, KINDS.index("b1")  # the first two kinds are floats
GAIN_BITS = 16

COLUMN = np.dtype(
    [
        ("start", "i8"),  # in bytes, for the table's first row
        ("stride", "i8"),
        ("kind", "i8"),
        ("step", "f8"),
        ("least", "i8"),  # in steps
        ("most", "i8"),
        ("wraps", "i8"),
        ("order", "i8"),  # of the code for a moving value's change, or -1
        ("rate", "i8"),  # which of the row's columns holds its change a second, or -1
        ("gain", "i8"),  # its steps a beat for each step of that column, shifted by GAIN_BITS
        ("ease", "f8"),
    ]
)
# `index` is its place in its own table, `column` its first column, and `value` its first place among all values.
# Its `moving` columns come first.
ROW = np.dtype([("index", "i8"), ("column", "i8"), ("width", "i8"), ("moving", "i8"), ("value", "i8")])


@inlined
def load(world: Bytes, column: Record, index: int) -> float:
    at, kind = column["start"] + index * column["stride"], column["kind"]
    if kind == 1:
        return float(world[at : at + 4].view(np.float32)[0])
    if kind == 0:
        return float(world[at : at + 8].view(np.float64)[0])
    if kind <= 3:
        return float(world[at])
    if kind == 4:
        return float(world[at : at + 1].view(np.int8)[0])
    if kind == 5:
        return float(world[at : at + 4].view(np.int32)[0])
    if kind == 6:
        return float(world[at : at + 2].view(np.int16)[0])
    if kind == 7:
        return float(world[at : at + 2].view(np.uint16)[0])
    if kind == 8:
        return float(world[at : at + 4].view(np.uint32)[0])
    return float(world[at : at + 8].view(np.int64)[0])


@inlined
def store(world: Bytes, column: Record, index: int, value: float) -> None:
    at, kind = column["start"] + index * column["stride"], column["kind"]
    if kind == 1:
        world[at : at + 4].view(np.float32)[0] = value
    elif kind == 0:
        world[at : at + 8].view(np.float64)[0] = value
    else:
        whole = math.floor(value + 0.5)
        for byte in range(1 if kind <= 4 else 8 if kind == 9 else 2 if 6 <= kind <= 7 else 4):
            world[at + byte] = whole >> 8 * byte & 255


@inlined
def to_steps(column: Record, value: float) -> int:
    steps = value / column["step"]
    whole = math.floor(min(max(steps, -4e9), 4e9) + 0.5) if steps == steps else 0
    return wrapped(column, whole) if column["wraps"] else min(max(whole, column["least"]), column["most"])


@inlined
def wrapped(column: Record, steps: int) -> int:
    if column["least"] <= steps <= column["most"]:
        return steps
    return column["least"] + (steps - column["least"]) % (column["most"] - column["least"] + 1)


@inlined
def expected(then: Ints, age: int, column: Record, place: int) -> int:
    """What both ends take a value to be, from its row of `age` beats ago. Whole numbers agree on every platform."""
    if age == 0:
        return 0
    value = int(then[place])
    if column["rate"] >= 0:
        value = min(max(value + (then[column["rate"]] * column["gain"] * age >> GAIN_BITS), -(2**31)), 2**31)
    return value


@inlined
def code_order(column: Record, age: int) -> int:
    """The longer since it was last known, the further a moving value will have strayed."""
    return column["order"] + (3 if age == 0 else 2 if age > 9 else int(age > 2))
