import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.systems.laps import LAP_FIELDS, SECTORS, clock_text, pass_sector

LAP = 900.0


def timed(distances, speed=100):
    """A racer that was at each distance in turn, a second apart."""
    racer = np.zeros(1, LAP_FIELDS)[0]
    for now, distance in enumerate(distances, 1):
        while pass_sector(racer, distance, speed, LAP, now):
            pass
    return racer


def test_reversing_over_the_line_and_driving_on_gains_no_lap():
    assert timed([10, -10, 10, -10, 10])["sectors_done"] == 0
    assert timed([400, 700, 910, 890, 910, 890, 910])["sectors_done"] == SECTORS


def test_a_leap_past_whole_sectors_loses_no_lap():
    racer = timed([100, 950])
    assert (racer["sectors_done"], racer["last_lap"]) == (SECTORS, 1.5)
    assert racer["sector_times"].min() >= 0


@given(st.lists(st.integers(-2000, 5000), min_size=1))
def test_only_the_furthest_point_counts(distances):
    assert timed(distances)["sectors_done"] == max(0, *distances) // 300


def test_times_fall_between_ticks():
    racer = timed(70 * np.arange(1, 14), speed=70)
    assert racer["sector_times"] == pytest.approx([300 / 70] * 3)
    assert racer["last_lap"] == pytest.approx(900 / 70)


def test_the_best_lap_outlasts_a_slower_one():
    racer = timed([300, 600, 900, 1500, 1800, 2000, 2200, 2400, 2700])
    assert (racer["best_lap"], racer["last_lap"]) == (2, 4)


@pytest.mark.parametrize(("seconds", "text"), [(0, "0:00.00"), (67.25, "1:07.25"), (59.999, "1:00.00")])
def test_clock_text(seconds, text):
    assert clock_text(seconds) == text
