"""Keeps a fixed number of cars near a visitor, so that a long road costs no more than a short one."""

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import inlined
from funfair.sim.kernel import random
from funfair.systems.road import between
from funfair.systems.traffic.flow import place_in, pose
from funfair.systems.traffic.lanes import AGAINST, ALONG, JOINING, LEAVING

_ROOM = 55.0  # metres each way that a new car needs
_UNSEEN = 280.0  # no car appears nearer to the visitor than this
_ONCOMING, _FROM_THE_SIDE, _TURNING_OFF = 0.68, 0.2, 0.35  # shares


@inlined
def scatter(cars: Records, stations: Records, plan: Record, visitor: Record, generator: Ints) -> None:
    """Starts afresh, with cars all through the stretch that is kept busy."""
    for index in range(len(cars)):
        cars[index]["active"] = False
    for attempt in range(6 * len(cars)):
        car, lane = cars[attempt % len(cars)], AGAINST if random(generator) < _ONCOMING else ALONG
        ahead = (2 * random(generator) - 1) * _reach(cars)
        along = visitor["along"][lane] + ahead
        clear = lane == AGAINST or abs(ahead) > _UNSEEN / 2
        if not car["active"] and clear and has_room(cars, plan, lane, along):
            enter(car, stations, plan, lane, along, generator)


@inlined
def top_up(cars: Records, stations: Records, plan: Record, visitor: Record, generator: Ints) -> None:
    """Retires cars that are far away, and may bring one in. Call it a few times a second."""
    reach, spare, waiting = _reach(cars), -1, 0
    for index in range(len(cars)):
        car = cars[index]
        if car["lane"] < LEAVING and abs(car["along"] - visitor["along"][car["lane"]]) > reach + _ROOM:
            car["active"] = False
        if not car["active"]:
            spare = index
        elif car["lane"] == JOINING:
            waiting += 1
    if spare < 0:
        return
    near_junction = plan["near"] >= 0 and abs(plan["merge"] - visitor["along"][plan["near"]]) < reach
    if near_junction and waiting < 2 and random(generator) < _FROM_THE_SIDE:
        start = stations[plan["first"][JOINING]]
        lane, along, away = JOINING, 0.0, abs(start["x"] - visitor["x"]) + abs(start["y"] - visitor["y"]) + _UNSEEN / 2
    else:
        lane = AGAINST if random(generator) < _ONCOMING else ALONG
        ahead = reach if lane == ALONG and random(generator) < 0.5 else -reach
        along = min(max(visitor["along"][lane] + ahead, 0.0), plan["length"][lane])
        away = abs(along - visitor["along"][lane])
    if away >= _UNSEEN and has_room(cars, plan, lane, along):
        enter(cars[spare], stations, plan, lane, along, generator)


@inlined
def has_room(cars: Records, plan: Record, lane: int, along: float) -> bool:
    for index in range(len(cars)):
        if abs(place_in(cars[index], plan, lane) - along) < _ROOM:
            return False
    return 0 <= along < plan["length"][lane] - _ROOM


@inlined
def enter(car: Record, stations: Records, plan: Record, lane: int, along: float, generator: Ints) -> None:
    """Makes a row a new car."""
    car["lane"], car["along"], car["active"], car["wrecked"], car["held_to"] = lane, along, True, False, 0.0
    car["serial"] = (int(car["serial"]) + 1) % 65_536
    car["look"], car["haste"] = int(256 * random(generator)), 0.92 + 0.12 * random(generator)
    may_turn = lane == plan["near"] and along < plan["fork"] - 200
    car["turning"] = lane == JOINING or (may_turn and random(generator) < _TURNING_OFF)
    path = stations[plan["first"][lane] : plan["first"][lane + 1]]
    car["speed"] = 0.9 * path[between(path, along)[0]]["limit"]
    pose(car, stations, plan)


@inlined
def _reach(cars: Records) -> float:
    return max(700.0, 35.0 * len(cars))
