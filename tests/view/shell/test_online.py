"""The online screens, against real servers on loopback."""

import time

import pytest
from view.shell.online_steps import has, on_loopback, wait, write  # noqa: F401

from funfair.game.saves import Saves
from funfair.net import hosting
from funfair.net.client import Client
from funfair.net.drone import Drone, Stagehand
from funfair.net.invite import spoken_code
from funfair.net.port import resolve
from funfair.sim.replay import load_replay
from funfair.view.shell.online import party


@pytest.fixture
def server(racer):
    running = hosting.Hosting("127.0.0.1", 0)
    running.room = running.add_room(racer, racer.setup("hoop", seats=4, options={"laps": 20}), "Den", public=False)
    running.start()
    yield running
    running.close()


def bot(invite, name):
    return Drone(Client(invite, resolve(invite.host, invite.port), name, time.perf_counter()), Stagehand())


def test_hosting_a_race_through_to_its_replay_and_a_rematch(at_title, racer):
    player = at_title()
    player.choose("Online")
    player.choose("Your name")
    write(player, "Zoë \x01<b>")
    player.choose("Host a room")
    for label, value in (("Level", "Hoop"), ("Seats", "4"), ("Laps", "1")):
        player.set(label, value)
    player.choose("Open the room")
    wait(player, has(player, "Ready"))
    stay = player.director.companion
    friend, pest = bot(stay.invite, "Friend"), bot(stay.invite, "Pest")
    wait(player, lambda: len(stay.client.room.members) == 3, friend, pest)
    player.choose("Remove someone")
    room = stay.client.room
    wait(player, lambda: stay.client.room is not room, friend, pest)
    player.choose("Pest")
    player.frame(0.7)
    player.choose("Yes")
    wait(player, lambda: pest.client.problem, friend, pest)
    player.choose("You are")
    player.tap("key:enter")
    wait(player, has(player, "Ship"), friend)
    player.set("Ship", "Bulwark")
    player.choose("Ready")
    friend.ready_up()
    wait(player, lambda: player.screen == "Coil Rush online", friend)
    player.hold("pad:righttrigger")
    wait(player, lambda: player.screen == "Results" and friend.endings, friend)
    player.hold("pad:righttrigger", 0)
    assert stay.client.ending.outcome == friend.client.ending.outcome

    player.choose("Save replay")
    wait(player, has(player, "Replay saved"), friend)
    (replay,) = map(load_replay, Saves(racer).replays())
    assert (replay.setup.name_of(0), replay.setup.choice_of(0, "ship")) == ("Zoë <b>", "bulwark")
    player.choose("Watch replay")
    wait(player, lambda: player.screen == "Replay", friend)
    player.tap("key:escape")
    player.choose("Leave")
    wait(player, has(player, "Start now"), friend)
    player.choose("Start now")
    wait(player, lambda: player.screen == "Coil Rush online", friend)
    player.tap("key:escape")
    player.choose("Close the room")
    player.frame(0.7)
    player.choose("Yes")
    wait(player, lambda: friend.client.problem and has(player, "Online")(), friend)
    assert (friend.client.problem, player.director.companion) == ("The host closed the room.", None)


def test_joining_by_code_watching_and_rejoining_after_a_restart(at_title, server):
    player = at_title()
    player.choose("Online")
    for code, outcome in (("222222", "Carry on"), (spoken_code(server.room.key), "Ready")):
        wait(player, has(player, "Den"))
        player.choose("Den")
        write(player, code)
        wait(player, has(player, outcome))
        if outcome == "Carry on":
            assert "code is wrong" in player.item("Carry on").about
        player.choose(outcome)
    wait(player, lambda: player.screen == "Coil Rush online" and player.director.companion.client.match)

    player.director.companion.client._port.close()  # as if the program had died
    player = at_title()
    player.choose("Online")
    wait(player, lambda: time.perf_counter() - server.room.roster.guests[0].link.heard > 3)
    player.choose("Rejoin the last room")
    wait(player, lambda: player.screen == "Coil Rush online" and player.director.companion.client.match)
    assert (player.director.companion.client.match.seat, len(server.room.roster.guests)) == (0, 1)
    server.close()
    wait(player, has(player, "Carry on"))
    assert player.item("Carry on").about == "The host closed the room."


@pytest.mark.parametrize("rivals", [3, 4])
def test_a_watcher_who_asks_to_play_sees_at_once_whether_a_seat_is_free(at_title, racer, server, rivals):
    player, others = at_title(), [bot(server.invite(server.room), f"Rival {number}") for number in range(rivals)]
    wait(player, lambda: all(other.client.me for other in others), *others)
    party.Party.join(player.arcade.visit(racer), server.invite(server.room))
    wait(player, has(player, "You are"), *others)
    client = player.director.companion.client
    player.set("You are", "Watching")
    wait(player, lambda: client.me.serial == client.choices.serial, *others)

    def offered():
        return has(player, "Ship")(), player.item("You are").about

    player.set("You are", "Playing")
    before_the_answer = offered()
    assert client.me.serial < client.choices.serial
    wait(player, lambda: client.me.serial == client.choices.serial, *others)
    expected = (True, "") if rivals == 3 else (False, "You will play as soon as a seat is free.")
    assert before_the_answer == offered() == expected


def test_an_invite_leads_from_another_game_to_a_spectators_seat_in_vr(start, server):
    from funfair.game import find_game
    from funfair.view import Simulated

    racing = bot(server.invite(server.room), "Ace")
    player = start(Simulated())
    player.arcade.visit(turret := find_game("turret")).title()
    wait(player, lambda: (racing.ready_up(), racing.client.match)[1] and player.screen == turret.title, racing)
    party.Party.join(player.arcade.visit(turret), server.invite(server.room))
    wait(player, lambda: player.screen == "Coil Rush online" and player.director.companion.client.match, racing)
    scene = player.director.scene
    player.tap("vr:trigger")
    assert (scene.followed, player.director.companion.client.match.focus) == (1, 1)

    scene.view.draw = lambda frame, seat: [][0]
    wait(player, has(player, "Carry on"), racing)
    assert player.item("Carry on").about.startswith("The match could not be shown.")
