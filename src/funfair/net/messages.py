"""What goes on the stream: all that must arrive, and that can wait a moment."""

import zlib
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from funfair import __version__
from funfair.base.inflating import UNREADABLE, inflate
from funfair.input.couch import MOST_ON_A_COUCH
from funfair.net.wire import Malformed
from funfair.sim.codec import plain_number
from funfair.sim.contract import Event, Outcome, Setup
from funfair.sim.datafile import SIZE_LIMIT
from funfair.sim.progress import Choice

RELEASE = f"{__version__} (protocol 1)"
LARGEST_MESSAGE = SIZE_LIMIT + 2**18  # a level, and the rest of its setup
LARGEST_REPLAY = 256 * 2**20
LONGEST_NAME = 20
MOST_MEMBERS = 1024
RATES = range(5, 61)
ROOM_CLOSED = "The host closed the room."

Short = Annotated[str, Meta(max_length=64)]
Sentence = Annotated[str, Meta(max_length=1000)]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Choices = Annotated[dict[Short, Choice], Meta(max_length=64)]
People = Annotated[int, Meta(ge=1, le=MOST_ON_A_COUCH)]  # who share one machine
Phase = Literal["waiting", "loading", "playing"]


class Message(Struct, frozen=True, tag=True):
    pass


class Hello(Message, frozen=True):
    """Every release must be able to read this one's `release`, and `Refused`."""

    release: Short
    code: Short = ""
    name: Short = ""
    token: Short = ""  # a secret of this client's, by which it gets its place back
    former: Short = ""  # the token of the last run of its program, in case that one died
    watching: bool = False


class Choose(Message, frozen=True):
    name: Short
    ready: bool
    watching: bool
    options: Choices
    people: People = 1
    serial: Count = 0  # comes back in `Member`, so that a client can tell an answer from older news


class Configure(Message, frozen=True):
    setup: Setup
    done: Annotated[list[Short], Meta(max_length=1000)] = []  # of the host's progress, which the room plays by


class Kick(Message, frozen=True):
    member: Count


class Ask(Message, frozen=True):
    what: Literal["start", "stop", "new code", "replay", "leave"]


class Loaded(Message, frozen=True):
    match: Count
    serial: Count = 0  # comes back in `Begin`, since each one makes the server forget what it has sent


class Refused(Message, frozen=True):
    """The last message, with the reason."""

    text: Sentence


class Notice(Message, frozen=True):
    text: Sentence


class Welcome(Message, frozen=True):
    member: Count
    game: Short
    rate: Annotated[int, Meta(ge=RATES[0], le=RATES[-1])]


class Member(Struct, frozen=True, array_like=True):
    id: Count
    name: Short
    ready: bool
    watching: bool
    present: bool
    ping: Count  # milliseconds
    options: Choices
    people: People
    serial: Count


class RoomView(Message, frozen=True):
    title: Short
    key: Short
    public: bool
    host: Count | None
    phase: Phase
    starts_in: Count | None  # seconds, if it will start without those who are not ready
    setup: Setup  # with no source and no seed
    members: Annotated[list[Member], Meta(max_length=MOST_MEMBERS)]


class Prepare(Message, frozen=True):
    match: Count
    setup: Setup  # with no seed, which could give away what a game hides
    seat: Count | None
    people: People
    digest: Short

    @property
    def seats(self) -> range:
        return range(0) if self.seat is None else range(self.seat, self.seat + self.people)


class Begin(Message, frozen=True):
    serial: Count
    start: Annotated[float, Meta(ge=-1e12, le=1e12)]  # the server's clock at tick 0
    lead: Annotated[float, Meta(ge=0, le=1)]  # which everyone keeps until the countdown ends
    opening: bytes


class Results(Message, frozen=True):
    match: Count
    outcome: Outcome | None  # None if it was stopped
    seen: bytes
    events: list[Event]  # of this player's seat


class ReplayPart(Message, frozen=True):
    match: Count
    total: Count
    start: Count
    data: bytes


FromClient: TypeAlias = Hello | Choose | Configure | Kick | Ask | Loaded
FromServer: TypeAlias = Refused | Notice | Welcome | RoomView | Prepare | Begin | Results | ReplayPart

_encoder = msgspec.msgpack.Encoder(enc_hook=plain_number)
_from_client, _from_server = msgspec.msgpack.Decoder(FromClient), msgspec.msgpack.Decoder(FromServer)


def pack(message: Message) -> bytes:
    return zlib.compress(_encoder.encode(message), 1)


def from_client(data: bytes, limit: int) -> FromClient:
    return _unpack(data, limit, _from_client)


def from_server(data: bytes) -> FromServer:
    return _unpack(data, LARGEST_MESSAGE, _from_server)


def _unpack(data: bytes, limit: int, decoder: msgspec.msgpack.Decoder[Any]) -> Any:
    try:
        return decoder.decode(inflate(data, limit))
    except UNREADABLE as error:
        raise Malformed("a message cannot be read") from error
