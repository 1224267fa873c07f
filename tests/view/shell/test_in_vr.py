"""The screens and the racer in the simulator, with nothing but a pointer, a trigger, a touchpad and a back button."""

import numpy as np
import pytest
from pytest import approx

from funfair.game.match import Request
from funfair.games.racer.state import Status
from funfair.sim.progress import Record
from funfair.view import Simulated
from funfair.view.shell.title import RecordsPage


@pytest.fixture
def in_vr(start):
    return start(Simulated("rotation", eyes=2))


def test_a_laser_leads_from_the_launcher_through_a_race_to_its_results(in_vr, racer):
    player = in_vr
    player.arcade.launcher()
    player.reach("Funfair")
    player.click("Coil Rush")
    player.reach("Coil Rush")
    for label in ("Play", "Level", "Level", "Level", "Start"):
        player.click(label)
    player.reach("Coil Rush")
    assert (player.session.rules.setup.level, player.director.scene.view.camera) == ("hoop", "cockpit")
    player.hold("vr:trigger")
    player.hold("vr:padx-")
    player.until(lambda: player.session.seconds > 6)
    assert player.session.seen.ships[0]["drift"] < -10 and not player.app.laser
    player.until(lambda: player.screen == "Results")
    player.hold("vr:trigger", 0)
    player.frame(1)
    player.click("Watch replay")
    player.reach("Replay")
    player.tap("vr:back")
    player.click("Leave")
    player.reach("Coil Rush")


def test_a_board_is_as_tall_as_its_table_needs(in_vr, racer):
    booth, heights = in_vr.arcade.visit(racer), []
    for count in (1, 16):
        booth.saves.progress.records[:] = [Record("hoop", "race", f"Lap {n}", n, str(n)) for n in range(count)]
        page = RecordsPage(booth)
        page.refresh()
        (_, _, low), (_, _, high) = page.left.get_child(0).get_tight_bounds(page.left)
        assert low < page.left.find("table").get_tight_bounds(page.left)[0].z
        heights.append(high - low)
    assert heights[0] < 0.7 * heights[1]


def test_the_scroll_bar_brings_hidden_rows_within_reach(in_vr):
    player = in_vr
    player.arcade.launcher()
    player.reach("Funfair")
    player.click("Options")
    player.click_at(player.menu.node, -26, 10 - player.menu.height)
    player.click_at(player.menu.node, 60, 10 - player.menu.height)
    assert player.screen == "Funfair"


def test_nothing_moves_the_seat_behind_a_menu(in_vr, racer):
    player, stage = in_vr, in_vr.app.stage
    for begin, screen in ((player.arcade.launcher, "Funfair"), (player.arcade.visit(racer).title, "Coil Rush")):
        begin()
        player.reach(screen)
        seat = stage.body.get_mat(stage.world)
        player.frame(3)
        assert stage.body.get_mat(stage.world).almost_equal(seat)


@pytest.fixture
def racing(in_vr, racer):
    in_vr.arcade.visit(racer).play(lambda: Request(racer.setup("cold-harbour", seats=1)))
    in_vr.reach("Coil Rush")
    in_vr.hold("vr:trigger")
    return in_vr


def test_the_racer_keeps_the_comfort_rules(racing):
    app, vignettes, respawn_fades = racing.app, {}, []
    tangents, was = app.rig.eyes[0].tangents, Status.RACING

    def watch():
        nonlocal was
        ship = racing.session.seen.ships[0]
        racing.hold("vr:padx+", racing.session.seconds > 14)
        assert app.rig.eyes[0].tangents == tangents and app.rig.head.get_quat().is_almost_identity(1e-4)
        vignettes[round(racing.session.seconds)] = app.rig.grade.vignette
        if was == Status.FALLING and ship["status"] == Status.RACING:
            respawn_fades.append(app.rig.grade.blink)
        was = ship["status"]

    racing.until(lambda: len(respawn_fades) == 2, watch, dt=1 / 60)
    assert vignettes[2] == 0 and vignettes[4] > 0.2 and vignettes[15] > 1
    assert min(respawn_fades) > 0.9


def test_the_pause_menu_opens_where_the_player_looks_and_a_long_press_recentres(racing):
    app = racing.app
    app.headset.look(80)
    racing.tap("vr:back")
    x, y, _ = app.canvas.root.get_pos(app.rig.eyes[0].ui_camera)
    assert racing.screen == "Paused" and abs(np.degrees(np.arctan2(x, y))) < 5 and 1 < y < 3
    racing.hold("vr:back")
    for _ in range(14):
        racing.frame()
    assert app.controls.tracking.head.forward == approx([0, 1, 0]) and app.rig.grade.blink > 0.5
    racing.hold("vr:back", 0)
    racing.frame()
    assert racing.screen == "Paused"


def test_a_stray_trigger_does_not_end_the_match(racing):
    racing.hold("vr:trigger", 0)
    racing.tap("vr:back")
    racing.click("Leave")
    racing.click("Yes")
    assert racing.screen == "Leave?"
    racing.frame(1)
    racing.click("Yes")
    racing.reach("Coil Rush")


def test_events_are_felt_in_the_hand(racing):
    racing.until(lambda: any(racing.app.headset.rumbles))
    assert racing.session.seconds > 4
