import math

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from funfair.games.drive.state import COMMAND, Ending, Phase, Struck, Surface
from funfair.sim.codec import checksum, restore, snapshot
from funfair.systems.road import EDGE, RAIL
from funfair.systems.terrain import TALLEST_BOULDER
from funfair.systems.traffic import AGAINST, enter
from funfair.systems.vehicle import CRASH_SPEED

CLIFF_TOP, BEACH, FOREST = 2900, 1600, 2150  # distances on the shipped road


def struck_in_crash(seat, seconds=15):
    seat.until(lambda: seat.phase != Phase.DRIVING, seconds)
    assert seat.phase == Phase.CRASHED
    return Struck(seat.story["struck"])


def test_a_rail_turns_a_graze_back_and_makes_a_crash_of_a_square_blow(sit):
    seat = sit()
    seat.put(250, 4.0, speed=15, degrees_right=3)
    seat.wait(2)
    assert {event.other for event in seat.happened("hit")} == {Struck.RAIL}
    assert seat.phase == Phase.DRIVING and seat.driver["offset"] < RAIL
    seat.put(CLIFF_TOP, speed=40, degrees_right=45)
    assert struck_in_crash(seat) == Struck.RAIL
    assert seat.driver["shove"] < 0
    seat.wait(2)
    assert seat.driver["offset"] < RAIL


@pytest.mark.parametrize(("speed", "crashes"), [(1.7, 0), (3.2, 1)])
def test_a_crash_is_a_change_of_more_than_five_miles_an_hour(sit, speed, crashes):
    seat = sit()
    seat.put(250, RAIL - 2.2, speed, degrees_right=90)
    seat.wait(1)
    assert seat.happened("hit")
    assert len(seat.happened("crash")) == crashes
    assert all(event.value > CRASH_SPEED for event in seat.happened("crash"))


def test_a_tree_can_be_hit(sit):
    seat = sit()
    x, y, _ = seat.world.road.points(FOREST, -EDGE - 4)
    trees = seat.world.terrain.trees(x - 20, y - 20, 40)
    tree = trees[np.argmin(np.hypot(trees["x"] - x, trees["y"] - y))]
    seat.put(FOREST, -3)
    towards = math.atan2(tree["y"] - seat.car["y"], tree["x"] - seat.car["x"])
    seat.put(FOREST, -3, 14, math.degrees(seat.car["heading"] - towards))
    assert struck_in_crash(seat) == Struck.TREE


def test_a_boulder_can_be_hit(sit, level):
    seat = sit("day", level(road="[road]\npoints = [[0, 0, 20], [1500, 0, 20]]\nstretches = [{at = 0, hills = 0}]"))
    solids = seat.world.terrain.solids(200, -500, 1000)
    stone = min(solids[solids["height"] < TALLEST_BOULDER], key=lambda row: abs(row["y"]))
    seat.put(stone["x"] - 4, -stone["y"], speed=12)
    assert struck_in_crash(seat, 1) == Struck.BOULDER


@pytest.mark.parametrize("clearance", [-0.5, 0.2])
def test_a_sign_stops_a_car_that_hits_its_post_and_not_one_that_passes_it(sit, level, clearance):
    seat = sit("day", level(road="[road]\npoints = [[0, 0, 20], [1500, 0, 20]]\nstretches = [{at = 0, hills = 0}]"))
    sign = next(sign for sign in seat.world.signs if sign["way"] == 1)
    seat.put(sign["distance"] - 15, -sign["y"] - 0.9 - clearance, speed=20)
    seat.wait(1.5)
    assert [event.other for event in seat.happened("crash")] == [Struck.SIGN] * (clearance < 0)


def test_a_cliff_can_be_hit(sit):
    seat = sit()
    seat.put(CLIFF_TOP, speed=22, degrees_right=-80)
    assert struck_in_crash(seat) == Struck.CLIFF


@pytest.mark.parametrize(("distance", "offset"), [(BEACH, 0), (CLIFF_TOP, 8.5)])
def test_the_sea_can_be_fallen_into(sit, distance, offset):
    seat = sit("night-easy")
    seat.put(distance, offset, speed=14, degrees_right=85)
    assert struck_in_crash(seat) == Struck.SEA
    seat.until(lambda: seat.phase == Phase.ENDING)
    assert -1.5 < seat.car["z"] < 0 and seat.story["crashes"] == 1


def test_an_oncoming_car_brakes_but_is_hit(sit, level):
    seat = sit("night-hard", level())
    lanes, other = seat.world.lanes, seat.state.traffic[0]
    enter(other, lanes.stations, lanes.plan[0], AGAINST, seat.world.road.length - 400, seat.state.random)
    speed = float(other["speed"])
    seat.put(320, -1.75, speed=22)
    seat.wait(1)
    assert other["braking"] and other["speed"] < speed - 3
    assert struck_in_crash(seat) == Struck.CAR
    seat.wait(3)
    assert other["wrecked"] and other["speed"] == 0 and seat.ending == Ending.CRASHED


@pytest.mark.parametrize("height", [1, 4, 15])
@pytest.mark.parametrize("distance", [200, 1250])
def test_a_landing_is_never_a_crash(sit, height, distance):
    seat = sit()
    seat.put(distance, speed=12)
    seat.car["z"] += height
    seat.wait(0.1)
    assert set(seat.driver["surfaces"]) == {Surface.AIR}
    seat.until(lambda: seat.happened("land"))
    seat.hold(brake=1)
    seat.wait(4)
    assert not seat.happened("crash") and not seat.car["airborne"]


def test_wheels_feel_the_asphalt_the_verge_the_rough_and_the_side_road(sit):
    seat = sit()
    junction = seat.world.junction.distance
    for distance, offset, turned, surfaces in [
        (BEACH, 4.1, 0, [Surface.ASPHALT, Surface.VERGE] * 2),
        (BEACH, 6.2, 0, [Surface.VERGE, Surface.ROUGH] * 2),
        (junction, -20, -90, [Surface.ASPHALT] * 4),
    ]:
        seat.put(distance, offset, degrees_right=turned)
        seat.wait(0.5)
        assert list(seat.driver["surfaces"]) == surfaces
        assert abs(seat.car["z"] - seat.world.terrain.heights(seat.car["x"], seat.car["y"])) < 0.15


def test_a_state_restored_off_the_road_goes_on_as_it_would_have(sit):
    seat, other = sit(), sit()
    seat.put(BEACH, speed=15, degrees_right=-25)
    seat.hold(throttle=0.5)
    seat.wait(1.5)
    state = restore(snapshot(seat.state), other.state)
    assert abs(seat.driver["offset"]) > EDGE
    for _ in range(400):
        assert list(other.rules.step(state, seat.session.commands)) == list(seat.session.step())
    assert checksum(state) == checksum(seat.state)


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(st.lists(st.binary(min_size=COMMAND.itemsize, max_size=COMMAND.itemsize), min_size=1, max_size=6), st.data())
def test_any_bytes_make_a_safe_command_and_the_car_stays_on_the_ground(sit, commands, data):
    seat = sit("night-medium", traffic="usual")
    seat.put(data.draw(st.integers(150, 3800)), speed=data.draw(st.integers(0, 44)))
    for command in commands:
        seat.session.commands[:] = np.frombuffer(command, COMMAND)
        seat.wait(2)
        car = seat.car
        assert all(np.isfinite(car[name]).all() for name in car.dtype.names)
        assert abs(car["steer"]) <= seat.rules.model["lock"] and abs(car["throttle"]) <= 1 and 0 <= car["brake"] <= 1
        assert math.hypot(car["east"], car["north"]) < 60
        assert car["z"] > seat.world.terrain.heights(car["x"], car["y"]) - 1.5
    assert seat.story["crashes"] <= 1
