"""The server's side of snapshots: what each viewer has, and what to tell it next."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from funfair.input.couch import MOST_ON_A_COUCH
from funfair.net.bits import SLACK
from funfair.net.encoding import EVENT, PROGRESS, SETTLED, VIEWER, age_masks, age_of, encode, quantise
from funfair.net.interest import GRADINGS_A_SECOND, HIGH, LOW, steady_tiers
from funfair.net.layout import HISTORY, Layout
from funfair.net.link import LARGEST_DATAGRAM
from funfair.net.rest import RestWriter
from funfair.net.wire import IS_SNAPSHOT, MATCHES
from funfair.sim.contract import Event, Seat

_EVENT_SECONDS = 2  # after which a sound is not worth repeating
_MOST_KEPT_EVENTS = 4096
_LONGEST_VALUE = 10  # bytes
_EVENT_ROOM = 1024  # bytes, for a snapshot's header and events at their very longest


class Broadcast:
    """Call `publish` once for every beat, from beat 0, whether or not anything is to be sent."""

    def __init__(self, layout: Layout, number: int, observe: Callable[[Seat | None], object], capacity: int) -> None:
        self._layout, self._header = layout, IS_SNAPSHOT + number % MATCHES
        self.beat = -1
        rows, shared = len(layout.rows), layout.shared_rows
        self.viewers = np.zeros(capacity, VIEWER)
        self.tiers = np.zeros((capacity, shared), np.uint8)
        self.done = np.zeros(rows, np.uint8)
        self._wanted, self._doubts = np.zeros_like(self.tiers), np.zeros_like(self.tiers)
        self._sent, self._marks = np.zeros((capacity, rows), np.int64), np.zeros((capacity, rows), np.uint8)
        self._used = 0  # viewers past this one have never been active
        self.world, self._history = layout.new_world(), np.zeros((HISTORY, layout.values), np.int32)
        self._progress = np.zeros(rows, PROGRESS)
        self._progress["still"] = -1
        self._between_gradings = max(round(layout.rate / GRADINGS_A_SECOND), 1)
        self._periods = np.array([1, GRADINGS_A_SECOND - (layout.rate > 50)]) * self._between_gradings
        self._spare_bytes = (
            _EVENT_ROOM + (MOST_ON_A_COUCH + 1) * _LONGEST_VALUE * int(layout.rows["width"].max(initial=0)) + SLACK
        )
        self._out = np.zeros((capacity, LARGEST_DATAGRAM + self._spare_bytes), np.uint8)
        self._sizes, self._ticks = np.zeros(capacity, np.int64), np.zeros(2, np.int64)

        sharing = layout.sharing
        self._kinds = {kind: (index, kind in sharing.announced) for index, kind in enumerate(sharing.events)}
        self._events, self._first_event, self._event_count = np.zeros(_MOST_KEPT_EVENTS, EVENT), 0, 0
        self._rest = RestWriter(layout, observe)

    def add_viewer(self, seats: range) -> int:
        viewer = int(np.argmin(self.viewers["active"]))
        self._used = max(self._used, viewer + 1)
        self.viewers[viewer] = 1, seats.start if seats else -1, len(seats), seats.start, 0, self._ticks[1], 0, 0
        self.tiers[viewer], self._doubts[viewer], self._sent[viewer] = LOW, 0, 0
        self._marks[viewer] = SETTLED * self.done  # its opening snapshot holds those
        self._grade(slice(viewer, viewer + 1))
        return viewer

    def remove_viewer(self, viewer: int) -> None:
        self.viewers["active"][viewer] = 0
        self._rest.forget(viewer)

    def publish(self, seen: object, events: Sequence[Event]) -> None:
        """Files the spectator's observation at the next beat, and the events since the last."""
        layout, used = self._layout, self._used
        self.beat += 1
        self._ticks[:] = self._ticks[1], layout.tick_of(self.beat)
        layout.fill(self.world, seen)
        for name, table in layout.sharing.tables.items():
            if table.done and len(rows := getattr(seen, name)):
                self.done[layout.spans[name]] = table.done(rows)
        self.done[layout.shared_rows :] = self.done[layout.avatar_span]
        history, progress = self._history, self._progress
        quantise(self.world, self.done, self.beat, self._periods, history, progress, layout.rows, layout.columns)
        age_masks(self.viewers[:used], self._sent)
        if self.beat % self._between_gradings == 0:
            self._grade(slice(0, used))
        self._file_events(events)

    def snapshots(self) -> list[bytes]:
        """By viewer, and empty for one that is not active."""
        used = self._used
        events = self._events[self._first_event : self._event_count]
        state = self.viewers[:used], self.tiers, self._sent, self._marks, self._progress, events
        self._encode(self._out, self._sizes, LARGEST_DATAGRAM, *state)
        flat, width = self._out.data.cast("B"), self._out.shape[1]
        made = [flat[at : at + size].tobytes() for at, size in zip(range(0, used * width, width), self._sizes.tolist())]  # noqa: B905
        if self._layout.has_rest or self._rest.events:
            for viewer, (active, seat, _, _, acked, acked_tick, *_) in enumerate(self.viewers[:used].tolist()):
                if active:
                    made[viewer] += self._rest.write(viewer, seat, self.beat, age_of(acked), acked_tick)
        return made

    def opening(self, viewer: int) -> bytes:
        """A snapshot of every row, however long that is, for a viewer to start from."""
        layout, newcomer = self._layout, self.viewers[viewer : viewer + 1].copy()
        limit = _LONGEST_VALUE * (layout.values + len(layout.rows)) + _EVENT_ROOM
        out, size = np.zeros((1, limit + self._spare_bytes), np.uint8), np.zeros(1, np.int64)
        blank = np.zeros((1, len(layout.rows)), np.int64), np.zeros((1, len(layout.rows)), np.uint8)
        everything = np.full((1, layout.shared_rows), HIGH, np.uint8)
        self._encode(out, size, limit, newcomer, everything, *blank, self._progress, self._events[:0])
        seat = int(newcomer["seat"][0])
        return out[0, : size[0]].tobytes() + self._rest.write(viewer, seat, self.beat, 0, int(self._ticks[1]))

    def _encode(self, out: np.ndarray, sizes: np.ndarray, limit: int, *state: np.ndarray) -> None:
        layout = self._layout
        tables: tuple[Any, ...] = *state, self._history, layout.rows, layout.columns, layout.avatar_span.start
        encode(out, sizes, limit, self._header, self.beat, self._ticks, *tables)

    def _grade(self, viewers: slice) -> None:
        layout, wanted = self._layout, self._wanted[viewers]
        for name, table in layout.sharing.tables.items():
            span = layout.spans[name]
            if table.interest and layout.sharing.avatars and span.stop > span.start and len(wanted):
                rows, avatars = layout.table(self.world, name), layout.table(self.world, layout.sharing.avatars)
                tiers = np.zeros((len(wanted), len(rows)), np.uint8)
                table.interest(rows, avatars, self.viewers["focus"][viewers].copy(), tiers)
                wanted[:, span] = tiers
        steady_tiers(wanted, self.tiers[viewers], self._doubts[viewers])

    def _file_events(self, events: Sequence[Event]) -> None:
        layout, kinds = self._layout, self._kinds
        stale = int(self._ticks[1]) - _EVENT_SECONDS * layout.rules.tick_rate
        self._rest.file([event for event in events if event.kind not in kinds], stale)
        seats = layout.avatar_span.stop - layout.avatar_span.start
        rows = [
            (event.tick, kind[0], event.seat, event.other, event.value, kind[1] or not 0 <= event.seat < seats)
            for event in events
            if (kind := kinds.get(event.kind))
        ][-_MOST_KEPT_EVENTS // 2 :]
        kept, first, count = self._events, self._first_event, self._event_count
        if count + len(rows) > len(kept):
            first, count = max(first - count + len(kept) // 2, 0), len(kept) // 2
            kept[:count] = kept[self._event_count - count : self._event_count]
        if rows:
            kept[count : count + len(rows)] = rows
        self._event_count = count = count + len(rows)
        if self.beat % self._between_gradings == 0:
            first += int(np.searchsorted(kept["tick"][first:count], stale))
        self._first_event = first
