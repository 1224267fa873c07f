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
_ANTICIPATION = 0.09  # seconds ahead that it steers for
_UNDERSTEER = 0.0034  # radians for each m/s², as it has learned the car
_TREMOR, _TREMOR_SECONDS = 0.2, 0.7  # m/s²
_QUICKEST, _SLOWEST = 0.6, 1.0  # seconds from a surprise to the brake
_HEADWAY = 2.0
_COASTING = 0.5  # m/s² that the car sheds without the brake

_MIND = np.dtype(
    [
        ("sights", "f8", (_SEEING_TICKS + 1, 1)),
        *((name, "f8") for name in ("tremor", "frozen", "alert", "throttle", "brake")),
    ]
)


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
    pull, sudden = _wanted_pull(car, distance, traffic, hazards, lane, plans[0])
    _work_pedals(command, pull, sudden, mind, generator)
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
) -> tuple[float, bool]:
    """In m/s², which is negative to slow down; and whether it is for something sudden."""
    speed, sudden = max(car["speed"], 0.0), False
    here, soon = lane[between(lane, distance)[0]], lane[between(lane, distance + 1.5 * speed)[0]]
    pull = min(0.7 * (0.98 * min(here["limit"], soon["limit"]) - speed), 2.0)
    leader, gap = car_ahead(traffic, plan, ALONG, distance)
    if leader >= 0:
        lead = traffic[leader]
        pull = min(pull, 0.2 * (gap - 5 - _HEADWAY * speed) + 0.6 * (lead["speed"] - speed))
        if lead["braking"] and gap < 5 * speed:  # it may be about to stop
            room = gap - 4 + lead["speed"] ** 2 / 14
            pull, sudden = min(pull, -(speed**2) / (2 * max(room, 0.5)) * (speed > lead["speed"] + 3)), True
    for index in range(len(hazards)):
        deer = hazards[index]
        in_the_way = deer["stage"] == Stage.SPRUNG or (deer["stage"] == Stage.LEAVING and abs(deer["offset"]) < LANE)
        if deer["kind"] == Hazard.DEER and in_the_way and deer["at"] > distance:
            pull, sudden = min(pull, -1.0 - speed**2 / (2 * max(deer["at"] - distance - 8, 0.5))), True
    return pull, sudden


@inlined
def _work_pedals(command: Record, pull: float, sudden: bool, mind: Record, generator: Ints) -> None:
    """After something sudden, its foot stays where it was for a while, unless it was braking already."""
    reaction = _QUICKEST + (_SLOWEST - _QUICKEST) * random(generator)
    if sudden and not mind["alert"] and mind["brake"] < 0.1:
        mind["frozen"] = reaction
    mind["alert"], mind["frozen"] = sudden, mind["frozen"] - DT
    if mind["frozen"] <= 0:
        mind["brake"] = min(max((-pull - _COASTING) / 9, 0.0), 1.0)
        wanted = min(max(0.25 + 0.35 * pull, 0.0), 0.8)
        mind["throttle"] = 0.0 if mind["brake"] else mind["throttle"] + (wanted - mind["throttle"]) * DT / 0.25
    command["throttle"], command["brake"] = round(FULL * mind["throttle"]), round(FULL * mind["brake"])
