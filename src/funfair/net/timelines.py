"""Two ways to turn snapshots into frames: ahead of the server by prediction, or behind it by interpolation."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np

from funfair.base.arrays import Records
from funfair.net.bits import Bytes
from funfair.net.layout import Layout
from funfair.net.mirror import Mirror
from funfair.net.receiver import Snapshot
from funfair.sim.contract import Event, Frame

_SAME_EVENT_SECONDS = 0.35  # a predicted event and a reported one are the same if they are this close
_MOST_KEPT = 128


def _opened(layout: Layout, seats: range, news: Bytes, opening: Snapshot) -> Mirror:
    mirror = Mirror(layout, seats)
    mirror.tick = opening.tick
    mirror.correct(news, opening.fresh, opening.tick, gently=False)
    return mirror


class Predicted:
    """Shows the tick that the player is commanding, with every avatar moved on to it."""

    def __init__(self, layout: Layout, seats: range, news: Bytes, opening: Snapshot) -> None:
        self._layout, self._seats, self._news, self._rest = layout, seats, news, opening.rest
        self.mirror = _opened(layout, seats, news, opening)
        self._before = self.seen = self.mirror.picture(self._rest)
        self._events: list[Event] = []
        self._foretold: dict[tuple[str, int, int], int] = {}
        self._cut = True

    def hear(self, snapshot: Snapshot, position: float) -> None:
        self._rest, near = snapshot.rest, _SAME_EVENT_SECONDS * self._layout.rules.tick_rate
        ahead = snapshot.tick - self.mirror.tick
        self.mirror.skip_to(snapshot.tick)
        self.mirror.correct(self._news, snapshot.fresh, snapshot.tick)
        if ahead > 0:  # with slow frames every snapshot may be, and then `step` never draws
            self._before, self.seen = self.seen, self.mirror.picture(self._rest, ahead)
        for event in snapshot.events:
            if abs(self._foretold.get((event.kind, event.seat, event.other), -1e9) - event.tick) > near:
                self._events.append(event)
        del self._events[: -4 * _MOST_KEPT]

    def step(self, tick: int, command: Records | None) -> None:
        if tick <= self.mirror.tick:
            return
        if tick > self.mirror.tick + 1:
            self.mirror.skip_to(tick - 1)
            self._cut = True
        for event in self.mirror.step(command):
            if event.seat in self._seats or event.other in self._seats:
                self._events.append(msgspec.structs.replace(event, tick=tick))
                key = event.kind, event.seat, event.other
                self._foretold.pop(key, None)
                self._foretold[key] = tick
                if len(self._foretold) > _MOST_KEPT:
                    del self._foretold[next(iter(self._foretold))]
        self._before, self.seen = self.seen, self.mirror.picture(self._rest)

    def frame(self, position: float) -> Frame[Any]:
        events, cut, self._events, self._cut = self._events, self._cut, [], False
        blend = min(max(position - self.mirror.tick, 0.0), 1.0)
        seconds = max(self.mirror.tick - 1 + blend, 0) / self._layout.rules.tick_rate
        return Frame(self._before, self.seen, blend, events, seconds, cut)


class Interpolated:
    """Shows the past, by just enough that the next snapshot is nearly always in hand."""

    def __init__(self, layout: Layout, seats: range, news: Bytes, opening: Snapshot) -> None:
        self._layout, self._news = layout, news
        self.mirror = _opened(layout, seats, news, opening)
        self.seen = self.mirror.picture(opening.rest)
        self._pictures = deque([(opening.tick, self.seen)], maxlen=_MOST_KEPT)
        self._waits: deque[float] = deque(maxlen=2 * layout.rate)  # how stale the newest was when the next came
        self._events: deque[Event] = deque(maxlen=4 * _MOST_KEPT)
        self._shown, self._asked = float(opening.tick), -1.0

    def hear(self, snapshot: Snapshot, position: float) -> None:
        last = self._pictures[-1][0]
        stride = self._layout.rules.tick_rate / self._layout.rate
        self._waits.append(position - max(last, snapshot.tick - 3 * stride))
        self.mirror.skip_to(snapshot.tick)
        self.mirror.correct(self._news, snapshot.fresh, snapshot.tick)
        self.seen = self.mirror.picture(snapshot.rest, snapshot.tick - last)
        self._pictures.append((snapshot.tick, self.seen))
        self._events += snapshot.events

    def step(self, tick: int, command: Records | None) -> None:
        pass

    def frame(self, position: float) -> Frame[Any]:
        pictures, tick_rate, quiet = self._pictures, self._layout.rules.tick_rate, self._layout.sharing.quiet_ticks
        passed, cut, self._asked = max(position - self._asked, 0), self._asked < 0, position
        wanted = max(position - max(self._waits, default=position), min(position, quiet))
        if cut or wanted > self._shown + passed + tick_rate / 2:
            self._shown, cut = max(wanted, self._shown), True
        else:
            self._shown += min(max(wanted - self._shown, 0.9 * passed), 1.1 * passed)
        self._shown = min(self._shown, max(pictures[-1][0], quiet))
        while len(pictures) > 2 and pictures[1][0] <= self._shown:
            pictures.popleft()
        (first, before), (last, after) = pictures[0], pictures[min(1, len(pictures) - 1)]
        first = max(first, min(quiet, last))
        events: list[Event] = []
        while self._events and self._events[0].tick <= self._shown:
            events.append(self._events.popleft())
        blend = min(max((self._shown - first) / (last - first), 0.0), 1.0) if last > first else 1.0
        return Frame(before, after, blend, events, self._shown / tick_rate, cut)


def countdown_events(layout: Layout) -> Sequence[Event]:
    """Nothing streams in the quiet ticks, so a client works out for itself what they sound like."""
    rules = layout.rules
    state, idle = rules.start(0), np.zeros(rules.seats, rules.command)
    return [event for _ in range(layout.sharing.quiet_ticks) for event in rules.step(state, idle)]
