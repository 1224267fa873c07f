"""A careful driver with a person's slow eyes and unsteady hands. It is never told that it has been drinking."""

import math
from collections.abc import Sequence

import numpy as np

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.games.drive.controls import FULL
from funfair.games.drive.rules import DriveRules
from funfair.games.drive.state import DT, TICK_RATE, Hazard, Phase, Seen, Stage
from funfair.sim.contract import Commands, Seat, Setup
from funfair.sim.kernel import new_random, random
from funfair.systems.delay import delayed
from funfair.systems.road import LANE, SPACING, between
from funfair.systems.traffic import ALONG, car_ahead

_SEEING_TICKS = 20  # from the eye to the hand
_STIFFNESS, _DAMPING = 1.3, 1.7  # sideways m/s² for each metre off line, and for each metre a second
_ANTICIPATION = 0.17  # seconds ahead that it steers for
_UNDERSTEER = 0.0034  # radians for each m/s², as it has learned the car
_TREMOR, _TREMOR_SECONDS = 0.1, 0.7  # m/s²
_QUICKEST_FOOT, _SLOWEST_FOOT = 0.55, 0.95  # seconds from seeing a need to brake to braking
_HEADWAY = 2.0
_COASTING = 0.9  # m/s² that it will shed without the brake, or wait to

_MIND = np.dtype([("sights", "f8", (_SEEING_TICKS + 1, 1)), ("tremor", "f8"), ("foot", "f8"), ("throttle", "f8")])


class DriveBot:
    def __init__(self, rules: DriveRules, setup: Setup, seats: Sequence[Seat]) -> None:
        # All that it knows is the road and its own car.
        self._lane, self._plan = rules.world.lanes.lane(ALONG), rules.world.lanes.plan
        self._middle, self._model = rules.world.keep * LANE / 2, rules.book["model"].copy()
        self._seated, self._mind, self._random = bool(seats), np.zeros(1, _MIND), new_random(setup.seed, 1)

    def drive(self, seen: Seen, commands: Commands) -> None:
        if self._seated:
            view = seen.tick, seen.car, seen.driver, seen.story, seen.traffic, seen.hazards
            _drive(commands, *view, self._mind, self._random, self._lane, self._plan, self._middle, self._model)


@compiled
def _drive(
    commands: Commands,
    tick: int,
    cars: Records,
    drivers: Records,
    stories: Records,
    traffic: Records,
    hazards: Records,
    minds: Records,
    generator: Ints,
    lane: Records,
    plans: Records,
    middle: float,
    models: Records,
) -> None:
    command, car, mind, model = commands[0], cars[0], minds[0], models[0]
    distance, astray = drivers[0]["distance"], drivers[0]["offset"] - middle
    command["direct"], command["confirm"] = 1, stories[0]["waiting"] and tick % (TICK_RATE // 2) == 0
    steer = _steer(tick, car, distance, astray, mind, generator, lane, model)
    _work_pedals(command, _wanted_pull(car, distance, traffic, hazards, lane, plans[0]), mind, generator)
    command["steer"] = round(FULL * min(max(steer / model["lock"], -1.0), 1.0))
    if stories[0]["phase"] != Phase.DRIVING:
        command["throttle"], mind["throttle"] = 0, 0.0


@inlined
def _steer(
    tick: int, car: Record, distance: float, astray: float, mind: Record, generator: Ints, lane: Records, model: Record
) -> float:
    """Radians at the road wheels: what the bend needs, and a late correction for the drift that it sees."""
    row, share = between(lane, distance)
    heading = lane[row]["heading"] + (lane[row + 1]["heading"] - lane[row]["heading"]) * share
    drift = car["east"] * math.sin(heading) - car["north"] * math.cos(heading)
    speed = max(car["speed"], 5.0)
    aim = min(max(_STIFFNESS * astray, -0.3 * speed), 0.3 * speed)
    correction = delayed(mind["sights"], tick, 0, -aim - _DAMPING * drift)
    kick = (random(generator) - 0.5) * math.sqrt(24 * DT / _TREMOR_SECONDS)
    mind["tremor"] += _TREMOR * kick - mind["tremor"] * DT / _TREMOR_SECONDS
    bend = lane[between(lane, distance + SPACING / 2 + _ANTICIPATION * speed)[0]]["curvature"]
    sideways = min(max(correction, -5.0), 5.0) + mind["tremor"] - bend * speed**2
    return sideways * ((model["front"] + model["rear"]) / speed**2 + _UNDERSTEER)


@inlined
def _wanted_pull(
    car: Record, distance: float, traffic: Records, hazards: Records, lane: Records, plan: Record
) -> float:
    """In m/s², and negative to slow down."""
    speed = max(car["speed"], 0.0)
    here, soon = lane[between(lane, distance)[0]], lane[between(lane, distance + 1.8 * speed)[0]]
    pull = min(0.7 * (0.98 * min(here["limit"], soon["limit"]) - speed), 2.0)
    leader, gap = car_ahead(traffic, plan, ALONG, distance)
    if leader >= 0:
        lead = traffic[leader]
        # Brake lights mean that it may be about to stop.
        lead_speed = lead["speed"] * (0.6 if lead["braking"] else 1.0)
        pull = min(pull, 0.2 * (gap - 5 - _HEADWAY * speed) + 0.6 * (lead_speed - speed))
        if gap < 5 * speed and speed > lead_speed + 4 and lead["braking"]:
            pull = min(pull, -(speed**2) / (2 * max(gap - 4 + lead["speed"] ** 2 / 14, 0.5)))
    for index in range(len(hazards)):
        deer = hazards[index]
        in_the_way = deer["stage"] == Stage.SPRUNG or (deer["stage"] == Stage.LEAVING and abs(deer["offset"]) < LANE)
        if deer["kind"] == Hazard.DEER and in_the_way and deer["at"] > distance:
            pull = min(pull, -1.0 - speed**2 / (2 * max(deer["at"] - distance - 8, 0.5)))
    return pull


@inlined
def _work_pedals(command: Record, pull: float, mind: Record, generator: Ints) -> None:
    """One foot works both, and takes a while to get to the brake."""
    if pull > -_COASTING and (mind["foot"] > 0 or pull > -0.2):
        mind["foot"] = _QUICKEST_FOOT + (_SLOWEST_FOOT - _QUICKEST_FOOT) * random(generator)
    else:
        mind["foot"] -= DT
    braking = mind["foot"] <= 0
    wanted = 0.0 if braking else min(max(0.25 + 0.35 * pull, 0.0), 0.8)
    mind["throttle"] += (wanted - mind["throttle"]) * DT / 0.25
    command["throttle"] = 0 if braking else round(FULL * mind["throttle"])
    command["brake"] = round(FULL * min(-pull / 9, 1.0)) if braking else 0
