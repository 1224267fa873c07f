"""The smallest whole game: rules and a bot, run by a Session with no window."""

import numpy as np
from msgspec import Struct

from funfair.base.arrays import Floats
from funfair.sim.codec import checksum, frozen_copy, restore, snapshot
from funfair.sim.contract import Commands, Event, Outcome, Seat
from funfair.sim.progress import Progress
from funfair.sim.session import Session

LENGTH = 100.0  # metres


class Sprint(Struct):
    tick: int
    distance: Floats
    breath: Floats


class SprintRules:
    """Running hard is faster, until the runner's breath gives out."""

    tick_rate = 60
    seats = 4
    command = np.dtype([("hard", "?")])

    def start(self, seed: int, progress: Progress | None = None) -> Sprint:
        return Sprint(0, np.zeros(self.seats), np.random.default_rng(seed).uniform(2, 5, self.seats))

    def step(self, state: Sprint, commands: Commands) -> list[Event]:
        state.tick += 1
        hard = commands["hard"] & (state.breath > 0)
        state.distance += np.where(hard, 10, 7) / self.tick_rate
        state.breath -= hard / self.tick_rate
        winded = np.flatnonzero(hard & (state.breath <= 0)).tolist()
        return [Event(state.tick, id=seat, kind="winded", seat=seat) for seat in winded]

    def observe(self, state: Sprint, seat: Seat | None) -> Floats:
        return frozen_copy(state.distance)  # breath is a secret

    def outcome(self, state: Sprint) -> Outcome | None:
        if state.distance.max() < LENGTH:
            return None
        return Outcome(won=bool(state.distance.argmax() == 0), scores=tuple(state.distance.round(1).tolist()))


class Chaser:
    """Drives every seat, and runs hard whenever it is not ahead."""

    def drive(self, seen: Floats, commands: Commands) -> None:
        commands["hard"] = seen <= np.median(seen)


session = Session(SprintRules(), seed=1, bot=Chaser())
while session.outcome is None:
    frame = session.advance(1 / 144)  # a view would now draw between frame.before and frame.after
    for event in frame.events:
        print(f"{frame.seconds:5.2f} s: runner {event.seat} is {event.kind}")
print(session.outcome)

# State is plain data, so it can be stored and compared.
copy = restore(snapshot(session.state), like=session.state)
assert checksum(copy) == checksum(session.state)
