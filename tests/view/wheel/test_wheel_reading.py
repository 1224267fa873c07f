import pytest
from msgspec.structs import replace
from virtual_pad import VirtualJoystick, VirtualWheel
from wheel_bench import Bench

from funfair.input import Actions, Bindings, axis, button
from funfair.sim.settings import open_settings
from funfair.sim.wheel_profile import Pedal
from funfair.view.devices import describe_controllers
from funfair.view.ui import Navigator

KEY, PROFILES = VirtualWheel.KEY, VirtualWheel.PROFILES
STEER = axis("steer", "Steer", ("Left", "key:a", "wheel:steer-"), ("Right", "key:d", "wheel:steer+"))
GO = button("go", "Go", "key:w", "pad:a", "joy:button0", "wheel:throttle")


def steering(bench, actions):
    bench.levels()
    actions.latch()
    return actions["steer"].value


def test_every_one_of_sixteen_bits_counts_and_sensitivity_scales_them(wheel):
    with Bench(PROFILES) as bench:
        bench.controls.in_use = "joy"
        actions = Actions(bench.controls, Bindings([STEER]))
        for count in (1, 2, -1, 32767):
            wheel.axis(0, count / 32767)
            assert round(32767 * steering(bench, actions)) == count
        bench.wheels.use({KEY: replace(PROFILES[KEY], sensitivity=2)})
        wheel.turn(-45)
        assert steering(bench, actions) == pytest.approx(-0.2, abs=1e-3)


def test_a_wheel_left_askew_does_not_steer_for_someone_at_the_keys(wheel):
    wheel.turn(9)
    with Bench(PROFILES) as bench:
        bench.levels()
        actions = Actions(bench.controls, Bindings([STEER, GO]))
        assert (steering(bench, actions), actions.by_wheel) == (0, False)
        wheel.turn(18)
        bench.controls.set("key:w", 1)
        assert (steering(bench, actions), actions.by_wheel) == (pytest.approx(0.04, abs=1e-3), True)
        bench.controls.set("key:a", 1)
        assert (steering(bench, actions), actions.by_wheel) == (-1, False)
        bench.controls.set("key:a", 0)
        assert steering(bench, actions) == 0


def test_a_game_that_binds_only_a_joystick_is_still_steered(wheel):
    with Bench(PROFILES) as bench:
        actions = Actions(bench.controls, Bindings([axis("steer", "", ("", "joy:axis0-"), ("", "joy:axis0+"))]))
        wheel.turn(-45)
        assert steering(bench, actions) == pytest.approx(-0.5, abs=1e-3)


def test_wheel_bindings_outlast_rebinding_a_pad_and_join_older_saves():
    bindings = Bindings([GO], {"go": ["key:x", "pad:b"]})
    bindings.rebind("go", "joy:button3")
    assert [bindings.first("go", kind) for kind in ("wheel", "joy")] == ["wheel:throttle", "joy:button3"]
    assert Bindings([GO]).overrides == {}


@pytest.mark.parametrize(
    "device",
    [
        {"rest": (0, 1, -1, 0)},
        {"rest": (0, 1, 1, -1, -1, -1), "name": "Apex Racing Wheel", "is_pad": True},
        {"rest": (0.7, -0.7), "name": "Club pedals"},
        {"rest": (1, 1), "name": "Box", "buttons": 0},
    ],
)
def test_uncalibrated_pedals_never_work_a_menu(device):
    with Bench() as bench, VirtualJoystick(**device) as joystick:
        navigator, is_wheel = Navigator(bench.controls), not device["rest"][0]
        bench.levels()
        for index, rest in list(enumerate(device["rest"]))[is_wheel:]:
            for position in (0.5 * rest, -rest, rest):
                joystick.axis(index, position)
                bench.levels()
                assert navigator.next_press() is None


def test_a_wheel_plugged_in_turned_scrolls_nothing_until_it_has_been_centred(wheel):
    wheel.turn(200)
    with Bench(PROFILES) as bench:
        navigator, presses = Navigator(bench.controls), []
        for degrees in (200, 100, 0, 35):
            wheel.turn(degrees)
            bench.levels()
            presses.append(navigator.next_press())
        assert presses == [None, None, None, "down"]


def test_a_wheel_and_its_pedals_come_and_go_apart():
    pedal = Pedal("0001:0002 Pedals", 0, 1, -1)
    with Bench({KEY: replace(PROFILES[KEY], throttle=pedal, brake=None)}) as bench:
        for _ in range(2):
            assert (bench.levels(), bench.controls.has_wheel) == ({}, False)
            with VirtualJoystick((0,)):
                with VirtualJoystick((0,), name="Pedals", ids=(1, 2)) as pedals:
                    assert (bench.levels(), bench.controls.has_wheel) == ({}, True)  # they have not reported yet
                    pedals.axis(0, -1)
                    assert bench.levels(focused=False) == {}
                    assert bench.levels() == {"wheel:throttle": 1}
                assert bench.levels() == {}


def test_the_doctor_says_what_a_wheel_can_do(wheel, motor):
    settings = open_settings()
    settings.value.wheels.update(PROFILES)
    settings.save()
    assert describe_controllers()[-1] == (
        "Virtual wheel: a wheel with 3 axes and 15 buttons, calibrated, "
        "force feedback (steering force, road shake, jolts), no rumble"
    )
    assert (motor.runs, motor.is_open) == (0, False)
