"""What a game's rules promise the kit. docs/contract.md explains each promise."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

import numpy as np
from msgspec import Struct

from funfair.base.arrays import Records
from funfair.sim.progress import Choice, Progress

State = TypeVar("State")
Seen = TypeVar("Seen")
Seen_co = TypeVar("Seen_co", covariant=True)
Seen_contra = TypeVar("Seen_contra", contravariant=True)

Seat: TypeAlias = int
# One record of `Rules.command` for each seat. A record of zeros asks for nothing.
Commands: TypeAlias = Records
NOBODY = -1


class Player(Struct, frozen=True):
    name: str
    options: dict[str, Choice]  # their own choices, such as a ship
    screen: int = 0  # the same for those who share one


class Setup(Struct, frozen=True):
    """All that is needed to build the same Rules again, here or on another machine."""

    game: str
    level: str
    mode: str
    seats: int
    seed: int
    options: dict[str, Choice]
    source: str  # the text of the level's file
    players: tuple[Player, ...] = ()  # of an online match, by seat. Bots have the seats after theirs

    def name_of(self, seat: Seat) -> str | None:
        return self.players[seat].name if 0 <= seat < len(self.players) else None

    def screen_of(self, seat: Seat) -> int:
        """The same for seats that are seen on one screen. Bots share the first."""
        return self.players[seat].screen if seat < len(self.players) else 0

    def choice_of(self, seat: Seat, option: str) -> Choice | None:
        """What the person in a seat chose. With no `players`, that is seat 0 and `options`."""
        if self.players:
            return self.players[seat].options.get(option) if seat < len(self.players) else None
        return self.options[option] if seat == 0 else None


class Event(Struct, frozen=True, gc=False):
    """Something to show or sound. Simulating a tick again gives the same `id`, which is unique within the tick."""

    tick: int
    id: int
    kind: str
    seat: Seat = NOBODY
    other: int = NOBODY
    value: float = 0.0


class Outcome(Struct, frozen=True):
    won: bool  # seat 0 reached the mode's goal
    scores: tuple[float, ...]  # by seat; higher is better


class Rules(Protocol[State, Seen_co]):
    """Immutable: tuning, level, mode and seats. All that changes is in State."""

    @property
    def tick_rate(self) -> int: ...

    @property
    def seats(self) -> int: ...

    @property
    def command(self) -> np.dtype[Any]: ...

    def start(self, seed: int, progress: Progress | None = None) -> State: ...

    def step(self, state: State, commands: Commands) -> Sequence[Event]:
        """Advances `state` by one tick, in place."""

    def observe(self, state: State, seat: Seat | None) -> Seen_co:
        """What a seat, or with None a spectator, can see. Later steps must not change the result."""

    def outcome(self, state: State) -> Outcome | None: ...


class Bot(Protocol[Seen_contra]):
    def drive(self, seen: Seen_contra, commands: Commands) -> None:
        """Writes the next command of each seat that this bot was given, and of no other."""


class Frame(NamedTuple, Generic[Seen]):
    """What a view draws, whether it comes from local play or from a replay."""

    before: Seen
    after: Seen
    blend: float  # 0 at `before`, 1 at `after`
    events: Sequence[Event]  # since the last frame
    seconds: float  # game time at the blend
    cut: bool = False  # time has jumped, so trails and easing must start afresh
