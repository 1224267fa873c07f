"""What reaches the picture. The eye is at the origin, facing along Y."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx
from rendering import DARK, centre_of, lit, offscreen_app, pixels

from funfair.art.shapes import box, sphere
from funfair.geometry.poses import turns_from_hpr
from funfair.view import BARE, PRESETS, UNLIT, Crowd, Dust, Material, Particles, Planet, Trails
from funfair.view.ui import Label, Panel, make_flat, theme

MIDDLE = 45, 80


@pytest.fixture
def app():
    with offscreen_app(preset=PRESETS["medium"]) as app:
        app.stage.set_look(DARK)
        yield app


def test_a_crowd_draws_each_member_in_its_place_and_tint(app):
    crowd = Crowd(app.stage, box(1, 1, 1), UNLIT)
    crowd.place([(-3, 10, 0), (3, 10, 2)], tints=[(0.6, 0, 0), (0, 0, 0.6)])
    picture, per_metre = pixels(app), 45 / np.tan(np.radians(30)) / 10
    assert centre_of(picture[..., 0] > 100) == approx([44.5, 79.5 - 3 * per_metre], abs=1)
    assert centre_of(picture[..., 2] > 100) == approx([44.5 - 2 * per_metre, 79.5 + 3 * per_metre], abs=1)


def test_a_crowd_turns_scales_shrinks_and_empties(app):
    crowd = Crowd(app.stage, box(1, 1, 1).painted("#c0c0c0"), UNLIT)
    crowd.place([(0, 10, 0), (6, 10, 0)], turns_from_hpr((0, 0, 90)), scales=(6, 0.1, 1))
    crowd.place([(0, 10, 0)])
    height, width = np.ptp(np.argwhere(lit(pixels(app))), axis=0)
    assert height > 4 * width
    crowd.place([])
    assert not lit(pixels(app)).any()


def test_a_large_crowd_draws_its_last_member(app):
    positions = np.tile((0.0, -5, 0), (50_000, 1))
    positions[-1] = 0, 10, 0
    Crowd(app.stage, box(1, 1, 1), UNLIT).place(positions, tints=(0, 0.6, 0))
    assert pixels(app)[MIDDLE][1] > 100


@pytest.mark.parametrize("arguments", [[(0, 1, 2)], [[(0, 1)]], [[(0, 1, 2)], (0, 0, 90)]])
def test_a_crowd_refuses_arrays_of_the_wrong_shape(app, arguments):
    with pytest.raises(ValueError, match="shape"):
        Crowd(app.stage, box(1, 1, 1)).place(*arguments)


def test_light_brighter_than_white_blooms_past_its_edge(app):
    beside = []
    for glow in (0, 20):
        app.stage.clear()
        app.stage.add(sphere(1).moved(y=10).painted("#c0c0c0", glow), UNLIT)
        beside.append(pixels(app)[45, 94].sum())
    assert beside[0] < 10 and beside[1] > 60


@pytest.mark.parametrize(("quality", "shaded"), [("low", False), ("medium", True), ("high", True)])
def test_shadows_follow_the_preset(quality, shaded):
    with offscreen_app() as app:
        app.stage.set_look(replace(DARK, sun=(0.7, -0.7, 0), sunlight=(1, 1, 1)))
        app.stage.add(box(60, 1, 60).moved(y=20))
        app.stage.add(box(3, 3, 3).moved(10, 10), casts_shadow=True)
        app.settings.quality = quality
        app.apply_settings()
        picture = pixels(app)
        assert picture[45, 50, 0] > 120
        assert (picture[MIDDLE][0] < 40) == shaded


def test_fog_fades_far_things_into_the_sky(app):
    app.stage.set_look(replace(DARK, horizon=(0, 0, 0.5), fog=100))
    Crowd(app.stage, box(1, 1, 1).painted("#ff0000"), UNLIT).place([(-3, 10, 0), (300, 1000, 0)], scales=[[1], [100]])
    picture = pixels(app)
    assert picture[45, 57, 0] > 150 > picture[45, 57, 2]
    assert picture[45, 103, 2] > 150 and picture[45, 103, 0] < 30


def test_the_planet_is_where_the_look_says_and_behind_everything(app):
    app.stage.set_look(replace(DARK, sun=(0, -1, 0), planet=Planet((0.5, 1, 0), 8, (1, 0, 0), (1, 0, 0))))
    assert centre_of(lit(pixels(app))) == approx([44.5, 79.5 + 39], abs=2)
    app.stage.add(box(9000, 1, 9000).moved(2500, 5000).painted("#000000"), UNLIT)
    assert not lit(pixels(app)).any()


def test_brightness_contrast_and_fade_change_the_picture(app):
    Crowd(app.stage, box(4, 1, 4), UNLIT).place([(-3, 10, 0), (3, 10, 0)], tints=[(0.03,) * 3, (0.6,) * 3])

    def dark_and_light(**settings):
        for name, value in {"brightness": 1.0, "contrast": 1.0, **settings}.items():
            setattr(app.settings, name, value)
        app.apply_settings()
        return pixels(app)[45, (57, 103), 0]

    usual = dark_and_light()
    assert (dark_and_light(brightness=1.4) > usual + 5).all()
    assert (np.sign(dark_and_light(contrast=1.4) - usual) == (-1, 1)).all()
    app.rig.grade.fade = 1
    assert not pixels(app).any()


def test_particles_live_by_the_stages_clock(app):
    Particles(app.stage).burst((0, 20, 0), 200, (2, 2, 2), speed=4, size=0.3, life=1)
    widths = []
    for seconds in (0.05, 0.4, 1.3):
        app.stage.set_time(seconds)
        widths.append((pixels(app)[..., 0] > 150).any(axis=0).sum())
    assert 0 == widths[2] < widths[0] < widths[1]


def test_a_trail_lies_behind_what_it_follows(app):
    trails = Trails(app.stage, [(2, 0, 0)], width=1, seconds=1)
    for seconds in np.linspace(0, 1, 30):
        app.stage.set_time(seconds)
        trails.follow([(10 * seconds - 10, 20, 0)])
    picture = pixels(app)
    assert picture[45, 74, 0] > 100 > picture[45, 74, 2]
    assert picture[45, 100, 0] < 40


def test_dust_shows_only_when_asked(app):
    Dust(app.stage, (9, 9, 9), count=3000)
    assert not lit(pixels(app)).any()
    app.stage.place_body((0, 0, 0), (1, 0, 0, 0), velocity=(0, 200, 0), dust=1)
    assert lit(pixels(app)).any()


def test_a_materials_own_glsl_runs(app):
    app.stage.add(box(1, 1, 1).moved(y=10), Material(lit=False, vertex="point.x += 3.0;", surface="albedo.rb *= 0.0;"))
    red, green, _ = pixels(app)[45, 103]
    assert red < 40 < 150 < green


def test_things_stay_steady_far_from_the_origin(app):
    crowd = Crowd(app.stage, box(1, 1, 1).painted("#c0c0c0"), UNLIT)
    pictures = []
    for far in (0, 40_000):
        app.stage.place_body((far, -far, 0), (1, 0, 0, 0))
        crowd.place([(far + 0.5, 3 - far, 0)])
        pictures.append(pixels(app))
    assert centre_of(lit(pictures[0])) == approx(centre_of(lit(pictures[1])), abs=0.6)


@pytest.mark.parametrize("preset", [BARE, PRESETS["high"]])
def test_two_eyes_see_near_things_apart_and_one_can_be_left_out(preset):
    with offscreen_app((400, 200), stereo=True, preset=preset) as app:
        app.stage.set_look(DARK)
        near = app.stage.add(sphere(0.05).moved(y=0.5).painted("#c0c0c0"), UNLIT)
        left, right = np.hsplit(lit(pixels(app)), 2)
        assert centre_of(left) - centre_of(right) == approx([0, 100 * 0.063 / 0.5], abs=0.7)
        near.hide(app.rig.eyes[0].mask)
        left, right = np.hsplit(lit(pixels(app)), 2)
        assert right.any() and not left.any()


def test_ui_can_stand_in_the_world_behind_other_things(app):
    sign = app.stage.world.attach_new_node("sign")
    make_flat(sign, brightness=0.7)
    sign.set_pos_hpr_scale((0, 10, 0), (0, 0, 0), (0.01, 0.01, 0.01))
    Panel(sign, 0, 0, 800, 300, theme.TEXT, 1)
    app.stage.add(box(0.5, 0.5, 0.5).moved(y=5).painted("#000000"), UNLIT)
    shown = lit(pixels(app))
    assert shown[45, 60] and not shown[MIDDLE]


@pytest.mark.parametrize("size", [(320, 180), (420, 180), (240, 180)])
def test_anchored_ui_keeps_to_its_corner_in_any_window(size):
    with offscreen_app(size) as app:
        app.stage.set_look(DARK)
        Panel(app.canvas.anchor(app.canvas.root, 1, 1), -60, -60, 120, 120, theme.TEXT, 1, cut=0)
        rows, columns = np.argwhere(lit(pixels(app))).T
        assert rows.min() <= 1 and columns.max() >= size[0] - 2
        assert np.ptp(rows) == approx(np.ptp(columns), abs=1)


def test_text_is_never_read_as_markup(app):
    marked_up = Label(app.canvas.root, "\x01red\x01name\x02\x05x\x05\udc80")
    assert marked_up.width == Label(app.canvas.root, " red name  x  ").width > 0


def test_text_too_long_for_its_room_is_cut_short(app):
    assert 250 < Label(app.canvas.root, "Ŵide " * 5000, room=300).width <= 300
