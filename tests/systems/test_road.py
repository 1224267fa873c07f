import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from routes import path_of

from funfair.systems.road import RoadError, Sign, branch, comfortable_speeds, lay_road, locate, place_rails, place_signs

# A straight, a left bend of 50 m radius, and another straight.
HOOK = lay_road(path_of([(500, 0), (25 * math.pi, 90), (500, 0)])[::10], [(0, 22), (900, 14)])


@given(st.floats(0, HOOK.length), st.floats(-12, 12), st.floats(-30, 30))
def test_locating_a_point_undoes_placing_it(distance, offset, error):
    x, y, _ = HOOK.points(distance, offset)
    assert locate(HOOK.stations, x, y, distance + error) == pytest.approx((distance, offset), abs=0.03)


def test_offsets_are_to_the_right_and_curvature_to_the_left():
    assert HOOK.points(100, 3)[1] == pytest.approx(-3)
    assert HOOK.sample("curvature", 540) == pytest.approx(1 / 50, rel=0.03)


def test_a_sharp_crest_is_rounded_until_a_car_at_the_limit_stays_down():
    road = lay_road([[0, 0, 0], [280, 0, 0], [300, 0, 4], [320, 0, 0], [600, 0, 0]], [(0, 35)])
    assert np.abs(np.gradient(road.stations["grade"], 2)).max() * 35**2 < 0.2 * 9.81


def test_a_careful_driver_slows_before_the_bend_and_not_in_it():
    speeds = comfortable_speeds(HOOK.stations)
    assert speeds[50] == pytest.approx(22) and speeds[255] < 11
    assert (np.diff(speeds**2) / 4 > -1.21).all()


@pytest.mark.parametrize("keep", [1, -1])
def test_signs_face_both_ways_and_warn_before_the_bend(keep):
    signs = place_signs(HOOK, keep, branch(HOOK, 200, -1))
    for way, bend, junction in ((1, Sign.BEND_LEFT, Sign.JUNCTION_LEFT), (-1, Sign.BEND_RIGHT, Sign.JUNCTION_RIGHT)):
        own = signs[signs["way"] == way]
        assert set(own["speed"][own["kind"] == Sign.LIMIT]) == {22, 14}
        (warning,), (notice,) = own[own["kind"] == bend], own[own["kind"] == junction]
        assert 80 < way * (540 - warning["distance"]) < 200 and 10 < warning["speed"] < 12
        assert way * (200 - notice["distance"]) > 60
        assert locate(HOOK.stations, warning["x"], warning["y"], warning["distance"])[1] * way * keep > 5
        assert np.cos(own["facing"] - HOOK.sample("heading", own["distance"])) == pytest.approx(-way)


def test_rails_stand_where_the_ground_falls_away_but_not_across_a_junction():
    road = lay_road([[0, 0, 30], [900, 0, 30]])
    place_rails(road, lambda x, y: np.where((y < 0) & (x < 500), 0, 30), branch(road, 300, 1))
    left, right = road.stations["rails"].T
    assert not left.any() and right[:130].all() and not right[145:155].any() and not right[280:].any()


@pytest.mark.parametrize(
    ("points", "complaint"),
    [
        ([[0, 0, 0], [0, 0, 5], [300, 0, 0]], "point 2 is within a metre"),
        ([[0, 0, 0], [50, 0, 0]], "50 m long"),
        ([[0, 0, 0], [300, 0, 90]], "grade of 30%"),
        (path_of([(200, 0), (12, 90), (200, 0)])[::3], "bend near point"),
        (path_of([(200, 0), (300, 270), (300, 0)])[::10], "meets itself"),
    ],
)
def test_a_road_that_cannot_be_driven_is_refused(points, complaint):
    with pytest.raises(RoadError, match=complaint):
        lay_road(points)
