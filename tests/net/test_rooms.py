"""Who is in a room, and what it will play."""

import msgspec
import pytest
from net.world import Weather

from funfair.games.racer import GAME as RACER
from funfair.net.roster import MOST_SPECTATORS
from funfair.sim.replay import read_replay


def names(drone):
    return [member.name for member in drone.client.room.members]


def test_names_are_plain_and_distinct(counting):
    world = counting(8)
    for name in ("Zoë", "ZOË", "  a\x1b[2J\n\u202eb ", "", "you", "x" * 50, "x" * 50):
        drone = world.join(name)
        world.run(0.5)
    assert names(drone) == ["Zoë", "ZOË 2", "a [2J b", "Player", "you 2", "x" * 20, "x" * 18 + " 2"]


def test_a_match_waits_for_everyone_then_gives_each_their_ship_and_bots_the_rest(race):
    world = race(5)
    first, second = world.gather(2)
    first.client.choose(ready=True, options={"ship": "bulwark"})
    world.run(10)
    assert second.client.room.phase == "waiting"
    assert [member.ready for member in second.client.room.members] == [True, False]
    second.client.choose(ready=True, options={"ship": "no such ship", "laps": 20})
    world.until(lambda: first.endings and second.endings)
    ships = first.client.ending.seen.ships
    assert ships["model"][:2].tolist() == [2, 0]
    assert (ships["ended"] > 0).all()
    assert ships["sectors_done"].tolist() == [3] * 5
    result = RACER.summarise(first.client.match.rules, first.client.match.setup, first.client.ending.seen, 0)
    assert {"You", "Bot 1"} < {cells[1] for _, cells in result.rows}


def test_only_the_host_changes_settings_and_that_unreadies_everyone(race):
    world = race()
    host, guest = world.gather(2)
    guest.client.choose(ready=True)
    wanted = RACER.setup("slagworks", "elimination", 8)
    guest.client.configure(wanted)
    guest.client.ask("start")
    world.run(2)
    assert (guest.client.room.setup.level, guest.client.room.phase) == ("hoop", "waiting")
    host.client.configure(wanted)
    world.run(2)
    shown = guest.client.room.setup
    assert (shown.level, shown.mode, shown.seats, guest.client.choices.ready) == ("slagworks", "elimination", 8, False)
    host.client.ask("start")
    world.until(lambda: guest.client.match)
    assert guest.client.match.setup.source == wanted.source
    host.client.ask("stop")
    world.until(lambda: guest.client.ending)
    assert guest.client.ending.outcome is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"source": 'format = "racer-track"\nname = "Bad"'}, "points"),
        ({"source": "#" * (2 * 2**20 + 1)}, "2 MB"),
        ({"seats": 10**6}, "seats"),
        ({"mode": "nope"}, "no mode"),
        ({"game": "turret"}, "another game"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(race, change, cause):
    world = race()
    (host,) = world.gather(1)
    host.client.configure(msgspec.structs.replace(RACER.setup(), **change))
    world.until(lambda: host.client.notices)
    assert cause in host.client.notices[0]
    assert world.room.setup.level == "hoop"


def test_a_level_name_opens_no_file_on_the_server(race, hoop):
    world = race()
    (host,) = world.gather(1)
    host.client.configure(msgspec.structs.replace(RACER.setup(), level=str(hoop)))
    world.run(2)
    assert world.room.setup.source == RACER.setup().source


def test_the_host_kicks_and_the_next_in_takes_over(counting):
    world = counting(4)
    host, second, third = world.gather(3)
    third.client.kick(second.client.me.id)
    world.run(1)
    assert second.client.problem is None
    host.client.kick(third.client.me.id)
    world.run(1)
    again = world.join(former=third.client.token)
    world.run(1)
    assert "removed you" in third.client.problem
    assert "removed you" in again.client.problem
    host.client.ask("new code")
    world.run(1)
    stale, fresh = world.join(), world.join(code=second.client.invite.code)
    host.client.close(world.clock_of(host))
    world.run(1)
    assert "code is wrong" in stale.client.problem
    assert second.client.is_host
    assert len(names(fresh)) == 2


def test_those_past_the_seats_watch_until_even_that_is_full(counting):
    world = counting(2)
    drones = world.gather(2 + MOST_SPECTATORS)
    late = world.join()
    drones[-1].client.choose(watching=False)
    world.run(2)
    assert late.client.problem == "The room is full."
    assert [drone.client.me.watching for drone in drones] == [False] * 2 + [True] * MOST_SPECTATORS
    drones[2].client.choose(watching=True)
    world.run(1)
    drones[0].client.close(world.clock_of(drones[0]))
    world.run(1)
    assert [drone.client.me.watching for drone in drones[1:5]] == [False, True, False, True]


def test_a_second_window_does_not_take_the_first_ones_seat(counting):
    world = counting()
    (first,) = world.gather(1)
    second = world.join("Second", former=first.client.token)
    world.run(2)
    assert (first.client.problem, names(second)) == (None, ["Bot 0", "Second"])


def test_a_room_with_no_host_does_not_wait_for_ever(counting):
    world = counting(public=True, has_host=False)
    keen, idle = world.gather(2)
    keen.ready_up()
    keen.client.kick(idle.client.me.id)
    world.run(20)
    assert 5 < idle.client.room.starts_in < 15
    world.until(lambda: idle.client.match)
    assert (keen.client.match.seat, idle.client.match.seat) == (0, None)


def test_rooms_in_one_process_keep_apart_even_when_one_breaks(counting, caplog):
    world = counting(rooms=3)
    drones = [world.join(f"In {room.title}", code=room.key) for room in world.server.rooms]
    world.until(lambda: all(drone.client.match for drone in drones), each_frame=lambda: [d.ready_up() for d in drones])
    world.match.session.rules.step = lambda state, commands: 1 / 0
    world.until(lambda: all(drone.client.ending for drone in drones), 200)
    assert [names(drone) for drone in drones] == [["In Room 0"], ["In Room 1"], ["In Room 2"]]
    assert [drone.client.ending.outcome is None for drone in drones] == [True, False, False]
    assert drones[0].client.notices == ["The match failed on the server."]
    assert "ZeroDivisionError" in caplog.text


def test_public_rooms_fill_one_after_another(counting):
    world = counting(2, rooms=3, public=True)
    for code in ("", "", "", world.room.key, ""):
        world.join(code=code)
        world.run(0.5)
    assert [len(room.roster.players) for room in world.server.rooms] == [2, 2, 1]


def test_nobody_holds_up_a_public_room_by_toggling_or_idling(counting):
    world = counting(4, public=True, has_host=False)
    *keen, pest = world.gather(4)
    for drone in keen:
        drone.ready_up()
    world.run(25)
    pest.client.choose(ready=True)
    world.run(0.3)
    pest.client.choose(ready=False)
    world.until(lambda: keen[0].client.ending, 30)
    world.run(1)
    keen[0].ready_up()
    world.until(lambda: keen[0].client.offer.match == 2, 95)


def test_an_invite_leads_to_its_own_room_even_with_a_seat_kept_in_another(counting):
    world = counting(rooms=2)
    leaver, _ = world.start(2)
    leaver.client.close(world.clock_of(leaver))
    world.run(0.5)
    back = world.join(code=world.server.rooms[1].key, former=leaver.client.token)
    world.run(1)
    assert back.client.room.title == "Room 1"


def test_settings_with_no_source_keep_the_servers_level(race):
    world = race()
    (host,) = world.gather(1)
    source = world.room.setup.source
    host.client.configure(msgspec.structs.replace(RACER.setup(seats=9), source=""))
    world.run(1)
    assert (world.room.setup.level, world.room.setup.source, world.room.setup.seats) == ("hoop", source, 9)


def test_a_room_plays_by_its_hosts_progress(counting):
    world = counting(level="short")
    (host,) = world.gather(1)
    host.client.configure(world.room.setup, ["one", "two"])
    world.run(1)
    world.until(lambda: host.client.match, each_frame=host.ready_up)
    assert host.client.match.seen.players["count"].tolist() == [2] * 3
    world.until(lambda: host.endings)
    host.client.ask("replay")
    world.until(lambda: host.client.replay)
    assert read_replay(host.client.replay, "It").outcome == host.client.ending.outcome


def test_the_ping_is_shown_to_the_others(counting):
    world = counting()
    near, _ = world.join(), world.join(weather=Weather(0.2))
    world.run(8)
    assert sorted(member.ping for member in near.client.room.members) == pytest.approx([10, 200], abs=25)
