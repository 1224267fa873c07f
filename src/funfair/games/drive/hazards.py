"""The deer and the braking car. Each is timed by the driver's own speed, so that everyone has as long to react."""

import math

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import inlined
from funfair.games.drive.state import DT, Happened, Hazard, Stage
from funfair.sim.kernel import emit
from funfair.systems.road import EDGE, LANE, point_at
from funfair.systems.traffic import ALONG, car_ahead, enter, has_room

ALARM_SECONDS = 4.0  # that a hazard calls for braking

_DEER_WARNING = 2.9  # seconds before the car would reach it
_DEER_SPEED, _DEER_WAITS = 5.5, 4.6
_AMBUSH = 600.0  # metres before its place at which a car starts to dawdle
_OUT_OF_SIGHT = 260.0
_DAWDLE = 0.55  # of the limit
_CAUGHT_UP = 2.6  # seconds of headway
_PATIENCE = 60.0  # seconds of dawdling, after which it drives on


@inlined
def stage_hazards(
    hazards: Records,
    car: Record,
    driver: Record,
    traffic: Records,
    book: Record,
    road: Records,
    lanes: Records,
    generator: Ints,
    log: Records,
) -> int:
    """Returns the number, from 1, of the hazard that calls for braking now, or 0."""
    alarm, busy, lurking = 0, False, False
    for index in range(len(hazards)):
        busy |= hazards[index]["stage"] == Stage.SPRUNG
        lurking |= hazards[index]["stage"] == Stage.LURKING
    for index in range(len(hazards)):
        hazard = hazards[index]
        stage, ahead = hazard["stage"], hazard["at"] - driver["distance"]
        hazard["seconds"] += DT
        if hazard["kind"] == Hazard.DEER:
            if stage == Stage.WAITING and not busy and car["speed"] > 3 and 0 < ahead < _DEER_WARNING * car["speed"]:
                hazard["at"] = driver["distance"] + _DEER_WARNING * max(car["speed"], 8.0)
                hazard["offset"] = book["keep"] * (EDGE + 0.5)
                _enter_stage(hazard, Stage.SPRUNG)
            _move_deer(hazard, book["keep"], road)
        elif stage == Stage.WAITING:
            if not (busy or lurking) and 0 < ahead < _AMBUSH:
                lurking = _find_a_dawdler(hazard, driver, traffic, book, lanes, generator)
        elif stage != Stage.DONE:
            _drive_dawdler(hazard, car, driver, traffic, book, busy)
        if hazard["stage"] == Stage.SPRUNG:
            if stage != Stage.SPRUNG:
                busy = True
                emit(log, Happened.HAZARD, 0, index, 0.0)
            if hazard["seconds"] < ALARM_SECONDS:
                alarm = index + 1
    return alarm


@inlined
def settle(hazards: Records, keep: int, road: Records) -> None:
    """After a crash nothing new springs, but a deer carries on."""
    for index in range(len(hazards)):
        if hazards[index]["kind"] == Hazard.DEER:
            hazards[index]["seconds"] += DT
            _move_deer(hazards[index], keep, road)


@inlined
def call_off(hazards: Records) -> None:
    """For when the car is moved. One that has sprung never does again, since it would be no surprise."""
    for index in range(len(hazards)):
        hazard = hazards[index]
        _enter_stage(hazard, Stage.WAITING if hazard["stage"] <= Stage.LURKING else Stage.DONE)


@inlined
def _enter_stage(hazard: Record, stage: int) -> None:
    hazard["stage"], hazard["seconds"] = stage, 0.0


@inlined
def _move_deer(deer: Record, keep: int, road: Records) -> None:
    facing = keep
    if deer["stage"] == Stage.SPRUNG:
        deer["speed"] = _DEER_SPEED * (deer["offset"] * keep > LANE / 2)
        deer["offset"] -= keep * deer["speed"] * DT
        if deer["seconds"] > _DEER_WAITS:
            _enter_stage(deer, Stage.LEAVING)
    elif deer["stage"] == Stage.LEAVING:
        facing, deer["speed"] = -keep, _DEER_SPEED
        deer["offset"] += keep * _DEER_SPEED * DT
        if abs(deer["offset"]) > EDGE + 2:
            _enter_stage(deer, Stage.DONE)
    elif deer["stage"] == Stage.STRUCK:
        deer["speed"] = max(deer["speed"] - 9 * DT, 0.0)
        deer["at"] += deer["speed"] * DT
        deer["offset"] = keep * min(keep * deer["offset"] + 0.4 * deer["speed"] * DT, EDGE - 1.5)
    else:
        return
    deer["x"], deer["y"], deer["z"], heading = point_at(road, deer["at"], deer["offset"])
    deer["heading"] = heading + facing * math.pi / 2


@inlined
def _find_a_dawdler(
    hazard: Record, driver: Record, traffic: Records, book: Record, lanes: Records, generator: Ints
) -> bool:
    leader, gap = car_ahead(traffic, book["plan"], ALONG, driver["distance"])
    if gap > _OUT_OF_SIGHT + 60:
        leader, along = len(traffic) - 1, driver["distance"] + _OUT_OF_SIGHT
        spare = traffic[leader]
        in_view = spare["active"] and spare["lane"] == ALONG and abs(spare["along"] - along) < 2 * _OUT_OF_SIGHT
        if in_view or not has_room(traffic, book["plan"], ALONG, along):
            return False
        enter(spare, lanes, book["plan"], ALONG, along, generator)
    elif traffic[leader]["lane"] != ALONG:
        return False
    hazard["car"], traffic[leader]["turning"] = leader, False
    _enter_stage(hazard, Stage.LURKING)
    return True


@inlined
def _drive_dawdler(hazard: Record, car: Record, driver: Record, traffic: Records, book: Record, busy: bool) -> None:
    other = traffic[hazard["car"]]
    if hazard["stage"] == Stage.LURKING:
        # It eases off, so that its brake lights are the first warning.
        other["held_to"] = max(_DAWDLE * driver["limit"], other["speed"] - 0.18)
        leader, gap = car_ahead(traffic, book["plan"], ALONG, driver["distance"])
        close = (
            leader == hazard["car"] and gap < _CAUGHT_UP * car["speed"] + 4 and min(car["speed"], other["speed"]) > 5
        )
        if not other["active"] or hazard["seconds"] > _PATIENCE:
            other["held_to"] = 0.0
            _enter_stage(hazard, Stage.DONE)
        elif close and not busy and driver["brake"] == 0 and driver["late_brake"] == 0:
            other["held_to"] = 0.01
            _enter_stage(hazard, Stage.SPRUNG)
    elif hazard["seconds"] > ALARM_SECONDS:
        other["held_to"], other["haste"] = 0.0, 1.04
        _enter_stage(hazard, Stage.DONE)
