"""The client's side of snapshots."""

from typing import Any, NamedTuple

import numpy as np

from funfair.base.arrays import Ints
from funfair.input.couch import MOST_ON_A_COUCH
from funfair.net.bits import SLACK
from funfair.net.decoding import decode
from funfair.net.encoding import EVENT
from funfair.net.layout import HISTORY, Layout
from funfair.net.rest import RestReader
from funfair.net.wire import MOST_EVENTS, SNAPSHOT_HEADER, Malformed
from funfair.sim.contract import NOBODY, Event

_PADDING = bytes(SLACK)


class Snapshot(NamedTuple):
    tick: int
    spare: int  # ticks of this client's commands that the server still had in hand
    fresh: Ints  # the rows that it held, which are now in the receiver's `world`
    rest: Any
    events: list[Event]


def beat_of(snapshot: bytes) -> int:
    return int.from_bytes(snapshot[1:4], "little")


class Receiver:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.world = layout.new_world()
        self.beat, self.earlier = -1, 0  # the newest heard, and a mask of those before it
        self._history = np.zeros((HISTORY, layout.values), np.int32)
        self._beats = np.full((HISTORY, len(layout.rows)), -HISTORY - 1, np.int32)
        self._fresh, self._events = (
            np.zeros(layout.shared_rows + MOST_ON_A_COUCH, np.int64),
            np.zeros(MOST_EVENTS, EVENT),
        )
        self._rest = RestReader(layout)

    def read(self, data: bytes) -> Snapshot | None:
        """None for one that has been overtaken or repeated."""
        layout, beat = self._layout, beat_of(data)
        if len(data) <= SNAPSHOT_HEADER:
            raise Malformed("a snapshot is cut short")
        if beat <= self.beat:
            return None
        size, rows, event_count = decode(
            np.frombuffer(data + _PADDING, np.uint8),
            beat,
            self.world,
            self._fresh,
            self._events,
            self._history,
            self._beats,
            layout.rows,
            layout.columns,
            layout.shared_rows,
        )
        if size < 0:
            raise Malformed("a snapshot makes no sense")
        rest, events = self._rest.read(data[size:], beat)
        tick, kinds = layout.tick_of(beat), layout.sharing.events
        for index, (age, kind, seat, other, value, _) in enumerate(reversed(self._events[:event_count].tolist())):
            if kind >= len(kinds):
                raise Malformed("an event is of no known kind")
            events.append(Event(tick - age, -1 - index, kinds[kind], seat, other, value))
        if events:
            known = layout.tick_of(self.beat)
            events = [e for e in events if known < e.tick <= tick and NOBODY <= e.seat < layout.rules.seats]
            events.sort(key=lambda event: event.tick)
        self.earlier = ((self.earlier << 1 | (self.beat >= 0)) << min(beat - self.beat - 1, 16)) & 0xFFFF
        self.beat = beat
        return Snapshot(tick, (data[4] ^ 128) - 128, self._fresh[:rows], rest, events)
