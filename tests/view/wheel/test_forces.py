import pytest
from fake_haptics import fake_motor
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from virtual_pad import VirtualPad, VirtualWheel
from wheel_bench import Bench

from funfair.input import Feel
from funfair.view.devices.sdl import load_sdl
from funfair.view.devices.wheel import shaping
from funfair.view.devices.wheel.effect import Effect

KEY, PROFILES = VirtualWheel.KEY, VirtualWheel.PROFILES
STRENGTH = PROFILES[KEY].strength
SETTLED = 80  # frames


@pytest.fixture
def bench(wheel):
    with Bench(PROFILES) as bench:
        yield bench


def test_torque_pulls_the_way_it_was_asked_unless_reversed(bench, motor):
    assert (motor.runs, motor.autocentre) == (0, None)
    bench.feel(Feel(torque=1), SETTLED)
    assert (motor.pull, motor.autocentre) == (pytest.approx(STRENGTH * shaping.MOST_TORQUE, abs=1e-3), 0)
    bench.wheels.use({KEY: replace(PROFILES[KEY], reversed=True, strength=1)})
    bench.feel(Feel(torque=1))
    assert motor.pull == pytest.approx(-shaping.MOST_TORQUE, abs=1e-3)
    bench.wheels.use({KEY: replace(PROFILES[KEY], strength=0)})
    bench.feel(Feel(1, 1, 20, 1))
    assert motor.is_still


def test_the_verge_is_a_wave_and_a_crash_is_one_rounded_blow(bench, motor):
    bench.feel(Feel(roughness=1, bumps_per_second=25), SETTLED)
    [wave] = motor.playing("SINE")
    assert (wave.period, wave.magnitude, wave.offset) == (40, round(0x7FFF * STRENGTH * shaping.MOST_SHAKE), 0)
    bench.feel(Feel(jolt=-1))
    [blow], runs = motor.playing("CONSTANT"), motor.runs
    assert motor.pull == pytest.approx(-STRENGTH * shaping.MOST_JOLT, abs=1e-3)
    assert blow.attack_length and blow.fade_length and blow.attack_length + blow.fade_length <= blow.length
    bench.feel(Feel(jolt=1), 5)
    assert motor.runs == runs


def test_a_force_is_renewed_while_the_game_runs_and_runs_out_if_it_hangs(bench, motor):
    for _ in range(SETTLED):
        bench.feel(Feel(1, 1))
        motor.wait(0.02)
        assert motor.pull > 0
    motor.wait(0.3)
    assert motor.is_still


def test_it_lets_go_when_not_asked_or_not_held_and_eases_back_in(bench, motor):
    stops = (
        lambda: [bench.forces.begin_frame(0.02, focused=True) for _ in range(2)],
        lambda: (bench.forces.begin_frame(0.02, focused=False), bench.forces.feel(Feel(1))),
        lambda: bench.feel(None),
        lambda: bench.feel(Feel(1), by_wheel=False),
    )
    for stop in stops:
        bench.feel(Feel(1, 1))
        assert 0 < motor.pull < 0.01
        bench.feel(Feel(1, 1), SETTLED)
        stop()
        assert motor.is_still


def test_unplugging_and_closing_release_the_motor(motor):
    with Bench(PROFILES) as bench:
        with VirtualWheel():
            bench.feel(Feel(1), 5)
        bench.feel(Feel(1))
        assert not motor.is_open
        wheel = VirtualWheel()
        bench.feel(Feel(1), 5)
        assert motor.pull > 0
    wheel.unplug()
    assert not motor.is_open and not motor.sdl.SDL_WasInit(motor.sdl.SDL_INIT_HAPTIC)


def test_it_never_leans_on_the_stop(bench, wheel, motor):
    wheel.turn(450)
    bench.feel(Feel(torque=1), SETTLED)
    assert motor.is_still
    bench.feel(Feel(torque=-1), SETTLED)
    assert motor.pull < -0.3


@pytest.mark.parametrize("slots", [1, 16])
def test_with_only_a_constant_force_that_shakes_and_jolts_too(slots):
    with fake_motor(["CONSTANT"], slots) as motor, VirtualWheel(), Bench(PROFILES) as bench:
        pulls = [bench.feel(Feel(roughness=1)) or motor.pull for _ in range(SETTLED)]
        assert min(pulls) < -0.1 and max(pulls) > 0.1
        bench.feel(Feel(jolt=1))
        assert motor.pull > 0.2


def test_with_no_constant_force_a_spring_and_another_wave_stand_in():
    with fake_motor(["SPRING", "TRIANGLE"]) as motor, VirtualWheel(), Bench(PROFILES) as bench:
        bench.feel(Feel(-1, 1), SETTLED)
        [spring], [wave] = motor.playing("SPRING"), motor.playing("TRIANGLE")
        assert spring.left_coeff[0] == spring.right_coeff[0] > 0 and wave.magnitude > 0
        assert spring.left_sat[0] / 0xFFFF == pytest.approx(STRENGTH * shaping.MOST_TORQUE, abs=1e-3)
        bench.feel(Feel(jolt=1))
        assert motor.playing("TRIANGLE")[0].fade_length


@pytest.mark.parametrize("make", [VirtualPad, lambda: VirtualWheel(can_rumble=True)])
def test_a_pad_or_a_wheel_with_no_motor_rumbles(make):
    with make() as device, Bench(PROFILES) as bench:
        device.tap("a" if isinstance(device, VirtualPad) else 0)
        bench.feel(Feel(torque=1))
        bench.feel(Feel(roughness=1), 2)
        bench.feel(Feel(roughness=1, jolt=-0.8))
        bench.feel(Feel(roughness=1))
        bench.feel(None)
        assert device.rumbles == pytest.approx([0.45, 0.8, 0], abs=1e-3)


@given(st.lists(st.tuples(st.builds(Feel, *[st.floats()] * 4), st.floats(0, 5), st.floats(-1, 1))), st.floats(0, 1))
def test_nothing_that_a_game_asks_passes_the_limits(frames, strength):
    shaper, before = shaping.Shaper(), 0.0
    for _ in range(20):
        shaper.shape(Feel(), 1, strength, 0)
    for feel, dt, turned in frames:
        forces = shaper.shape(feel, dt, strength, turned)
        assert abs(forces.torque) + forces.shake + abs(forces.jolt) <= strength + 1e-9
        assert abs(forces.torque - before) <= shaping.FASTEST_CHANGE * min(dt, shaping.LONGEST_STEP) + 1e-9
        assert 4 <= forces.bumps_per_second <= 50
        before = forces.torque


def test_sdl_itself_accepts_the_arguments_of_every_call():
    """With no device each call fails, but only after ctypes has checked its types."""
    for kind in ("CONSTANT", "SPRING", "SINE"):
        effect = Effect(load_sdl(""), None, kind)
        effect.hold(1, 0.1)
        effect.stop()
        assert not effect.loaded
