import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.sim.datafile import numbers_of
from funfair.systems.delay import delay_line, delayed
from funfair.systems.impairment import Profile, absorbed, blood_alcohol, profile_after, stick

KNOWN = Profile(0.05, 100, blur=0.2), Profile(0.15, 300, blur=0.8)


@given(st.integers(0, 40), st.integers(0, 10**6), st.lists(st.floats(-1, 1), max_size=90))
def test_a_delay_line_gives_back_each_value_so_many_ticks_later(ticks, start, values):
    line = delay_line(ticks / 100, 100, channels=2)
    heard = [delayed(line, start + tick, 1, value) for tick, value in enumerate(values)]
    assert heard == ([0] * ticks + values)[: len(values)]


def test_a_delay_between_ticks_is_refused():
    with pytest.raises(ValueError, match="whole number"):
        delay_line(0.11, 60, 1)


def test_blood_alcohol_rises_and_then_follows_widmark():
    levels = [blood_alcohol(4, 80, 0.68, hours) for hours in (0, 0.25, 0.75, 3, 12)]
    assert levels[0] == levels[-1] == 0 and levels[1] < levels[2]
    assert levels[3] == pytest.approx(100 * 56 / (80_000 * 0.68) - 0.045, abs=1e-5)


@given(st.integers(1, 15), st.integers(35, 160), st.floats(0, 8))
def test_another_drink_never_helps_and_none_is_harmless(drinks, kilograms, hours):
    fewer, more = (profile_after(count, kilograms, 0.55, hours, KNOWN) for count in (drinks, drinks + 1))
    assert 0 < fewer.delay_ms <= more.delay_ms <= 300 and fewer.delay_ms % 10 == 0
    assert 0 < fewer.blur <= more.blur <= 0.8 and 0 < fewer.onset <= 1


def test_effects_grow_from_their_onset_and_then_hold():
    profile = numbers_of([Profile(onset=0.4, absorb_seconds=100)])[0]
    shares = [absorbed(profile, seconds) for seconds in (0, 30, 60, 100, 500)]
    assert shares[0] == 0.4 and shares[-2:] == [1, 1] and (np.diff(shares[:4]) > 0).all()


def test_a_sticky_pedal_goes_down_at_once_and_comes_up_slowly():
    assert (stick(0, 1, 2, 0.1), stick(1, 0, 2, 0.1), stick(1, 0, 0, 0.1)) == (1, 0.95, 0)
