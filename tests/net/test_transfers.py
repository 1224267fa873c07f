"""What a room sends besides the play: replays, and all of a game that declares nothing."""

from game import tally
from net.world import Weather

from funfair.games.racer import GAME as RACER
from funfair.sim.codec import checksum
from funfair.sim.playback import verify
from funfair.sim.replay import read_replay


def test_a_replay_overtaken_by_a_rematch_is_not_taken_for_the_next_one(race):
    world = race(64)
    (drone,) = world.start(1, Weather(0.3))
    world.until(lambda: drone.endings)
    drone.client.ask("replay")
    world.until(lambda: 2 in drone.endings, each_frame=drone.ready_up)
    assert drone.client.replay is None
    drone.port.weather.loss = 1
    drone.client.ask("replay")
    world.run(6)
    drone.port.weather = Weather()
    world.until(lambda: drone.client.replay)
    assert read_replay(drone.client.replay, "It").outcome == drone.client.ending.outcome


def test_the_replay_comes_over_a_bad_link_and_verifies(race):
    world = race(64, options={"laps": 2, "weapons": True})
    (drone,) = world.start(1, Weather(0.1, 0.01, 0.03))
    world.until(lambda: drone.endings)
    drone.client.ask("replay")
    world.until(lambda: drone.client.replay, 120)
    replay = read_replay(drone.client.replay, "the replay")
    verify(replay, RACER.build_rules(RACER.adopt(replay.setup)))
    assert (replay.outcome, replay.setup.name_of(0)) == (drone.client.ending.outcome, "Bot 0")


def test_a_game_that_declares_nothing_is_shown_exactly_and_hears_every_event_once(counting):
    world = counting(level="short")
    drones = world.start(2, Weather(0.1, 0.03, 0.1, 0.1))
    session, truth, frames = world.match.session, {}, []

    def look():
        truth[session.tick] = checksum(session.seen)
        frames.append(drones[0].frame)

    world.until(lambda: all(drone.endings for drone in drones), each_frame=look)
    frames = list({id(frame): frame for frame in frames}.values())
    assert all(checksum(frame.after) == truth[frame.after.tick] for frame in frames if frame.after.tick)
    assert [frame.seconds for frame in frames] == sorted(frame.seconds for frame in frames)
    counts = [event.value for frame in frames for event in frame.events if event.seat == 1]
    assert counts == list(range(1, len(counts) + 1))
    assert len(counts) > tally.read_level(world.room.setup.source, "").goal / 2
    assert drones[0].client.ending.outcome == session.outcome
