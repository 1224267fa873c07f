import logging
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from funfair.base.errors import UserError
from funfair.games.racer import GAME
from funfair.games.racer.course import Kind
from funfair.games.racer.importer import import_track
from funfair.games.racer.state import Status
from funfair.games.racer.track import GRID_LENGTH, RUN_UP, read_track
from funfair.systems import centreline

TURN = np.linspace(0, 2 * np.pi, 400, endpoint=False)
KIDNEY = np.column_stack([1300 * np.cos(TURN), 500 * np.sin(TURN) + 350 * np.cos(2 * TURN)])
EIGHT = np.column_stack([np.sin(TURN), np.sin(2 * TURN) / 2])
AWKWARD = {
    "square": [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]],
    "bow tie": [[0, 0], [1, 1], [1, 0], [0, 1]],
    "eight": EIGHT,
    "cusps": np.column_stack([np.cos(TURN) ** 3, np.sin(TURN) ** 3]),
    "three passes through one point": np.column_stack([np.cos(TURN / 2), np.sin(TURN / 2)])
    * np.cos(1.5 * TURN)[:, None],
    "out and back": np.vstack([KIDNEY[:200], KIDNEY[200::-1]]),
    "straight": [[0, 0], [1, 1], [5, 5]],
    "upright": np.column_stack([0 * TURN, np.cos(TURN), np.sin(TURN)]),
    "uneven": KIDNEY[[0, 0, 1, 2, 3, 90, 91, 91, 200, 201, 202, 330]],
    "shortest kept": np.column_stack([np.cos(TURN), np.sin(TURN)]) * 320,
    "very jittery": KIDNEY + np.random.default_rng(0).normal(0, 40, KIDNEY.shape),
}


@pytest.fixture
def save(tmp_path):
    def save(points, name="line"):
        path = tmp_path / f"{name}.csv"
        np.savetxt(path, points, delimiter=",", header=",".join("xyz"[: len(points[0])]), comments="")
        return path

    return save


@pytest.fixture
def imported(save, caplog):
    caplog.set_level(logging.INFO)
    return lambda points, name="line": read_track(import_track(save(points, name)), name)


def centred(points):
    flat = np.pad(points[:, :2], ((0, 0), (0, 1)))
    return centreline.resample(flat - (flat.min(axis=0) + flat.max(axis=0)) / 2, 1)


def assert_races_well(course):
    loop, features = course.tube.loop, course.features
    assert centreline.bend_radii(loop.centre).min() >= 45
    assert len(centreline.near_passes(loop.centre[::4], 34)) == 0
    assert {Kind.PAD, Kind.GATE, Kind.PICKUP} <= set(features["kind"])
    assert RUN_UP < features["along"].min() < features["along"].max() < loop.length - GRID_LENGTH


@pytest.mark.parametrize("line", [KIDNEY, KIDNEY[::-1]], ids=["anticlockwise", "clockwise"])
def test_a_sensible_lap_keeps_its_size_shape_start_and_direction(imported, caplog, line):
    centre = imported(line + np.array([500_000, 5_000_000]))[1].tube.loop.centre
    wanted = centred(line)
    assert centreline.straying(centre, wanted).max() < 5
    assert centre[[0, 100]] == pytest.approx(wanted[[0, 200]], abs=20)
    assert "Kept its real size" in caplog.text


@pytest.mark.parametrize("scale", [1e-6, 1, 1e9])
def test_any_other_scale_gives_the_usual_lap(imported, caplog, scale):
    assert imported(EIGHT * scale)[1].tube.length == pytest.approx(6000, rel=0.01)
    assert f"Scaled it by {984.2 / scale:.4g}" in caplog.text
    assert "crosses or nears itself: 1 in all" in caplog.text


def test_heights_are_kept(imported):
    tube = imported(np.column_stack([KIDNEY, 60 * np.sin(TURN)]))[1].tube
    assert np.ptp(tube.loop.centre[:, 2]) == pytest.approx(120, abs=2)


def test_an_open_line_is_closed(imported, caplog):
    assert_races_well(imported(KIDNEY[:300])[1])
    assert "was open" in caplog.text


def test_a_long_log_of_several_laps_gives_one(imported, caplog):
    laps = np.tile(centreline.resample(centred(KIDNEY), 0.25)[:, :2], (3, 1))
    tube = imported(laps + np.random.default_rng(0).normal(0, 1.5, laps.shape))[1].tube
    assert tube.length == pytest.approx(centreline.length_of(KIDNEY), rel=0.02)
    assert "round 3.0 times" in caplog.text


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_lines_race_well(imported, name):
    assert_races_well(imported(AWKWARD[name])[1])


@settings(max_examples=12)
@given(st.integers(0, 2**32), st.integers(2, 7), st.integers(-6, 9), st.sampled_from([2, 3]))
def test_wiggly_loops_at_any_scale_race_well(imported, seed, waves, power, axes):
    random = np.random.default_rng(seed)
    line = sum(
        random.normal(size=axes) * np.cos(wave * TURN[:, None] + random.uniform(0, 7, axes)) / wave**0.7
        for wave in range(1, waves + 1)
    )
    assert_races_well(imported(line * 10.0**power)[1])


def test_points_in_no_order_are_refused(save):
    with pytest.raises(UserError, match=r"line\.csv: the line is too tangled.*driving order"):
        import_track(save(np.random.default_rng(0).permutation(KIDNEY)))


def test_pads_chain_and_gates_can_be_dodged(imported):
    track, course = imported(KIDNEY)
    assert all(row.count >= 2 and 60 <= row.spacing <= 80 and abs(row.turn) <= 0.4 * row.spacing for row in track.pads)
    pads, gates = (course.features[course.features["kind"] == kind] for kind in (Kind.PAD, Kind.GATE))
    for gate in gates:
        assert gate["along"] - pads["along"][pads["along"] <= gate["along"]].max() >= 120
        assert gates["half"][gates["along"] == gate["along"]].sum() < np.pi / 2


def test_pads_favour_the_inside_of_bends(imported):
    course = imported(AWKWARD["shortest kept"] * 1.3)[1]
    pads = course.features[course.features["kind"] == Kind.PAD]
    assert np.median(np.linalg.norm(course.tube.point(pads["along"], pads["angle"]), axis=1)) < 416 - 9


def test_a_roomy_track_has_a_jump_a_split_and_a_tunnel_with_more_pads_overhead(imported):
    track = imported(KIDNEY)[0]
    assert track.jumps
    assert track.splits
    inside = {row.angle: row.count for row in track.pads if track.tunnels[0].start < row.at < track.tunnels[0].end}
    assert inside[180] > inside[0]


def test_the_same_file_gives_the_same_short_text(save):
    text = import_track(save(EIGHT))
    assert text == import_track(save(EIGHT))
    assert text.startswith('format = "racer-track"\nversion = 1\n')
    assert len(text.splitlines()) < 150


NAMES = {"Süd [v1.2] 🏁": "Süd [v1.2] 🏁", "n" * 90: "n" * 60, " ": "Imported track"}
if sys.platform == "linux":
    NAMES |= {'a "b" \\c\n\x7fd\udcff': 'a "b" \\c d'}


@pytest.mark.parametrize("stem", NAMES, ids=ascii)
def test_the_track_is_named_after_its_file(imported, stem):
    assert imported(EIGHT, stem)[0].name == NAMES[stem]


@pytest.mark.parametrize("name", ["eight", "square", "out and back"])
def test_bots_finish(save, tmp_path, name):
    level = tmp_path / "level.toml"
    level.write_text(import_track(save(AWKWARD[name])), "utf-8")
    session = GAME.session(GAME.setup(level, "race"))
    session.run()
    assert (session.seen.ships["status"] == Status.FINISHED).all()
