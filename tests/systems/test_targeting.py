import math

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from funfair.systems.targeting import Window, in_window, sighted

ORIGIN, AHEAD, WINDOW = (0, 0, 0), (0, 1, 0), Window(10, 2)
NEAR = st.tuples(*[st.floats(-1, 1)] * 3).map(np.array)


@given(NEAR, NEAR, NEAR, NEAR, st.floats(0, 3), st.floats(2, 500))
def test_a_target_is_sighted_if_it_lines_up_with_a_point_of_the_window(eyes, hand, aim, other, out, distance):
    across = np.cross(aim, other)
    assume(np.linalg.norm(across) > 0.01 and abs(out - 1) > 1e-6)
    unit = aim / np.linalg.norm(aim)
    line = hand + WINDOW.distance * unit + out * WINDOW.radius * across / np.linalg.norm(across) - eyes
    step = distance * line / np.linalg.norm(line)
    assert sighted(eyes, hand, aim, WINDOW, [eyes + step, eyes - step]).tolist() == [out < 1, False]
    assert in_window(eyes, hand, unit, WINDOW, eyes + step, 0.0) == (out < 1)


def test_moving_the_head_looks_through_the_window_at_something_else():
    window, targets = Window(1, 0.1), [(0, 100, 0), (-30, 100, 0)]
    assert sighted(ORIGIN, ORIGIN, AHEAD, window, targets).tolist() == [True, False]
    assert sighted((0.3, 0, 0), ORIGIN, AHEAD, window, targets).tolist() == [False, True]


def test_a_big_target_counts_by_its_edge():
    assert sighted(ORIGIN, ORIGIN, AHEAD, WINDOW, [(25, 100, 0)] * 2, [4.9, 5.1]).tolist() == [False, True]


def test_nothing_is_sighted_out_of_reach_or_with_the_window_behind_the_eyes():
    assert sighted(ORIGIN, ORIGIN, AHEAD, Window(10, 2, 50), [(0, 49, 0), (0, 51, 0)]).tolist() == [True, False]
    assert not sighted((0, 11, 0), ORIGIN, AHEAD, WINDOW, [(0, 50, 0), (0, 5, 0)]).any()


@pytest.mark.parametrize("aim", [ORIGIN, (math.nan, 1, 0), (0, math.inf, 0)])
def test_no_aim_sights_nothing(aim):
    assert not sighted(ORIGIN, ORIGIN, aim, WINDOW, [(0, 50, 0)]).any()


def test_targets_must_be_rows_of_three():
    assert sighted(ORIGIN, ORIGIN, AHEAD, WINDOW, []).shape == (0,)
    with pytest.raises(ValueError, match="rows of three"):
        sighted(ORIGIN, ORIGIN, AHEAD, WINDOW, np.zeros((3, 2)))
