"""Moves the traffic, by the Intelligent Driver Model of Treiber, Hennecke and Helbing."""

import math

import numpy as np

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.systems.road import SPACING, between, point_at
from funfair.systems.traffic.lanes import JOINING, LEAVING

CAR_LENGTH = 4.3

TRAFFIC = np.dtype(
    [
        ("along", "f8"),  # its lane
        ("x", "f4"),  # on the ground, under its middle
        ("y", "f4"),
        ("z", "f4"),
        ("heading", "f4"),
        ("pitch", "f4"),
        ("speed", "f4"),
        ("haste", "f4"),  # its share of the lane's speed
        ("held_to", "f4"),  # if not zero, a speed that it brakes to and stays under
        ("serial", "u2"),  # changes when the row becomes another car
        ("look", "u1"),  # from 0 to 255 at random, for its shape and paint
        ("lane", "u1"),
        ("active", "?"),
        ("braking", "?"),
        ("turning", "?"),  # means to take the side road, or to leave it
        ("wrecked", "?"),
    ],
    align=True,
)

# A car that is not part of the traffic, such as the player's.
VISITOR = np.dtype(
    [
        ("x", "f8"),
        ("y", "f8"),
        ("along", "f8", (2,)),  # ALONG and AGAINST
        ("speed", "f8", (2,)),  # each of those ways
        ("blocks", "u1", (2,)),  # whether it is in that lane
    ],
    align=True,
)

_PULL, _EASY_BRAKING, _HARD_BRAKING, _HARDEST = 1.7, 2.2, 6.5, 8.5  # m/s²
_HEADWAY, _STANDING_GAP = 1.8, 3.0
_TURNING_SPEED = 5.0
_CLEAR = 16.0  # metres into its turn at which a car has left the main road
_SAFE_GAP = 5.0  # seconds that a car on the side road wants before it pulls out


@inlined
def flow(cars: Records, stations: Records, plan: Record, visitor: Record, dt: float) -> None:
    for index in range(len(cars)):
        car = cars[index]
        if not car["active"]:
            continue
        lane = stations[plan["first"][car["lane"]] : plan["first"][car["lane"] + 1]]
        wanted = lane[between(lane, car["along"])[0]]["limit"] * car["haste"]
        if car["turning"] and car["lane"] == plan["near"]:
            wanted = min(wanted, math.sqrt(_TURNING_SPEED**2 + 2.4 * max(plan["fork"] - car["along"] - 5, 0.0)))
        gap, lead_speed = _room(cars, index, plan, visitor)
        speed = car["speed"]
        closing = speed * (speed - lead_speed) / (2 * math.sqrt(_PULL * _EASY_BRAKING))
        needed = _STANDING_GAP + max(speed * _HEADWAY + closing, 0.0)
        pull = max(_PULL * (1 - (speed / wanted) ** 4), -_EASY_BRAKING) - _PULL * (needed / max(gap, 0.1)) ** 2
        if car["held_to"] > 0:
            pull = min(pull, max(4 * (car["held_to"] - speed), -_HARD_BRAKING))
        pull = -_HARDEST if car["wrecked"] else max(pull, -_HARDEST)
        car["speed"], car["braking"] = max(speed + pull * dt, 0.0), pull < -0.8 or speed < 0.5
        car["along"] += car["speed"] * dt
        _change_lane(car, plan)
        pose(car, stations, plan)


@inlined
def pose(car: Record, stations: Records, plan: Record) -> None:
    lane = stations[plan["first"][car["lane"]] : plan["first"][car["lane"] + 1]]
    car["x"], car["y"], car["z"], car["heading"] = point_at(lane, car["along"], 0.0)
    car["pitch"] = lane[between(lane, car["along"] + SPACING / 2)[0]]["grade"]


@inlined
def car_ahead(cars: Records, plan: Record, lane: int, along: float) -> tuple[int, float]:
    """The nearest car ahead in a lane, or -1, and the gap between bumpers. One that is turning is in both lanes."""
    found, nearest = -1, math.inf
    for index in range(len(cars)):
        ahead = place_in(cars[index], plan, lane) - along
        if 0 < ahead < nearest:
            found, nearest = index, ahead
    return found, nearest - CAR_LENGTH


@inlined
def place_in(car: Record, plan: Record, lane: int) -> float:
    """How far along a lane a car is, or infinity if it is not in it."""
    if car["active"]:
        if car["lane"] == lane:
            return car["along"]
        if lane == plan["near"]:
            if car["lane"] == LEAVING and car["along"] < _CLEAR:
                return plan["fork"] + car["along"]
            if car["lane"] == JOINING and car["along"] > plan["give_way"]:
                return plan["merge"] + car["along"] - plan["length"][JOINING]
    return math.inf


@inlined
def _room(cars: Records, index: int, plan: Record, visitor: Record) -> tuple[float, float]:
    """The gap to whatever a car must not hit, and the speed of that."""
    car = cars[index]
    lane, along = int(car["lane"]), car["along"]
    if lane == JOINING and along > plan["give_way"]:
        lane, along = plan["near"], place_in(car, plan, plan["near"])
    leader, gap = car_ahead(cars, plan, lane, along)
    speed = float(cars[leader]["speed"]) if leader >= 0 else 0.0
    if lane < LEAVING:
        ahead = visitor["along"][lane] - along
        if visitor["blocks"][lane] and 0 < ahead < gap + CAR_LENGTH:
            gap, speed = ahead - CAR_LENGTH, visitor["speed"][lane]
    if car["lane"] >= LEAVING:
        east, north = visitor["x"] - car["x"], visitor["y"] - car["y"]
        cos, sin = math.cos(car["heading"]), math.sin(car["heading"])
        ahead = east * cos + north * sin
        if 0 < ahead < min(gap + CAR_LENGTH, 8 + 3 * car["speed"]) and abs(north * cos - east * sin) < 2.4:
            gap, speed = ahead - CAR_LENGTH, 0.0
    if lane == JOINING and (plan["give_way"] - along > 12 or not _clear_to_join(cars, plan, visitor)):
        line = plan["give_way"] - along + _STANDING_GAP - 1.5
        if line < gap:
            gap, speed = line, 0.0
    return gap, speed


@inlined
def _clear_to_join(cars: Records, plan: Record, visitor: Record) -> bool:
    near, merge = plan["near"], plan["merge"]
    for index in range(len(cars)):
        crossing = cars[index]["lane"] == JOINING or not cars[index]["turning"]
        if crossing and 0 < merge - place_in(cars[index], plan, near) < 30 + _SAFE_GAP * cars[index]["speed"]:
            return False
    coming = -10 < merge - visitor["along"][near] < 40 + 1.5 * _SAFE_GAP * visitor["speed"][near]
    return not (coming and visitor["blocks"][near] != 0)


@inlined
def _change_lane(car: Record, plan: Record) -> None:
    if car["turning"] and car["lane"] == plan["near"] and car["along"] >= plan["fork"]:
        car["lane"], car["along"] = LEAVING, car["along"] - plan["fork"]
    elif car["lane"] == LEAVING and car["along"] > _CLEAR:
        car["turning"] = False
    if car["along"] >= plan["length"][car["lane"]]:
        if car["lane"] == JOINING:
            car["lane"], car["along"] = plan["near"], plan["merge"] + car["along"] - plan["length"][JOINING]
            car["turning"] = False
        else:
            car["active"] = False
