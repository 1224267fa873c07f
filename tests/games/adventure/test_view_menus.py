"""The adventure through the program's own screens."""

import math
import subprocess
import time
from contextlib import contextmanager
from itertools import pairwise

import pytest
from player import Player
from rendering import offscreen_app, words
from virtual_pad import VirtualPad

from funfair.game.match import Request
from funfair.game.saves import Saves
from funfair.games.adventure import GAME
from funfair.sim.settings import open_settings
from funfair.view import BARE, App, Simulated

SIZE = 640, 360
YARD = """
format = "adventure-world"
name = "Yard"
size = 60
start = { at = [0, 0] }
include = ["island/items"]
land = [{ at = [0, 0, 3], radius = 22, edge = 2 }]
things = [
  { id = "box", kind = "chest", at = [0, 2], effects = ["give saltberry 2", "give glowcap", "give staff"] },
  { id = "hob", kind = "person", name = "Hob", at = [-4.5, 0], effects = ["talk hob"] },
]
speakers = { hob = "Hob" }
[[conversations]]
id = "hob"
nodes = [{ lines = ["hob: Soup?"], choices = [{ text = "No." }, { text = "Yes.", effects = ["give stew"] }] }]
"""


@contextmanager
def playing(make=offscreen_app, **options):
    settings = open_settings()
    with make(settings=settings.value, **options) as app:
        player = Player(app, settings)
        try:
            yield player
        finally:
            player.director.close()


@pytest.fixture
def yard(tmp_path):
    (path := tmp_path / "yard.toml").write_text(YARD)
    return path


def enter(player, level):
    player.arcade.visit(GAME).play(lambda: Request(GAME.setup(level)))
    player.reach(GAME.title)
    return player.director.scene.view


def wait(player, seconds):
    for _ in range(round(seconds / 0.05)):
        player.frame(0.05)


def run(player, control, seconds):
    player.hold(control)
    wait(player, seconds)
    player.hold(control, 0)
    wait(player, 0.3)


def stack(player, item):
    return next(iter(player.session.rules.island.items.find(player.session.seen.bag, item)), None)


def test_a_real_mouse_turns_the_camera_and_works_the_map_and_the_satchel(display, yard):
    def xdo(*words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
        for _ in range(4):
            time.sleep(0.01)
            app.window.engine.render_frame()
            player.frame(0.05)

    def point(node, x, y):
        across, _, up = app.canvas.root.get_relative_point(node, (x, 0, y))
        origin = app.window.output.get_properties().origin
        xdo(
            "mousemove",
            origin.x + round((across / 1920 + 0.5) * SIZE[0]),
            origin.y + round((0.5 - up / 1080) * SIZE[1]),
        )

    def drag(node, start, end):
        point(node, *start)
        xdo("mousedown", 1)
        point(node, *end)
        xdo("mouseup", 1)

    with playing(App, size=SIZE, preset=BARE) as player:
        app, view = player.app, enter(player, yard)
        desk, window = view.desk, app.window.output
        window.set_active(False)  # a frame then only reads the window's events
        xdo("windowfocus", window.get_window_handle().get_int_handle())
        player.tap("key:e")
        for _ in range(3):
            xdo("mousemove_relative", 200, 0)
        assert view.eyes.heading == pytest.approx(-78, abs=1)
        run(player, "key:w", 0.5)
        assert player.session.seen.hero.x > 3 * abs(player.session.seen.hero.y) > 0

        player.tap("key:i")
        clock, heading, layout = player.session.seen.clock, view.eyes.heading, desk.bag.layout
        drag(desk.bag.node, layout.middle(stack(player, "glowcap")), layout.centre((6, 3)))
        assert (stack(player, "glowcap").x, stack(player, "glowcap").y) == (6, 3)
        drag(desk.bag.node, layout.middle(stack(player, "staff")), layout.centre((-1, 0)))
        assert stack(player, "staff").slot == 0

        player.tap("key:m")
        point(desk.map.face.node, 200, 120)
        spot = desk.map.viewport.to_world((200, 120))
        xdo("click", 1)
        ((_, *marked),) = player.session.seen.chart.markers
        assert math.dist(marked, spot) < 1
        xdo("click", "--repeat", 3, "--delay", 1, 4)
        wait(player, 1)
        centre = desk.map.viewport.centre
        drag(desk.map.face.node, (-200, 0), (100, 0))
        assert desk.map.viewport.centre[0] < centre[0] - 2
        assert (player.session.seen.clock, view.eyes.heading) == (clock, heading)

        player.tap("key:escape")
        wait(player, 0.1)
        assert not (desk.is_open or player.director.pages) and player.session.seen.clock > clock
        assert player.session.seen.hero.move == -1  # no click has become a blow
        player.tap("key:escape")
        assert player.screen == "Paused"


def test_a_pad_crafts_marks_the_map_and_talks_and_none_of_it_makes_her_jump(yard):
    def tap(*buttons):
        for button in buttons:
            pad.tap(button)
            wait(player, 0.3)
            assert player.session.seen.hero.grounded

    with playing() as player, VirtualPad() as pad:
        player.app.devices.open_controllers()
        desk = enter(player, yard).desk
        tap("y", "dpright")
        assert desk.bag.is_open and pad.rumbles
        tap("y")
        labels = [item.label for item in desk.bag.menu.items]
        tap(*["dpdown"] * labels.index("Combine"), "a", "dpright", "a")
        assert stack(player, "salve") and not stack(player, "glowcap")

        tap("rightshoulder")
        pad.axis("lefty", -1)
        wait(player, 0.4)
        pad.axis("lefty", 0)
        wait(player, 1)
        tap("a")
        assert len(player.session.seen.chart.markers) == 1 and player.session.seen.hero.at[:2] == (0, 0)
        tap("b")
        assert not desk.is_open and player.session.seen.hero.at[:2] == (0, 0)

        pad.axis("leftx", -1)
        wait(player, 0.4)
        pad.axis("leftx", 0)
        tap("y")
        wait(player, 1)
        tap("dpdown", "a")
        assert stack(player, "stew") and not desk.talk.is_open


def test_a_story_is_saved_loaded_and_continued_through_the_menus():
    with playing() as player:
        player.arcade.visit(GAME).title()
        player.reach(GAME.title)
        assert "Continue" not in [item.label for item in player.menu.items]
        player.choose("New game")
        player.reach(GAME.title)
        run(player, "key:space", 1.5)
        assert any("jump with [Space]" in line for line in words(player.director.scene.view.hud))
        run(player, "key:w", 1)
        player.tap("key:e")
        wait(player, 0.5)
        saved_at = player.session.seen.hero.at
        assert stack(player, "letter") and "Autosaved" in words(player.director.scene.view.hud)

        player.tap("key:escape")
        player.choose("Save")
        player.choose("Slot 2  ·  Empty")
        player.tap("key:escape", "key:escape")
        run(player, "key:s", 0.6)
        player.tap("key:escape")
        autosave = Saves(GAME).progress.bookmark_in("island", "autosave")
        player.choose("Load")
        player.choose(player.menu.items[2].label)
        player.reach(GAME.title)
        assert math.dist(player.session.seen.hero.at, saved_at) < 0.1 and stack(player, "letter")
        assert Saves(GAME).progress.bookmark_in("island", "autosave") == autosave

        run(player, "key:a", 0.5)
        left_at = player.session.seen.hero.at
        player.tap("key:escape")
        player.choose("Leave")
        player.reach(GAME.title)
        player.choose("Continue")
        player.reach(GAME.title)
        assert math.dist(player.session.seen.hero.at, left_at) < 0.1 < math.dist(left_at, saved_at)


def test_a_rewind_runs_her_legs_backwards_and_the_pause_menu_shows_its_path(yard):
    with playing() as player:
        view = enter(player, yard)
        player.tap("key:escape")
        player.choose("Show the rewind's path")
        assert not player.director.pages and view.play.echoes.shows_path
        player.hold("key:d")
        wait(player, 1.5)
        shown, real = view.play.echoes.trail.poses, player.session.state.trail.poses
        assert abs(len(shown) - len(real)) <= 1 and math.dist(shown[-1].at, real[-1].at) < 0.8
        player.hold("key:q")
        wait(player, 0.05)
        phases = []
        for _ in range(10):
            player.frame(1 / 60)
            phases.append(view.play.hero.phase)
        assert all(0 < (earlier - later) % 1 < 0.3 for earlier, later in pairwise(phases))


def test_the_options_set_how_fast_and_which_way_the_camera_turns(yard):
    def swing():
        before = rig.heading, rig.pitch
        view.eyes.steer((0, 0), (40, 20), 0.01)
        return rig.heading - before[0], rig.pitch - before[1]

    with playing() as player:
        rig = (view := enter(player, yard)).eyes.rig
        left, up = swing()
        player.tap("key:escape")
        player.choose("Options")
        player.set("Look speed", "150%")
        player.set("Invert look", "On")
        assert swing() == pytest.approx((1.5 * left, -1.5 * up)) and left < 0 < up


def test_in_a_headset_she_does_not_hide_whom_she_talks_to(yard):
    with playing(vr=Simulated()) as player:
        view = enter(player, yard)
        for _ in range(3):
            run(player, "vr:padx-", 0.1)
        run(player, "vr:pady+", 0.4)
        player.tap("vr:trigger")
        assert view.desk.talk.is_open and player.app.rig.grade.blink > 0.5
        body, world = player.app.stage.body, player.app.stage.world
        wren, hob = (body.get_relative_point(world, at) for at in (view.play.hero.at, view.play.company.people[0].at))
        assert abs(wren.x / wren.y - hob.x / hob.y) > 0.15


def test_in_a_headset_the_horizon_holds_turns_snap_and_the_laser_works_the_map(yard):
    with playing(vr=Simulated()) as player:
        view, body, headings = enter(player, yard), player.app.stage.body, set()
        player.hold("vr:padx+")
        player.frame(0.02)
        assert player.app.rig.grade.blink > 0.8
        player.hold("vr:pady+")
        for _ in range(20):
            player.frame(0.05)
            headings.add(tuple(round(angle) for angle in body.get_hpr()))
        assert headings == {(-30, 0, 0)} and player.app.rig.grade.vignette > 0.3
        player.hold("vr:padx+", 0)
        player.hold("vr:pady+", 0)
        player.tap("vr:back")
        assert {item.label for item in player.menu.items} <= set(words(player.menu.node))
        player.click("Map and journal")
        player.frame()
        assert view.desk.map.is_open and player.app.laser and player.app.rig.grade.vignette == 0
        player.click_at(view.desk.map.face.node, 150, -100)
        wait(player, 0.2)
        assert len(player.session.seen.chart.markers) == 1
