import subprocess
import sys
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rendering import DARK, centre_of, offscreen_app, pixels
from view.debug.steps import play, wait
from view.shell.online_steps import has, on_loopback  # noqa: F401

from funfair.net.port import Traffic
from funfair.template.dodgems import GAME as DODGEMS
from funfair.view.debug.meters import KEPT_FRAMES, FrameTimes, TrafficMeter
from funfair.view.debug.sketch import Sketch
from funfair.view.debug.wires import Wires
from funfair.view.vr.simulator import Simulated


def figures(player):
    for _ in range(2):
        player.app.draw()
        player.frame(0.5)
    return {name: cells for name, *cells in player.director.debug.overlay.panel.rows}


def test_the_shell_imports_none_of_it():
    code = "import sys, funfair.view.shell; assert not [name for name in sys.modules if '.view.debug' in name]"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("vr", [None, Simulated(eyes=2)])
def test_f3_cycles_it_and_it_counts_only_the_games_draw_calls(start, stroll, vr):
    player = play(start(vr), stroll, stroll.setup())
    app, keyboard = player.app, player.app.headset.desk if vr else player.app.controls
    player.director.scene.view.outlines = lambda frame, seat, sketch: sketch.cylinders("body", (0, 5, 0), 1, 1)
    if vr:
        app.headset.look(heading=20)
    player.frame(0.5)
    plain, calls, levels = pixels(app), app.window.draw_calls(), []
    for _ in range(3):
        keyboard.set("key:f3", 1)
        keyboard.set("key:f3", 0)
        player.frame()
        levels.append(player.director.debug.level)
        if player.director.debug.overlay:
            assert figures(player)["Draw calls"][0] == str(calls)
            assert (pixels(app) != plain).any()
    assert levels == ["Figures", "Hit boxes", "Off"]
    assert (pixels(app) == plain).all()
    assert app.window.draw_calls() == calls


def test_the_template_has_hit_boxes_and_in_vr_the_figures_cover_no_instrument(start):
    player = play(start(Simulated()), DODGEMS, DODGEMS.setup())
    player.director.debug.level, scene, sketch = "Hit boxes", player.director.scene, Sketch()
    player.frame(0.5)
    view, frame, seat = scene.shown
    view.outlines(frame, seat, sketch)
    (_, cars), (_, gems) = sketch.rings
    assert (cars[:, :2] == frame.after.cars).all() and (gems[:, :2] == frame.after.gems).all()
    panel, root = player.director.debug.overlay.panel, player.app.canvas.root
    assert not panel.note
    labels = [[text.get_x(root) for text in node.find_all_matches("**/+TextNode")] for node in (panel.node, view.hud)]
    assert max(labels[0]) < min(labels[1]) - 60


def test_it_can_be_on_before_the_first_picture(start):
    player = start()
    player.tap("key:f3")
    assert ("Draw calls", "0", "") in player.director.debug.overlay.panel.rows


def test_a_pad_reaches_it_and_faulty_outlines_end_nothing(start, stroll):
    player = play(start(), stroll, stroll.setup())
    player.director.scene.view.outlines = lambda frame, seat, sketch: sketch.spheres("body", (1, 2), 1)
    player.tap("pad:start")
    player.choose("Options", "pad:dpdown", "pad:a")
    player.choose("Debug overlay", "pad:dpdown", "pad:dpleft")
    assert player.director.debug.level == "Hit boxes"
    assert "Ping" not in figures(player)
    assert "rows of x, y and z" in player.director.debug.overlay.panel.note


def test_online_it_shows_the_traffic_and_no_file_is_watched(start, racer):
    player = start()
    player.arcade.visit(racer).title()
    player.reach("Coil Rush")
    for label in ("Online", "Host a room", "Open the room"):
        player.choose(label)
    wait(player, has(player, "Ready"))
    player.choose("Ready")
    wait(player, lambda: player.director.scene.shown and player.screen == "Coil Rush online")
    player.director.debug.level, give_up = "Hit boxes", time.monotonic() + 60
    while "0" in (*(shown := figures(player))["Received"], *shown["Sent"]):
        assert time.monotonic() < give_up
    assert shown["Ping"][0].endswith(" ms")
    assert player.director.debug.overlay.wires.draw_calls == 2
    assert not hasattr(player.director.scene, "reloader")


def test_wires_are_drawn_where_their_shapes_are_in_two_calls():
    with offscreen_app((320, 180)) as app:
        app.stage.set_look(DARK)
        app.stage.place_body((1000, 0, 0), (1, 0, 0, 0))
        app.draw()
        calls, wires, sketch = app.window.draw_calls(), Wires(app.stage), Sketch()
        sketch.spheres("body", (995, 20, 0), 2)
        sketch.boxes("attack", (1005, 20, 3), (2, 0, 2))
        sketch.boxes("solid", np.empty((0, 3)), (1, 1, 1))
        wires.draw(sketch)
        red, green, _ = np.moveaxis(pixels(app), 2, 0)
        per_metre = 90 / np.tan(np.radians(30)) / 20
        assert centre_of(red > green + 40) == pytest.approx((89.5 - 3 * per_metre, 159.5 + 5 * per_metre), abs=1.5)
        rows = np.argwhere(green > red + 40)[:, 0]
        assert np.ptp(rows) == pytest.approx(4 * per_metre, abs=2.5)
        assert app.window.draw_calls() == calls + 2


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), min_size=1, max_size=30), st.integers(1, 40))
def test_frame_times_keep_the_latest_in_order(frames, repeats):
    times, frames = FrameTimes(), frames * repeats
    for frame in frames:
        times.add(*frame)
    kept = 1000 * np.array(frames[-KEPT_FRAMES:])
    assert times.latest() == pytest.approx(kept)
    (median, p99), whole = times.summary()[2], kept.sum(axis=1)
    assert (whole <= median).mean() >= 0.5 <= (whole >= median).mean()
    assert (whole > p99).mean() <= 0.01


def test_rates_cover_the_last_two_seconds_of_one_connection():
    meter = TrafficMeter()
    for half in range(10):
        rates = meter.read(half / 2, Traffic(9000 * (half > 0) + 500 * half, 10 * half, 50 * half, 15 * half))
    assert rates == (1000, 20, 100, 30)
    assert meter.read(5, Traffic()) == (0, 0, 0, 0)
