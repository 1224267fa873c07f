"""The adventure as a task for a learner, who follows the compass or the rings. Talk and films pass by themselves."""

import math
from collections.abc import Sequence
from heapq import nsmallest
from typing import Any

from funfair.base.arrays import Floats, Record
from funfair.game.learning import Task
from funfair.games.adventure.controls import Command
from funfair.games.adventure.rules import AdventureRules
from funfair.games.adventure.state import DT, FULL, Happened, Mood, Seen
from funfair.sim.contract import Event, Outcome, Seat, Setup
from funfair.systems.dialogue import GO_ON
from funfair.systems.moves import NO_MOVE

_FOES = 3  # the nearest
_NEAR = 20.0  # metres
_FEELERS = [(3 * math.sin(n * math.tau / 8), 3 * math.cos(n * math.tau / 8)) for n in range(8)]  # from north, clockwise
_RISE = 3.0  # metres up or down that a feeler can tell apart
_BUTTONS = "jump", "dash", "rewind", "attack", "use"
_WORTH = {Happened.GATE: 1.0, Happened.COMPLETED: 1.0, Happened.DEFEATED: 0.2, Happened.SPLASH: -0.2}
_HERO = "x", "y", "z", "vx", "vy", "vz", "grounded", "health", "energy", "charged", "can_dash", "away", "can_use"
_WAY = "near", "east", "north"


class AdventureTask(Task[Seen]):
    senses = (
        *_HERO,
        *(f"goal.{name}" for name in _WAY),
        *(f"floor{n}" for n in range(len(_FEELERS))),
        *(f"foe{n}.{name}" for n in range(_FOES) for name in (*_WAY, "attacking")),
    )
    actions = "east", "north", *_BUTTONS
    ticks = 4

    def __init__(self, rules: AdventureRules, setup: Setup, ticks: int) -> None:
        super().__init__(rules, setup, ticks)
        self._island, self._racing, self._walker = rules.island, rules.racing, rules.setting.character
        self._icons = {icon.id: icon.at for icon in rules.island.atlas.icons}

    def sense(self, seen: Seen, seat: Seat, senses: Floats) -> None:
        hero, half, goal = seen.hero, self._island.level.size / 2, self._goal(seen)
        row = [hero.x / half, hero.y / half, hero.z / half, hero.vx / _NEAR, hero.vy / _NEAR, hero.vz / _NEAR]
        row += hero.grounded, hero.health / FULL, hero.energy / FULL, hero.charged, hero.can_dash, hero.away > 0
        row += bool(seen.prompt), *(_way(hero.at, goal) if goal else (0, 0, 0))
        for east, north in _FEELERS:
            floor = self._walker.floor_under(hero.x + east, hero.y + north, hero.z + 3 * _RISE, seen.levels)
            row.append((floor - hero.z) / _RISE)
        near = (foe for foe in seen.foes if foe.mood != Mood.DOWN and math.dist(foe.at, hero.at) < _NEAR)
        for foe in nsmallest(_FOES, near, key=lambda foe: math.dist(foe.at, hero.at)):
            row += *_way(hero.at, foe.at), foe.move != NO_MOVE
        senses[: len(row)] = row

    def act(self, action: Floats, seen: Seen, seat: Seat, command: Record) -> None:
        east, north, *pushes = action.tolist()
        buttons: dict[str, Any] = {name: push > 0 for name, push in zip(_BUTTONS, pushes, strict=True)}
        _write(command, Command(**buttons).steered(east, north))

    def reward(self, before: Seen, after: Seen, events: Sequence[Event], seat: Seat) -> float:
        goal = self._goal(before)
        closer = math.dist(before.hero.at[:2], goal) - math.dist(after.hero.at[:2], goal) if goal else 0.0
        deeds = sum(_WORTH.get(Happened(event.kind), 0.0) for event in events)
        harm = sum(event.value for event in events if event.kind == Happened.HURT) / FULL
        return closer / _NEAR + deeds - harm - self._racing * (after.clock - before.clock) * DT / 10

    def final_reward(self, outcome: Outcome, seat: Seat) -> float:
        return 0.0

    def waits(self, seen: Seen, seat: Seat, command: Record) -> bool:
        """It always gives the first reply."""
        if not (seen.showing.busy or seen.talk.busy or seen.run.countdown):
            return False
        _write(command, Command(skip=True, reply=1 if seen.tick % 2 else GO_ON))
        return True

    def report(self, seen: Seen, seat: Seat) -> dict[str, Any]:
        return {"gates": len(seen.run.splits), "faints": seen.faints, "seconds": seen.clock * DT}

    def _goal(self, seen: Seen) -> Sequence[float] | None:
        if self._racing:
            gates = self._island.gates
            return gates[min(len(seen.run.splits), len(gates) - 1)].at[:2]
        places = (self._icons[name] for name in self._island.quests.targets(seen.journal) if name in self._icons)
        return min(places, key=lambda place: math.dist(place, seen.hero.at[:2]), default=None)


def _way(start: Sequence[float], end: Sequence[float]) -> tuple[float, float, float]:
    """A nearness that is a half at _NEAR metres, and a direction."""
    east, north = end[0] - start[0], end[1] - start[1]
    distance = max(math.hypot(east, north), 1e-6)
    return _NEAR / (_NEAR + distance), east / distance, north / distance


def _write(record: Record, command: Command) -> None:
    for index, value in enumerate(command):
        record[index] = value
