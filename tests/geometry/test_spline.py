import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from funfair.geometry.spline import closed_spline

TURN = np.linspace(0, 2 * np.pi, 40, endpoint=False)
COS, SIN = np.cos(TURN), np.sin(TURN)
COIL = np.linspace(0, 4 * np.pi, 32)
SHAPES = {
    "flat": np.column_stack([COS, SIN, 0 * TURN]) * 300,
    "upright": np.column_stack([0 * TURN, COS, SIN]) * 300,
    "vertical stretches": [[0, 0, z] for z in range(0, 900, 100)] + [[0, 300, z] for z in range(800, -100, -100)],
    "tight falling bend": [
        *np.column_stack([40 * np.cos(COIL), 40 * np.sin(COIL), -25 * COIL]),
        *([150, 250, -350], [400, 0, -150], [150, -250, 50]),
    ],
    "knot": np.column_stack([SIN + 2 * np.sin(2 * TURN), COS - 2 * np.cos(2 * TURN), np.sin(3 * TURN)]) * 200,
}


def step(rows):
    return np.roll(rows, -1, axis=0) - rows


def assert_smooth(loop):
    """Over every step, the one across the seam included."""
    assert np.linalg.norm(step(loop.centre), axis=1) == pytest.approx(loop.spacing, rel=0.01)
    axes = np.stack([loop.right, loop.forward, loop.up], axis=1)
    assert np.abs(axes @ axes.transpose(0, 2, 1) - np.eye(3)).max() < 1e-9
    assert np.linalg.det(axes).min() > 0
    roll = np.sum(step(loop.up) * (loop.right + step(loop.right) / 2), axis=1)
    assert np.ptp(roll) < 1e-4
    assert abs(roll.sum()) <= np.pi + 1e-3
    assert (
        np.linalg.norm(step(loop.up), axis=1) <= np.linalg.norm(step(loop.forward), axis=1) + abs(roll) + 1e-4
    ).all()


@pytest.mark.parametrize("name", SHAPES)
def test_no_jump_and_no_unasked_roll(name):
    assert_smooth(closed_spline(SHAPES[name], 2))


@settings(max_examples=25)
@given(st.integers(0, 2**32))
def test_nor_on_a_rough_ring_at_any_tilt(seed):
    random = np.random.default_rng(seed)
    tilt, _ = np.linalg.qr(random.normal(size=(3, 3)))
    assert_smooth(closed_spline((SHAPES["flat"][::4] + random.normal(0, 25, (10, 3))) @ tilt, 1))


def test_a_flat_circle_has_its_length_its_curvature_and_stays_upright():
    loop = closed_spline(SHAPES["flat"], 2)
    assert loop.length == pytest.approx(2 * np.pi * 300, rel=1e-4)
    assert loop.curvature == pytest.approx(-loop.centre / 300**2, abs=2e-5)
    assert loop.up[:, 2] == pytest.approx(1)


def test_the_loop_starts_at_the_first_point_and_passes_through_each_in_order():
    loop = closed_spline(SHAPES["knot"], 2)
    distances = np.linalg.norm(SHAPES["knot"][:, None] - loop.centre, axis=2)
    assert distances[0, 0] == 0
    assert distances.min(axis=1).max() < 1.01
    assert (np.diff(distances.argmin(axis=1)) > 0).all()
