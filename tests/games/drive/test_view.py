import re
import sys
from dataclasses import replace

import numpy as np
import pytest
from numba.core import event
from rendering import offscreen_app, pixels, words

from funfair.art.mesh import join
from funfair.art.shapes import box
from funfair.base.errors import UserError
from funfair.games.drive import GAME
from funfair.games.drive.lessons import LESSONS
from funfair.games.drive.state import Ending, Phase, Phone, Seen
from funfair.games.drive.view import music, sounds
from funfair.games.drive.view.flora import Flora
from funfair.games.drive.view.land import SMALLEST, Land
from funfair.games.drive.view.scene import DriveView
from funfair.games.drive.view.storyteller import HEADSET_NOTICE
from funfair.input import Bindings
from funfair.sim.contract import Frame
from funfair.systems.road import PAVED
from funfair.systems.traffic import AGAINST
from funfair.view import Match, Simulated


def open_view(app, session, setup):
    match = Match(GAME, setup, session.rules, Bindings(GAME.actions))
    view = DriveView(app, match, DriveView.prepare(match))
    view.draw(session.advance(0, 0), 0)
    return view


def show(view, seat, seconds=0.05):
    view.draw(seat.session.advance(seconds, 0), 0)
    view.app.rig.grade.blink = 0.0
    return pixels(view.app)


@pytest.fixture
def app(short_songs):
    with offscreen_app() as app:
        yield app


def test_a_whole_drive_streams_within_budget_compiles_nothing_and_leaves_nothing(app, art_made):
    def nodes():
        return [len(root.find_all_matches("**")) for root in (app.stage.root, app.canvas.root)], len(
            app.window.regions()
        )

    def made():
        shaders = app.window.output.get_gsg().get_prepared_objects().get_num_prepared_shaders()
        return shaders, [*art_made], set(sys.modules)

    empty, setup = nodes(), GAME.setup(mode="night-easy", options={"traffic": "heavy"})
    session = GAME.session(setup)
    view = open_view(app, session, setup)
    app.warm_up()
    before, calls, pieces = made(), [], []
    with event.install_recorder("numba:compile") as compiles:
        while session.outcome is None:
            view.draw(session.advance(0.25, 0), 0)
            if session.tick % 1_000 < 25:
                app.draw()
                calls.append(app.window.draw_calls())
                pieces.append(len(view.scenery.tiles.shown) + len(view.scenery.stretches.shown))
    assert not compiles.buffer and made() == before and max(calls) < 100 and max(pieces) < 100
    view.close()
    app.draw()
    assert nodes() == empty


def test_each_level_of_drink_loses_more_detail_and_day_is_brighter_than_night(app, sit, level):
    pictures = {}
    for mode in ("day", "night", "night-easy", "night-medium", "night-hard"):
        seat = sit(mode, level())
        view = open_view(app, seat.session, seat.setup)
        pictures[mode] = show(view, seat)
        assert (app.rig.grade.daze is None) == seat.rules.sober
        view.close()
    day, *nights = pictures.values()
    detail = [np.square(np.diff(picture, axis=1)).mean() for picture in nights]
    assert day.mean() > 1.5 * nights[0].mean() and detail == sorted(detail, reverse=True)


@pytest.mark.parametrize("mode", ["day", "night"])
def test_an_oncoming_car_dazzles_only_at_night(app, sit, level, mode):
    seat = sit(mode, level())
    view = open_view(app, seat.session, seat.setup)
    empty, other = show(view, seat), seat.session.seen.traffic.copy()
    other[["x", "y", "z", "heading", "lane", "active"]] = (seat.car["x"] + 30, 1.75, 20, np.pi, AGAINST, True)
    seen = Seen(*(other if name == "traffic" else getattr(seat.session.seen, name) for name in Seen.__struct_fields__))
    view.draw(Frame(seen, seen, 1, (), 30.0), 0)
    assert (((pixels(app) - empty).min(axis=2) > 120).sum() > 10) == (mode == "night")
    view.close()


@pytest.mark.parametrize(
    ("keys", "shown", "side"), [("", "45 mph", -1), ('units="km/h"\ndriving_side="left"', "72 km/h", 1)]
)
def test_the_cabin_follows_the_scenario_and_the_car(app, sit, level, keys, shown, side):
    seat = sit("day", level(keys + '\ncalls = [{at = 3, caller = "\\u0001red\\u0001Mum", text = "{throttle} <b>"}]'))
    view = open_view(app, seat.session, seat.setup)
    seat.put(300, -1.75 * side, speed=20.1)
    seat.hold(steer=0.02)
    show(view, seat)
    assert {*shown.split(), "16:41", music.RADIO[0].title} <= set(words(view.cabin.node))
    assert view.cabin.wheel.get_r() > 5 and -app.stage.world.get_y() == pytest.approx(side * (1.75 - 0.37), abs=0.1)
    seat.hold(brake=1)
    seat.until(lambda: seat.story["phone"] == Phone.MESSAGE)
    show(view, seat)
    assert {" red Mum", "{throttle} <b>"} <= set(words(view.cabin.node))
    view.close()


def test_narration_comes_line_by_line_from_black_and_prompts_for_the_device_in_use(app, sit, level):
    seat = sit("day", level(), read=False)
    view = open_view(app, seat.session, seat.setup)
    assert pixels(app).max() == 0
    inks = []
    app.rig.grade.fade = 1.0  # which leaves only the words
    while not seat.story["waiting"]:
        seat.wait(2)
        inks.append(show(view, seat)[60:].min(axis=2).clip(70).sum())
    assert inks[0] < inks[len(inks) // 2] < inks[-1] and "[Space]  Drive" in words(view.hud)
    app.controls.set("pad:b", 1, "pad")
    show(view, seat)
    assert "[A]  Drive" in words(view.hud)
    view.close()


def test_in_a_headset_blur_is_weaker_the_player_is_told_and_a_crash_never_turns_them(short_songs, sit, level):
    seat = sit("night-hard", level(), read=False)
    with offscreen_app(vr=Simulated(eyes=2)) as app:
        view = open_view(app, seat.session, seat.setup)
        seat.wait(1)
        show(view, seat)
        assert HEADSET_NOTICE in words(view.hud) and 0 < app.rig.grade.daze.blur < 0.3 * seat.driver["blur"]
        seat.read()
        seat.put(300, speed=20)
        show(view, seat)
        facing = app.stage.body.get_hpr()
        seat.story["phase"], seat.story["ending"], seat.car["heading"], seat.car["roll"] = Phase.CRASHED, 2, 1.0, 0.5
        show(view, seat, 0.25)
        assert app.stage.body.get_hpr().almost_equal(facing, 0.01) and app.rig.grade.vignette > 1
        view.close()


@pytest.mark.parametrize("name", ["tree", "sign-limit-50"])
def test_a_users_model_stands_in_with_its_own_picture(app, sit, level, home, monkeypatch, name):
    purple = replace(box(1, 1, 1), images=(np.full((4, 4, 3), (255, 0, 255), np.uint8),)).painted("#ffffff")
    monkeypatch.setattr("funfair.art.models.load_model", lambda path: purple)
    (home / f"data/art/drive/{name}.glb").touch()
    seat = sit("day", level())
    seat.put(138)
    view = open_view(app, seat.session, seat.setup)
    red, green, blue = show(view, seat).astype(int).transpose(2, 0, 1)
    assert (np.minimum(red, blue) > green + 40).sum() > 30
    view.close()
    purple = join([purple] * 200)
    with pytest.raises(UserError, match=f"drive/{name} has 2,400 triangles"):
        open_view(app, seat.session, seat.setup)


def test_nonsense_in_a_replay_draws_without_a_crash(app, sit, level):
    seat = sit("night-hard", level('hazards = [{kind = "deer", at = 600}]'), traffic="usual")
    view, seen, rng = open_view(app, seat.session, seat.setup), seat.session.seen, np.random.default_rng(0)
    for name in ("car", "driver", "story", "traffic", "hazards") * 40:
        parts = {field: getattr(seen, field) for field in Seen.__struct_fields__}
        damaged = np.frombuffer(parts[name].tobytes(), np.uint8).copy()
        hit = rng.random(len(damaged)) < rng.choice([0.05, 0.3])
        damaged[hit] = rng.choice([1, 2, 127, 128, 255], hit.sum())
        noise = Seen(**parts | {name: damaged.view(parts[name].dtype)})
        with np.errstate(all="ignore"):
            view.draw(Frame(seen, noise, 0.5, (), 9.0 + rng.random()), 0)
    assert show(view, seat).std() > 10
    view.close()


@pytest.mark.parametrize(("size", "detail"), [(SMALLEST, 1.0), (2 * SMALLEST, 1.0), (2 * SMALLEST, 0.4)])
def test_the_ground_never_comes_through_the_road(size, detail):
    world = GAME.build_rules(GAME.setup()).world
    land, shares = (
        Land(world, np.array([9e4, 9e4, 0]), detail, Flora()),
        np.random.default_rng(0).dirichlet((1, 1, 1), 6),
    )
    for corner in np.unique(world.road.points(np.arange(400, 3_200, 200))[:, :2] // size * size, axis=0).tolist():
        mesh = land.tile((*corner, size))[0]
        ground = mesh.triangles[mesh.marks[mesh.triangles[:, 0], 3] == 0]
        x, y, z = (shares @ mesh.points[ground]).reshape(-1, 3).T
        heights, gaps = world.terrain.survey(x, y)
        assert (z - heights)[gaps < PAVED].max() < 0


def test_every_ending_but_time_has_music_and_every_sound_is_made():
    assert set(music.ENDINGS) == {Ending.ARRIVED, Ending.CRASHED, Ending.ARRESTED}
    assert 0.05 < music.ENDINGS[Ending.CRASHED].samples().std() < 0.5
    assert all(0.01 < np.abs(sound.samples()).max() <= 1 for sound in sounds.ALL)


def test_lessons_name_only_real_actions():
    named = {slot.partition(".")[0] for lesson in LESSONS for slot in re.findall(r"\{(.+?)\}", lesson.text)}
    assert {"steer", "throttle", "brake"} <= named <= {action.name for action in GAME.actions}
