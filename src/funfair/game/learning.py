"""What a game may tell `funfair.learn` about itself. Nothing here needs Gymnasium."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol

from funfair.base.arrays import Floats, Record
from funfair.sim.contract import Event, Outcome, Rules, Seat, Seen, Setup


class Batch(Protocol):
    """Many matches of one setup, with a learner in seat 0 of each. It must agree with its Task to the last bit."""

    def start(self, world: int, seed: int) -> None:
        """Begins a match, and runs it to the learner's first choice."""

    def step(self, actions: Floats, senses: Floats, rewards: Floats, over: Any) -> None:
        """Takes one step in every world, and fills in the last three. Each has a row for each world."""

    def state(self, world: int) -> Any:
        """Only to be read, and only until the next step."""


class Task(Generic[Seen]):
    """How a learner meets a game. A subclass overrides what it can do better, and keeps nothing between calls."""

    senses: Sequence[str] = ()  # a name for each number that `sense` writes. With none, all of Seen is flattened
    actions: Sequence[str] = ()  # a name for each that `act` reads. With none, they are the command's fields
    clips = False  # True if `sense` keeps to between -1 and 1 by itself, which saves a microsecond
    ticks = 1  # in a step, unless the user chooses otherwise
    seats: int | None = None  # for a lone learner who names neither a mode nor a number

    def __init__(self, rules: Rules[Any, Seen], setup: Setup, ticks: int) -> None:
        self.ticks = ticks

    def sense(self, seen: Seen, seat: Seat, senses: Floats) -> None:
        """Writes over zeros. The kit then clips them to between -1 and 1."""
        raise NotImplementedError(f"{type(self).__name__} names its senses, so it needs a method `sense`")

    def act(self, action: Floats, seen: Seen, seat: Seat, command: Record) -> None:
        """Writes the command for the whole of the next step. Each number of `action` is between -1 and 1."""
        raise NotImplementedError(f"{type(self).__name__} names its actions, so it needs a method `act`")

    def reward(self, before: Seen, after: Seen, events: Sequence[Event], seat: Seat) -> float:
        return 0.0

    def final_reward(self, outcome: Outcome, seat: Seat) -> float:
        """Added to that of the step in which the match ends."""
        return float(outcome.scores[seat])

    def waits(self, seen: Seen, seat: Seat, command: Record) -> bool:
        """True while the seat has no choice worth learning, as in a menu. It then writes a command that moves on."""
        return False

    def is_over(self, seen: Seen, seat: Seat) -> bool:
        """Whether the seat's episode has ended, though the match may go on."""
        return False

    def report(self, seen: Seen, seat: Seat) -> dict[str, Any]:
        """Numbers for the `info` of an episode's last step."""
        return {}

    def batch(self, worlds: int) -> Batch | None:
        return None
