"""Whatever a game does not declare. It is sent exact, and deflated against the last version that the viewer has."""

import zlib
from collections.abc import Callable
from typing import Any

import msgspec

from funfair.base.errors import UserError
from funfair.base.inflating import UNREADABLE, inflate
from funfair.net.layout import HISTORY, Layout
from funfair.net.wire import Malformed
from funfair.sim.codec import plain_number, restore, snapshot
from funfair.sim.contract import Event, Seat

LARGEST_SEEN = 2**20  # bytes, before deflating
_MOST_EVENTS = 256
_WINDOW = 2**15  # of a dictionary, zlib uses only so many bytes


class RestWriter:
    def __init__(self, layout: Layout, observe: Callable[[Seat | None], object]) -> None:
        self._layout, self._observe = layout, observe
        self.events: list[Event] = []
        self._sent: dict[int, dict[int, bytes]] = {}  # by viewer, then by beat

    def file(self, events: list[Event], stale_tick: int) -> None:
        if events or self.events:
            self.events = [event for event in self.events + events if event.tick > stale_tick][-_MOST_EVENTS:]

    def forget(self, viewer: int) -> None:
        self._sent.pop(viewer, None)

    def write(self, viewer: int, seat: int, beat: int, age: int, acked_tick: int) -> bytes:
        """`age` counts the beats since the newest snapshot that the viewer has, and is 0 if it has none."""
        layout, sent = self._layout, self._sent.setdefault(viewer, {})
        events = [msgspec.structs.astuple(event) for event in self.events if event.tick > acked_tick]
        seen = snapshot(layout.rest_of(self._observe(None if seat < 0 else seat))) if layout.has_rest else b""
        if not (seen or events):
            return b""
        if len(seen) > LARGEST_SEEN:
            raise UserError(f"This game shows {len(seen):,} bytes a tick, and online play carries {LARGEST_SEEN:,}.")
        known = sent.get(beat - age) if age else None
        packer = zlib.compressobj(3, wbits=-15, zdict=known or b"\0")
        _remember(sent, beat, seen, oldest=beat - (age or HISTORY))
        body = msgspec.msgpack.encode((seen, events), enc_hook=plain_number)
        return bytes([age if known else 0]) + packer.compress(body) + packer.flush()


class RestReader:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._like = layout, layout.rest_of(layout.like)
        self._heard: dict[int, bytes] = {}

    def read(self, data: bytes, beat: int) -> tuple[Any, list[Event]]:
        if not data and not self._layout.has_rest:
            return self._like, []
        if not data or (data[0] and beat - data[0] not in self._heard):
            raise Malformed("a snapshot builds on one that never came")
        try:
            seen, events = msgspec.msgpack.decode(
                inflate(data[1:], 2 * LARGEST_SEEN, self._heard[beat - data[0]] if data[0] else b"\0"),
                type=tuple[bytes, list[tuple[int, int, str, int, int, float]]],
            )
            _remember(self._heard, beat, seen, oldest=beat - HISTORY)
            rest = restore(seen, self._like) if self._layout.has_rest else self._like
        except UNREADABLE as error:
            raise Malformed(f"a snapshot cannot be read: {error}") from error
        return rest, [Event(*fields) for fields in events[:_MOST_EVENTS]]


def _remember(versions: dict[int, bytes], beat: int, seen: bytes, oldest: int) -> None:
    versions[beat] = seen[-_WINDOW:]
    for stale in [stale for stale in versions if stale < oldest]:
        del versions[stale]
