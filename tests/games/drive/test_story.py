import pytest

from funfair.game.conformance import CHECKS
from funfair.games.drive import GAME
from funfair.games.drive.script import page
from funfair.games.drive.state import TICK_RATE, Ending, Phase, Phone

SHORT = "[road]\npoints = [[0, 0, 20], [520, 0, 20]]\n"


def crash(seat):
    seat.put(2900, speed=25, degrees_right=50)
    seat.until(lambda: seat.phase == Phase.CRASHED)


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("mode", [mode.name for mode in GAME.modes])
def test_conformance(check, mode):
    check(GAME, GAME.setup(mode=mode, seed=3))


def test_narration_fades_in_line_by_line_and_locks_the_car_until_the_button(sit):
    seat = sit("night-easy", read=False)
    assert seat.story["fade"] == 1 and "drinking" in seat.rules.narration(seat.session.seen)[0].text
    seat.hold(steer=1, throttle=1, confirm=True)  # a button held since the menu is not a press
    seat.wait(40)
    assert [event.other for event in seat.happened("line")] == [0, 1, 2]
    assert seat.story["waiting"] and seat.phase == Phase.INTRO
    assert abs(seat.driver["distance"] - seat.world.start) < 0.05 and seat.story["drive_ticks"] == 0
    seat.read()
    seat.hold(throttle=1)
    seat.wait(2)
    assert seat.phase == Phase.DRIVING and seat.car["speed"] > 3


def test_a_sober_crash_goes_back_to_the_start_once_and_behind_a_fade(sit):
    seat = sit("night", traffic="heavy")
    crash(seat)
    seat.until(lambda: seat.happened("placed"))
    assert seat.story["fade"] == 1 and seat.driver["distance"] == pytest.approx(seat.world.start, abs=0.01)
    seat.wait(30)
    assert (seat.phase, seat.ending, len(seat.happened("crash"))) == (Phase.DRIVING, Ending.NONE, 1)
    assert seat.state.tally[0]["crashes"] == 1


def test_a_crash_after_drinking_is_held_and_then_ends_with_a_statistic(sit):
    seat = sit("night-medium")
    crash(seat)
    seat.wait(3.5)
    assert seat.phase == Phase.CRASHED and seat.story["fade"] == 0
    seat.until(lambda: seat.phase == Phase.ENDING)
    assert seat.story["fade"] == 1 and seat.session.outcome is None
    *_, last = seat.read()
    assert last.kind == "statistic" and last.source[-4:].isdigit()
    assert seat.ending == Ending.CRASHED and not seat.session.outcome.won and seat.state.tally[0]["crashes"] == 1


def test_the_seed_picks_the_statistic(sit):
    rules = sit(read=False).rules
    lucks = (int(rules.start(seed).story[0]["luck"]) for seed in range(30))
    picked = {page(rules.scenario, False, Phase.ENDING, Ending.CRASHED, luck)[-1].text for luck in lucks}
    assert picked == {figure.text for figure in rules.scenario.statistics if figure.about == "crash"}


@pytest.mark.parametrize("mode", [mode.name for mode in GAME.modes])
def test_the_roads_end_is_a_win_only_when_sober(sit, mode):
    seat = sit(mode, **{"drinks": 1, "weight": 160, "minutes": 480} if mode == "custom" else {})
    seat.put(seat.world.finish - 20, speed=40)
    seat.until(lambda: seat.story["lines"])
    assert seat.driver["distance"] == pytest.approx(seat.world.stop, abs=0.01) and seat.story["fade"] == 1
    sober = mode in ("day", "night")
    if not sober:
        assert seat.phase == Phase.CHECKPOINT and "arrest" in seat.read()[-1].text
    kinds = {line.kind for line in seat.read()}
    assert kinds == ({"story"} if sober else {"story", "statistic", "advice"})
    assert seat.session.outcome.won == sober and seat.story["crashes"] == 0


def test_a_drive_ends_even_if_nobody_touches_anything(sit, level):
    seat = sit("day", level(road=SHORT), read=False)
    seat.session.run(1_700 * TICK_RATE)
    assert seat.ending == Ending.OUT_OF_TIME and not seat.session.outcome.won
    assert seat.session.step() == ()


def test_a_drive_ends_for_someone_who_crashes_for_ever(sit, level):
    seat = sit("day", level(road=SHORT))
    seat.hold(steer=0.04, throttle=1)
    seat.session.run(800 * TICK_RATE)
    assert seat.ending == Ending.OUT_OF_TIME and seat.story["crashes"] > 20


def test_a_stranded_car_is_put_back_behind_a_fade_with_no_crash(sit):
    seat = sit("night-hard")
    seat.put(1600, 9)
    seat.until(lambda: seat.happened("placed"))
    assert seat.story["fade"] == 1
    seat.wait(1)
    assert seat.phase == Phase.DRIVING and seat.story["crashes"] == 0
    assert (seat.driver["distance"], seat.driver["offset"]) == pytest.approx((1600, 1.75), abs=0.3)


def test_reverse_backs_away_slowly(sit):
    seat = sit()
    seat.hold(reverse=True)
    seat.wait(8)
    assert -4.1 < seat.car["speed"] < -2


def test_the_phone_rings_and_the_clock_runs_late(sit, level):
    keys = 'calls = [{ at = 2, caller = "Home", text = "Well?" }]\nclock = { night = "23:59", due_in = 5 }'
    seat = sit("night", level(keys))
    for phone in (Phone.RINGING, Phone.MESSAGE, Phone.DARK):
        seat.until(lambda phone=phone: seat.story["phone"] == phone)
    assert [event.kind for event in seat.events[-3:]] == ["ring", "late", "message"] and seat.story["due_in"] < 0
    seat.wait(50)
    assert 0 < seat.story["clock"] < 10
