"""The tube's shape, and riding on it as plain Python."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.geometry.spline import closed_spline
from funfair.systems.riding import cell_index, past_edge, progress_rate, turn_rate, wrapped
from funfair.systems.tube import BORE, SPREAD, Split, Tunnel, build_tube

TURN = np.linspace(0, math.tau, 12, endpoint=False)
LOOP = closed_spline(np.column_stack([500 * np.cos(TURN), 500 * np.sin(TURN), 120 * np.sin(3 * TURN)]), 2)
TUBE = build_tube(LOOP, 10, [Tunnel(300, 1100)], [Split(1500, 2500, ribbons=3, cover=0.5, twist=80)])
ROUND = np.linspace(-math.pi, math.pi, 360, endpoint=False)
angles = st.floats(-math.pi, math.pi)


def cell(distance):
    return TUBE.cells[TUBE.cell_at(distance)]


@given(angles)
def test_a_rider_never_jumps_or_rolls_at_the_seam_or_in_a_tunnel_or_split(angle):
    along = np.arange(-50, TUBE.length + 50, 2)
    assert np.linalg.norm(np.diff(TUBE.point(along, angle), axis=0), axis=1).max() < 2.4
    assert np.linalg.norm(np.diff(TUBE.normal(along, angle), axis=0), axis=1).max() < 0.03


def test_tunnels_turn_the_tube_inside_out_and_splits_widen_it():
    assert [cell(at)["radius"] for at in (100, 700, 2000)] == pytest.approx([10, -10 * BORE, 10 * SPREAD])


@pytest.mark.parametrize(("distance", "side"), [(100, 1), (700, -1)], ids=["top of the tube", "floor of a tunnel"])
def test_top_is_where_a_rider_is_most_upright(distance, side):
    heights = side * TUBE.point(distance, ROUND)[:, 2]
    assert ROUND[heights.argmax()] == pytest.approx(TUBE.top(distance), abs=0.02)


@given(angles, st.sampled_from([20, 350, 1000, 1600]))
def test_progress_matches_the_real_length_of_each_lane(angle, index):
    here, there = TUBE.point((np.array([index, index + 1]) + 1e-6) * LOOP.spacing, angle)
    assert progress_rate(TUBE.cells[index], angle) == pytest.approx(LOOP.spacing / math.dist(here, there), abs=1e-3)


def test_steering_stays_tame_through_a_throat():
    rates = [turn_rate(cell(at)) for at in range(280, 500, 2)]
    assert (rates[0], rates[-1]) == pytest.approx((1 / 10, -1 / (10 * BORE)))
    assert np.abs(rates).max() <= 0.2
    assert np.abs(np.diff(rates)).max() < 0.03


@pytest.mark.parametrize(("distance", "share", "ribbons"), [(1400, 1, 0), (1503, 1, 0), (2000, 0.5, 3)])
def test_ribbons_part_from_a_whole_tube_to_their_cover(distance, share, ribbons):
    solid = np.array([past_edge(cell(distance), angle) <= 0.05 for angle in ROUND])
    assert solid.mean() == pytest.approx(share, abs=0.02)
    assert np.sum(solid & ~np.roll(solid, 1)) == ribbons


def test_ribbons_wind_by_their_twist():
    assert math.degrees(cell(2499)["ribbon_angle"] - cell(1503)["ribbon_angle"]) == pytest.approx(80, abs=0.1)


@given(st.floats(-1e7, 1e7))
def test_any_distance_finds_its_cell(distance):
    index = cell_index(TUBE.cells, TUBE.length, distance)
    assert 0 <= index < len(TUBE.cells)
    assert abs(wrapped(distance - (index + 0.5) * LOOP.spacing, TUBE.length)) < 0.501 * LOOP.spacing
