"""The drive as a task for a learner: get home, in lane and within the limit, without a crash."""

import math
from collections.abc import Sequence
from typing import Any

from funfair.base.arrays import Floats, Record
from funfair.game.learning import Task
from funfair.games.drive.controls import FULL
from funfair.games.drive.rules import DriveRules
from funfair.games.drive.state import DT, Ending, Happened, Hazard, Phase, Seen, Stage
from funfair.sim.contract import Event, Outcome, Seat, Setup
from funfair.systems.road import LANE, between
from funfair.systems.traffic import AGAINST, ALONG, CAR_LENGTH

CRASH_COST = 5.0
_FAST = 40.0  # m/s
_SIGHT = 120.0  # metres
_BENDS_AHEAD = 2, 15, 35, 70  # metres
_CRASH = Happened.CRASH.name.lower()


class DriveTask(Task[Seen]):
    senses = (
        *("speed", "limit", "astray", "slant", "yaw_rate", "turn", "progress"),
        *(f"bend{metres}" for metres in _BENDS_AHEAD),
        *("car.near", "car.closing", "oncoming.near", "deer.near", "deer.side"),
    )
    actions = "steer", "pedal"  # below 0 the pedal brakes
    ticks = 5

    def __init__(self, rules: DriveRules, setup: Setup, ticks: int) -> None:
        super().__init__(rules, setup, ticks)
        self._lane, self._middle = rules.world.lanes.lane(ALONG), rules.world.keep * LANE / 2
        self._length, self._finish = rules.world.road.length, float(rules.book["finish"][0])

    def sense(self, seen: Seen, seat: Seat, senses: Floats) -> None:
        """What is to the right, or turns that way, is positive."""
        car, driver, lane = seen.car[0], seen.driver[0], self._lane
        distance = float(driver["distance"])
        here = lane[between(lane, distance)[0]]
        senses[:] = (
            *(car["speed"] / _FAST, min(here["limit"], driver["limit"]) / _FAST),
            (driver["offset"] - self._middle) / (2 * LANE),
            2 * math.remainder(here["heading"] - car["heading"], math.tau),
            *(-car["yaw_rate"], car["turn"], distance / self._finish),
            *(-25 * lane["curvature"][between(lane, distance + metres)[0]] for metres in _BENDS_AHEAD),
            *self._traffic(seen, distance, float(car["speed"])),
            *self._deer(seen, distance),
        )

    def act(self, action: Floats, seen: Seen, seat: Seat, command: Record) -> None:
        steer, pedal = (round(FULL * push) for push in action.tolist())
        command["steer"], command["throttle"], command["brake"] = steer, max(pedal, 0), max(-pedal, 0)
        command["confirm"] = 0

    def reward(self, before: Seen, after: Seen, events: Sequence[Event], seat: Seat) -> float:
        """1 for each 100 m down the middle of the lane. Speeding earns nothing more."""
        driver = after.driver[0]
        seconds = (after.story["drive_ticks"].item() - before.story["drive_ticks"].item()) * DT
        metres = min(driver["distance"] - before.driver["distance"].item(), float(driver["limit"]) * seconds)
        keeping = max(1 - ((driver["offset"] - self._middle) / (LANE / 2)) ** 2, 0.0) if metres > 0 else 1.0
        return metres * keeping / 100 - CRASH_COST * any(event.kind == _CRASH for event in events)

    def final_reward(self, outcome: Outcome, seat: Seat) -> float:
        return 0.0

    def waits(self, seen: Seen, seat: Seat, command: Record) -> bool:
        if is_told := seen.story["phase"].item() in (Phase.INTRO, Phase.RECOVERING):
            command["confirm"] = seen.tick % 2
        return is_told

    def is_over(self, seen: Seen, seat: Seat) -> bool:
        return seen.story["crashes"].item() > 0 or seen.story["ending"].item() != Ending.NONE

    def report(self, seen: Seen, seat: Seat) -> dict[str, Any]:
        story = seen.story[0]
        finished = int(story["ending"]) in (Ending.ARRIVED, Ending.ARRESTED)
        return {"finished": finished, "crashed": bool(story["crashes"]), "seconds": int(story["drive_ticks"]) * DT}

    def _traffic(self, seen: Seen, distance: float, speed: float) -> tuple[float, float, float]:
        near = closing = oncoming = 0.0
        columns = (seen.traffic[name].tolist() for name in ("active", "lane", "along", "speed"))
        for active, lane, along, its_speed in zip(*columns, strict=True):
            if active and lane == ALONG and _nearness(along - distance) > near:
                near, closing = _nearness(along - distance), (speed - its_speed) / _FAST
            elif active and lane == AGAINST:
                oncoming = max(oncoming, _nearness(self._length - along - distance))
        return near, closing, oncoming

    def _deer(self, seen: Seen, distance: float) -> tuple[float, float]:
        """Only one that has run out, and so can be seen."""
        for hazard in seen.hazards:
            is_out = int(hazard["kind"]) == Hazard.DEER and int(hazard["stage"]) in (Stage.SPRUNG, Stage.LEAVING)
            if is_out and (near := _nearness(hazard["at"] - distance)):
                return near, (hazard["offset"] - seen.driver["offset"].item()) / (2 * LANE)
        return 0.0, 0.0


def _nearness(ahead: float) -> float:
    return max(1 - (ahead - CAR_LENGTH) / _SIGHT, 0.0) if ahead > 0 else 0.0
