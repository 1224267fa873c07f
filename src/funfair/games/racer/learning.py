"""The racer as a task for a learner."""

from collections.abc import Sequence
from typing import Any

from funfair.base.arrays import Floats, Ints, Record, Records
from funfair.base.jit import compiled
from funfair.game.learning import Task
from funfair.games.racer.batch import GREEN_LIGHT, Races, act, reward_for
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.senses import SENSES, landmarks, sense
from funfair.games.racer.state import Seen, Status
from funfair.sim.contract import Event, Outcome, Seat, Setup

_FINISHED = Status.FINISHED.value


class RacerTask(Task[Seen]):
    senses = SENSES
    actions = "steer", "power", "boost", "fire"  # power below 0 brakes
    clips = True
    seats = 1

    def __init__(self, rules: RacerRules, setup: Setup, ticks: int) -> None:
        super().__init__(rules, setup, ticks)
        self._rules, self._setup = rules, setup
        self._track = rules.book, rules.tube.cells, *landmarks(rules.course)

    def sense(self, seen: Seen, seat: Seat, senses: Floats) -> None:
        _sense_one(seen.ships, seat, senses, *self._track)

    def act(self, action: Floats, seen: Seen, seat: Seat, command: Record) -> None:
        act(action, command)

    def reward(self, before: Seen, after: Seen, events: Sequence[Event], seat: Seat) -> float:
        metres = after.ships["distance"].item(seat) - before.ships["distance"].item(seat)
        return reward_for(metres, after.tick - before.tick, self._rules.laps)

    def final_reward(self, outcome: Outcome, seat: Seat) -> float:
        return 0.0

    def waits(self, seen: Seen, seat: Seat, command: Record) -> bool:
        return seen.tick < GREEN_LIGHT

    def is_over(self, seen: Seen, seat: Seat) -> bool:
        return seen.ships["status"].item(seat) >= _FINISHED

    def report(self, seen: Seen, seat: Seat) -> dict[str, Any]:
        ship = seen.ships[seat]
        times = {"seconds": float(ship["ended"]), "best_lap": float(ship["best_lap"])}
        return {"finished": bool(ship["status"] == _FINISHED), "place": int(ship["place"]), **times}

    def batch(self, worlds: int) -> Races:
        return Races(self._rules, self._setup, self.ticks, self._track, worlds)


@compiled
def _sense_one(
    ships: Records, seat: int, senses: Floats, books: Records, cells: Records, marks: Records, firsts: Ints
) -> None:
    sense(ships, seat, books[0], cells, marks, firsts, senses)
