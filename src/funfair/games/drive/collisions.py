"""The things that the car can hit."""

import math

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.games.drive.driving import NEAR_THE_EDGE
from funfair.games.drive.state import Happened, Hazard, Stage, Struck
from funfair.sim.kernel import emit
from funfair.systems.road import EDGE, RAIL, between, locate
from funfair.systems.terrain import TALLEST_BOULDER, ground_at
from funfair.systems.traffic import CAR_LENGTH
from funfair.systems.vehicle import bounce, overlap

_CAR_MASS, _DEER_MASS = 1_400.0, 190.0
CAR_RADIUS, DEER_RADIUS, POST_RADIUS = 0.9, 0.55, 0.06
CAR_DISCS = 4  # another car's body is a row of them
_WALL = 0.8  # ground that rises faster than this is a wall to the bumper
_BUMPER = 0.3  # metres above the ground
_FELT = 0.25  # metres a second of closing speed, below which a touch is not reported


@inlined
def collide(
    car: Record,
    driver: Record,
    traffic: Records,
    hazards: Records,
    book: Record,
    stations: Records,
    signs: Records,
    patch: Record,
    log: Records,
) -> int:
    """Returns what was Struck hardest."""
    model, east, north = book["model"], car["east"], car["north"]
    hardest = _harder(
        (_meet_traffic(car, model, traffic), Struck.CAR.value), (_meet_deer(car, model, hazards), Struck.DEER.value)
    )
    if abs(driver["offset"]) > NEAR_THE_EDGE - 0.5:
        hardest = _harder(hardest, _meet_roadside(car, driver, model, stations[: book["main_count"]], patch))
        hardest = _harder(hardest, (_meet_signs(car, model, driver["distance"], signs), Struck.SIGN.value))
    if abs(driver["offset"]) > NEAR_THE_EDGE:
        hardest = _harder(hardest, _meet_solids(car, model, patch))
    heading = car["heading"]
    driver["shove"] = (car["east"] - east) * math.sin(heading) - (car["north"] - north) * math.cos(heading)
    closing, struck = hardest
    if closing > _FELT:
        emit(log, Happened.HIT, 0, struck, closing)
    return struck if closing > 0 else Struck.NOTHING.value


@inlined
def disc_ahead(part: int) -> float:
    return (2 * part / (CAR_DISCS - 1) - 1) * (CAR_LENGTH / 2 - CAR_RADIUS)


@inlined
def is_in_the_way(hazard: Record) -> bool:
    return hazard["kind"] == Hazard.DEER and (hazard["stage"] == Stage.SPRUNG or hazard["stage"] == Stage.LEAVING)


@inlined
def _meet_round(car: Record, model: Record, x: float, y: float, radius: float, other: tuple[float, ...]) -> float:
    """`other` is the thing's velocity east and north, and its mass. Returns the closing speed, or 0."""
    way_out = overlap(car, model, x, y, radius)
    if way_out[0] <= 0:
        return 0.0
    place = x + way_out[1] * radius, y + way_out[2] * radius
    return bounce(car, model, place, way_out, (other[0], other[1]), other[2])


@inlined
def _meet_traffic(car: Record, model: Record, traffic: Records) -> float:
    hardest = 0.0
    for index in range(len(traffic)):
        other = traffic[index]
        near = abs(other["x"] - car["x"]) < 6 and abs(other["y"] - car["y"]) < 6 and abs(other["z"] - car["z"]) < 2
        if not (other["active"] and near):
            continue
        cos, sin = math.cos(float(other["heading"])), math.sin(float(other["heading"]))
        for part in range(CAR_DISCS):
            ahead, east, north = disc_ahead(part), car["east"], car["north"]
            motion = other["speed"] * cos, other["speed"] * sin, _CAR_MASS
            closing = _meet_round(car, model, other["x"] + ahead * cos, other["y"] + ahead * sin, CAR_RADIUS, motion)
            if closing > 0:
                given = ((car["east"] - east) * cos + (car["north"] - north) * sin) * model["mass"] / _CAR_MASS
                other["speed"], other["wrecked"] = max(other["speed"] - given, 0.0), True
                hardest = max(hardest, closing)
    return hardest


@inlined
def _meet_deer(car: Record, model: Record, hazards: Records) -> float:
    for index in range(len(hazards)):
        deer = hazards[index]
        if is_in_the_way(deer):
            closing = _meet_round(car, model, float(deer["x"]), float(deer["y"]), DEER_RADIUS, (0.0, 0.0, _DEER_MASS))
            if closing > 2:
                deer["stage"], deer["seconds"], deer["speed"] = Stage.STRUCK, 0.0, closing
            if closing > 0:
                return closing
    return 0.0


@inlined
def _meet_solids(car: Record, model: Record, patch: Record) -> tuple[float, int]:
    hardest, solids = (0.0, Struck.NOTHING.value), patch["trees"]
    for row in range(patch["tree_count"]):
        if -2 < car["z"] - solids[row, 2] < solids[row, 4]:
            closing = _meet_round(car, model, solids[row, 0], solids[row, 1], solids[row, 3], (0.0, 0.0, math.inf))
            struck = Struck.TREE.value if solids[row, 4] > TALLEST_BOULDER else Struck.BOULDER.value
            hardest = _harder(hardest, (closing, struck))
    return hardest


@inlined
def _meet_signs(car: Record, model: Record, distance: float, signs: Records) -> float:
    hardest = 0.0
    for index in range(len(signs)):
        sign = signs[index]
        if abs(sign["distance"] - distance) < 20 and abs(car["z"] - sign["z"]) < 2:
            closing = _meet_round(car, model, sign["x"], sign["y"], POST_RADIUS, (0.0, 0.0, math.inf))
            hardest = max(hardest, closing)
    return hardest


@inlined
def _meet_roadside(car: Record, driver: Record, model: Record, road: Records, patch: Record) -> tuple[float, int]:
    """Rails and rock faces, against each corner of the body."""
    hardest = 0.0, Struck.NOTHING.value
    cos, sin = math.cos(car["heading"]), math.sin(car["heading"])
    for corner in range(4):
        ahead, left = model["length"] * (0.5 - corner // 2), model["width"] * (0.5 - corner % 2)
        x, y = car["x"] + ahead * cos - left * sin, car["y"] + ahead * sin + left * cos
        height = car["z"] + ahead * math.sin(car["pitch"]) + left * math.sin(car["roll"])
        distance, offset = locate(road, x, y, driver["distance"])
        station, side = road[between(road, distance)[0]], math.copysign(1.0, offset)
        outwards = side if abs(driver["offset"]) < RAIL else -side  # through the rail, from where the car is
        depth, struck = (offset - side * RAIL) * outwards, Struck.RAIL.value
        east, north = -outwards * math.sin(station["heading"]), outwards * math.cos(station["heading"])
        if station["rails"][int(offset > 0)] and depth > 0 and abs(height - station["z"]) < 0.9:
            if depth > 0.7:  # too deep to have come through its face, so this is the rail's end
                speed = max(math.hypot(car["east"], car["north"]), 1e-6)
                depth, east, north = 0.02, -car["east"] / speed, -car["north"] / speed
        elif abs(offset) > EDGE and abs(driver["offset"]) > NEAR_THE_EDGE:
            ground, east, north = ground_at(patch, x, y)
            slope = math.hypot(east, north)
            if slope < _WALL or ground < height + _BUMPER:
                continue
            depth, east, north = (ground - height - _BUMPER) / slope, -east / slope, -north / slope
            struck = Struck.CLIFF.value
        else:
            continue
        hardest = _harder(hardest, (bounce(car, model, (x, y), (depth, east, north), (0.0, 0.0), math.inf), struck))
    return hardest


@inlined
def _harder(first: tuple[float, int], second: tuple[float, int]) -> tuple[float, int]:
    return second if second[0] > first[0] else first
