"""Each measure, against a trace whose answer is known."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.systems.measures import SAMPLE, measure

ROOM = 0.85  # each side of a car in the middle of its lane


def trace_of(seconds, **columns):
    trace = np.zeros(round(50 * seconds), SAMPLE)
    trace["time"] = time = np.arange(1, len(trace) + 1) / 50
    trace["speed"], trace["limit"], trace["gap"] = 20, 25, -1
    for name, column in columns.items():
        trace[name] = column(time) if callable(column) else column
    trace["lane_margin"] = ROOM - np.abs(trace["lane_position"])
    return trace


def between(start, end, value=1):
    return lambda time: value * ((start - 0.001 <= time) & (time < end - 0.001))


def test_a_sine_weaves_by_its_amplitude_over_root_two():
    measures = measure(trace_of(60, lane_position=lambda time: 0.2 + 0.5 * np.sin(math.tau * time / 6)))
    assert measures.sdlp == pytest.approx(0.5 / math.sqrt(2) * math.sqrt(3000 / 2999), rel=1e-6)
    assert measures.mean_position == pytest.approx(0.2)
    assert (measures.seconds, measures.departures, measures.seconds_outside) == (60, 0, 0)


def test_a_wide_sine_leaves_the_lane_twice_a_cycle_for_two_thirds_of_the_time():
    measures = measure(trace_of(60, lane_position=lambda time: 2 * ROOM * np.sin(math.tau * (time - 0.01) / 6)))
    assert (measures.departures, measures.departures_a_minute) == (20, 20)
    assert measures.seconds_outside == pytest.approx(40)


def test_trembling_on_the_line_is_one_departure():
    assert measure(trace_of(10, lane_position=lambda time: ROOM + 0.05 * np.sin(20 * time))).departures == 1


def test_standing_still_counts_towards_neither_weaving_nor_speed():
    measures = measure(trace_of(20, speed=between(10, 21, 15), lane_position=between(0, 10, 0.7)))
    assert (measures.sdlp, measures.mean_speed, measures.speed_deviation) == (0, 15, 0)
    parked = measure(trace_of(5, speed=0))
    assert parked.sdlp is parked.mean_speed is parked.mean_headway is parked.pedal_reaction is None


def test_two_speeds_half_the_time_each():
    measures = measure(trace_of(20, speed=lambda time: np.where(time <= 10, 10, 30)))
    assert (measures.mean_speed, measures.top_speed, measures.seconds_speeding) == (20, 30, 10)
    assert measures.speed_deviation == pytest.approx(10 * math.sqrt(1000 / 999))


def test_closing_on_a_slower_car():
    measures = measure(trace_of(10, gap=lambda time: 80 - 5 * time, lead_speed=15))
    assert measures.least_headway == pytest.approx(30 / 20)
    assert measures.mean_headway == pytest.approx((79.9 + 30) / 2 / 20)
    assert measures.least_time_to_collision == pytest.approx(30 / 5)


def test_a_far_car_is_not_followed_and_a_faster_one_is_never_hit():
    assert measure(trace_of(5, gap=130, lead_speed=20)).mean_headway is None
    assert measure(trace_of(5, gap=30, lead_speed=21)).least_time_to_collision is None


def test_reactions_average_the_hazards_that_were_answered():
    def pedal(delay):
        presses = 2.6, 11.0, 29.5, 40.1  # the third was braking already, and the fourth too soon to be a reaction
        return lambda time: sum(between(at + delay, at + delay + 1)(time) for at in presses)

    def hazards(time):
        return sum(between(at, at + 4, number)(time) for number, at in enumerate((2, 10, 20, 30, 40), 1))

    measures = measure(trace_of(50, hazard=hazards, brake=pedal(0), car_brake=pedal(0.3)))
    assert (measures.pedal_reaction, measures.car_reaction) == pytest.approx((0.8, 1.1))
    assert measures.hazards_missed == 1


def test_crashes_are_the_last_count():
    assert measure(trace_of(9, crashes=lambda time: time // 4)).crashes == 2


@given(st.lists(st.tuples(st.floats(-30, 30, width=32), st.floats(2, 60, width=32)), min_size=2, max_size=80))
def test_the_running_tally_agrees_with_numpy(rows):
    positions, speeds = np.array(rows).T
    measures = measure(trace_of(len(rows) / 50, lane_position=positions, speed=speeds))
    expected = positions.mean(), positions.std(ddof=1), speeds.std(ddof=1)
    assert (measures.mean_position, measures.sdlp, measures.speed_deviation) == pytest.approx(expected, abs=1e-5)
