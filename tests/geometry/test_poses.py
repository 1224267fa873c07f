"""Panda3D's own quaternions are the reference."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from panda3d import core
from pytest import approx

from funfair.geometry.easing import approach, smoothstep
from funfair.geometry.poses import (
    axes_of,
    cross,
    normalised,
    turned,
    turns_about,
    turns_from_axes,
    turns_from_hpr,
    within,
)

hprs = st.tuples(*[st.floats(-360, 360) | st.sampled_from([0.0, 90.0, 180.0])] * 3)
vectors = st.tuples(*[st.floats(-10, 10)] * 3)


def pandas(hpr):
    turn = core.Quat()
    turn.set_hpr(hpr)
    return turn


def same_turn(first, second):
    return abs(np.dot(first, second)) == approx(1, abs=1e-5)


@given(hprs, vectors)
def test_turning_agrees_with_panda(hpr, vector):
    assert same_turn(turns_from_hpr(hpr), pandas(hpr))
    assert turned(vector, turns_from_hpr(hpr)) == approx(list(pandas(hpr).xform(vector)), abs=1e-4)


@given(hprs, hprs)
def test_a_turn_within_another_agrees_with_panda(outer, inner):
    assert same_turn(within(turns_from_hpr(outer), turns_from_hpr(inner)), pandas(inner) * pandas(outer))


@given(st.lists(hprs, min_size=1, max_size=5))
def test_axes_lead_back_to_their_turns(rows):
    turns = turns_from_hpr(rows)
    axes = axes_of(turns)
    assert all(map(same_turn, turns_from_axes(3 * axes[:, 1], axes[:, 2] + axes[:, 1]), turns))
    assert same_turn(turns_from_axes(axes[0, 1], axes[0, 2]), turns[0])


@given(vectors, vectors)
def test_cross_agrees_with_numpy(first, second):
    assert cross(np.array(first), np.array(second)) == approx(np.cross(first, second))


def test_a_quarter_turn_about_z_faces_left():
    assert turned((0, 1, 0), turns_about(2, np.pi / 2)) == approx([-1, 0, 0])


def test_a_zero_vector_stays_zero():
    assert normalised([(0, 0, 0), (0, 3, 4)]).tolist() == [[0, 0, 0], [0, 0.6, 0.8]]


@given(st.integers(1, 200))
def test_easing_does_not_depend_on_the_frame_rate(frames):
    value = 10.0
    for _ in range(frames):
        value = approach(value, 2, 3, 1 / frames)
    assert value == approx(approach(10, 2, 3, 1))


def test_smoothstep_is_flat_outside_its_range():
    assert smoothstep(2, 4, [0, 2, 3, 4, 9]).tolist() == [0, 0, 0.5, 1, 1]
