"""Records a match as it is played."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import msgspec

from funfair.sim.codec import Packer, checksum, digest, frozen_copy
from funfair.sim.contract import Commands, Event, Rules, Setup
from funfair.sim.progress import Progress
from funfair.sim.replay import Chunk, Replay

OBSERVATIONS_A_SECOND = 20
_BACKLOG = 4

# Compressing a second of a full race takes longer than a frame may, so it happens beside the game.
_compressor = ThreadPoolExecutor(1, "funfair-recorder")


class Recorder:
    """Make one before the first tick, and set it as the session's `recorder`."""

    def __init__(self, setup: Setup, rules: Rules[Any, Any], state: object, progress: Progress | None = None) -> None:
        self._setup, self._rules, self._state = setup, rules, state
        self._progress = msgspec.convert(msgspec.to_builtins(progress), Progress | None)
        self._stride = max(rules.tick_rate // OBSERVATIONS_A_SECOND, 1)
        self._chunk_ticks = self._stride * OBSERVATIONS_A_SECOND
        self._ticks = 0
        self._open = Chunk([rules.observe(state, None)], [], [])
        self._closed: list[Future[bytes]] = []
        self._checksums: list[Future[str]] = []

    def add(self, commands: Commands, events: Sequence[Event], seen: object) -> None:
        self._ticks += 1
        self._open.commands.append(frozen_copy(commands))
        self._open.events.extend(events)
        if self._ticks % self._stride == 0:
            self._open.seen.append(seen)
        if self._ticks % self._chunk_ticks == 0:
            self._closed.append(_compressor.submit(self._open.compressed))
            self._checksums.append(_compressor.submit(digest, Packer().pieces(self._state)))
            self._open = Chunk([seen], [], [])
            if len(self._closed) > _BACKLOG:
                self._closed[-_BACKLOG].result()  # flat out, the game would pile up chunks faster than they shrink

    def replay(self) -> Replay:
        """Everything so far. Recording may go on afterwards."""
        chunks = [chunk.result() for chunk in self._closed]
        checksums = [made.result() for made in self._checksums]
        if self._open.commands or not chunks:
            last = [self._rules.observe(self._state, None)] if self._ticks % self._stride else []
            chunks.append(self._open._replace(seen=self._open.seen + last).compressed())
            checksums.append(checksum(self._state))
        return Replay(
            setup=self._setup,
            progress=self._progress,
            tick_rate=self._rules.tick_rate,
            stride=self._stride,
            chunk_ticks=self._chunk_ticks,
            ticks=self._ticks,
            outcome=self._rules.outcome(self._state),
            chunks=chunks,
            checksums=checksums,
        )
