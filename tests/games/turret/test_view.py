import sys

import numpy as np
import pytest
from numba.core import event
from player import Player
from pytest import approx
from rendering import DARK, lit, offscreen_app, pixels

from funfair.game.match import Request
from funfair.game.saves import Saves
from funfair.games.turret import GAME
from funfair.games.turret.level import FARTHEST
from funfair.games.turret.state import CARDS, ENEMY, TURRET, Doing, Gun, Kind, Stage
from funfair.games.turret.view import distance
from funfair.games.turret.view.skies import SKIES, hour_of
from funfair.games.turret.view.sorting import DIRECTIONS, UNSEEN, UNSEEN_ATTACK, Sorted
from funfair.games.turret.view.wreckage import Wreckage, drawings
from funfair.geometry.poses import normalised, turned
from funfair.sim.contract import Frame
from funfair.sim.settings import open_settings
from funfair.view import Simulated


@pytest.fixture
def play():
    opened = []

    def begin(vr=None, setup=None, **request):
        settings = open_settings()
        opened.append(player := Player(offscreen_app((320, 180), settings=settings.value, vr=vr), settings))
        player.arcade.visit(GAME).play(lambda: Request(setup or GAME.setup(), **request))
        player.reach("Dawn Watch")
        return player

    yield begin
    for player in opened:
        player.director.close()
        player.app.close()


def turret_of(player):
    return player.session.seen.turret[0]


def nearest_enemy(player):
    enemies = player.session.seen.enemies
    places = enemies["position"][(enemies["doing"] != Doing.DEAD) & (enemies["kind"] < Kind.BOLT)]
    return min(places.tolist(), key=np.linalg.norm, default=(0, 50, 0))


def test_a_wave_is_cleared_and_a_card_taken_with_a_pointer_a_trigger_and_a_touchpad(play):
    player = play(Simulated("rotation"))
    headset = player.app.headset

    def fight():
        headset.point_at(nearest_enemy(player))
        headset.hold("vr:trigger", turret_of(player)["focus"] >= 0 and turret_of(player)["heat"] < 0.8)

    player.until(lambda: turret_of(player)["stage"] == Stage.CHOOSING, fight, dt=1 / 30)
    assert turret_of(player)["kills"] >= 10 and any(headset.rumbles)
    headset.hold("vr:trigger", 0)
    headset.point_at(CARDS[2])
    offered = turret_of(player)["offers"][2]
    player.until(lambda: turret_of(player)["clock"] > 2)
    player.tap("vr:trigger", "vr:padx+")
    assert turret_of(player)["ranks"][offered] == 1 and turret_of(player)["gun"] == Gun.BEAM
    player.until(lambda: player.screen == "Results")
    assert turret_of(player)["score"] in [record.value for record in Saves(GAME).progress.records]


def test_in_vr_the_bosss_bar_hangs_under_it_at_its_depth(play, tmp_path):
    (level := tmp_path / "boss.toml").write_text(
        'format = "turret-level"\nname = "Boss"\n[[waves]]\ngroups = [{ kind = "boss", distance = 200 }]'
    )
    player = play(Simulated(), GAME.setup(level))
    player.until(lambda: turret_of(player)["boss_phase"])
    player.frame()
    bar = player.director.scene.view._instruments.boss
    place, boss = bar.get_pos(player.app.stage.world), player.session.seen.enemies["position"][0]
    assert not bar.is_hidden() and place.z < boss[2] - 20 and place.length() == approx(np.linalg.norm(boss), rel=0.05)


def test_the_mouse_alone_destroys_an_enemy_on_a_monitor(play):
    player = play()
    _, wide, _, high = player.app.rig.eyes[0].tangents

    def fight():
        x, y, z = player.app.rig.head.get_relative_point(player.app.stage.world, tuple(nearest_enemy(player)))
        player.app.controls.pointer = tuple(np.clip((x / y / wide, z / y / high), -1, 1))
        player.hold("mouse:left", turret_of(player)["focus"] >= 0)

    player.until(lambda: turret_of(player)["kills"], fight, dt=1 / 30)
    assert player.session.seconds < 15


def test_a_pad_alone_destroys_an_enemy_on_a_monitor(play):
    player = play()

    def fight():
        x, y, z = player.app.rig.head.get_relative_point(player.app.stage.world, tuple(nearest_enemy(player)))
        for half, push in (("x+", x), ("x-", -x), ("y+", z), ("y-", -z)):
            player.hold(f"pad:right{half}", min(6 * push / y, 1))
        player.hold("pad:righttrigger", turret_of(player)["focus"] >= 0)

    player.until(lambda: turret_of(player)["kills"], fight, dt=1 / 30)
    assert player.session.seconds < 15


def test_looking_can_be_rebound_and_leaving_keeps_the_score(play):
    settings = open_settings()
    settings.value.bindings["turret"] = {"look.left": ["key:z"]}
    settings.save()
    player, headings = play(setup=GAME.setup(mode="endless")), []
    for key in ("key:a", "key:z"):
        player.hold(key)
        player.frame()
        player.hold(key, 0)
        headings.append(player.app.rig.head.get_h())
    assert headings[0] == 0 and headings[1] > 5
    player.hold("key:space")
    player.app.controls.pointer = 0.2, 0.45
    player.until(lambda: turret_of(player)["score"])
    player.director.close()
    assert "Score, normal" in [record.label for record in Saves(GAME).progress.records]


def test_doing_nothing_is_felt_and_seen_and_ends_in_results(play):
    player = play(setup=GAME.setup(mode="endless"))
    player.until(lambda: turret_of(player)["hull"] < 100, dt=1 / 20)
    assert player.app.rig.grade.edge_glow[0] > 0.2
    player.until(lambda: player.screen == "Results")
    assert not player.session.outcome.won and not player.app.aiming


def test_an_arrow_points_the_short_way_to_a_threat_out_of_view(play):
    player = play(Simulated())
    warnings = player.director.scene.view.warnings
    player.until(lambda: len(player.session.seen.enemies))
    assert not any(warnings.shown)
    player.app.headset.look(100)
    player.frame()
    assert np.argmax(warnings.shown) == approx(DIRECTIONS / 4, abs=1) and max(warnings.shown) == UNSEEN
    player.until(lambda: UNSEEN_ATTACK in warnings.shown)
    assert (player.session.seen.enemies["doing"] >= Doing.WINDING).any()


def test_the_seat_never_moves_in_vr_even_for_a_bots_match(play):
    player = play(Simulated(eyes=2), bot=True)
    player.until(lambda: turret_of(player)["kills"] > 3)
    assert player.app.stage.body.get_mat(player.app.stage.world).is_identity()


def test_the_second_eye_runs_no_python(play):
    player, calls = play(Simulated(eyes=2), bot=True), []
    player.until(lambda: turret_of(player)["kills"])
    sys.setprofile(lambda frame, kind, _: calls.append(frame.f_code.co_name) if kind == "call" else None)
    player.app.window.engine.render_frame()
    sys.setprofile(None)
    assert calls == []
    assert all(eye.std() > 15 for eye in np.hsplit(pixels(player.app), 2))


def test_a_campaign_compiles_and_generates_nothing_and_stays_under_100_draw_calls(play, art_made):
    player = play(bot=True)
    app, frames, draw_calls = player.app, [], []
    prepared = app.window.output.get_gsg().get_prepared_objects()

    def made():
        return prepared.get_num_prepared_shaders(), [*art_made]

    def sometimes_draw():
        frames.append(1)
        if len(frames) % 25 == 0:
            app.draw()
            draw_calls.append(app.window.draw_calls())

    app.draw()
    before = made()
    with event.install_recorder("numba:compile") as compiles:
        player.until(lambda: not player.running, sometimes_draw)
    assert player.session.outcome.won and not compiles.buffer and made() == before
    assert 20 < max(draw_calls) < 100


def test_the_tutorial_shows_each_lesson_and_ends(play):
    player = play(setup=GAME.setup(**GAME.tutorial), tutorial=True, bot=True)
    view, seen = player.director.scene.view, set()
    player.until(lambda: not player.running, lambda: seen.add(view.lessons_left))
    assert seen == set(range(9)) and view.lessons_left == 0


def test_sorting_keeps_the_living_and_faces_them_at_the_seat():
    rng = np.random.default_rng(0)
    rows = np.zeros(500, ENEMY)
    rows["id"], rows["kind"], rows["doing"] = range(500), rng.integers(0, 14, 500), rng.integers(0, 5, 500)
    rows["position"], rows["sighted"], rows["locked"] = (
        rng.normal(0, 60, (500, 3)),
        rng.random(500) < 0.3,
        rng.random(500) < 0.1,
    )
    enemies = Sorted()
    enemies.take(rows, 0, 12.3)
    living = rows[(rows["doing"] != Doing.DEAD) & (rows["kind"] < len(Kind))]
    living = living[np.argsort(living["kind"], kind="stable")]
    assert enemies.positions == approx(living["position"])
    assert turned((0, 1, 0), enemies.bodies[:, 6:10]) == approx(-normalised(living["position"]), abs=1e-4)
    assert enemies.locked.tolist() == sorted(np.flatnonzero(living["locked"]), key=lambda row: living["id"][row])
    assert set(enemies.sighted) == set(np.flatnonzero(living["sighted"] & (living["locked"] == 0)))


def test_the_sun_rises_between_waves_without_a_jump_and_sets_again_in_an_endless_match():
    turret, hours = np.zeros(1, TURRET)[0], []
    for turret["wave"] in range(1, 20):
        for turret["stage"] in (Stage.WARNING, Stage.FIGHTING):
            for turret["clock"] in np.arange(0, 4, 0.1):
                hours.append(hour_of(turret, waves=10))
    assert hours[0] == hours[-1] == 0 and hours[799] == 1
    assert np.abs(np.diff(hours)).max() < 0.004


@pytest.mark.parametrize("sky", SKIES)
def test_the_far_scenery_never_hides_an_enemy(sky):
    points = np.vstack([distance.fleets().points, distance.landmark(sky).points])
    assert np.linalg.norm(points, axis=1).min() > FARTHEST


def test_a_kill_shows_its_points_and_a_cut_wipes_them():
    with offscreen_app((320, 180)) as app:
        app.stage.set_look(DARK)
        wreckage, widths = Wreckage(app.stage, drawings()), []
        for points, depth in ((30, 40.0), (30, 140.0), (3000, 40.0), (None, 0)):
            wreckage.clear()
            if points:
                wreckage.count(np.array([0, depth, 0]), points, (1, 1, 1))
            wreckage.draw()
            widths.append(np.count_nonzero(lit(pixels(app)).any(axis=0)))
    assert widths[0] == approx(widths[1], abs=1) and widths[2] > 1.6 * widths[0] > 0 == widths[3]


def test_nonsense_in_a_replay_draws_without_a_crash(play):
    player = play(bot=True)
    player.until(lambda: len(player.session.seen.shots))
    seen, view, rng = player.session.seen, player.director.scene.view, np.random.default_rng(0)
    for _ in range(60):
        arrays = (np.frombuffer(rng.bytes(rows.nbytes), rows.dtype) for rows in (seen.turret, seen.enemies, seen.shots))
        with np.errstate(all="ignore"):
            view.draw(Frame(seen, type(seen)(seen.tick + 1, *arrays), 0.5, (), 20 + rng.random()), 0)
    view.draw(Frame(seen, seen, 1, (), 0.0, cut=True), 0)
    assert pixels(player.app).std() > 15
