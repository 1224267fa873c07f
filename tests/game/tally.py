"""A whole game in plain Python, for the kit's tests: each seat counts up to a goal, with some luck."""

from pathlib import Path
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from funfair.base.errors import UserError
from funfair.game import Game, Mode, Option, Result
from funfair.input import button
from funfair.sim.codec import frozen_copy
from funfair.sim.contract import Event, Outcome
from funfair.sim.datafile import Table, parse_data
from funfair.sim.progress import Record

PLAYER = np.dtype([("count", "i4"), ("streak", "u1"), ("pace", "f8")], align=True)


class Level(Table):
    goal: Annotated[int, Meta(ge=1)]


class State(Struct):
    tick: int
    luck: int
    players: np.ndarray


class Seen(Struct, frozen=True):
    tick: int
    players: np.ndarray


def read_level(text, origin):
    return parse_data(text, origin, "tally-level", Level)


def import_level(path):
    if not path.is_file():
        raise UserError(f"{path} is missing.")
    return f'format = "tally-level"\ngoal = {len(path.read_text().splitlines())}\n'


class Rules:
    tick_rate = 60
    command = np.dtype([("push", "?")])

    def __init__(self, setup):
        self.seats, self.goal = setup.seats, read_level(setup.source, setup.level).goal
        self.stride = setup.options["stride"]

    def start(self, seed, progress=None):
        players = np.zeros(self.seats, PLAYER)
        players["count"] = len(progress.done) if progress else 0
        return State(0, seed % 2**31, players)

    def step(self, state, commands):
        state.tick += 1
        events = []
        for seat, player in enumerate(state.players):
            state.luck = (state.luck * 1103515245 + 12345) % 2**31
            if commands["push"][seat] and state.luck >= 2**30:
                player["count"] += self.stride
                events.append(Event(state.tick, seat, "count", seat, value=player["count"]))
            player["pace"] = player["count"] / state.tick
        return events

    def observe(self, state, seat):
        return Seen(state.tick, frozen_copy(state.players))

    def outcome(self, state):
        counts = state.players["count"]
        return Outcome(counts[0] >= self.goal, tuple(counts)) if counts.max() >= self.goal else None


class Bot:
    def __init__(self, rules, setup, seats):
        self.seats = list(seats)

    def drive(self, seen, commands):
        commands["push"][self.seats] = seen.tick % 7 != 0


def result(rules, setup, seen, seat, events):
    rows = [(other, (str(other), str(count))) for other, count in enumerate(seen.players["count"])]
    record = Record(setup.level, setup.mode, "Best", seen.tick, f"{seen.tick} ticks", lower_is_better=True)
    return Result("Over", ("Seat", "Count"), rows, [record])


GAME = Game(
    name="tally",
    title="Tally",
    about="Count to the goal.",
    level_folder=Path(__file__).with_name("levels"),
    levels=("short", "long"),
    modes=(Mode("duel", "Duel", "First to the goal.", 3, fewest_seats=2), Mode("solo", "Solo", "Alone.", 1)),
    max_seats=8,
    options=(
        Option("stride", "Stride", range(1, 4), 1),
        Option("ship", "Ship", ("Dart", "Barge"), "Dart"),
        Option("taunts", "Taunts", (False, True), False, modes=("duel",)),
    ),
    actions=(button("push", "Push", "key:space"),),
    command=lambda actions: (actions["push"].held,),
    rules=f"{__name__}:Rules",
    bot=f"{__name__}:Bot",
    view="",
    result=f"{__name__}:result",
    readers={"tally-level": f"{__name__}:read_level"},
    importer=f"{__name__}:import_level",
    ghost_modes=("solo",),
    ghost_label=lambda setup: "Best",
)


def played(setup, ticks=None, **more):
    """A recorded session, run to its end or for so many ticks."""
    session = GAME.session(setup, record=True, **more)
    session.run(ticks)
    return session
