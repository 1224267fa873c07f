import math

import numpy as np
import pytest

from funfair.base.jit import compiled
from funfair.systems.vehicle import CAR, CONTACT, CarModel, model_record, roll_on, work_controls


@compiled
def run(cars, models, ground, steer, throttle, brake, direct):
    for tick in range(1, len(cars)):
        cars[tick] = cars[tick - 1]
        work_controls(cars[tick], models[0], steer, throttle, brake, direct, 0.01)
        roll_on(cars[tick], models[0], ground, 0.01)


def driven(seconds, speed=0.0, steer=0.0, throttle=0.0, brake=0.0, direct=True, surface=1.0, **model):
    cars, ground = np.zeros(100 * seconds, CAR), np.zeros(4, CONTACT)
    cars["east"], cars["speed"], ground["grip"] = speed, speed, surface
    run(cars, model_record(CarModel(**model)), ground, steer, throttle, brake, direct)
    return cars


def test_it_goes_and_stops_like_a_family_car():
    assert 800 < np.argmax(driven(15, throttle=1.0)["speed"] > 100 / 3.6) < 1200
    stopping = driven(6, 100 / 3.6, brake=1.0)
    assert 38 < stopping["x"][-1] < 50 and stopping["speed"][-1] == 0


def test_torque_top_speed_and_lock_come_from_the_model():
    assert driven(9, throttle=1.0, torque=100.0)["speed"][-1] < 0.7 * driven(9, throttle=1.0)["speed"][-1]
    assert 88 < 3.6 * driven(40, throttle=1.0, top_speed=90.0)["speed"].max() <= 90
    for lock in (25.0, 40.0):
        circling = driven(2, 3.0, steer=1.0, throttle=0.05, steering_lock=lock)[-1]
        assert circling["speed"] / -circling["yaw_rate"] == pytest.approx(2.65 / math.tan(math.radians(lock)), rel=0.15)


def test_four_driven_wheels_pull_away_sooner_on_a_slippery_surface():
    front, four = (driven(3, throttle=1.0, surface=0.4, drive=drive)["speed"][-1] for drive in ("front", "four"))
    assert four > 1.5 * front


def test_weight_moves_forwards_under_braking_and_outwards_in_a_bend():
    braking, turning = driven(1, 25.0, brake=0.7)[-1], driven(2, 20.0, steer=0.08, throttle=0.2)[-1]
    assert braking["pitch"] < -0.02 and braking["squash"][0] > 0 > braking["squash"][2]
    assert turning["roll"] < -0.02 and turning["squash"][0] > 0 > turning["squash"][1]


@pytest.mark.parametrize("drive", ["front", "rear", "four"])
@pytest.mark.parametrize(("throttle", "brake"), [(1.0, 0.0), (0.0, 0.0), (0.0, 0.4)])
def test_past_its_grip_it_runs_wide_without_spinning(drive, throttle, brake):
    cars = driven(2, 28.0, 0.5, throttle, brake, drive=drive)
    assert 5 < cars["sway"].max() < 9.81 and cars["skid"].max() == 1
    assert np.abs(np.arctan2(cars["north"], cars["east"]) - cars["heading"]).max() < math.radians(10)


def test_the_wheel_pulls_back_to_the_centre_and_goes_light_in_a_skid():
    gentle, firm, skidding = (driven(1, 25.0, steer, 0.3)["aligning"][-1] for steer in (0.02, 0.08, 0.6))
    assert firm < gentle < 0 and firm < skidding < 0


@pytest.mark.parametrize("speed", [12.0, 25.0, 43.0])
def test_a_held_key_turns_firmly_but_within_the_grip_at_any_speed(speed):
    cars = driven(3, speed, steer=1.0, throttle=0.4, direct=False)
    assert 4 < cars["sway"][-1] < 7 and cars["sway"][10] < 2 and cars["skid"].max() == 0


@pytest.mark.parametrize(("spring_rate", "damping"), [(0.9, 0.15), (2.2, 0.15), (2.2, 0.8)])
def test_the_springs_settle_at_each_end_of_their_range(spring_rate, damping):
    last = driven(12, 20.0, 0.1, brake=0.6, spring_rate=spring_rate, damping=damping, grip=1.4)[-1]
    assert np.abs([last["z"], last["pitch"], last["roll"], last["speed"]]).max() < 0.003
