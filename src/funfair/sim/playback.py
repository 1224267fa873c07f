"""Watches a replay, or simulates it again to see that it is true."""

from collections.abc import Iterator
from typing import Any, Generic

import numpy as np

from funfair import __version__
from funfair.base.errors import UserError
from funfair.sim.codec import checksum, snapshot
from funfair.sim.contract import Event, Frame, Rules, Seen
from funfair.sim.replay import Chunk, Replay


class Playback(Generic[Seen]):
    """Shows stored observations and never steps the rules, so a replay still plays after retuning."""

    def __init__(self, replay: Replay, rules: Rules[Any, Seen]) -> None:
        self.replay = replay
        self.paused = False
        self.speed = 1.0
        self._examples = rules.observe(rules.start(replay.setup.seed), None), np.zeros(rules.seats, rules.command)
        self._decoded: tuple[int, Chunk] | None = None
        self._tick = 0.0
        self._cut = True

    @property
    def seconds(self) -> float:
        return self._tick / self.replay.tick_rate

    @property
    def ended(self) -> bool:
        return self._tick >= self.replay.ticks

    def seek(self, seconds: float) -> None:
        self._tick = min(max(seconds * self.replay.tick_rate, 0.0), self.replay.ticks)
        self._cut = True

    def advance(self, dt: float) -> Frame[Seen]:
        replay, start = self.replay, self._tick
        if not self.paused:
            self._tick = min(max(start + dt * self.speed * replay.tick_rate, 0.0), replay.ticks)
        events: list[Event] = []
        for index in range(self._chunk_at(start), self._chunk_at(self._tick) + 1):
            events += (event for event in self.chunk(index).events if start < event.tick <= self._tick)
        index = self._chunk_at(self._tick)
        seen, first_tick = self.chunk(index).seen, index * replay.chunk_ticks
        before = max(min(int(self._tick - first_tick) // replay.stride, len(seen) - 2), 0)
        before_tick = first_tick + before * replay.stride
        blend = (self._tick - before_tick) / max(min(replay.stride, replay.ticks - before_tick), 1)
        cut, self._cut = self._cut, False
        return Frame(seen[before], seen[min(before + 1, len(seen) - 1)], blend, events, self.seconds, cut)

    def observations(self) -> Iterator[tuple[int, Seen]]:
        """Every stored observation once, with its tick."""
        replay = self.replay
        for index in range(len(replay.chunks)):
            for place, seen in enumerate(self.chunk(index).seen):
                if place or not index:
                    yield min(index * replay.chunk_ticks + place * replay.stride, replay.ticks), seen

    def chunk(self, index: int) -> Chunk:
        if self._decoded is None or self._decoded[0] != index:
            self._decoded = index, self.replay.chunk(index, *self._examples)
        return self._decoded[1]

    def _chunk_at(self, tick: float) -> int:
        return min(int(tick) // self.replay.chunk_ticks, len(self.replay.chunks) - 1)


def verify(replay: Replay, rules: Rules[Any, Any]) -> None:
    """Raises UserError unless the stored commands lead to the stored checksums, observations, events and outcome."""
    playback = Playback(replay, rules)
    state = rules.start(replay.setup.seed, replay.progress)
    for index, expected in enumerate(replay.checksums):
        chunk = playback.chunk(index)
        seen = [rules.observe(state, None)]
        events: list[Event] = []
        for tick, commands in enumerate(chunk.commands, 1):
            events += rules.step(state, commands)
            if tick % replay.stride == 0 or tick == len(chunk.commands):
                seen.append(rules.observe(state, None))
        if checksum(state) != expected or snapshot(seen) != snapshot(chunk.seen) or events != chunk.events:
            seconds = index * replay.chunk_ticks / replay.tick_rate
            raise UserError(
                f"The replay differs from its re-simulation, from {seconds:g} s in. "
                f"It was recorded by Funfair {replay.release} and this is {__version__}: a replay verifies only "
                "unaltered, on the release and platform that made it. It can still be watched."
            )
    if rules.outcome(state) != replay.outcome:
        raise UserError("The replay's outcome is not the one that its commands lead to.")
