"""All that stands still: the roads, the land and what is on it, built from a scenario."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from funfair.base.arrays import Floats, Records
from funfair.games.drive.scenario import SIDES, UNIT_SPEEDS, Scenario, read_scenario
from funfair.sim.datafile import FieldError
from funfair.systems.road import Junction, Road, RoadError, branch, lay_road, place_rails, place_signs
from funfair.systems.terrain import Landscape, Terrain, fog_banks
from funfair.systems.traffic import Lanes, lay_lanes

START = 120.0  # metres of road behind the car as it sets off
RUN_OFF = 220.0  # and beyond the finish
SHORTEST = 500.0
USUAL_LIMITS = {"mph": 50.0, "km/h": 80.0}

_PARKING = 80.0  # past the finish
_LOWEST = 3.0  # metres above the sea


@dataclass(frozen=True)
class World:
    scenario: Scenario
    keep: int  # 1 where traffic keeps right, and -1 where it keeps left
    road: Road
    junction: Junction | None
    terrain: Terrain
    lanes: Lanes
    signs: Records  # of systems.road.SIGN
    fog: Records  # of systems.terrain.FOG_BANK
    start: float  # these three are distances along the road
    finish: float
    stop: float  # where the car stands at home, or before the police

    def shown_speed(self, speed: float) -> float:
        """Metres a second, in the scenario's units."""
        return speed / UNIT_SPEEDS[self.scenario.units]


def read_world(text: str, origin: str) -> World:
    try:
        return _built(text)
    except FieldError as error:
        raise error.at(origin) from error


def seconds_of_day(time: str, field: str) -> int:
    if not (found := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", time)):
        raise FieldError(field, 'write a time on the 24-hour clock, such as "23:56".')
    return 3_600 * int(found[1]) + 60 * int(found[2])


@lru_cache(maxsize=2)  # a level is read once to check it, and again for each set of rules
def _built(text: str) -> World:
    scenario = read_scenario(text, "")
    route, keep = scenario.road, SIDES[scenario.driving_side]
    road = _main_road(scenario)
    _check(scenario, road)
    junction = None
    if side_road := route.junction:
        if side_road.side == route.sea:
            raise FieldError("road.junction.side", "the sea is on that side. Choose the other.")
        try:
            junction = branch(road, side_road.at, SIDES[side_road.side], side_road.length)
        except RoadError as error:
            raise FieldError("road.junction", str(error)) from error
    hills, forest, shore = (_along(scenario, road, name) for name in ("hills", "forest", "shore"))
    landscape = Landscape(hills, forest, shore, SIDES[route.sea], route.seed)
    terrain = Terrain([road, junction.road] if junction else [road], landscape)
    place_rails(road, terrain.heights, junction)
    signs, finish = place_signs(road, keep, junction, START + 30), road.length - RUN_OFF
    lanes, fog = lay_lanes(road, keep, junction), fog_banks(road, route.fog_visibility)
    return World(scenario, keep, road, junction, terrain, lanes, signs, fog, START, finish, finish + _PARKING)


def _main_road(scenario: Scenario) -> Road:
    stretches, units = scenario.road.stretches, scenario.units
    for number, (before, stretch) in enumerate(pairwise(stretches), 2):
        if stretch.at <= before.at:
            raise FieldError(f"road.stretches[{number}].at", f"list them in order, so this must be over {before.at:g}.")
    limits = [(0.0, USUAL_LIMITS[units]), *((stretch.at, stretch.limit) for stretch in stretches if stretch.limit)]
    speeds, side_road = [(at, limit * UNIT_SPEEDS[units]) for at, limit in limits], scenario.road.junction
    try:
        return lay_road(scenario.road.points, speeds, side_road.at if side_road else None)
    except RoadError as error:
        raise FieldError("road.points", str(error)) from error


def _along(scenario: Scenario, road: Road, name: str) -> Floats:
    given = [
        (stretch.at, value) for stretch in scenario.road.stretches if (value := getattr(stretch, name)) is not None
    ]
    places, values = np.array(given or [(0.0, getattr(Landscape, name))]).T
    return np.interp(road.distances, places, values)


def _check(scenario: Scenario, road: Road) -> None:
    if road.length < SHORTEST:
        raise FieldError("road.points", f"the road is {road.length:.0f} m long. Make it at least {SHORTEST:.0f} m.")
    if scenario.road.sea != "none" and road.stations["z"].min() < _LOWEST:
        raise FieldError("road.points", f"the sea is at height 0, so keep the road above {_LOWEST:.0f} m.")
    first, last = START + 100, road.length - RUN_OFF
    for number, hazard in enumerate(scenario.hazards, 1):
        if not first <= hazard.at - hazard.spread <= hazard.at + hazard.spread <= last:
            problem = f"with its spread of {hazard.spread:g} m, it must lie from {first:.0f} to {last:.0f} m."
            raise FieldError(f"hazards[{number}].at", problem)
    for number, (before, call) in enumerate(pairwise(scenario.calls), 2):
        if call.at <= before.at:
            raise FieldError(f"calls[{number}].at", f"list them in order, so this must be over {before.at:g}.")
    for name, (milder, level) in zip(("medium", "hard"), pairwise(scenario.impairment.ladder()), strict=True):
        if level.blood_alcohol <= milder.blood_alcohol:
            problem = f"it is {level.blood_alcohol:g}, and must be over the milder level's {milder.blood_alcohol:g}."
            raise FieldError(f"impairment.{name}.blood_alcohol", problem)
    for name in ("day", "night"):
        seconds_of_day(getattr(scenario.clock, name), f"clock.{name}")
