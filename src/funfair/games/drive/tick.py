"""One tick of a drive."""

import math

from funfair.base.arrays import Floats, Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.games.drive.collisions import collide
from funfair.games.drive.driving import NEAR_THE_EDGE, find_on_road, move, show_to_traffic, take_command
from funfair.games.drive.hazards import call_off, settle, stage_hazards
from funfair.games.drive.state import DT, RECENT, TICK_RATE, Happened, Phase, Struck
from funfair.games.drive.story import NOWHERE, SUNK, distract, judge, tell
from funfair.sim.contract import Commands
from funfair.sim.kernel import emit
from funfair.systems.measures import SAMPLE_RATE, count
from funfair.systems.road import LANE, between, point_at
from funfair.systems.terrain import covers
from funfair.systems.traffic import ALONG, car_ahead, flow, scatter, top_up
from funfair.systems.vehicle import jolt, stand

_STRIDE = TICK_RATE // SAMPLE_RATE
_SIGHT = 200.0  # metres, beyond which no car ahead is logged


@compiled
def advance(
    tick: int,
    commands: Commands,
    generator: Ints,
    line: Floats,
    cars: Records,
    drivers: Records,
    stories: Records,
    traffic: Records,
    hazards: Records,
    recent: Records,
    tallies: Records,
    books: Records,
    stations: Records,
    lanes: Records,
    signs: Records,
    scratches: Records,
    log: Records,
) -> bool:
    """Tick 0 only puts things in place. False, with nothing changed, if the patch must first be filled for the car."""
    car, driver, story, book, scratch = cars[0], drivers[0], stories[0], books[0], scratches[0]
    road, plan, visitor = stations[: book["main_count"]], book["plan"], scratch["visitor"]
    if abs(driver["offset"]) > NEAR_THE_EDGE and not covers(scratch["patch"], car["x"], car["y"]):
        return False

    place = tell(story, driver, commands[0]["confirm"] != 0, book, log) if tick else book["start"]
    if place != NOWHERE:
        _put(car, driver, place, book, road)
        call_off(hazards)
        emit(log, Happened.PLACED, 0, -1, 0.0)
    take_command(commands[0], line, tick, car, driver, story, book)
    struck = Struck.NOTHING.value
    if book["sea"] and car["z"] < SUNK:
        _wallow(car)
    else:
        move(car, driver, book, stations, scratch, log)
        struck = collide(car, driver, traffic, hazards, book, stations, signs, scratch["patch"], log)
    driver["jolt"] = jolt(car)
    find_on_road(car, driver, book, stations)

    show_to_traffic(visitor, car, driver, book, stations)
    driving, regulars = story["phase"] == Phase.DRIVING, traffic[: book["cars"]]
    if place != NOWHERE:
        traffic[len(traffic) - 1]["active"] = False
        scatter(regulars, lanes, plan, visitor, generator)
    elif tick % 25 == 0:
        top_up(regulars, lanes, plan, visitor, generator)
    _direct_traffic(traffic, story, place == book["stop"])
    flow(traffic, lanes, plan, visitor, DT)
    if not driving:
        settle(hazards, book["keep"], road)

    # A drive that ends between two samples still gets the second, which is the one that shows a crash.
    if driving or story["drive_ticks"] % _STRIDE:
        story["drive_ticks"] += 1
        alarm = 0
        if driving:
            alarm = stage_hazards(hazards, car, driver, traffic, book, road, lanes, generator, log)
            distract(story, book, log)
            judge(story, car, driver, struck, book, log)
        if story["drive_ticks"] % _STRIDE == 0:
            sample = recent[story["drive_ticks"] // _STRIDE % RECENT]
            sample["time"], sample["hazard"] = story["drive_ticks"] / TICK_RATE, alarm
            _take_sample(sample, car, driver, story, traffic, book, visitor)
            count(tallies[0], sample)
    return True


@inlined
def _put(car: Record, driver: Record, distance: float, book: Record, road: Records) -> None:
    driver["distance"], driver["offset"], driver["stuck_seconds"] = distance, book["keep"] * LANE / 2, 0.0
    x, y, z, heading = point_at(road, distance, driver["offset"])
    stand(car, x, y, z, heading, math.atan(road[between(road, distance)[0]]["grade"]))


@inlined
def _wallow(car: Record) -> None:
    """The sea stops the car, and holds it half under."""
    car["east"], car["north"], car["speed"] = 0.97 * car["east"], 0.97 * car["north"], 0.97 * car["speed"]
    car["x"], car["y"] = car["x"] + car["east"] * DT, car["y"] + car["north"] * DT
    car["z"] += (SUNK - 0.3 - car["z"]) * DT
    car["pitch"], car["roll"] = car["pitch"] + (-0.15 - car["pitch"]) * DT, car["roll"] * (1 - DT)
    car["climb"], car["revs"], car["skid"], car["aligning"], car["surge"], car["sway"] = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0


@inlined
def _direct_traffic(traffic: Records, story: Record, arriving: bool) -> None:
    for index in range(len(traffic)):
        other = traffic[index]
        if arriving:  # the scene at the road's end has it to itself
            other["active"] = False
        elif other["wrecked"] and other["speed"] == 0 and story["phase"] == Phase.DRIVING:
            other["wrecked"] = False  # it was only a scrape


@inlined
def _take_sample(
    sample: Record, car: Record, driver: Record, story: Record, traffic: Records, book: Record, visitor: Record
) -> None:
    position = driver["offset"] - book["keep"] * LANE / 2
    sample["x"], sample["y"], sample["distance"] = car["x"], car["y"], driver["distance"] - book["start"]
    sample["lane_position"], sample["lane_margin"] = position, (LANE - book["model"]["width"]) / 2 - abs(position)
    sample["speed"], sample["limit"], sample["crashes"] = car["speed"], driver["limit"], story["crashes"]
    sample["steer"], sample["car_steer"] = driver["steer"], driver["late_steer"]
    sample["throttle"], sample["car_throttle"] = driver["throttle"], driver["late_throttle"]
    sample["brake"], sample["car_brake"] = driver["brake"], driver["late_brake"]
    leader, gap = car_ahead(traffic, book["plan"], ALONG, driver["distance"])
    following = gap < _SIGHT and visitor["blocks"][ALONG] != 0
    sample["gap"] = max(gap, 0.0) if following else -1.0
    sample["lead_speed"] = traffic[leader]["speed"] if following else 0.0
