"""One match, from its start to its outcome."""

from collections.abc import Callable, Sequence
from typing import Generic

import numpy as np

from funfair.sim.clock import FixedClock
from funfair.sim.contract import Bot, Commands, Event, Frame, Outcome, Rules, Seat, Seen, State
from funfair.sim.progress import Progress
from funfair.sim.recorder import Recorder


class Session(Generic[State, Seen]):
    """Runs rules at their fixed rate. People's commands go into `commands`; the bot writes the others."""

    def __init__(
        self, rules: Rules[State, Seen], seed: int, bot: Bot[Seen] | None = None, progress: Progress | None = None
    ) -> None:
        self.rules = rules
        self.bot = bot
        self.state = rules.start(seed, progress)
        self.commands: Commands = np.zeros(rules.seats, rules.command)
        self.tick = 0
        self.seen = rules.observe(self.state, None)  # a spectator's, as of the latest tick
        self.outcome = _checked(rules.outcome(self.state))
        self.recorder: Recorder | None = None
        self._clock = FixedClock(rules.tick_rate)
        self._shown: tuple[Seen, Seen] | None = None

    @property
    def seconds(self) -> float:
        return self.tick / self.rules.tick_rate

    def step(self) -> Sequence[Event]:
        rules, state, commands = self.rules, self.state, self.commands
        if self.bot is not None:
            self.bot.drive(self.seen, commands)
        events = rules.step(state, commands)
        if events is None:
            raise TypeError(f"{type(rules).__name__}.step must return a list of events, even if it is empty")
        self.tick += 1
        self.seen = rules.observe(state, None)
        self.outcome = _checked(rules.outcome(state))
        if self.recorder is not None:
            self.recorder.add(commands, events, self.seen)
        return events

    def run(self, ticks: int | None = None) -> None:
        """Steps flat out, to the outcome or for so many ticks."""
        end = None if ticks is None else self.tick + ticks
        self._shown = None
        while self.outcome is None and self.tick != end:
            self.step()

    def advance(
        self, dt: float, seat: Seat | None = None, gather: Callable[[Commands], None] | None = None
    ) -> Frame[Seen]:
        """Steps as often as `dt` real seconds call for, calling `gather` before each tick. Returns `seat`'s view."""
        cut = self._shown is None
        before, after = self._shown or (self.rules.observe(self.state, seat),) * 2
        events: list[Event] = []
        for _ in range(self._clock.ticks_due(dt)):
            if self.outcome is not None:
                before = after
                break
            if gather is not None:
                gather(self.commands)
            events += self.step()
            before, after = after, self.rules.observe(self.state, seat)
        self._shown = before, after
        blend = 1.0 if before is after else self._clock.blend
        return Frame(before, after, blend, events, (self.tick - 1 + blend) / self.rules.tick_rate, cut)


def _checked(outcome: object) -> Outcome | None:
    if outcome is None or (isinstance(outcome, Outcome) and isinstance(outcome.scores, tuple)):
        return outcome
    raise TypeError(f"`outcome` must return None during play, and then Outcome(won, tuple(scores)), not {outcome!r}")
