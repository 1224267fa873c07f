"""The server's kernels. Each row is coded against the newest version of it that the viewer is known to have."""

import numpy as np

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.net.bits import Bytes, put_bits, put_count, put_signed
from funfair.net.columns import code_order, expected, load, to_steps, wrapped
from funfair.net.interest import HIGH, LOW, MEDIUM, Tiers
from funfair.net.layout import HISTORY
from funfair.net.wire import MOST_EVENTS, SNAPSHOT_HEADER

_REMEMBERED = (1 << HISTORY) - 1
GAP_ORDER, AGE_ORDER, RUN_ORDER = 2, 1, 2

VIEWER = np.dtype(
    [
        ("active", "i8"),
        ("seat", "i8"),  # the first whose commands it sends, or -1,
        ("count", "i8"),  # and how many
        ("focus", "i8"),  # the seat that it sees from
        ("acked", "i8"),  # a mask, like the next: bit n stands for the snapshot of n beats ago
        ("acked_tick", "i8"),
        ("newest", "i8"),  # the last tick that it has sent a command for
        ("cursor", "i8"),  # the row that its next snapshot starts from, so that none starves when they are full
    ]
)
# For each row. `still` counts the beats since it was done, and is -1 if it is not. `due` is the slowest tier to get it.
PROGRESS = np.dtype([("still", "i8"), ("due", "i8")])
EVENT = np.dtype([("tick", "i8"), ("kind", "i4"), ("seat", "i4"), ("other", "i4"), ("value", "f4"), ("to_all", "i8")])
_OWED, SETTLED = 1, 2


@compiled
def quantise(
    world: Bytes,
    done: Bytes,
    beat: int,
    periods: Ints,
    history: Ints,
    progress: Records,
    rows: Records,
    columns: Records,
) -> None:
    """Files this beat's values. A row that is done keeps the ones that it had."""
    now, last = history[beat % HISTORY], history[(beat - 1) % HISTORY]
    for number in range(len(rows)):
        row, state = rows[number], progress[number]
        changed = bool(done[number]) != (state["still"] >= 0)
        state["still"] = state["still"] + 1 if done[number] else -1
        turn = beat + number
        state["due"] = LOW if changed or turn % periods[1] == 0 else MEDIUM if turn % periods[0] == 0 else HIGH
        for place in range(row["width"]):
            column, at = columns[row["column"] + place], row["value"] + place
            now[at] = last[at] if state["still"] > 0 else to_steps(column, load(world, column, row["index"]))


@compiled
def encode(
    out: Bytes,
    sizes: Ints,
    limit: int,
    header: int,
    beat: int,
    ticks: Ints,
    viewers: Records,
    tiers: Tiers,
    sent: Ints,
    marks: Bytes,
    progress: Records,
    events: Records,
    history: Ints,
    rows: Records,
    columns: Records,
    first_avatar: int,
) -> None:
    """Replaces each active viewer's last snapshot. `ticks` holds the last beat's tick and this one's."""
    shared = tiers.shape[1]
    for number in range(len(viewers)):
        viewer, buffer = viewers[number], out[number]
        buffer[: sizes[number]] = 0
        if not viewer["active"]:
            sizes[number] = 0
            continue
        spare = min(max(viewer["newest"] - ticks[1], -128), 127) if viewer["seat"] >= 0 else -128
        at = put_bits(buffer, 0, header | beat << 8 | (spare & 255) << 32, 8 * SNAPSHOT_HEADER)
        at = _put_events(buffer, at, viewer, ticks, events, tiers[number], first_avatar)
        acked, masks, flags = viewer["acked"], sent[number], marks[number]

        first_own, own_count = viewer["focus"], _focus_count(viewer) * (len(rows) > shared)
        for seat in range(first_own, first_own + own_count):
            own = shared + seat
            flags[own] |= _OWED
            if _is_wanted(flags, own, masks[own] & acked, progress[own]):
                at = put_count(buffer, put_bits(buffer, at, 1, 1), seat, 4)
                at = _put_row(buffer, at, beat, masks[own] & acked, rows[own], columns, history)
                masks[own] |= 1
        at += 1

        cursor, gap, full = viewer["cursor"], 0, False
        at = put_count(buffer, at, cursor, 0)
        viewer["cursor"] = 0
        for counted in range(cursor, cursor + shared):
            index = counted if counted < shared else counted - shared
            gap += 1
            if tiers[number, index] <= progress[index]["due"]:
                flags[index] |= _OWED
            elif not flags[index] & _OWED:
                continue
            is_own = 0 <= index - first_avatar - first_own < own_count
            if not _is_wanted(flags, index, masks[index] & acked, progress[index]) or is_own or full:
                continue
            end = put_count(buffer, at, gap, GAP_ORDER)
            end = _put_row(buffer, end, beat, masks[index] & acked, rows[index], columns, history)
            if end + GAP_ORDER + 1 > 8 * limit:
                buffer[at >> 3] &= (1 << (at & 7)) - 1
                buffer[(at >> 3) + 1 :] = 0
                viewer["cursor"], full = index, True
            else:
                at, gap, flags[index] = end, 0, 0
                masks[index] |= 1
        sizes[number] = (put_count(buffer, at, 0, GAP_ORDER) + 7) >> 3


@compiled
def age_masks(viewers: Records, sent: Ints) -> None:
    for number in range(len(viewers)):
        if viewers[number]["active"]:
            viewers[number]["acked"] = viewers[number]["acked"] << 1 & _REMEMBERED
            for index in range(sent.shape[1]):
                sent[number, index] = sent[number, index] << 1 & _REMEMBERED


@inlined
def _focus_count(viewer: Record) -> int:
    return viewer["count"] if viewer["focus"] == viewer["seat"] else 1


@inlined
def _is_wanted(flags: Bytes, index: int, known: int, state: Record) -> bool:
    """A row that is done is wanted only until the viewer has it as it ended."""
    if state["still"] <= 0:
        flags[index] &= _OWED
    elif flags[index] & SETTLED or 0 < age_of(known) <= state["still"]:
        flags[index] = SETTLED
    return bool(flags[index] == _OWED)


@inlined
def age_of(mask: int) -> int:
    """Beats since the newest snapshot in a mask, or 0 if it has none."""
    age = 0
    while mask >> age and not mask >> age & 1:
        age += 1
    return age


@inlined
def _put_row(buffer: Bytes, at: int, beat: int, known: int, row: Record, columns: Records, history: Ints) -> int:
    """Its age, each moving value's change, and then only those of the others that have changed."""
    age, unchanged = age_of(known), 0
    at = put_count(buffer, at, age, AGE_ORDER)
    now, then = history[beat % HISTORY, row["value"] :], history[(beat - age) % HISTORY, row["value"] :]
    for place in range(row["width"]):
        column = columns[row["column"] + place]
        change = now[place] - expected(then, age, column, place)
        if column["wraps"]:  # the short way round
            middle = (column["least"] + column["most"] + 1) >> 1
            change = wrapped(column, change + middle) - middle
        if place < row["moving"]:
            at = put_signed(buffer, at, change, code_order(column, age))
        elif change:
            at = put_count(buffer, put_bits(buffer, at, 1, 1), unchanged, RUN_ORDER)
            at, unchanged = put_signed(buffer, at, change - (change > 0), 1), 0
        else:
            unchanged += 1
    return at + 1


@inlined
def _put_events(
    buffer: Bytes, at: int, viewer: Record, ticks: Ints, events: Records, tiers: Tiers, first_avatar: int
) -> int:
    """A viewer's own events are repeated until it has them. A neighbour's go once."""
    first = len(events)
    while first and events[first - 1]["tick"] > viewer["acked_tick"]:
        first -= 1
    left = MOST_EVENTS
    for neighbours in range(2):
        for index in range(len(events) - 1, first - 1, -1):
            event = events[index]
            if event["to_all"] or 0 <= event["seat"] - viewer["focus"] < _focus_count(viewer):
                if neighbours:
                    continue
            elif not neighbours or event["tick"] <= ticks[0] or tiers[first_avatar + event["seat"]] != HIGH:
                continue
            if left:
                left -= 1
                at = put_count(buffer, at, event["kind"] + 1, 3)
                at = put_count(buffer, at, ticks[1] - event["tick"], 2)
                at = put_count(buffer, at, event["seat"] + 1, 5)
                at = put_signed(buffer, at, event["other"], 4)
                at = _put_value(buffer, at, event["value"])
    return put_count(buffer, at, 0, 3)


@inlined
def _put_value(buffer: Bytes, at: int, value: float) -> int:
    """Most are small whole numbers."""
    if 0 <= value < 1024 and value == int(value):
        return put_count(buffer, at, int(value) + 1, 2)
    at = put_count(buffer, at, 0, 2)
    return put_bits(buffer, at, np.int64(np.float32(value).view(np.uint32)), 32)  # type: ignore[arg-type]
