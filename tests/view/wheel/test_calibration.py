from contextlib import ExitStack

import pytest
from hypothesis import given
from hypothesis import strategies as st
from virtual_pad import VirtualJoystick, VirtualWheel
from wheel_bench import Bench

from funfair.sim.wheel_profile import Pedal, Steering
from funfair.view.devices.wheel.calibration import Step
from funfair.view.devices.wheel.reading import STANDARD_BUTTONS, button_numbers, pedal_level, share_of_lock

CHOOSE, BACK, MENU = 6, 0, 3
positions = st.floats(-1, 1)


def move(bench, device, axis, *path):
    for position in path:
        device.axis(axis, position)
        bench.watch()


def tap(bench, device, *buttons):
    for button in buttons:
        device.tap(button)
        bench.watch()


def calibrate_steering(bench, wheel, axis=0, right=1.0):
    bench.watch()
    tap(bench, wheel, CHOOSE, BACK, MENU, CHOOSE)
    for position in (right, -right, 0.2 * right):
        move(bench, wheel, axis, position / 2, position)
        tap(bench, wheel, CHOOSE)
    move(bench, wheel, axis, 0)
    assert bench.calibration.step == Step.THROTTLE


# Each pedal is (axis, released, floored).
@pytest.mark.parametrize(
    ("first_reading", "throttle", "brake", "options"),
    [
        pytest.param((0, 1, 1), (1, 1, -1), (2, 1, -1), {}, id="resting high"),
        pytest.param((0, -1, 0.7), (1, -1, 1), (2, 0.7, -0.4), {}, id="resting low, and worn"),
        pytest.param((0, 0), (1, 0, -1), (1, 0, 1), {}, id="one axis"),
        pytest.param((0, 0, 0), (2, 1, -1), (1, -1, 1), {}, id="silent until moved"),
        pytest.param((1, 1), (0, 1, -1), (1, 1, -1), {"own_plug": True}, id="a device of their own"),
        pytest.param(
            (0, 1, 1, 0, -1, -1), (1, 1, -1), (2, 1, -1), {"is_pad": True, "name": "X7"}, id="taken for a pad"
        ),
    ],
)
def test_every_kind_of_pedal_reads_zero_released_and_one_floored(first_reading, throttle, brake, options):
    with ExitStack() as stack:
        if options.get("own_plug"):
            wheel = stack.enter_context(VirtualJoystick((0,)))
            pedals = stack.enter_context(VirtualJoystick(first_reading, name="Box", ids=(1, 2), buttons=0))
        else:
            wheel = pedals = stack.enter_context(VirtualJoystick(first_reading, **options))
        bench = stack.enter_context(Bench())
        calibrate_steering(bench, wheel)
        for axis, released, floored in (throttle, brake):
            move(bench, pedals, axis, 0.95 * released, (released + floored) / 2, floored)
            tap(bench, wheel, CHOOSE)
            move(bench, pedals, axis, released)
            if bench.calibration.step in (Step.THROTTLE_UP, Step.BRAKE_UP):
                tap(bench, wheel, CHOOSE)
        assert bench.calibration.step == Step.DONE
        bench.wheels.use({bench.calibration.device: bench.calibration.profile()})

        assert bench.levels() == {}
        for name, (axis, released, floored) in (("wheel:throttle", throttle), ("wheel:brake", brake)):
            pedals.axis(axis, floored)
            assert bench.levels() == {name: 1}
            pedals.axis(axis, (released + floored) / 2)
            assert bench.levels() == {name: pytest.approx(0.5, abs=0.02)}
            pedals.axis(axis, released)
            assert bench.levels() == {}
        wheel.press(CHOOSE)
        wheel.press(MENU)
        assert bench.levels() == {"joy:button0": 1, "joy:button9": 1}


def test_steering_may_be_any_axis_either_way_round_and_pedals_may_be_skipped():
    with VirtualJoystick((1, 0)) as wheel, Bench() as bench:
        calibrate_steering(bench, wheel, axis=1, right=-0.8)
        tap(bench, wheel, *[CHOOSE] * 4)
        profile = bench.calibration.profile()
        assert (bench.calibration.step, profile.throttle, profile.brake) == (Step.DONE, None, None)
        bench.wheels.use({bench.calibration.device: profile})
        bench.levels()
        wheel.axis(1, -0.08)
        assert bench.levels() == pytest.approx({"wheel:steer+": 0.1, "wheel:turn+": 0.5, "wheel:flick+": 0.75}, 0.01)


def test_a_wrong_move_is_refused_and_a_step_can_be_taken_again():
    with VirtualWheel() as wheel, Bench() as bench:
        calibration = bench.calibration
        bench.watch()
        tap(bench, wheel, CHOOSE, CHOOSE)
        assert (calibration.step, bool(calibration.complaint)) == (Step.BACK, True)
        tap(bench, wheel, BACK, MENU, CHOOSE, CHOOSE)
        assert (calibration.step, bool(calibration.complaint)) == (Step.RIGHT, True)
        move(bench, wheel, 0, 1)
        tap(bench, wheel, CHOOSE, CHOOSE)
        assert (calibration.step, bool(calibration.complaint)) == (Step.LEFT, True)
        tap(bench, wheel, BACK)
        assert (calibration.step, bench.controls.held()) == (Step.RIGHT, set())
        tap(bench, wheel, MENU)
        assert calibration.step == Step.CANCELLED


def test_the_accelerator_is_not_taken_for_the_brake_too():
    with VirtualWheel() as wheel, Bench() as bench:
        calibrate_steering(bench, wheel)
        move(bench, wheel, 1, 0, -1)
        tap(bench, wheel, CHOOSE)
        move(bench, wheel, 1, -0.9, -1)
        tap(bench, wheel, CHOOSE)
        assert (bench.calibration.step, bool(bench.calibration.complaint)) == (Step.BRAKE, True)


@given(positions, positions, positions, positions)
def test_any_saved_numbers_give_readings_in_range(first, second, third, position):
    assert -1 <= share_of_lock(Steering(0, first, second, third), position) <= 1
    pedal = Pedal("", 0, first, second)
    assert 0 <= pedal_level(pedal, position) <= 1 and pedal_level(pedal, first) == 0


@given(st.lists(st.integers(0, 12), min_size=3, max_size=3, unique=True))
def test_the_chosen_buttons_become_the_standard_ones_and_none_is_lost(chosen):
    numbers = button_numbers(tuple(chosen))
    assert tuple(numbers[button] for button in chosen) == STANDARD_BUTTONS
    assert sorted(numbers) == sorted(numbers.values())
