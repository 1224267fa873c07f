"""Players who come late, drop out or come back."""

import pytest
from net.world import Weather

from funfair.net.messages import Begin
from funfair.net.running import LOADING_SECONDS, REJOIN_SECONDS
from funfair.net.wire import PONG


def test_a_latecomer_watches_any_ship_and_plays_in_the_rematch(race):
    world = race(6)
    (first,) = world.start(1)
    world.run(6)
    late = world.join("Late")
    world.until(lambda: late.client.match)
    watched = late.client.match
    watched.focus = 4
    world.run(3)
    assert watched.seat is None
    assert watched.seen.ships["sectors_done"][4] == world.match.session.seen.ships["sectors_done"][4] > 0
    assert watched.seen.ships["distance"] == pytest.approx(world.match.session.seen.ships["distance"], abs=40)
    world.until(lambda: first.endings and late.endings)
    world.until(
        lambda: 2 in first.endings and 2 in late.endings, each_frame=lambda: (first.ready_up(), late.ready_up())
    )
    assert late.client.match.seat == 1


@pytest.mark.parametrize("how", ["outage", "crash", "left"])
def test_a_bot_flies_a_dropped_ship_until_its_player_is_back(race, how):
    world = race(options={"laps": 5})
    stayer, leaver = world.start(2)
    world.run(6)
    if how == "left":
        leaver.client.close(world.clock_of(leaver))
    leaver.port.weather.loss = 1
    if how == "crash":
        world.drones.remove(leaver)
    before = world.match.session.seen.ships["distance"][1]
    world.run(20)
    assert world.match.session.seen.ships["distance"][1] > before + 1500
    assert not stayer.client.room.members[1].present
    leaver.port.weather.loss = 0
    back = leaver if how == "outage" else world.join("Another name", former=leaver.client.token)
    world.until(lambda: back.client.match and world.room.roster.guests[1].viewer is not None)
    world.run(1)
    back._bot.drive = lambda seen, commands: commands.fill((0, 0, 127, 0, 0))
    world.run(4)
    assert back.client.match.seat == 1
    assert [member.name for member in stayer.client.room.members] == ["Bot 0", "Bot 1"]
    assert world.match.session.seen.ships["speed"][1] < 0


@pytest.mark.parametrize(("players", "round_trip"), [(1, 0.06), (1, 0.4), (32, 0.15)])
def test_players_behind_one_router_are_soon_back_after_it_fails_in_a_race(race, players, round_trip):
    world, weather = race(32, options={"laps": 20}), Weather(round_trip)
    drones = [world.join(weather=weather, host="10.9.9.9") for _ in range(players)]
    world.until(lambda: all(drone.client.room for drone in drones))
    world.until(lambda: all(drone.client.match for drone in drones), 10, lambda: [d.ready_up() for d in drones])
    world.run(5)
    weather.loss = 1
    world.run(8)
    weather.loss = 0
    world.until(lambda: all(world.clock_of(drone) - drone.client.match.heard < 0.1 for drone in drones), 5)
    assert sorted(drone.client.match.seat for drone in drones) == [*range(players)]


def test_no_snapshot_overtakes_the_word_to_begin_again(counting):
    world, held = counting(), []
    (drone,) = world.start(1)
    world.run(2)
    client, old, obey = drone.client, drone.client.match, drone.client._obey
    client._obey = lambda message, now: held.append(message) if isinstance(message, Begin) else obey(message, now)
    client._link.ended = "it broke"
    world.until(lambda: held)
    before = client.bytes_down
    world.run(0.5)
    assert client.bytes_down - before <= PONG.size
    obey(held[0], world.clock_of(drone))
    world.run(1)
    assert client.problem is None and client.match is not old
    assert world.match.session.tick - client.match.heard_tick < 6


def test_a_match_starts_without_someone_who_never_loads_and_ends_with_nobody(race):
    world = race(mode="elimination", options={"timer": 120})
    slow, quick = world.gather(2)
    slow.client.enter = lambda venue: None
    for drone in (slow, quick):
        drone.ready_up()
    world.until(lambda: quick.client.match, LOADING_SECONDS + 5)
    world.drones.clear()
    world.run(REJOIN_SECONDS - 10)
    assert world.room.phase == "playing"
    world.run(30)
    assert (world.room.phase, world.room.roster.guests) == ("waiting", [])


def test_once_every_player_is_out_the_bots_finish_unseen(race):
    world = race(12, mode="elimination", options={"timer": 30})
    (drone,) = world.start(1)
    drone._bot.drive = lambda seen, commands: None
    world.until(lambda: drone.endings, 50)
    assert drone.client.ending.seen.tick > 11 * 30 * 60


def test_the_owner_stays_host_through_a_long_absence(counting):
    world = counting()
    owner, guest = world.gather(2)
    world.room.owner = owner.client.token
    owner.port.weather.loss = 1
    world.run(20)
    assert not guest.client.is_host
    owner.port.weather.loss = 0
    world.until(lambda: len(world.room.roster.guests) == 2 and world.room.host)
    world.run(1)
    assert owner.client.is_host


@pytest.mark.parametrize("absence", ["outage", "loading"])
def test_results_wait_for_someone_who_missed_the_finish(race, absence):
    world = race()
    stayer, absent = world.gather(2)
    enter, venues = absent.client.enter, []
    if absence == "loading":
        absent.client.enter = venues.append
    world.until(lambda: stayer.client.match, 70, lambda: (stayer.ready_up(), absent.ready_up()))
    world.run(8)
    absent.port.weather.loss = absence == "outage"
    world.until(lambda: stayer.endings)
    world.run(5)
    absent.port.weather.loss = 0
    for venue in venues:
        enter(venue)
    world.until(lambda: absent.client.ending)
    assert absent.client.ending.outcome == stayer.client.ending.outcome
