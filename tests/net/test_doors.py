"""Codes, certificates, releases and invites: who gets in, and what the others are told."""

import zlib
from itertools import count

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from net.rogue import Rogue
from net.world import Weather

from funfair.base.errors import UserError
from funfair.net import messages as said
from funfair.net.invite import Invite, parse_invite, spoken_code

PIN = "ab" * 32


def test_a_room_needs_its_code_typed_any_way(counting):
    world = counting(8)
    short = spoken_code(world.room.key)
    codes = ["", "WRONG2", short[:3], world.room.key[:-1], short, short.lower().replace("-", " ")]
    drones = [world.join(code=code) for code in codes]
    world.run(2)
    assert [bool(drone.client.room) for drone in drones] == [False] * 4 + [True] * 2
    assert "needs its code" in drones[0].client.problem
    assert "code is wrong" in drones[1].client.problem


def test_guessing_is_slowed_but_the_party_behind_the_same_router_gets_in(counting):
    world, router = counting(8), "192.0.2.7"
    guessers = [Rogue(world, router, code=f"{number:06}") for number in range(25)]
    world.run(2)
    invited, typing = world.join(host=router), world.join(host=router, code=spoken_code(world.room.key))
    elsewhere = world.join(code=spoken_code(world.room.key))
    world.run(1)
    assert 10 <= sum(guesser.last(said.Refused) is not None for guesser in guessers) <= 14
    assert (bool(invited.client.room), bool(elsewhere.client.room), bool(typing.client.room)) == (True, True, False)
    world.until(lambda: typing.client.room, 20)


def test_right_codes_cost_an_address_nothing(counting):
    world = counting(8)
    drones = [world.join(host="192.0.2.7", code=spoken_code(world.room.key)) for _ in range(40)]
    world.until(lambda: all(drone.client.room for drone in drones), 2)


def test_the_code_is_never_told_to_a_server_with_another_certificate(counting):
    world, greetings = counting(), []
    world.server._door.knock = lambda *greeting: greetings.append(greeting)
    drone = world.join(pin=PIN)
    world.until(lambda: drone.client.problem, 7)
    assert "not the one that made this invite" in drone.client.problem
    assert not greetings


def test_no_server_gives_a_clear_message(counting):
    world = counting()
    drone = world.join(weather=Weather(loss=1))
    world.until(lambda: drone.client.problem, 10)
    assert drone.client.problem.startswith("No answer came from 10.0.0.1, port 4000.")


@pytest.mark.parametrize("lost", range(1, 7))
def test_joining_outlasts_the_loss_of_the_first_packets(counting, lost):
    """qh3 closes a connection whose first packet to arrive is a mere probe."""
    world, sent = counting(), count(1)
    drone = world.join()
    send = drone.port.send
    drone.port.send = lambda packet, address: next(sent) > lost and send(packet, address)
    world.until(lambda: drone.client.room, 4)


@pytest.mark.parametrize("how", ["closed", "vanished"])
def test_players_hear_when_the_server_goes(race, how):
    world = race()
    (drone,) = world.start(1)
    world.run(5)
    if how == "closed":
        world.server.close(world.now)
    world.server.update = lambda now: None
    world.until(lambda: drone.client.problem, 1 if how == "closed" else 35)
    assert drone.client.problem == {"closed": "The host closed the room."}.get(
        how, "The connection to the server was lost."
    )


def test_another_release_is_refused_clearly(counting):
    rogue = Rogue(counting(), hello=False)
    rogue.link.send(zlib.compress(msgspec.msgpack.encode({"type": "Hello", "release": "9.0", "novelty": [1]})))
    assert f"runs Funfair {said.RELEASE}, and you have 9.0" in rogue.wait_for(said.Refused).text


def test_another_release_of_the_game_is_refused_clearly(counting, monkeypatch):
    world = counting()
    (drone,) = world.gather(1)
    load = world.stagehand.load
    monkeypatch.setattr(world.stagehand, "load", lambda hi, offer: load(hi, msgspec.structs.replace(offer, digest="x")))
    drone.ready_up()
    world.until(lambda: drone.client.problem)
    assert "another release of Tally" in drone.client.problem


@pytest.mark.parametrize(
    "text",
    [
        f"funfair://host.example:4000/?pin={PIN}&code=ABC234",
        f"  Join me at <FUNFAIR://Host.Example:4000?CODE=abc-234&amp;PIN={PIN.upper()}>!\n",
        f'\ufeff{{"invite": "funfair://host.example:4000/?pin={PIN}&code=ABC234"}}',
        f"Here: funfair://host.example:4000/?pin={PIN}&code=ABC234.",
    ],
)
def test_an_invite_is_found_in_what_people_paste(text):
    assert parse_invite(text) == Invite("host.example", 4000, PIN, "ABC234")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10.0.0.1", "not an invite"),
        ("funfair://10.0.0.1/?pin=" + PIN, "port"),
        ("funfair://[::1:99999/", "port"),
        ("funfair://10.0.0.1:4000/?pin=abab", "cut short"),
    ],
)
def test_a_bad_invite_names_its_fault(text, cause):
    with pytest.raises(UserError, match=cause):
        parse_invite(text)


@given(st.ip_addresses().map(str), st.integers(1, 65535), st.from_regex("[A-Z2-9]{0,20}", fullmatch=True), st.text())
def test_invites_come_back_and_junk_is_refused(host, port, code, junk):
    assert parse_invite(str(invite := Invite(host, port, PIN, code))) == invite
    with pytest.raises(UserError):
        parse_invite(f"funfair://{junk}")
