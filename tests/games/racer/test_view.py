import subprocess
import sys

import numpy as np
import pytest
from numba.core import event
from PIL import Image
from rendering import offscreen_app, pixels

from funfair.games.racer import GAME
from funfair.games.racer.view.placing import HOVER, Placer
from funfair.games.racer.view.race import RaceView
from funfair.input import Bindings
from funfair.sim.contract import Frame
from funfair.view import Match
from funfair.view.shell.booth import Staging


def open_view(app, setup, **extras):
    session = GAME.session(setup)
    view = Staging.of(Match(GAME, setup, session.rules, Bindings(GAME.actions), **extras)).open(app)
    view.draw(session.advance(0, 0), 0)
    app.warm_up()
    return session, view


@pytest.fixture
def app():
    with offscreen_app() as app:
        yield app


def test_each_track_and_camera_gives_its_own_picture(app):
    pictures = []
    for level in GAME.levels:
        session, view = open_view(app, GAME.setup(level))
        for view.camera in (*RaceView.cameras, RaceView.showcase_camera):
            view.draw(session.advance(0.1, 0), 0)
            pictures.append(pixels(app))
        view.close()
    assert all(picture.std() > 15 for picture in pictures)
    assert min(np.abs(a - b).mean() for index, a in enumerate(pictures) for b in pictures[:index]) > 8


@pytest.mark.parametrize("mode", [mode.name for mode in GAME.modes])
def test_nothing_is_compiled_or_generated_during_a_match(app, art_made, mode):
    options = {"laps": 1, "weapons": True, "timer": 3}
    offered = {
        option.name: options[option.name]
        for option in GAME.options
        if option.name in options and option.applies_to(mode)
    }
    session, view = open_view(app, GAME.setup(mode=mode, options=offered))
    prepared = app.window.output.get_gsg().get_prepared_objects()

    def made():
        return prepared.get_num_prepared_shaders(), [*art_made], set(sys.modules)

    before = made()
    with event.install_recorder("numba:compile") as compiles:
        for frame in range(100_000):
            view.draw(session.advance(0.25, 0), 0)
            if frame % 12 == 0:
                view.next_camera()
                app.draw()
            if session.outcome:
                break
    assert session.outcome and not compiles.buffer and made() == before


def test_closing_a_view_leaves_nothing_on_the_stage(app):
    def nodes():
        return [len(root.find_all_matches("**")) for root in (app.stage.root, app.canvas.root)]

    before = nodes()
    open_view(app, GAME.setup(**GAME.tutorial), tutorial=True)[1].close()
    assert nodes() == before


def test_nonsense_in_a_replay_draws_without_a_crash(app):
    session, view = open_view(app, GAME.setup(options={"weapons": True}))
    seen, rng = session.seen, np.random.default_rng(0)
    for _ in range(40):
        ships, shots = (np.frombuffer(rng.bytes(rows.nbytes), rows.dtype) for rows in (seen.ships, seen.shots))
        noise = type(seen)(seen.tick, ships, shots)
        with np.errstate(all="ignore"):
            view.draw(Frame(seen, noise, 0.5, (), 9.0 + rng.random()), 0)
    view.draw(Frame(seen, seen, 1, (), 0.0, cut=True), 0)
    assert pixels(app).std() > 15


@pytest.mark.parametrize("level", GAME.levels)
def test_a_riders_pose_never_jumps_or_rolls_even_at_the_seam(level):
    tube = GAME.build_rules(GAME.setup(level)).tube
    along = np.arange(-50, tube.length + 50, 0.5)
    positions, turns, _ = Placer(tube).poses(along, np.full(len(along), 1.0), HOVER)
    assert np.linalg.norm(np.diff(positions, axis=0), axis=1).max() < 0.75
    assert np.abs(np.sum(turns[1:] * turns[:-1], axis=1)).min() > np.cos(np.radians(0.5))


def test_shot_needs_no_display_and_gives_each_eye_its_own_view(app, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    out = tmp_path / "both eyes [1].png"
    arguments = "shot", "racer", "--at", "9", "--out", out, "--size", "400x200", "--stereo"
    assert subprocess.run([sys.executable, "-m", "funfair", *arguments]).returncode == 0
    left, right = np.hsplit(np.asarray(Image.open(out)).astype(int), 2)
    assert left.shape == (200, 200, 3)
    difference = np.abs(left - right).mean(axis=(1, 2))
    assert difference[130:].mean() > 3 * difference[:80].mean() > 0 and left.std() > 15
