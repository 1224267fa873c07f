import numpy as np
import pytest
from pytest import approx
from rendering import DARK, lit, offscreen_app, pixels

from funfair.art.shapes import box
from funfair.view import PRESETS, UNLIT
from funfair.view.daze import Daze


@pytest.fixture
def app():
    with offscreen_app((640, 180), preset=PRESETS["medium"], stereo=True) as app:
        app.stage.set_look(DARK)
        yield app


def rows(app, daze):
    """The middle row of each eye."""
    app.rig.grade.daze = daze
    return np.split(pixels(app)[90], 2)


def post(app, x, y, glow=0):
    return app.stage.add(box(0.012 * y, 0.001, y).moved(x, y).painted("#c0c0c0", glow), UNLIT)


def test_with_no_daze_there_is_no_pass_and_with_a_clear_one_no_change(app):
    post(app, 2, 10)
    plain, passes = rows(app, None), len(app.window.regions())
    assert np.array(rows(app, Daze())) == approx(np.array(plain), abs=1)
    assert len(app.window.regions()) == passes + 2
    assert np.array_equal(rows(app, None), plain) and len(app.window.regions()) == passes


@pytest.mark.parametrize(
    "daze", [Daze(blur=1), Daze(motion_blur=1, velocity=(0, 25, 0)), Daze(motion_blur=1, turning=1)]
)
def test_each_blur_spreads_an_edge_in_both_eyes(app, daze):
    post(app, 4, 5)
    app.stage.add(box(20, 0.01, 20).moved(y=5.1).painted("#000000"), UNLIT)
    for sharp, soft in zip(rows(app, None), rows(app, daze), strict=True):
        assert lit(soft[None]).sum() >= lit(sharp[None]).sum() + 2 and soft.max() < sharp.max()


def test_motion_blur_spares_a_cockpit_and_a_body_at_rest(app):
    near = post(app, 0.5, 1)
    assert np.array(rows(app, Daze(motion_blur=1, velocity=(0, 25, 0)))) == approx(np.array(rows(app, None)), abs=4)
    app.stage.remove(near)
    post(app, 5, 10)
    assert np.array(rows(app, Daze(motion_blur=1))) == approx(np.array(rows(app, None)), abs=1)


def test_double_vision_shows_each_eye_two_of_everything(app):
    post(app, 0, 10)
    for eye in rows(app, Daze(double_vision=1, seconds=2)):
        assert np.count_nonzero(np.diff(lit(eye[None])[0])) == 4


def test_glare_widens_a_light(app):
    post(app, 0, 10, glow=12)
    for plain, glaring in zip(rows(app, Daze()), rows(app, Daze(glare=1)), strict=True):
        assert lit(glaring[None]).sum() > 1.3 * lit(plain[None]).sum()


def test_the_vignette_darkens_each_eyes_edges_and_not_its_middle(app):
    app.stage.add(box(90, 1, 90).moved(y=10).painted("#a0a0a0"), UNLIT)
    for plain, narrowed in zip(rows(app, None), rows(app, Daze(vignette=1)), strict=True):
        assert narrowed[160] == approx(plain[160], abs=1) and (narrowed[[0, -1]] < 0.5 * plain[[0, -1]]).all()


def test_a_new_scene_starts_clear(app):
    app.rig.grade.daze, app.rig.grade.curtain = Daze(blur=1), 1.0
    app.reset_scene()
    assert app.rig.grade.daze is None and not app.rig.grade.curtain
