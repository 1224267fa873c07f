"""The replay file: a match's setup, then one compressed chunk for each second of play."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
import numpy as np
from msgspec import Meta, Struct

from funfair import __version__
from funfair.base.errors import UserError
from funfair.base.files import read_bytes, write_atomically
from funfair.base.inflating import UNREADABLE, inflate
from funfair.sim.codec import Layout, Packer, Unpacker, plain_number
from funfair.sim.contract import Commands, Event, Outcome, Setup
from funfair.sim.progress import Progress

FORMAT, VERSION = "funfair-replay", 1
SUFFIX = ".replay"
SIZE_LIMIT = 1024 * 2**20
CHUNK_LIMIT = 64 * 2**20

Positive = Annotated[int, Meta(ge=1, le=10_000)]


class Replay(Struct, frozen=True):
    """Observation i is of tick `min(i * stride, ticks)`. Neighbouring chunks both hold the one between them."""

    setup: Setup
    progress: Progress | None
    tick_rate: Positive
    stride: Positive
    chunk_ticks: Positive
    ticks: Annotated[int, Meta(ge=0)]
    outcome: Outcome | None
    chunks: list[bytes]
    checksums: list[str]  # of State at the end of each chunk
    release: str = __version__

    def __post_init__(self) -> None:
        needed = max(-(-self.ticks // self.chunk_ticks), 1)
        if self.chunk_ticks % self.stride or not len(self.chunks) == len(self.checksums) == needed:
            raise ValueError("its chunks do not cover its length")

    @property
    def seconds(self) -> float:
        return self.ticks / self.tick_rate

    def save(self, path: Path) -> None:
        write_atomically(path, self.to_bytes())

    def to_bytes(self) -> bytes:
        body = msgspec.msgpack.encode(self, enc_hook=plain_number)
        return msgspec.msgpack.encode(_Envelope(FORMAT, VERSION, zlib.crc32(body), msgspec.Raw(body)))

    def chunk(self, index: int, seen_like: object, commands_like: Commands) -> "Chunk":
        """Decodes one chunk into today's types, of which the last two arguments are examples."""
        with _reporting_damage("This replay"):
            packed = self._opened(index)
            return Chunk(_unpack_series(packed.seen, seen_like), self._commands(packed, commands_like), packed.events)

    def seen_in(self, index: int, like: object) -> list[Any]:
        """A chunk's observations alone. It is quicker still if `like` is a struct with only the fields that count."""
        with _reporting_damage("This replay"):
            return _unpack_series(self._opened(index).seen, like)

    def commands_in(self, index: int, like: Commands) -> list[Commands]:
        with _reporting_damage("This replay"):
            return self._commands(self._opened(index), like)

    def _opened(self, index: int) -> "_PackedChunk":
        ticks = min(self.chunk_ticks, self.ticks - index * self.chunk_ticks)
        packed = msgspec.msgpack.decode(inflate(self.chunks[index], CHUNK_LIMIT), type=_PackedChunk)
        if (len(packed.seen.outlines), len(packed.commands.outlines)) != (-(-ticks // self.stride) + 1, ticks):
            raise ValueError("a chunk has the wrong length")
        return packed

    def _commands(self, packed: "_PackedChunk", like: Commands) -> list[Commands]:
        commands = _unpack_series(packed.commands, like)
        if any(len(row) != self.setup.seats for row in commands):
            raise ValueError("a chunk has the wrong length")
        return commands


class Chunk(NamedTuple):
    seen: list[Any]
    commands: list[Commands]
    events: list[Event]

    def compressed(self) -> bytes:
        packed = _PackedChunk(_pack_series(self.seen), _pack_series(self.commands), self.events)
        return zlib.compress(msgspec.msgpack.encode(packed, enc_hook=plain_number), 3)


def load_replay(path: Path) -> Replay:
    return read_replay(read_bytes(path, SIZE_LIMIT), str(path))


def read_replay(data: bytes, origin: str) -> Replay:
    try:
        envelope = msgspec.msgpack.decode(data, type=_Envelope)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise UserError(f"{origin} is not a Funfair replay, or it was cut short.") from error
    if envelope.format != FORMAT or envelope.version < 1:
        raise UserError(f"{origin} is not a Funfair replay.")
    if envelope.version > VERSION:
        raise UserError(f"{origin} was recorded by a newer release of Funfair. Upgrade to watch it.")
    with _reporting_damage(origin):
        if zlib.crc32(envelope.replay) != envelope.crc:
            raise ValueError("its bytes have changed since it was saved")
        return msgspec.msgpack.decode(envelope.replay, type=Replay)


class _Envelope(Struct):
    format: str
    version: int
    crc: int = 0
    replay: msgspec.Raw = msgspec.Raw()


class _Series(Struct):
    layouts: list[Layout]
    outlines: list[bytes]
    changes: bytes


class _PackedChunk(Struct):
    seen: _Series
    commands: _Series
    events: list[Event]


def _pack_series(values: Sequence[object]) -> _Series:
    packer = Packer()
    packed = [packer.pack(value) for value in values]
    rows = np.zeros((len(packed) + 1, max((len(raw) for _, raw in packed), default=0)), np.uint8)
    for row, (_, raw) in zip(rows[1:], packed, strict=True):
        row[: len(raw)] = np.frombuffer(raw, np.uint8)
    # Most bytes stay the same from one moment to the next, so each byte's changes over time are runs of zeros.
    return _Series(packer.layouts, [outline for outline, _ in packed], np.diff(rows, axis=0).T.tobytes())


def _unpack_series(series: _Series, like: object) -> list[Any]:
    if not series.outlines:
        return []
    changes = np.frombuffer(series.changes, np.uint8).reshape(-1, len(series.outlines))
    rows = np.cumsum(changes.T, axis=0, dtype=np.uint8)
    unpacker = Unpacker(series.layouts, like)
    return [
        unpacker.unpack(outline, bytearray(row.tobytes())) for outline, row in zip(series.outlines, rows, strict=True)
    ]


@contextmanager
def _reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        raise UserError(f"{name} is damaged: {error}.") from error
