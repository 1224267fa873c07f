"""From a command to a moving car: the delay, the sticky pedal, and the ground under each wheel."""

import math

from funfair.base.arrays import Floats, Record, Records
from funfair.base.jit import inlined
from funfair.games.drive.controls import FULL
from funfair.games.drive.state import DT, Happened, Phase, Surface
from funfair.sim.kernel import emit
from funfair.systems.delay import delayed
from funfair.systems.impairment import absorbed, stick
from funfair.systems.road import EDGE, LANE, PAVED, SPACING, between, locate
from funfair.systems.road.junction import MOUTH
from funfair.systems.terrain import ground_at
from funfair.systems.vehicle import roll_on, wheel_place, work_controls

CHANNELS = 4  # of the delay line
NEAR_THE_EDGE = EDGE - 3.0  # an offset from which some part of the car may be past the verge

_GRIP = (1.0, 0.7, 0.55)  # by Surface
_DRAG = (0.0, 0.04, 0.1)
_BACKING = 0.35  # of the throttle
_FALLING = 1.5  # metres a second, from which coming down is a landing


@inlined
def take_command(
    command: Record, line: Floats, tick: int, car: Record, driver: Record, story: Record, book: Record
) -> None:
    profile = book["profile"]
    felt = absorbed(profile, story["drive_ticks"] * DT)
    driver["vignette"], driver["blur"] = felt * profile["vignette"], felt * profile["blur"]
    driver["motion_blur"], driver["glare"] = felt * profile["motion_blur"], felt * profile["glare"]
    driver["double_vision"] = felt * profile["double_vision"]

    driver["steer"], driver["direct"] = max(command["steer"] / FULL, -1.0), command["direct"] != 0
    driver["throttle"], driver["brake"] = max(command["throttle"] / FULL, 0.0), max(command["brake"] / FULL, 0.0)
    driver["late_steer"] = delayed(line, tick, 0, driver["steer"])
    foot = delayed(line, tick, 1, driver["throttle"])
    driver["late_throttle"] = stick(driver["late_throttle"], foot, felt * profile["sticky"], DT)
    driver["late_brake"] = delayed(line, tick, 2, driver["brake"])
    backing = delayed(line, tick, 3, 1.0 if command["reverse"] else 0.0) > 0

    steer, throttle, brake = 0.0, 0.0, 1.0
    if story["phase"] == Phase.DRIVING:
        steer, throttle, brake = driver["late_steer"], driver["late_throttle"], driver["late_brake"]
        if backing:
            throttle = -max(throttle, _BACKING)
    elif story["phase"] == Phase.STOPPING:
        steer, brake = driver["late_steer"], 0.5
    work_controls(car, book["model"], steer, throttle, brake, driver["direct"], DT)


@inlined
def move(car: Record, driver: Record, book: Record, stations: Records, scratch: Record, log: Records) -> None:
    cos, sin = math.cos(car["heading"]), math.sin(car["heading"])
    for wheel in range(4):
        ahead, left = wheel_place(book["model"], wheel)
        x, y = car["x"] + ahead * cos - left * sin, car["y"] + ahead * sin + left * cos
        driver["surfaces"][wheel] = _feel(scratch["contacts"][wheel], x, y, driver, book, stations, scratch["patch"])
    was_airborne, fall = car["airborne"], -car["climb"]
    roll_on(car, book["model"], scratch["contacts"], DT)
    if car["airborne"]:
        for wheel in range(4):
            driver["surfaces"][wheel] = Surface.AIR
    elif was_airborne and fall > _FALLING:
        emit(log, Happened.LAND, 0, -1, fall)


@inlined
def find_on_road(car: Record, driver: Record, book: Record, stations: Records) -> None:
    main = stations[: book["main_count"]]
    driver["distance"], driver["offset"] = locate(main, car["x"], car["y"], driver["distance"])
    driver["limit"] = main[between(main, driver["distance"])[0]]["limit"]
    if abs(driver["offset"]) < EDGE:
        driver["last_on_road"] = driver["distance"]
    if abs(driver["distance"] - book["junction"]) < 100:
        side = stations[book["main_count"] :]
        driver["side_distance"] = locate(side, car["x"], car["y"], driver["side_distance"])[0]


@inlined
def show_to_traffic(visitor: Record, car: Record, driver: Record, book: Record, stations: Records) -> None:
    main = stations[: book["main_count"]]
    askew = car["heading"] - main[between(main, driver["distance"])[0]]["heading"]
    reach = (book["model"]["width"] * abs(math.cos(askew)) + book["model"]["length"] * abs(math.sin(askew))) / 2
    visitor["x"], visitor["y"] = car["x"], car["y"]
    for lane in range(2):
        way = 1 - 2 * lane
        visitor["along"][lane] = lane * (len(main) - 1) * SPACING + way * driver["distance"]
        visitor["speed"][lane] = way * car["speed"] * math.cos(askew)
        visitor["blocks"][lane] = abs(driver["offset"] - way * book["keep"] * LANE / 2) < reach + 1.1


@inlined
def _feel(contact: Record, x: float, y: float, driver: Record, book: Record, stations: Records, patch: Record) -> int:
    """Fills in the ground at a point, and returns its Surface."""
    road = stations[: book["main_count"]]
    distance, offset = locate(road, x, y, driver["distance"])
    beyond = abs(offset) - PAVED  # the asphalt
    if beyond > 0 and abs(distance - book["junction"]) < 100:
        side = stations[book["main_count"] :]
        up_side, across = locate(side, x, y, driver["side_distance"])
        if up_side > 0:
            if abs(across) < min(abs(offset), EDGE) and abs(offset) > EDGE:
                road, distance = side, up_side
            beyond = min(beyond, abs(across) - PAVED)
            if up_side < MOUTH and abs(across) < MOUTH:  # the rounded corners
                beyond = min(beyond, MOUTH - PAVED - math.hypot(MOUTH - up_side, MOUTH - abs(across)))
            offset = min(abs(offset), abs(across))
    if abs(offset) <= EDGE:
        row, share = between(road, distance)
        here = road[row]
        contact["z"] = here["z"] + (road[row + 1]["z"] - here["z"]) * share
        contact["east"] = here["grade"] * math.cos(here["heading"])
        contact["north"] = here["grade"] * math.sin(here["heading"])
    else:
        contact["z"], contact["east"], contact["north"] = ground_at(patch, x, y)
    surface = Surface.ASPHALT.value + (beyond > 0) + (beyond > EDGE - PAVED)
    contact["grip"], contact["drag"] = _GRIP[surface], _DRAG[surface]
    return surface
