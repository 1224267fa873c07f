"""The turret shooter's rules."""

from collections.abc import Sequence

import numpy as np

from funfair.base.arrays import Ints, Records
from funfair.base.jit import compiled
from funfair.games.turret.boss import tend_boss
from funfair.games.turret.damage import settle, tend_hull
from funfair.games.turret.director import direct
from funfair.games.turret.enemies import move_enemies
from funfair.games.turret.guns import tend_guns
from funfair.games.turret.level import Wave, read_level
from funfair.games.turret.rulebook import DIFFICULTIES, write_book, write_waves
from funfair.games.turret.shots import fly_shots, new_grid
from funfair.games.turret.sight import sight, take_pose
from funfair.games.turret.state import (
    COMMAND,
    ENEMY,
    MOST_ENEMIES,
    MOST_SHOTS,
    SHOT,
    TICK_RATE,
    TURRET,
    Happened,
    Seen,
    Siege,
    Stage,
)
from funfair.games.turret.tuning import TUNING, Tuning
from funfair.games.turret.world import LEDGER, MIND, World, close_ranks
from funfair.sim.codec import frozen_copy
from funfair.sim.contract import Commands, Event, Outcome, Seat, Setup
from funfair.sim.kernel import EventLog, new_random
from funfair.sim.progress import Progress


class TurretRules:
    tick_rate = TICK_RATE
    command = COMMAND
    seats = 1

    def __init__(self, setup: Setup, tuning: Tuning = TUNING) -> None:
        self.setup, self.tuning, self.endless = setup, tuning, setup.mode == "endless"
        self.level, timetable = read_level(setup.source, setup.level)
        difficulty = DIFFICULTIES[str(setup.options["difficulty"])]
        self.book = write_book(tuning, difficulty, endless=self.endless, practice=self.level.practice)
        self._waves, self._spawns = write_waves(self.level, timetable), timetable.spawns
        self._log, self._grid = EventLog(Happened, capacity=2 * MOST_ENEMIES), new_grid()

    def wave(self, number: int) -> Wave:
        """Counts from 1. An endless match goes round and round the level."""
        return self.level.waves[(number - 1) % len(self.level.waves)]

    def start(self, seed: int, progress: Progress | None = None) -> Siege:
        turret, numbers = np.zeros(1, TURRET), self.tuning.turret
        turret["hull"] = turret["most_hull"] = numbers.hull
        turret["missiles"] = turret["most_missiles"] = int(numbers.missiles)
        turret["aim"], turret["mark"] = (0, 1, 0), (0, numbers.window_distance, 0)
        turret["focus"] = turret["hovered"] = -1
        turret["wave"] = turret["multiplier"] = 1
        crowds = np.zeros(MOST_ENEMIES, ENEMY), np.zeros(MOST_ENEMIES, MIND), np.zeros(MOST_SHOTS, SHOT)
        return Siege(0, False, new_random(seed), np.zeros(1, LEDGER), turret, *crowds)

    def step(self, state: Siege, commands: Commands) -> Sequence[Event]:
        if len(commands) != 1:
            raise ValueError(f"1 seat needs as many commands, not {len(commands)}")
        if state.over:
            return ()
        state.tick += 1
        state.over = _step(
            state.tick,
            commands,
            state.random,
            state.ledger,
            state.turret,
            state.enemies,
            state.minds,
            state.shots,
            self._log.rows,
            self._grid,
            self.book,
            self._waves,
            self._spawns,
        )
        return self._log.drain(state.tick)

    def observe(self, state: Siege, seat: Seat | None) -> Seen:
        enemies, shots, *_ = state.ledger.item()
        rows = frozen_copy(state.enemies[:enemies]), frozen_copy(state.shots[:shots])
        return Seen(state.tick, frozen_copy(state.turret), *rows)

    def outcome(self, state: Siege) -> Outcome | None:
        if not state.over:
            return None
        turret = state.turret[0]
        # The goal of an endless match is to outlast one round of the level's waves.
        won = turret["wave"] > len(self.level.waves) if self.endless else turret["stage"] == Stage.WON
        return Outcome(bool(won), (float(turret["score"]),))


@compiled
def _step(
    tick: int,
    commands: Commands,
    generator: Ints,
    ledgers: Records,
    turrets: Records,
    enemies: Records,
    minds: Records,
    shots: Records,
    log: Records,
    grid: Ints,
    books: Records,
    waves: Records,
    spawns: Records,
) -> bool:
    world, command = World(books[0], ledgers[0], turrets[0], enemies, minds, shots, generator, log), commands[0]
    close_ranks(world)
    take_pose(world.turret, command)
    harm, culprit = move_enemies(world)
    tend_hull(world, harm, culprit)
    tend_boss(world)
    fly_shots(world, grid)
    sight(world)
    tend_guns(world, command, world.turret["stage"] <= Stage.FIGHTING)
    settle(world)
    over = direct(world, command, waves, spawns, tick)
    world.turret["trigger"] = command["trigger"]
    return over
