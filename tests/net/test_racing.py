"""The racer online: what players see against what the server did."""

import numpy as np
import pytest
from net.judge import Judge, places
from net.world import Weather

from funfair.games.racer import GAME as RACER
from funfair.games.racer.online import sharing
from funfair.games.racer.state import Status
from funfair.net.interest import HIGH, LOW, MEDIUM
from funfair.net.link import LARGEST_DATAGRAM
from funfair.sim.codec import checksum

BAD = Weather(round_trip=0.15, jitter=0.015, loss=0.05)


def record_truth(session):
    truth, step = [session.seen], session.step

    def stepping():
        events = step()
        truth.append(session.seen)
        return events

    session.step = stepping
    return truth


def test_prediction_is_the_rules_own_movement():
    session = RACER.session(RACER.setup("slagworks", seats=32))
    session.run(600)
    predict, ships = sharing(session.rules).predict, session.seen.ships.copy()
    for _ in range(120):
        session.step()
        predict(ships, session.commands)
    assert (places(ships) == places(session.seen.ships)).all()


def test_tiers_go_by_the_track_across_the_line_and_round_the_tube():
    rules = RACER.build_rules(RACER.setup(seats=7))
    ships, tiers, lap = rules.start(0).ships, np.zeros((1, 7), np.uint8), rules.tube.length
    ships["distance"] = lap - 10, lap + 20, 30, 3 * lap + 200, lap / 2, lap + 20, lap + 200
    ships["angle"] = 3, -3, 3, 3, 3, 0, 0
    sharing(rules).tables["ships"].interest(ships, ships, np.array([0]), tiers)
    assert tiers[0].tolist() == [HIGH, HIGH, HIGH, MEDIUM, LOW, MEDIUM, LOW]


def test_nothing_streams_until_the_light_turns_green_for_all_at_once(race):
    world = race()
    drones = [world.join(weather=Weather(round_trip, round_trip / 20)) for round_trip in (0.005, 0.08, 0.3)]
    world.until(lambda: all(drone.client.room for drone in drones))
    world.until(lambda: all(drone.client.match for drone in drones), each_frame=lambda: [d.ready_up() for d in drones])
    green = {}

    def look():
        for drone in drones:
            if any(event.kind == "go" for event in drone.frame.events):
                green[drone] = world.now
            elif drone not in green:
                assert drone.client.match._receiver.beat == 0
                assert (world.match.broadcast.viewers["newest"][drone.client.match.seat]) == 0

    world.until(lambda: len(green) == 3, each_frame=look)
    assert max(green.values()) - min(green.values()) < 0.035


def test_the_ship_answers_in_the_frame_that_steers_it(race):
    world = race()
    (drone,) = world.start(1, BAD)
    drone._bot.drive = lambda seen, commands: commands.fill((0, 127, 0, 0, 0))
    world.run(8)
    assert abs(drone.frame.after.ships["drift"][0]) < 0.5
    drone._bot.drive = lambda seen, commands: commands.fill((127, 127, 0, 0, 0))
    tick = drone.frame.after.tick
    world.until(lambda: drone.frame.after.tick > tick)
    assert drone.frame.after.ships["drift"][0] > 2


def test_a_bad_link_barely_shows(race):
    world = race(24, "slagworks", options={"laps": 1})
    drones = world.start(6, BAD)
    session, judge = world.match.session, Judge(drones)
    truth = record_truth(session)
    world.until(lambda: all(drone.endings for drone in drones), 120)
    errors = judge.verdict(session.rules, [places(seen.ships) for seen in truth])
    assert min(len(errors["clear"]), len(errors["rivals"])) > 3000
    assert np.percentile(errors["clear"], 99) < 0.25
    assert np.percentile(errors["rivals"], 95) < 2


@pytest.mark.parametrize("seed", range(3))
def test_loss_reordering_duplicates_and_an_outage(race, seed):
    world = race(8, "cinder-belt", options={"laps": 1, "weapons": True}, seed=seed)
    drones = sorted(world.start(4, Weather(0.12, 0.055, 0.1, 0.2)), key=lambda drone: drone.client.match.seat)
    session, laps, seconds = world.match.session, [], []
    truth = record_truth(session)

    def look():
        if not drones[0].client.ending:
            laps.extend(event.other for event in drones[0].frame.events if (event.kind, event.seat) == ("sector", 0))
            seconds.append(drones[0].frame.seconds)

    world.run(10, look)
    drones[0].port.weather.loss = 1
    world.run(2, look)
    drones[0].port.weather.loss = 0.1
    world.run(2.5, look)
    drawn = drones[0].client.match.seen
    world.run(1, look)
    assert drawn.ships["distance"][0] == pytest.approx(truth[drawn.tick].ships["distance"][0], abs=3)
    world.until(lambda: all(drone.endings for drone in drones), each_frame=look)
    assert {checksum(drone.client.ending[:2]) for drone in drones} == {checksum((session.outcome, session.seen))}
    assert (laps[:2], len(laps), seconds) == ([1, 2], len(set(laps)), sorted(seconds))
    assert drones[0].client.match.pace.lead < 0.35


def test_each_of_a_players_own_events_shows_once(race):
    world = race(1, "cinder-belt")
    (drone,) = world.start(1, BAD)
    match, shown = world.match, []
    world.until(lambda: match.is_done(0), each_frame=lambda: shown.extend(drone.frame.events))
    really = [event.other for event in match.events_by_seat[0] if event.kind == "pad"]
    assert len(really) > 10
    assert [event.other for event in shown if event.kind == "pad"] == really


def test_standings_hold_for_ships_out_of_sight_and_the_finished_go_quiet(race):
    world = race(128, "cinder-belt", options={"laps": 1, "skill": "easy"})
    (drone,) = world.start(1)
    match, own_errors, worst, about_finished = drone.client.match, [], [], []
    truth, hear, shown = record_truth(world.match.session), match.timeline.hear, []

    def hearing(snapshot, position):
        ended = truth[max(snapshot.tick - 30, 0)].ships["status"] == Status.FINISHED
        about_finished.extend(ended[snapshot.fresh % 128])
        hear(snapshot, position)

    match.timeline.hear = hearing
    world.run(8)
    world.until(lambda: match.is_done, 90, lambda: shown.append(match.seen))
    world.run(2)
    for seen in shown[::20]:
        true_places = truth[seen.tick].ships["place"].astype(int)
        assert sorted(seen.ships["place"]) == list(range(1, 129))
        own_errors.append(abs(true_places[0] - seen.ships["place"][0]))
        worst.append(np.abs(true_places - seen.ships["place"]).mean())
    assert np.mean(own_errors) < 0.5
    assert np.mean(worst) < 1.5
    assert (truth[-1].ships["status"] == Status.FINISHED).sum() > 20
    assert not any(about_finished)
    assert drone.client.largest_datagram <= LARGEST_DATAGRAM


def test_sixteen_players_at_ten_a_second_send_under_500_packets(race):
    world = race(16, rate=10)
    drones = world.start(16)
    counts = []
    for _ in range(12):
        counts.append(world.port.sent + sum(drone.port.sent for drone in drones))
        world.run(1)
    assert 300 < np.diff(counts).max() < 500


@pytest.mark.parametrize("rate", [5, 7, 25, 60])
def test_any_rate_works(race, rate):
    world = race(rate=rate, options={"laps": 1, "weapons": True})
    drones = world.start(2, Weather(0.05))
    session, judge = world.match.session, Judge(drones)
    truth = record_truth(session)
    world.until(lambda: all(drone.endings for drone in drones))
    assert np.percentile(judge.verdict(session.rules, [places(seen.ships) for seen in truth])["clear"], 90) < 0.1
    assert drones[0].client.ending.seen.ships["ended"].max() < 20


def is_in_control(world, drone):
    drone._bot.drive = lambda seen, commands: commands.fill((0, 77, 0, 0, 0))
    world.run(1.5)
    return world.match.session.commands["throttle"][0] == 77 and drone.client.problem is None


@pytest.mark.parametrize("seconds", [0.5, 2, 8, 25])
@pytest.mark.parametrize("sleeper", ["client", "server"])
def test_a_computer_that_has_slept_soon_plays_on(race, sleeper, seconds):
    """Its clock stands still meanwhile."""
    world = race(options={"laps": 20})
    (drone,) = world.start(1)
    world.run(8)
    update = world.server.update
    if sleeper == "client":
        world.drones.clear()
        world.run(seconds)
        world.drones.append(drone)
        world.skews[drone] -= seconds
    else:
        world.server.update = lambda now: None
        world.run(seconds)
        world.server.update = lambda now: update(now - seconds)
    world.run(6 if seconds > 10 else 2.5)
    assert is_in_control(world, drone)
    assert 0 <= drone.client.match.tick - world.match.session.tick < 12


def test_the_lead_follows_a_route_that_changes(race):
    world = race(options={"laps": 20})
    (drone,) = world.start(1, Weather(0.02))
    world.run(8)
    drone.port.weather.round_trip = 0.8
    world.run(2)
    assert is_in_control(world, drone)
    assert drone.client.match.pace.lead < 0.6
    drone.port.weather.round_trip = 0.02
    world.run(25)
    assert is_in_control(world, drone)
    assert drone.client.match.tick - world.match.session.tick < 12


def test_a_late_command_does_not_undo_a_shove(race):
    world = race(2)
    _, shoved = world.start(2)
    session = world.match.session
    world.run(6)
    shoved.port.weather.round_trip = 0.4  # its commands now come for ticks that are past
    truth = record_truth(session)
    world.run(0.3)
    session.state.ships["angle"][1] += 1
    tick = session.tick
    world.run(1)
    angles = np.unwrap([seen.ships["angle"][1] for seen in truth if seen.tick >= tick])
    assert angles[1] - angles[0] == pytest.approx(1, abs=0.1)
    assert np.abs(np.diff(angles[1:])).max() < 0.1


def test_a_spectator_whose_clock_runs_behind_the_snapshots_still_sees_the_match(race):
    world = race(2)
    (player,), watcher = world.gather(1), world.join("Mo")
    world.until(lambda: watcher.client.room)
    watcher.client.choose(watching=True)
    world.run(0.5)
    player.ready_up()
    world.until(lambda: watcher.client.match and watcher.client.match.is_streaming)
    pace = watcher.client.match.pace
    on_time = pace.time
    pace.time = lambda now, lead: on_time(now, lead) - 0.15  # as when slow frames delay every pong
    world.run(2)
    assert world.match.session.tick - watcher.frame.after.tick < 10
