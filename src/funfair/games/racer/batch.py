"""Thousands of races at once, through the same kernels as one race, with a learner in seat 0 of each."""

from typing import Any

import numpy as np
from msgspec.structs import replace

from funfair.base.arrays import Floats, Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.games.racer.bot import RacerBot, fly
from funfair.games.racer.controls import FULL
from funfair.games.racer.pilots import PILOT
from funfair.games.racer.rules import RacerRules, step_race
from funfair.games.racer.senses import sense
from funfair.games.racer.state import COMMAND, COUNTDOWN, DT, TICK_RATE, Happened, Race, Status
from funfair.sim.contract import Commands, Setup
from funfair.sim.kernel import EventLog

GREEN_LIGHT = COUNTDOWN * TICK_RATE
_WORLD = np.dtype([("tick", "i8"), ("over", "?")], align=True)


class Races:
    """A Race and its bots, with every array given a first axis of worlds."""

    def __init__(self, rules: RacerRules, setup: Setup, ticks: int, track: tuple[Any, ...], count: int) -> None:
        self._rules, self._setup, self._ticks, self._track = rules, setup, ticks, track
        seats, like = rules.seats, rules.start(0)
        self._worlds = np.zeros(count, _WORLD)
        arrays = like.random, like.ships, like.shots, like.by_position, like.by_standing
        self._races = [np.zeros((count, *array.shape), array.dtype) for array in arrays]
        self._commands = np.zeros((count, seats), COMMAND)
        self._pilots, self._orders = np.zeros((count, seats), PILOT), np.zeros((count, seats), int)
        self._lines, self._log = RacerBot(rules, setup, ()).lines, EventLog(Happened, capacity=0).rows

    def start(self, world: int, seed: int) -> None:
        rules, race = self._rules, self._rules.start(seed)
        arrays = race.random, race.ships, race.shots, race.by_position, race.by_standing
        for every, array in zip(self._races, arrays, strict=True):
            _bytes(every[world])[:] = _bytes(array)
        _bytes(self._commands[world])[:] = 0
        self._worlds[world] = 0, False
        if rules.seats > 1:
            self._pilots[world] = RacerBot(rules, replace(self._setup, seed=seed), range(1, rules.seats)).pilots
            self._orders[world] = range(rules.seats)
        self._run(world, world + 1, GREEN_LIGHT)

    def step(self, actions: Floats, senses: Floats, rewards: Floats, over: Any) -> None:
        ships = self._races[1]
        distances, ticks = ships["distance"][:, 0].copy(), self._worlds["tick"].copy()
        _act_all(actions, self._commands)
        self._run(0, len(ships), self._ticks)
        _judge_all(self._worlds, ships, distances, ticks, senses, rewards, over, *self._track)

    def state(self, world: int) -> Race:
        tick, over = self._worlds[world].item()
        return Race(tick, over, *(every[world] for every in self._races))

    def _run(self, first: int, end: int, ticks: int) -> None:
        arrays: list[Any] = [*self._races, self._pilots, self._orders, self._lines, self._log, *self._rules.tables]
        _run(first, end, ticks, self._worlds, self._commands, *arrays)


def _bytes(array: Any) -> Any:
    """NumPy copies records field by field, which takes many times as long."""
    return array.view(np.uint8)


@compiled
def _run(
    first: int,
    end: int,
    ticks: int,
    worlds: Records,
    commands: Commands,
    randoms: Ints,
    ships: Records,
    shots: Records,
    by_position: Ints,
    by_standing: Ints,
    pilots: Records,
    orders: Ints,
    lines: Records,
    log: Records,
    books: Records,
    cells: Records,
    features: Records,
    upcoming: Ints,
) -> None:
    for n in range(first, end):
        world = worlds[n]
        for _ in range(ticks):
            if world["over"]:
                break
            if ships.shape[1] > 1:
                fly(world["tick"], ships[n], shots[n], commands[n], pilots[n], orders[n], lines, books, cells)
            world["tick"] += 1
            race = randoms[n], ships[n], shots[n], by_position[n], by_standing[n]
            world["over"] = step_race(world["tick"], commands[n], *race, log, books, cells, features, upcoming)


@compiled
def _judge_all(
    worlds: Records,
    ships: Records,
    distances: Floats,
    ticks: Ints,
    senses: Floats,
    rewards: Floats,
    over: Any,
    books: Records,
    cells: Records,
    marks: Records,
    firsts: Ints,
) -> None:
    for n in range(len(worlds)):
        ship = ships[n, 0]
        sense(ships[n], 0, books[0], cells, marks, firsts, senses[n])
        rewards[n] = reward_for(ship["distance"] - distances[n], worlds[n]["tick"] - ticks[n], books[0]["laps"])
        over[n] = worlds[n]["over"] or ship["status"] >= Status.FINISHED


@compiled
def _act_all(actions: Floats, commands: Commands) -> None:
    for n in range(len(actions)):
        act(actions[n], commands[n, 0])


@compiled
def act(action: Floats, command: Record) -> None:
    command["steer"] = FULL * action[0]
    command["throttle"], command["brake"] = FULL * max(action[1], 0.0), FULL * max(-action[1], 0.0)
    command["boost"], command["fire"] = action[2] > 0, action[3] > 0


@inlined
def reward_for(metres: float, ticks: int, laps: int) -> float:
    """With laps, every finisher flies as far, so each second costs 1. Without them, staying in is what pays."""
    return metres / 100 - (ticks * DT if laps else 0.0)
