import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ledgers import ATLAS, Story

from funfair.base.errors import UserError
from funfair.systems.atlas import MOST_MARKERS, Atlas, Icon, Mark, Sieve, Viewport

MAP = Story().atlas


def test_icons_come_and_go_with_events():
    story = Story()
    story.send("opened chest", "activate mine", "destroyed ora", "destroyed something-with-no-icon")
    assert [icon.id for icon in MAP.shown(story.world.chart)] == ["tower", "mine"]


@given(st.lists(st.tuples(st.sampled_from([1, 1, 1, 0, 2, -1, -3, -128]), st.floats(), st.floats()), max_size=40))
def test_any_requests_leave_a_few_numbered_markers_on_the_map(marks):
    chart = MAP.new()
    for mark in marks:
        MAP.mark(chart, Mark(*mark))
        numbers = [marker.number for marker in chart.markers]
        assert len(set(numbers)) == len(numbers) and set(numbers) <= set(range(1, MOST_MARKERS + 1))
        assert all(abs(x) <= 200 and abs(y) <= 150 for _, x, y in chart.markers)
    assert MAP.load(MAP.save(chart)) == (chart, [])


def test_one_marker_too_many_replaces_the_oldest():
    chart = MAP.new()
    for x in range(MOST_MARKERS + 1):
        MAP.mark(chart, Mark(1, x, 0))
    assert MAP.mark(chart, Mark(-3)) and not MAP.mark(chart, Mark(-3))
    assert [marker.x for marker in chart.markers] == [1, 3, 4, 5, 6, 7, 8]


def test_a_save_keeps_an_icon_that_is_gone():
    MAP.show(chart := MAP.new(), "chest", False)
    bare = Atlas([], MAP.bounds)
    kept, missing = bare.load(MAP.save(chart))
    assert "'chest'" in missing[0]
    assert MAP.load(bare.save(kept)) == (chart, [])


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("[30, 0]", "[300, 0]", "outside `bounds`"),
        ("[-200,", "[200,", "west, south"),
        ('"cave', '"cav', "Did you mean 'cave'"),
    ],
)
def test_a_bad_file_is_refused(old, new, complaint):
    with pytest.raises(UserError, match=f"atlas.toml: .*{complaint}"):
        Story(atlas=ATLAS.replace(old, new))


@given(st.floats(0.5, 4), st.floats(-100, 100), st.floats(-100, 100))
def test_zooming_eases_and_holds_the_place_under_the_pointer(factor, x, y):
    viewport = Viewport(MAP, 1000, 600)
    place, grain = viewport.to_world((x, y)), viewport.grain
    viewport.zoom(factor, (x, y))
    assert viewport.grain == grain
    for _ in range(90):
        viewport.step(1 / 60)
        assert viewport.to_world((x, y)) == pytest.approx(place, abs=1e-6)
    assert viewport.grain == pytest.approx(grain / factor)


def test_panning_is_the_same_at_any_frame_rate_and_stays_on_the_map():
    slow, fast = Viewport(MAP, 1000, 600), Viewport(MAP, 1000, 600)
    for viewport, frames in ((slow, 3), (fast, 24)):
        viewport.pan(1e6, 0)
        for _ in range(frames):
            viewport.step(0.1 / frames)
    assert 0 < slow.centre[0] < slow.goal[0] == 200
    assert slow.centre == pytest.approx(fast.centre)


def test_the_sieve_thins_a_crowd_and_finds_the_nearest_in_reach():
    places = np.random.default_rng(0).uniform(-100, 100, (2000, 2))
    atlas = Atlas([Icon(f"i{n}", "dot", tuple(at), reach=30) for n, at in enumerate(places)], MAP.bounds)
    chart, sieve = atlas.new(), Sieve(atlas)
    ranked = sorted(range(2000), key=lambda n: math.dist(places[n], (5, 5)))
    assert list(sieve.near(chart, (5, 5), 4)) == ranked[3::-1]
    assert len(sieve.spread(chart, 64)) == 16 and 0 in sieve.spread(chart, 64)
    for number in (0, ranked[0]):
        atlas.show(chart, f"i{number}", False)
    assert list(sieve.near(chart, (5, 5), 4)) == ranked[4:0:-1]
    assert len(sieve.spread(chart, 64)) == 16 and 0 not in sieve.spread(chart, 64)
    assert not len(sieve.near(chart, (140, 0), 4))
