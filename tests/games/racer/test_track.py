import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.games.racer import GAME
from funfair.games.racer.course import Kind
from funfair.games.racer.state import Status
from funfair.games.racer.track import read_track
from funfair.sim.datafile import FieldError

MANUAL = (Path(__file__).parents[3] / "docs" / "tracks.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
POINTS = re.search(r"points = \[.*?\n\]", EXAMPLE, re.DOTALL)[0]

# What to replace, with what, the field to blame, and a part of the advice.
MISTAKES = [
    ("racer-track", "racer-tuning", "format", "'racer-track' file is needed"),
    ("version = 1", "version = 2", "version", "newer release"),
    ('name = "Pebble"', "", "name", "missing"),
    ('name = "Pebble"', "name = 7", "name", "text in quotes"),
    ("scenery =", "scenary =", "scenary", "Did you mean 'scenery'"),
    ('"refinery"', '"refinary"', "scenery", "Did you mean 'refinery'"),
    ("version = 1", "radius = 2", "radius", "at least 7"),
    ("version = 1", "radius = nan", "radius", "finite number"),
    ("[500, 0, 0]", "[500, 0]", "points[1]", "length"),
    ("[0, 500, 0]", "[0, nan, 0]", "points[3][2]", "finite number"),
    ("[0, 500, 0]", "[0, 500, -inf]", "points[3][3]", "finite number"),
    ("[0, 500, 0]", '[0, "500", 0]', "points[3][2]", "a number"),
    ("[0, 500, 0]", "[0, 500, 0], [5, 490, 0], [-5, 500, 0]", "points", "Spread the points"),
    (POINTS, "points = []", "points", "at least 3"),
    (POINTS, "points = [[1, 1, 1], [1, 1, 1], [1, 1, 1]]", "points", "three different"),
    (POINTS, "points = [[0, 0, 0], [9, 0, 0], [0, 9, 0]]", "points", "Scale the points"),
    (POINTS, "points = [[0, 0, 0], [900, 0, 0], [1800, 0, 0]]", "points", "Spread the points"),
    (POINTS, "points = [[0, 0, 0], [900, 700, 0], [900, 0, 0], [0, 700, 0]]", "points", "runs into itself"),
    ("at = 150,", "at = -1,", "pads[1].at", "at least 0"),
    ("at = 150,", "at = inf,", "pads[1].at", "finite number"),
    ("at = 150,", "at = 9000,", "pads[1].at", "past the end"),
    ("at = 150,", "at = 150, width = 30,", "pads[1].width", "only gates"),
    ("at = 150,", "", "pads[1].at", "missing"),
    ("count = 4, spacing = 80", "count = 0", "pads[1].count", "at least 1"),
    ("count = 4, spacing = 80", "count = 2.5", "pads[1].count", "whole number"),
    ("count = 4, spacing = 80", "count = 2, spacing = 5000", "pads[1].count", "number 2, at 5150 m"),
    ("turn = -15", "turn = nan", "pads[1].turn", "finite number"),
    ("at = 1400", "at = 1300", "pads[2].at", "throat"),
    ("at = 2350", "at = 2350, angle = 90", "pads[3].angle", "multiples of 180"),
    ("width = 90", "width = 400", "gates[1].width", "at most 360"),
    ("width = 90", "width = nan", "gates[1].width", "finite number"),
    ("angle = 20", "angel = 20", "jumps[1].angel", "Did you mean 'angle'"),
    ("[{ at = 780, angle = 20 }]", "{ at = 780 }", "jumps", "a list"),
    ("pickups = [", "pickups = [" + "{ at = 9, count = 200, spacing = 1 }, " * 101, "pickups[100]", "at most 20,000"),
    ("start = 1200", "start = 10", "tunnels[1].start", "start line"),
    ("end = 1900", "end = 1100", "tunnels[1].end", "at least 1540"),
    ("end = 1900", "end = nan", "tunnels[1].end", "finite number"),
    ("end = 2700", "end = 3100", "splits[1].end", "the grid"),
    ("start = 2100", "start = 1800", "splits[1].start", "within tunnels[1]"),
    ("ribbons = 2", "ribbons = 9", "splits[1].ribbons", "at most 4"),
    ("cover = 0.7", "cover = 70", "splits[1].cover", "at most 0.9"),
]


@pytest.mark.parametrize(("right", "wrong", "field", "advice"), MISTAKES, ids=[mistake[2] for mistake in MISTAKES])
def test_a_mistake_names_its_file_its_field_and_the_fix(tmp_path, right, wrong, field, advice):
    path = tmp_path / "my track.toml"
    path.write_text(EXAMPLE.replace(right, wrong, 1), "utf-8")
    with pytest.raises(FieldError) as raised:
        GAME.setup(path)
    assert str(raised.value).startswith(f"{path}: {field}: ")
    assert advice in str(raised.value)


def test_broken_toml_names_its_file_and_line():
    with pytest.raises(FieldError, match=r"^mine\.toml: not valid TOML.*line 3"):
        read_track(EXAMPLE.replace('"Pebble"', "Pebble"), "mine.toml")


@pytest.mark.filterwarnings("error")
@given(st.lists(st.lists(st.sampled_from([0, 1e-9, 0.02, 400, -900, 2000]), min_size=3, max_size=3), max_size=6))
def test_any_points_make_a_sound_track_or_a_clear_error(points):
    try:
        _, course = read_track(f'name = "Odd"\npoints = {points}', "odd.toml")
    except FieldError as error:
        assert str(error).startswith("odd.toml: points: ")
        assert "nan" not in str(error)
    else:
        assert np.linalg.norm(course.tube.loop.up, axis=1) == pytest.approx(1)
        assert np.linalg.norm(course.tube.loop.curvature, axis=1).max() * course.tube.radius < 0.5


def test_the_manuals_example_races_from_the_users_folder(home):
    path = home / "data" / "levels" / "racer" / "Kiesel (größer) [v1.2].toml"
    path.parent.mkdir(parents=True)
    path.write_text(EXAMPLE, "utf-8")
    session = GAME.session(GAME.setup(path.stem, options={"weapons": True}))
    session.run()
    assert set(session.rules.course.features["kind"]) == set(Kind)
    assert (session.seen.ships["status"] == Status.FINISHED).all()


def test_repeating_the_first_point_to_close_the_loop_changes_nothing():
    closed = EXAMPLE.replace(POINTS, POINTS[:-1] + "[500, 0, 0]]")
    assert read_track(closed, "")[1].tube.length == read_track(EXAMPLE, "")[1].tube.length


def shipped(level):
    return read_track(GAME.setup(level).source, level)


def test_each_shipped_track_has_its_own_scenery():
    assert len({shipped(level)[0].scenery for level in GAME.levels}) == 3


@pytest.mark.parametrize("level", [*GAME.levels, GAME.tutorial["level"]], ids=lambda level: Path(level).stem)
def test_shipped_tracks_use_everything_with_most_tunnel_pads_on_the_ceiling(level):
    track, course = shipped(level)
    assert set(course.features["kind"]) == set(Kind)
    assert track.splits
    assert track.tunnels
    for tunnel in track.tunnels:
        features = course.features[(tunnel.start < course.features["along"]) & (course.features["along"] < tunnel.end)]
        pads = features[features["kind"] == Kind.PAD]
        overhead = course.tube.normal(pads["along"], pads["angle"])[:, 2] < -0.5
        assert overhead.mean() > 0.5
