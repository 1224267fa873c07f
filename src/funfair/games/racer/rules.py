"""The racer's rules."""

import math
from collections.abc import Sequence

import numpy as np

from funfair.base.arrays import Ints, Records
from funfair.base.jit import compiled
from funfair.games.racer.contact import meet_neighbours, sort_by_position
from funfair.games.racer.course import Kind
from funfair.games.racer.motion import ride
from funfair.games.racer.referee import judge, time_laps
from funfair.games.racer.rulebook import write_book
from funfair.games.racer.state import (
    COMMAND,
    COUNTDOWN,
    DT,
    SHIP,
    SHOT,
    TICK_RATE,
    Happened,
    Race,
    Seen,
    Status,
    Weapon,
)
from funfair.games.racer.track import read_track
from funfair.games.racer.tuning import TUNING, Tuning
from funfair.games.racer.weapons import fire, move_shots
from funfair.sim.codec import frozen_copy
from funfair.sim.contract import Commands, Event, Outcome, Seat, Setup
from funfair.sim.kernel import EventLog, emit, new_random, random
from funfair.sim.progress import Progress

GRID_RING = 6  # ships abreast, all the way round
GRID_ROW = 13.0  # metres
CRAWL = 20.0  # m/s; a race that nobody finishes ends when even this pace would have
_NO_SHOTS = frozen_copy(np.zeros(0, SHOT))  # read-only as any others are, or a bot's kernel would compile twice


class RacerRules:
    tick_rate = TICK_RATE
    command = COMMAND

    def __init__(self, setup: Setup, tuning: Tuning = TUNING) -> None:
        self.setup, self.tuning, self.seats = setup, tuning, setup.seats
        self.weapons = bool(setup.options["weapons"]) and setup.mode != "lap-attack"
        self.laps = 0 if setup.mode in ("elimination", "death-race") else int(setup.options["laps"])
        self.drop_seconds = int(setup.options["timer"]) if setup.mode == "elimination" else 0
        self.track, course = read_track(setup.source, setup.level)
        self.course = course.without(*[Kind.GATE] * (setup.mode == "no-gates"), *[Kind.PICKUP] * (not self.weapons))
        self.tube = self.course.tube

        self.time_limit = 60 + self.laps * self.tube.length / CRAWL
        self.book = write_book(
            tuning,
            length=self.tube.length,
            laps=self.laps,
            drop_ticks=self.drop_seconds * TICK_RATE,
            time_limit=self.time_limit,
            deadly=setup.mode == "death-race",
            contact=setup.mode != "lap-attack",
        )
        self.models = self.book["models"][0]
        self._log = EventLog(Happened, capacity=16 * self.seats)
        self.tables = self.book, self.tube.cells, self.course.features, self.course.next_features()

    def start(self, seed: int, progress: Progress | None = None) -> Race:
        standing = np.random.default_rng(seed).permutation(self.seats)
        slots = np.argsort(standing)
        rows, round_the_ring = np.divmod(slots, GRID_RING)
        angles = (round_the_ring + rows % 2 / 2) * math.tau / GRID_RING
        names = [ship.name for ship in self.tuning.ships]
        first = names.index(str(self.setup.options["ship"]))
        choices = [
            self.setup.choice_of(seat, "ship") or names[(first + seat) % len(names)] for seat in range(self.seats)
        ]

        ships = np.zeros(self.seats, SHIP)
        ships["distance"] = -25 - GRID_ROW * rows
        ships["angle"] = angles - angles[0] + self.tube.top(0)  # seat 0 starts upright
        ships["model"] = [names.index(str(choice)) for choice in choices]
        ships["shield"] = self.models["shield"][ships["model"]]
        ships["place"] = slots + 1
        shots = np.zeros(2 * self.seats * self.weapons, SHOT)
        return Race(0, False, new_random(seed), ships, shots, standing[::-1].copy(), standing)

    def step(self, state: Race, commands: Commands) -> Sequence[Event]:
        if len(commands) != len(state.ships):
            raise ValueError(f"{len(state.ships)} seats need as many commands, not {len(commands)}")
        if state.over:
            return ()
        state.tick += 1
        state.over = step_race(
            state.tick,
            commands,
            state.random,
            state.ships,
            state.shots,
            state.by_position,
            state.by_standing,
            self._log.rows,
            *self.tables,
        )
        return self._log.drain(state.tick)

    def observe(self, state: Race, seat: Seat | None) -> Seen:
        return Seen(state.tick, frozen_copy(state.ships), frozen_copy(state.shots) if self.weapons else _NO_SHOTS)

    def outcome(self, state: Race) -> Outcome | None:
        if not state.over:
            return None
        ships = state.ships
        finished = ships["status"] == Status.FINISHED
        if self.setup.mode == "lap-attack":
            return Outcome(bool(finished[0]), tuple((-np.where(finished, ships["ended"], self.time_limit)).tolist()))
        return Outcome(
            bool(finished[0] and ships["place"][0] == 1), tuple((self.seats + 1.0 - ships["place"]).tolist())
        )


@compiled
def step_race(
    tick: int,
    commands: Commands,
    generator: Ints,
    ships: Records,
    shots: Records,
    by_position: Ints,
    by_standing: Ints,
    log: Records,
    books: Records,
    cells: Records,
    features: Records,
    upcoming: Ints,
) -> bool:
    book = books[0]
    ticks = tick - COUNTDOWN * TICK_RATE
    if ticks <= 0:
        if ticks % TICK_RATE == 0:
            emit(log, Happened.COUNT if ticks else Happened.GO, -1, -1, -ticks * DT)
        return False

    for seat in range(len(ships)):
        ship, command = ships[seat], commands[seat]
        pickup = ride(ship, command, book, cells, features, upcoming, seat, log)
        if ship["status"] == Status.RACING:
            if command["fire"] and ship["weapon"] != Weapon.NONE:
                fire(seat, ships, shots, book, cells, log)
            if pickup >= 0 and ship["weapon"] == Weapon.NONE:
                ship["weapon"] = 1 + int(3 * random(generator))
                emit(log, Happened.PICKUP, seat, pickup, ship["weapon"])
        time_laps(ship, seat, book, ticks * DT, log)

    if book["contact"]:
        sort_by_position(ships, by_position, book["length"])
        meet_neighbours(ships, by_position, book, cells, log)
        move_shots(ships, shots, book, cells, log)
    return judge(ships, by_standing, book, ticks, log)
