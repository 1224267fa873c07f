"""The brawler through the program's own screens."""

import time
from contextlib import ExitStack

import numpy as np
import pytest
from player import Player
from rendering import offscreen_app, pixels, words
from virtual_pad import VirtualPad

from funfair.game.match import Request
from funfair.games.brawler import GAME
from funfair.games.brawler.state import Phase, Status
from funfair.net import hosting
from funfair.net.client import Client
from funfair.net.drone import Drone, Stagehand
from funfair.net.port import resolve
from funfair.sim.settings import open_settings
from funfair.view.shell.online.party import Party

pytestmark = pytest.mark.usefixtures("one_wardrobe")


@pytest.fixture
def player():
    settings = open_settings()
    with offscreen_app(settings=settings.value) as app:
        yield (running := Player(app, settings))
        running.director.close()


def play(player, tutorial=False, **choices):
    player.arcade.visit(GAME).play(lambda: Request(GAME.setup(**choices), tutorial=tutorial))
    player.reach(GAME.title)
    return player.director.scene.view


def phase(player):
    return player.session.seen.match["phase"].item()


def test_four_pads_drop_in_and_each_moves_its_own_fighter(player):
    def press(pad):
        pad.tap("a")
        for _ in range(4):
            player.frame()

    player.app.devices.open_controllers()
    with ExitStack() as plugged:
        pads = [plugged.enter_context(VirtualPad()) for _ in range(4)]
        view = play(player, level="streets")
        press(pads[0])
        player.until(lambda: phase(player) == Phase.FIGHT)
        assert words(view.hud).count("Press a button to join") == 3
        for seat, pad in enumerate(pads[1:], 1):
            player.until(
                lambda seat=seat: player.session.seen.players["status"][seat] == Status.PLAYING,
                lambda pad=pad: press(pad),
            )
        player.until(lambda: not player.session.seen.fighters["z"].any())
        for seat, pad in enumerate(pads):
            player.frame(0.25)
            before = view.actors.places[:4].copy()
            pad.axis("lefty", 1 if before[seat, 1] > 2 else -1)
            player.frame(0.25)
            pad.axis("lefty", 0)
            player.frame(0.1)
            assert np.flatnonzero(abs(view.actors.places[:4, 1] - before[:, 1]) > 0.25).tolist() == [seat]
        view.rumble_for(2, 1, 0.1)
        assert [any(pad.rumbles) for pad in pads] == [False, False, True, False]
        assert pixels(player.app).std() > 25


def test_two_on_one_keyboard_are_each_shown_their_own_keys(player):
    view = play(player, level="streets")
    player.tap("key:g", "key:.")
    player.frame()
    assert {"[W] Skin    [F] Ready", "[Up] Skin    [,] Ready"} <= set(words(view.hud))


def test_the_select_screen_accounts_for_every_bad_skin(player, _wardrobe_maker, monkeypatch):
    monkeypatch.setattr(_wardrobe_maker(), "problems", [f"Skin {number} is bad." for number in range(5)])
    view = play(player, level="streets")
    for number in range(5):
        assert [text for text in words(view.hud) if "is bad" in text] == [f"{number + 1}/5   Skin {number} is bad."]
        view._select.draw(player.session.seen, [0], 6)


def test_someone_who_joins_during_a_scene_is_shown_their_choice_at_once(player):
    view = play(player, level="streets")
    player.until(lambda: phase(player) == Phase.SCENE, lambda: player.tap("key:f"))
    player.tap("key:.")
    player.frame()
    assert phase(player) == Phase.SCENE and "2P  ‹ Bram ›" in words(view.hud)


def test_the_tutorial_shows_its_first_lesson(player):
    view = play(player, tutorial=True, **GAME.tutorial)
    player.until(lambda: phase(player) == Phase.FIGHT, lambda: player.tap("key:f"))
    player.frame()
    assert "1 / 8   Walking" in words(view.hud) and view.lessons_left == 8


def test_the_title_screen_shows_a_fight_and_exports_the_templates(player, home):
    player.arcade.visit(GAME).title()
    player.reach(GAME.title)
    assert player.director.scene._session.seen.enemies["pose"].any()
    player.choose("Skins")
    player.choose("Export the templates")
    assert (home / "data/art/brawler/templates/suzu-template.png").is_file()
    assert str(home / "data/art/brawler/skins") in player.item("Export the templates").about


def test_an_online_match_mixes_a_couch_with_a_friend_and_keeps_what_was_cleared(player):
    def wait(condition):
        give_up = time.monotonic() + 180
        while not condition():
            assert time.monotonic() < give_up, f"stuck at {player.screen}"
            friend.update(time.perf_counter())
            player.frame(0.05)
            time.sleep(0.01)

    def is_fighting():
        player.tap("key:space", "key:/")
        return player.director.scene.frame.after.match["phase"] == Phase.FIGHT

    server = hosting.Hosting("127.0.0.1", 0)
    try:
        room = server.add_room(GAME, GAME.setup("story", "story", 3), "Den", public=False)
        invite = server.invite(room)
        server.start()
        friend = Drone(Client(invite, resolve(invite.host, invite.port), "Zoë", time.perf_counter()), Stagehand())
        (booth := player.arcade.visit(GAME)).title()
        player.reach(GAME.title)
        wait(lambda: friend.client.room)
        Party.join(booth, invite)
        wait(lambda: any(item.label == "Ready" for item in player.menu.items))
        player.frame(0.7)
        player.choose("People here", confirm="key:arrow_right")
        player.choose("Ready")
        friend.ready_up()
        wait(lambda: player.screen == f"{GAME.title} online" and player.director.scene.frame)
        view = player.director.scene.view
        assert not {"Waiting for the others to load…", "Choose your fighter"} <= set(words(view.hud))
        wait(lambda: "Press a button on your own controls" in words(view.hud))
        assert sum("Skin" in text or "Change" in text for text in words(view.hud)) == 1
        wait(is_fighting)
        wait(lambda: not player.app.rig.grade.curtain)
        wait(lambda: "1P  Zoë" in words(view.hud))  # on quick frames the corners take turns
        assert view.actors.shown[:3].all() and list(view.holdings) == [1, 2]
        assert pixels(player.app).std() > 25
        assert view.hud.find("**/ping").get_z() < -100  # below the clock
        room.running.match.session.state.match["cleared"] = 1
        wait(lambda: player.director.scene.frame.after.match["cleared"])
        player.director.scene._party.leave()
        player.reach(GAME.title)
        assert "stage:streets" in booth.saves.progress.done
    finally:
        server.close()
