import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from routes import path_of
from scipy.signal import find_peaks

from funfair.systems.road import EDGE, branch, lay_road
from funfair.systems.terrain import PATCH, Landscape, Terrain, covers, fill_patch, fog_banks, fog_density, ground_at
from funfair.systems.terrain.fog import hollows

LINE = path_of([(500, 0), (300, 60), (300, -80), (400, 0)])
LINE[:, 2] = 30 + 14 * np.cos(np.arange(len(LINE)) / 220)
ROAD = lay_road(LINE[::30], level_at=300)
SIDE = branch(ROAD, 300, -1).road
LAND = Terrain([ROAD, SIDE], Landscape(hills=180, forest=0.9, shore=30, sea_side=1))


def test_the_ground_meets_both_roads():
    for road in (ROAD, SIDE):
        points = road.points(road.distances[12::5, None], np.linspace(-EDGE, EDGE, 7))
        assert np.abs(LAND.heights(points[..., 0], points[..., 1]) - points[..., 2]).max() < 0.05


def test_the_sea_is_on_one_side_and_hills_on_the_other():
    sea, hills = (LAND.heights(*ROAD.points(ROAD.distances, offset)[:, :2].T) for offset in (70, -150))
    assert (sea < 0).all() and np.median(hills - ROAD.stations["z"]) > 15


def test_the_land_has_no_steps():
    x, y = np.meshgrid(np.arange(250, 350, 0.25), np.arange(-50, 120, 5))
    assert np.abs(np.diff(LAND.heights(x, y))).max() < 1.5


@given(st.floats(-3000, 3000), st.floats(-3000, 3000))
def test_a_height_does_not_depend_on_what_else_is_asked(x, y):
    assert LAND.heights([x, 700, -900], [y, 40, 2000])[0] == LAND.heights(x, y)


def test_trees_are_the_same_however_the_land_is_cut_and_keep_off_roads_and_water():
    whole = LAND.trees(200, -100, 300)
    parts = np.concatenate(
        [LAND.trees(200 + east, north - 100, 100) for east in (0, 100, 200) for north in (0, 100, 200)]
    )
    assert len(whole) > 200 and (np.sort(whole) == np.sort(parts)).all()
    heights, gaps = LAND.survey(whole["x"], whole["y"])
    assert gaps.min() > EDGE and heights.min() > 0 and heights == pytest.approx(whole["z"])


def test_a_patch_holds_the_ground_round_a_place():
    patch = np.zeros(1, PATCH)[0]
    assert not covers(patch, 0, 0)
    fill_patch(patch, LAND, 150.3, 20.1)
    assert covers(patch, 150.3, 20.1) and not covers(patch, 190, 20.1)
    height, _, north = ground_at(patch, 151, 23)
    assert height == pytest.approx(LAND.heights(151, 23), abs=0.2)
    assert north == pytest.approx(np.diff(LAND.heights(151, [22, 24]))[0] / 2, abs=0.05)


@given(st.integers(0, 10_000), st.floats(1, 40))
def test_hollows_are_those_that_scipy_finds(seed, apart):
    heights = np.repeat(np.random.default_rng(seed).normal(size=150).cumsum(), 1 + seed % 3)
    rows, found = find_peaks(-heights, prominence=2, width=0, distance=apart)
    assert np.allclose(hollows(heights, 2, apart), [rows, found["prominences"], found["widths"]])


def test_a_level_road_has_no_hollows():
    assert hollows(np.zeros(9), 2, 5).shape == (3, 0)


def test_fog_lies_in_the_hollow_and_has_a_top():
    banks = fog_banks(ROAD, visibility=60)
    low, high = ROAD.points([220 * np.pi, 1400])
    assert fog_density(banks, [low, low + np.array([0, 0, 30]), high]) == pytest.approx([3 / 60, 0, 0], abs=1e-3)
