from itertools import pairwise

import numpy as np
import pytest

from funfair.games.drive import GAME
from funfair.games.drive.controls import FULL
from funfair.games.drive.state import Hazard, Phase, Stage, Struck
from funfair.systems.impairment import EFFECTS
from funfair.systems.measures import measures_of

DELAYS = {"day": 0, "night": 0, "night-easy": 100, "night-medium": 200, "night-hard": 300}


@pytest.mark.parametrize("frames_a_second", [13, 60, 144])
@pytest.mark.parametrize(("mode", "milliseconds"), DELAYS.items())
def test_steering_and_pedals_are_late_by_just_so_much_at_any_frame_rate(sit, mode, milliseconds, frames_a_second):
    seat, felt = sit(mode), []

    def gather(commands):
        felt.append([seat.car[name] > 0 for name in ("steer", "throttle", "brake")])
        commands[0] = FULL, FULL, FULL, 0, 1, 0

    for _ in range(frames_a_second):
        seat.session.advance(1 / frames_a_second, 0, gather)
    assert list(np.argmax(felt, axis=0) - 1) == [milliseconds // 10] * 3


def test_the_button_is_never_late(sit):
    seat = sit("night-hard", read=False)
    seat.until(lambda: seat.story["waiting"])
    seat.hold(confirm=True)
    seat.wait(0.01)
    assert seat.story["leaving"]


def test_a_sticky_pedal_keeps_accelerating_after_the_foot_lifts(sit, level):
    gains = []
    for mode, milliseconds in list(DELAYS.items())[1:]:
        seat = sit(mode, level())
        seat.hold(throttle=1)
        seat.wait(2)
        seat.hold()
        seat.wait(milliseconds / 1000)
        before = float(seat.car["speed"])
        seat.until(lambda seat=seat: seat.car["throttle"] == 0)
        gains.append(seat.car["speed"] - before)
    assert gains[0] <= 0 < gains[1] < gains[2] < gains[3]


def test_effects_grow_with_each_level_and_through_the_drive(sit):
    ends = []
    for mode in list(DELAYS)[1:]:
        seat = sit(mode)
        start, line = [float(seat.driver[name]) for name in EFFECTS], seat.state.line.shape
        seat.story["drive_ticks"] = 20_000
        seat.wait(0.01)
        ends.append(np.array([seat.driver[name] for name in EFFECTS]))
        assert (not ends[-1].any() if mode == "night" else (ends[-1] > start).all()) and seat.state.line.shape == line
    assert all((stronger > weaker).all() for weaker, stronger in pairwise(ends))


def test_custom_follows_drinks_weight_and_time_and_is_never_sober():
    def delay(**options):
        return GAME.build_rules(GAME.setup(mode="custom", options={"drinks": 3} | options)).profile.delay_ms

    assert delay(drinks=2) < delay() < delay(drinks=4) and delay(drinks=15) == 300
    assert max(delay(weight=100), delay(body="male"), delay(minutes=240)) < delay()
    assert delay(drinks=1, weight=160, minutes=480) > 0


@pytest.mark.parametrize("kind", ["deer", "braking-car"])
@pytest.mark.parametrize("mode", ["night", "night-hard"])
def test_reaction_is_timed_at_the_pedal_and_with_the_delay(sit, level, kind, mode):
    seat = sit(mode, level(f'hazards = [{{ kind = "{kind}", at = 800 }}]'))
    seat.put(200, speed=22)
    seat.hold(throttle=0.3)
    seat.until(lambda: seat.happened("hazard"), 60)
    seat.wait(0.79)
    seat.hold(brake=1)
    seat.wait(8)
    measures = measures_of(seat.state.tally[0])
    assert measures.pedal_reaction == pytest.approx(0.8, abs=0.001)
    assert measures.car_reaction == pytest.approx(0.8 + DELAYS[mode] / 1000, abs=0.001)
    assert not seat.happened("hit") and seat.state.hazards[0]["stage"] == Stage.DONE


@pytest.mark.parametrize(("kind", "struck"), [("deer", Struck.DEER), ("braking-car", Struck.CAR)])
@pytest.mark.parametrize("side", ["left", "right"])
def test_a_hazard_that_is_ignored_is_hit(sit, level, kind, struck, side):
    seat = sit("night", level(f'driving_side = "{side}"\nhazards = [{{ kind = "{kind}", at = 800 }}]'))
    seat.put(200, seat.driver["offset"], speed=22)
    seat.hold(throttle=0.3)
    seat.until(lambda: seat.phase == Phase.CRASHED, 60)
    assert seat.story["struck"] == struck and measures_of(seat.state.tally[0]).hazards_missed == 1
    seat.until(lambda: seat.phase == Phase.DRIVING)
    assert seat.state.hazards[0]["stage"] == Stage.DONE


def test_the_seed_moves_the_hazards(sit):
    rules = sit(read=False).rules
    first, again, other = (rules.start(seed).hazards for seed in (1, 1, 2))
    assert (first["at"] == again["at"]).all() and (first["at"] != other["at"]).all()
    assert set(first["kind"]) == set(Hazard)
