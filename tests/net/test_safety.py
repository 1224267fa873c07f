"""Bad clients against a good server, and a bad server against a good client."""

import random
import zlib
from contextlib import suppress

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from net.rogue import Rogue
from net.world import SERVER
from qh3.quic.connection import QuicConnectionError

from funfair.net import messages as said
from funfair.net.inbox import Inbox
from funfair.net.link import SILENCE_SECONDS
from funfair.net.wire import COMMANDS, IS_COMMANDS, IS_PING, PING, Malformed, Pieces


def test_clients_are_not_told_the_seed(race):
    world = race()
    (drone,) = world.start(1)
    assert (world.match.setup.seed, drone.client.offer.setup.seed, drone.client.room.setup.seed) == (1, 0, 0)


def seated_rogue(world):
    (drone,) = world.gather(1)
    rogue = Rogue(world)
    rogue.wait_for(said.Welcome)
    rogue.say(said.Choose("Rogue", True, False, {}))
    drone.ready_up()
    rogue.say(said.Loaded(rogue.wait_for(said.Prepare).match))
    rogue.wait_for(said.Begin)
    return drone, rogue


def commands(world, count, ahead, command=bytes([0, 127, 0, 0, 0]), focus=1):
    return COMMANDS.pack(IS_COMMANDS, 1, 0, 0, world.match.session.tick + ahead, focus, 0) + command * count


def test_more_commands_give_no_more_speed_and_move_no_other_ship(race):
    def distances(count, ahead, focus, command):
        world = race(2, mode="lap-attack")
        _, rogue = seated_rogue(world)

        def send():
            rogue.link.post(commands(world, count, ahead, command, focus))

        world.until(lambda: world.match.session.tick >= 600, each_frame=send)
        return world.match.session.seen.ships["distance"]

    honest = distances(12, 8, 1, bytes([0, 127, 0, 0, 0]))
    assert distances(200, 100, 0, bytes([0, 127, 128, 0, 255])) == pytest.approx(honest, abs=1)


def flood(rogue):
    for _ in range(30):
        rogue.link.post(PING.pack(IS_PING, 0, 0, 0))


def open_more_streams(rogue):
    rogue.quic.send_stream_data(4, b"hello")


def stall(rogue):
    rogue.deaf = True


def spray(rogue):
    luck = random.Random(rogue.world.now)
    for _ in range(20):
        rogue.port.send(luck.choice([b"", b"\xc0\0\0\0\1\x08"]) + luck.randbytes(luck.choice([0, 5, 40, 1250])), SERVER)


MISCHIEF = {
    "junk message": lambda rogue: rogue.link.send(b"junk"),
    "second hello": lambda rogue: rogue.say(said.Hello(said.RELEASE)),
    "server's message": lambda rogue: rogue.say(said.Notice("hi")),
    "bomb": lambda rogue: rogue.link.send(zlib.compress(bytes(2**25))),
    "deep": lambda rogue: rogue.link.send(zlib.compress(b"\x82\xa1x" + b"\x91" * 10**5)),
    "oversized": lambda rogue: rogue.quic.send_stream_data(0, b"\x7f\xff\xff\xff"),
    "chatter": lambda rogue: [rogue.say(said.Choose("Rogue", False, False, {})) for _ in range(50)],
    "junk datagram": lambda rogue: rogue.link.post(b"\x09"),
    "empty datagram": lambda rogue: rogue.link.post(b""),
    "short commands": lambda rogue: rogue.link.post(bytes([IS_COMMANDS, 1])),
    "ragged commands": lambda rogue: rogue.link.post(commands(rogue.world, 1, 5, b"abc")),
    "no such seat": lambda rogue: rogue.link.post(commands(rogue.world, 1, 5, focus=999)),
    "flood": flood,
    "streams": open_more_streams,
    "stall": stall,
    "spray": spray,
}


@pytest.mark.parametrize("mischief", MISCHIEF)
def test_a_bad_client_is_dropped_and_the_other_never_notices(race, mischief):
    world = race(options={"laps": 3})
    drone, rogue = seated_rogue(world)
    world.run(5, lambda: rogue.link.post(PING.pack(IS_PING, 0, 0, 0)))
    gaps = []

    def misbehave():
        if len(gaps) % 3 == 0:
            with suppress(QuicConnectionError):  # once the server has hung up
                MISCHIEF[mischief](rogue)
        gaps.append(world.clock_of(drone) - drone.client.match.heard)

    patience = SILENCE_SECONDS + 1 if mischief in ("stall", "spray") else 2
    world.until(lambda: world.room.roster.guests[1].link is None, patience, misbehave)
    world.until(lambda: len(world.server._visits) == 1, 12)
    assert max(gaps) < 0.07
    assert drone.client.problem is None
    assert len(world.server.listener._ids) == 1


def test_a_stranger_gets_little_room_and_little_time(counting):
    world = counting()
    silent, wordy, rude = (Rogue(world, hello=False) for _ in range(3))
    wordy.link.send(bytes(2000))
    rude.say(said.Ask("start"))
    assert "hello" in rude.wait_for(said.Refused).text
    world.run(3)
    assert len(world.server._visits) == 1
    world.run(10)
    assert (world.server._visits, world.server.listener._links, silent.heard) == ({}, {}, [])


def test_commands_reach_the_rules_finite_and_with_true_truths(counting):
    world = counting()
    world.start(1)
    layout = world.match.layout
    layout.rules.command = np.dtype([("fire", "?"), ("aim", "f4", 2), ("far", "f8")])
    inbox, dealt = Inbox(layout, 1), np.zeros((3, 17), np.uint8)
    command = np.array([(True, (np.nan, 2), np.inf)], layout.rules.command).tobytes()
    inbox.add(0, COMMANDS.pack(IS_COMMANDS, 1, 0, 0, 1, 0, 0) + b"\xff" + command[1:])
    assert not inbox.sort(0, 0, world.match.broadcast.viewers, world.match.broadcast.done)
    inbox.deal(1, dealt, inbox.held)
    assert dealt[0].tobytes() == np.array([(True, (0, 2), 0)], layout.rules.command).tobytes()


@pytest.mark.parametrize("seed", range(3))
def test_fuzzed_commands_leave_the_race_sound(race, seed):
    world, luck = race(options={"laps": 3, "weapons": True}), random.Random(seed)
    world.start(2)
    world.run(5)
    match = world.match
    for _ in range(200):
        for _ in range(5):
            fields = 1, luck.randrange(match.broadcast.beat + 2), luck.getrandbits(16)
            tick = luck.choice([luck.getrandbits(32), match.session.tick + luck.randrange(-9, 130)])
            packet = COMMANDS.pack(IS_COMMANDS, *fields, tick, luck.randrange(5), luck.randrange(256)) + luck.randbytes(
                5 * luck.randrange(200)
            )
            match.inbox.add(1, luck.choice([packet, packet[: luck.randrange(len(packet))]]))
        assert match.sort_commands() <= {1}
        match.play_beat()
        match.broadcast.snapshots()
    assert np.abs(match.session.seen.ships["speed"]).max() <= 300


SCALARS = st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text(max_size=9) | st.binary()
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=9), inner), max_leaves=8
)


@given(st.sampled_from(said.Message.__subclasses__()), st.data())
def test_a_message_is_read_or_refused(kind, data):
    fields = {name: data.draw(VALUES) for name in kind.__struct_fields__} | {"type": kind.__name__}
    for packed in (zlib.compress(msgspec.msgpack.encode(fields)), data.draw(st.binary())):
        for read in (said.from_server, lambda packed: said.from_client(packed, 1000)):
            try:
                assert isinstance(read(packed), kind)
            except Malformed:
                continue


@given(st.lists(st.binary(max_size=12), max_size=50))
def test_pieces_take_bounded_room(datagrams):
    pieces = Pieces()
    for datagram in datagrams:
        try:
            pieces.add(datagram)
        except Malformed:
            continue
        assert len(pieces._open) <= 4


def twisted(value, luck):
    """The same message, with one part of it changed to something that its type may well allow."""
    if isinstance(value, msgspec.Struct) and value.__struct_fields__:
        name = luck.choice(value.__struct_fields__)
        return msgspec.structs.replace(value, **{name: twisted(getattr(value, name), luck)})
    if isinstance(value, bytes):
        at = luck.randrange(len(value) + 1)
        return value[:at] + luck.randbytes(luck.randrange(3)) + value[at + luck.choice([0, 1, 10**6]) :]
    if isinstance(value, list | tuple) and value:
        return luck.choice([[], [twisted(value[0], luck), *value[1:]], [*value] * 9])
    if isinstance(value, dict):
        return dict.fromkeys(value, luck.choice([-1, "x", True, 10**9]))
    if isinstance(value, str):
        return luck.choice(["", "playing", "waiting", value[: len(value) // 2]])
    return luck.choice([0, 1, 2, 5, 127, 2**31, None, 1e11, -1e11])


@pytest.mark.parametrize("game", ["race", "counting"])
def test_a_lying_server_cannot_crash_or_hang_a_client(request, game):
    problems = set()
    for seed in range(40):
        world, luck = request.getfixturevalue(game)(seed=seed), random.Random(seed)
        (drone,) = world.gather(1)
        link = world.room.roster.guests[0].link
        send, post = link.send, link.post
        if seed % 2:
            link.send = lambda data, send=send, luck=luck: send(
                said.pack(twisted(said.from_server(data), luck)) if luck.random() < 0.4 else data
            )
        else:
            link.post = lambda data, post=post, luck=luck: post(twisted(data, luck) if luck.random() < 0.05 else data)
        world.stagehand.personal_options = lambda welcome: {}
        if game == "counting":  # its bot takes what it is shown on trust
            drone._gather = lambda commands: None
        drone.ready_up()
        world.run(7.5)
        if world.room.running:
            world.room._conclude()
        world.run(0.3)
        problems.add(drone.client.problem)
    assert len(problems) > 3
