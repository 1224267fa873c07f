"""The client's kernel, which undoes `encoding`. It trusts nothing that it reads."""

import math

import numpy as np

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.input.couch import MOST_ON_A_COUCH
from funfair.net.bits import BROKEN, SLACK, Bytes, get_bits, get_count, get_signed
from funfair.net.columns import code_order, expected, store, wrapped
from funfair.net.encoding import AGE_ORDER, GAP_ORDER, RUN_ORDER
from funfair.net.layout import HISTORY
from funfair.net.wire import SNAPSHOT_HEADER


@compiled
def decode(
    data: Bytes,
    beat: int,
    world: Bytes,
    fresh: Ints,
    events: Records,
    history: Ints,
    beats: Ints,
    rows: Records,
    columns: Records,
    shared: int,
) -> tuple[int, int, int]:
    """Writes rows into `world` and their numbers into `fresh`. An event's `tick` becomes its age.

    Returns how many bytes, rows and events it read. The bytes are -1 if they made no sense.
    """
    at, event_count = _get_events(data, 8 * SNAPSHOT_HEADER, events)
    count = 0
    more, at = get_bits(data, at, 1)
    while more:
        seat, at = get_count(data, at, 4)
        if shared + seat >= len(rows) or count == MOST_ON_A_COUCH:
            return -1, 0, 0
        at = _get_row(data, at, beat, world, shared + seat, history, beats, rows, columns)
        fresh[count], count = shared + seat, count + 1
        more, at = get_bits(data, at, 1)
    cursor, at = get_count(data, at, 0)
    gap, at = get_count(data, at, GAP_ORDER)
    passed = gap
    while gap and at < BROKEN:
        if cursor >= shared or passed > shared:
            return -1, 0, 0
        fresh[count] = (cursor + passed - 1) % shared
        at = _get_row(data, at, beat, world, fresh[count], history, beats, rows, columns)
        gap, at = get_count(data, at, GAP_ORDER)
        count, passed = count + 1, passed + gap
    return (at + 7) >> 3 if at <= 8 * (len(data) - SLACK) else -1, count, event_count


@inlined
def _get_row(
    data: Bytes,
    at: int,
    beat: int,
    world: Bytes,
    number: int,
    history: Ints,
    beats: Ints,
    rows: Records,
    columns: Records,
) -> int:
    row = rows[number]
    age, at = get_count(data, at, AGE_ORDER)
    if age >= HISTORY or (age and beats[(beat - age) % HISTORY, number] != beat - age):
        return BROKEN
    now, then = history[beat % HISTORY, row["value"] :], history[(beat - age) % HISTORY, row["value"] :]
    next_change = -1
    for place in range(row["width"] + 1):
        if place >= row["moving"] and place > next_change:
            more, at = get_bits(data, at, 1)
            unchanged, at = get_count(data, at, RUN_ORDER) if more else (row["width"], at)
            next_change = place + unchanged
        if place == row["width"]:
            break
        column, change = columns[row["column"] + place], 0
        if place < row["moving"]:
            change, at = get_signed(data, at, code_order(column, age))
        elif place == next_change:
            change, at = get_signed(data, at, 1)
            change += change >= 0
        steps = change + expected(then, age, column, place)
        if column["wraps"]:
            steps = wrapped(column, steps)
        if not column["least"] <= steps <= column["most"]:
            return BROKEN
        now[place] = steps
        store(world, column, row["index"], steps * column["step"])
    beats[beat % HISTORY, number] = beat
    return at


@inlined
def _get_events(data: Bytes, at: int, events: Records) -> tuple[int, int]:
    for count in range(len(events) + 1):
        kind, at = get_count(data, at, 3)
        if kind == 0:
            return at, count
        if count == len(events) or kind > 2**30:
            break
        event = events[count]
        event["tick"], at = get_count(data, at, 2)
        seat, at = get_count(data, at, 5)
        other, at = get_signed(data, at, 4)
        if seat > 2**30 or not -(2**31) <= other < 2**31:
            break
        event["kind"], event["seat"], event["other"] = kind - 1, seat - 1, other
        at = _get_value(data, at, event)
    return BROKEN, 0


@inlined
def _get_value(data: Bytes, at: int, event: Record) -> int:
    whole, at = get_count(data, at, 2)
    if whole:
        event["value"] = whole - 1
        return at
    bits, at = get_bits(data, at, 32)
    value = np.uint32(bits).view(np.float32)
    event["value"] = value if math.isfinite(value) else 0.0
    return at
