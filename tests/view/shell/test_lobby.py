"""Quick Match and the leaderboards from the menus, against a real lobby on loopback."""

import os
import signal
import socket

import pytest
from net.lobby.running import lap, lobby_running
from view.shell.online_steps import has, on_loopback, wait, write  # noqa: F401

from funfair.net.invite import Invite
from funfair.net.lobby.client import Lobby
from funfair.net.lobby.runs import run_of
from funfair.sim.settings import open_settings
from funfair.view.shell.online import party


def labels(player):
    return [item.label for item in player.menu.items]


def test_nothing_is_contacted_until_an_address_is_entered(at_title, monkeypatch):
    tried = []

    def refuse(address, *_):
        tried.append(address)
        raise ConnectionRefusedError

    monkeypatch.setattr(socket, "create_connection", refuse)
    player = at_title()
    for page in ("Leaderboards", "Online"):
        assert "Quick Match" not in labels(player)
        player.choose(page)
        player.frame(30)
        assert "Quick Match" not in labels(player)
        player.choose("Back")
    assert tried == []
    player.choose("Leaderboards")
    player.choose("Lobby")
    write(player, "127.0.0.1:nine")
    wait(player, has(player, "Carry on"))
    assert "not a lobby's address" in player.item("Carry on").about
    player.choose("Carry on")
    write(player, "\b\b\b\b9")
    wait(player, has(player, "Try again"))
    assert "did not answer" in player.director.pages[-1].about._given
    assert (tried, open_settings().value.lobbies) == ([("127.0.0.1", 9)], ["http://127.0.0.1:9"])


def test_quick_match_asks_for_no_seat_back_in_a_match_that_was_left(at_title, monkeypatch):
    with socket.socket(type=socket.SOCK_DGRAM) as room:
        room.bind(("127.0.0.1", 0))
        invite, player = Invite(*room.getsockname(), "0" * 64), at_title()
        monkeypatch.setattr(Lobby, "quick_match", lambda *_: invite)
        player.app.settings.lobbies, player.app.settings.room_tokens = ["http://lobby.test"], {invite.pin: "token"}
        player.director.pages[-1].refresh()
        player.choose("Quick Match")
        wait(player, lambda: player.director.companion.client)
        assert player.director.companion.client._former == ""


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_quick_match_races_with_one_press_and_finds_another_room_if_its_own_dies(at_title, monkeypatch):
    monkeypatch.setattr(party, "MATCHED_PATIENCE", 4)
    player = at_title()
    with lobby_running("racer", "--level", "hoop", "--seats", 1) as (process, lobby):
        player.choose("Online")
        player.choose("Lobby")
        write(player, lobby.url)
        player.choose("Back")
        player.choose("Quick Match")
        first = player.director.companion
        wait(player, lambda: player.screen == "Coil Rush online" and first.client.match)
        os.kill(next(line["pid"] for line in process.log() if "pid" in line), signal.SIGKILL)
        wait(player, lambda: player.director.companion is not first)
        second = player.director.companion
        assert "connection to the server was lost" in second.news
        wait(player, lambda: second.client and second.client.match and player.screen == "Coil Rush online")
        assert second.client.invite.pin != first.client.invite.pin


def test_a_run_is_sent_from_the_results_and_anothers_ghost_is_raced(at_title, racer):
    player = at_title()
    with lobby_running() as (_, lobby):
        lobby.send(run_of(racer, lap("easy"), "\x01red\x01Bo", "key").to_bytes())
        player.app.settings.lobbies = [lobby.url]
        player.choose("Leaderboards")
        wait(player, has(player, "Cinder Belt  ·  1 lap"))
        player.tap("pad:a")
        wait(player, has(player, "1.  red Bo"))
        player.choose("1.  red Bo")
        player.reach("Coil Rush")
        match, session = player.director.scene.view.match, player.session
        assert (match.ghost.outcome, match.setup.options["laps"]) == (lap("easy").outcome, 1)
        pilot = racer.build_bot(session.rules, lap("hard").setup, [0])
        player.until(lambda: player.screen == "Results", lambda: player.fly_like(pilot), dt=0.05)
        player.frame(1)
        player.choose("Send to the leaderboard")
        write(player, "Ada")
        wait(player, lambda: len(player.menu.items) == 3)
        own = player.menu.items[player.menu.index]
        assert own.label.endswith("Ada  (you)") and "on the board" in own.about
        assert own.value in [record.text for record in player.director.pages[0]._booth.saves.progress.records]
