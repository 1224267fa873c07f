"""The drive's rules."""

from collections.abc import Sequence

import numpy as np

from funfair.games.drive import SOBER_MODES
from funfair.games.drive.driving import CHANNELS
from funfair.games.drive.rulebook import SCRATCH, profile_for, write_book
from funfair.games.drive.script import Line, page
from funfair.games.drive.state import (
    COMMAND,
    DRIVER,
    HAZARD,
    RECENT,
    STORY,
    TICK_RATE,
    Drive,
    Ending,
    Happened,
    Hazard,
    Phase,
    Seen,
)
from funfair.games.drive.tick import advance
from funfair.games.drive.world import read_world
from funfair.sim.codec import frozen_copy
from funfair.sim.contract import Commands, Event, Outcome, Seat, Setup
from funfair.sim.kernel import EventLog, new_random
from funfair.sim.progress import Progress
from funfair.systems.delay import delay_line
from funfair.systems.measures import SAMPLE, TALLY
from funfair.systems.road import STATION
from funfair.systems.terrain import fill_patch
from funfair.systems.traffic import TRAFFIC
from funfair.systems.vehicle import CAR

HEAVY_TRAFFIC = 50


class DriveRules:
    tick_rate = TICK_RATE
    command = COMMAND
    seats = 1

    def __init__(self, setup: Setup) -> None:
        self.setup, self.world = setup, read_world(setup.source, setup.level)
        self.scenario = self.world.scenario
        self.sober, self.night = setup.mode in SOBER_MODES, setup.mode != "day"
        self.profile = profile_for(setup, self.scenario)
        self.cars = {"none": 0, "heavy": HEAVY_TRAFFIC}.get(str(setup.options["traffic"]), self.scenario.cars)
        self.book = write_book(setup, self.world, self.profile, self.cars, self._page)
        self.model = self.book["model"][0]
        roads = [self.world.road, *([self.world.junction.road] if self.world.junction else [])]
        self._stations = np.concatenate([road.stations for road in roads]).view(STATION)
        self._lanes, self._scratch = self.world.lanes.stations, np.zeros(1, SCRATCH)
        self._log = EventLog(Happened, capacity=32)

    def narration(self, seen: Seen) -> tuple[Line, ...]:
        """The page that `seen.story` is working through."""
        story = seen.story[0]
        return self._page(int(story["phase"]), int(story["ending"]), int(story["luck"]))

    def start(self, seed: int, progress: Progress | None = None) -> Drive:
        chance = np.random.default_rng(seed)
        story = np.zeros(1, STORY)
        story["fade"], story["call"], story["luck"] = 1.0, -1, chance.integers(2**16)
        story["lines"] = self.book["lines"][:, Phase.INTRO, Ending.NONE]
        story["clock"], story["due_in"] = self.book["clock"], self.book["due_in"]
        hazards = np.zeros(len(self.scenario.hazards), HAZARD)
        for hazard, planned in zip(hazards, self.scenario.hazards, strict=True):
            hazard["kind"] = Hazard.DEER if planned.kind == "deer" else Hazard.BRAKING_CAR
            hazard["at"] = planned.at + planned.spread * chance.uniform(-1, 1)
        line = delay_line(self.profile.delay_ms / 1_000, TICK_RATE, CHANNELS)
        car, driver, traffic = np.zeros(1, CAR), np.zeros(1, DRIVER), np.zeros(self.cars + 1, TRAFFIC)
        recent, tally = np.zeros(RECENT, SAMPLE), np.zeros(1, TALLY)
        state = Drive(0, new_random(seed), line, car, driver, story, traffic, hazards, recent, tally)
        self._advance(state, np.zeros(1, COMMAND))
        return state

    def step(self, state: Drive, commands: Commands) -> Sequence[Event]:
        if len(commands) != 1:
            raise ValueError(f"one seat needs one command, not {len(commands)}")
        if _is_over(state):
            return ()
        state.tick += 1
        return self._advance(state, commands)

    def observe(self, state: Drive, seat: Seat | None) -> Seen:
        parts = state.car, state.driver, state.story, state.traffic, state.hazards, state.recent, state.tally
        return Seen(state.tick, *map(frozen_copy, parts))

    def outcome(self, state: Drive) -> Outcome | None:
        if not _is_over(state):
            return None
        won = bool(state.story[0]["ending"] == Ending.ARRIVED)
        return Outcome(won, (float(won),))

    def _advance(self, state: Drive, commands: Commands) -> Sequence[Event]:
        while not advance(
            state.tick,
            commands,
            state.random,
            state.line,
            state.car,
            state.driver,
            state.story,
            state.traffic,
            state.hazards,
            state.recent,
            state.tally,
            self.book,
            self._stations,
            self._lanes,
            self.world.signs,
            self._scratch,
            self._log.rows,
        ):
            fill_patch(self._scratch[0]["patch"], self.world.terrain, state.car[0]["x"], state.car[0]["y"])
        return self._log.drain(state.tick)

    def _page(self, phase: int, ending: int, luck: int = 0) -> tuple[Line, ...]:
        return page(self.scenario, self.sober, phase, ending, luck)


def _is_over(state: Drive) -> bool:
    return state.story["phase"].item() == Phase.OVER
