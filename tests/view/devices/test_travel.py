import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.view.devices.travel import Travel

positions = st.lists(st.floats(-1, 1))


@given(st.sampled_from([-1, 1]), st.booleans(), positions)
def test_a_pedal_reads_zero_released_and_one_floored(rest, asleep, moves):
    travel = Travel(0 if asleep else rest)
    assert travel.follow(rest) == 0
    for position in (0.7 * rest, *moves):
        assert 0 <= -rest * travel.follow(position) <= 1
    assert (travel.follow(-rest), travel.follow(rest)) == (-rest, 0)


@given(positions)
def test_a_wheel_or_a_shared_axis_reads_as_it_is(moves):
    travel = Travel(0)
    assert [travel.follow(position) for position in (0, 0.1, *moves)] == [0, 0.1, *moves]


def test_a_pedal_first_heard_on_its_way_down_still_comes_back_to_zero():
    travel = Travel(0)
    assert [travel.follow(position) for position in (0, 0.9, -1, 1, 0.5)] == pytest.approx([0, 0, -1, 0, -0.25])


def test_a_d_pad_wired_as_an_axis_is_not_kept_as_a_pedal():
    travel = Travel(0)
    assert [travel.follow(position) for position in (1, 0, 1, 0, -1, 0)] == [0, 0, 1, 0, -1, 0]
