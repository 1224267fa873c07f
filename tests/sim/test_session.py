import numpy as np
import pytest
from game.tally import GAME
from hypothesis import given
from hypothesis import strategies as st

from funfair.sim.clock import LONGEST_FRAME, FixedClock
from funfair.sim.codec import checksum

frames = st.lists(st.floats(0, LONGEST_FRAME), max_size=30)


@given(frames, st.integers(1, 240))
def test_the_clock_loses_no_time(lengths, rate):
    clock = FixedClock(rate)
    ticks = sum(clock.ticks_due(dt) for dt in lengths)
    assert 0 <= clock.blend < 1
    assert ticks + clock.blend == pytest.approx(sum(lengths) * rate, abs=1e-6)


@given(st.integers(4, 1000))
def test_a_frame_of_one_tick_always_holds_one(rate):
    clock = FixedClock(rate)
    assert {clock.ticks_due(1 / rate) for _ in range(500)} == {1}


def test_a_stall_slows_the_game_and_time_never_runs_back():
    assert FixedClock(60).ticks_due(30) == 15
    assert FixedClock(60).ticks_due(-1) == 0


@given(frames)
def test_the_frame_rate_changes_neither_the_match_nor_its_events(lengths):
    setup = GAME.setup("long")
    framed, stepped = GAME.session(setup), GAME.session(setup)
    shown = [framed.advance(dt) for dt in lengths]
    events = [event for _ in range(framed.tick) for event in stepped.step()]
    assert checksum(framed.state) == checksum(stepped.state)
    assert [event for frame in shown for event in frame.events] == events
    assert [frame.seconds for frame in shown] == sorted(frame.seconds for frame in shown)


def test_a_frame_blends_the_last_two_ticks():
    session = GAME.session(GAME.setup())
    first, second = session.advance(2.25 / 60), session.advance(0.5 / 60)
    assert (first.before.tick, first.after.tick, first.blend, first.cut) == (1, 2, pytest.approx(0.25), True)
    assert (second.before.tick, second.after.tick, second.blend, second.cut) == (1, 2, pytest.approx(0.75), False)
    assert second.seconds == pytest.approx(1.75 / 60)


def test_a_persons_command_is_gathered_once_before_each_tick():
    session, gathered = GAME.session(GAME.setup(mode="solo"), people=[0]), []

    def gather(commands):
        gathered.append(session.tick)
        commands[0] = (True,)

    session.advance(0.25)
    assert session.seen.players["count"][0] == 0
    session.advance(0.1 / 60, 0, gather)
    session.advance(0.25, 0, gather)
    assert gathered == list(range(15, 30))
    assert session.seen.players["count"][0] > 0


def test_a_match_stands_still_after_its_outcome():
    session = GAME.session(GAME.setup())
    session.run()
    end, frame = session.tick, session.advance(0.2)
    assert np.max(session.outcome.scores) == 100
    assert (session.tick, frame.before.tick, frame.after.tick, frame.events) == (end, end, end, [])
