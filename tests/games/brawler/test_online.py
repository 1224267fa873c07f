"""The brawler through the kit's netcode, over a bad link."""

import numpy as np
import pytest
from net.world import Weather, World

from funfair.games.brawler import GAME
from funfair.games.brawler.cast import CAST, DATA
from funfair.games.brawler.foresight import Foresight
from funfair.games.brawler.online import sharing
from funfair.games.brawler.state import Phase, Pose

BAD = Weather(round_trip=0.15, jitter=0.02, loss=0.05)


def hold(drone, **pushed):
    def drive(seen, commands):
        commands[drone.client.match.seat] = tuple(pushed.get(name, 0) for name in commands.dtype.names)

    drone._bot.drive = drive


def duel(weather=BAD):
    world = World(GAME, GAME.setup("streets", "versus", seats=2))
    drones = world.start(2, weather)
    world.until(lambda: world.match.session.seen.match["phase"] == Phase.FIGHT)
    for drone in drones:
        hold(drone)
    world.run(2)
    return world, *drones


def test_prediction_is_the_rules_own_movement(ring):
    fight, luck = ring("suzu", "bram", "rook", "wen", screens=range(4)), np.random.default_rng(0)
    predict, foretold = sharing(fight.session.rules).predict, fight.session.seen.fighters.copy()
    for _ in range(200):
        fight.commands["x"], fight.commands["y"] = luck.choice([-127, 0, 127], (2, 4))
        for button in ("punch", "kick", "jump", "block"):
            fight.commands[button] = luck.random(4) < 0.15
        for _ in range(4):
            for wall in ("left", "right", "near", "far"):
                foretold[wall] = fight.session.seen.fighters[wall]
            predict(foretold, fight.commands)
            fight.session.step()
        for field in ("pose", "move", "frame", "health", "z", "facing"):
            assert (foretold[field] == fight.session.seen.fighters[field]).all()
        assert abs(foretold["x"] - fight.session.seen.fighters["x"]).max() < 0.05


def test_your_own_move_starts_in_the_frame_of_its_press_and_sounds_once():
    world, drone, _ = duel()
    seat, tick, swings = drone.client.match.seat, drone.frame.after.tick, []
    hold(drone, kick=1)
    world.until(lambda: drone.frame.after.tick > tick)
    assert drone.frame.after.fighters["pose"][seat] == Pose.MOVE
    assert world.match.session.seen.fighters["pose"][seat] == Pose.IDLE
    swings += drone.frame.events
    world.run(1, lambda: swings.extend(drone.frame.events))
    assert [CAST.moves[int(event.value)].opens for event in swings if event.kind == "swing"] == [{"stand": "kick"}]


@pytest.mark.parametrize("round_trip", [0.02, 0.15])
def test_your_own_blow_lands_in_the_frame_that_it_touches_and_only_once(round_trip):
    def watch():
        shown.extend(event for event in foresight.events(drone.frame, [seat]) if event.kind == "hit")
        reported.extend(event for event in drone.frame.events if event.kind == "hit")
        leads.append(len(shown) - len(reported))

    world, drone, rival = duel(Weather(round_trip=round_trip, jitter=round_trip / 8, loss=0.05))
    session, seat, shown, reported, leads = world.match.session, drone.client.match.seat, [], [], []
    attacker, victim = session.state.bodies[seat], session.state.bodies[rival.client.match.seat]
    foresight, victim["x"] = Foresight(session.rules.book), attacker["x"] + 0.9 * attacker["facing"]
    world.run(0.5)
    for pressed in (1, 0) * 3:
        hold(drone, punch=pressed)
        world.run(0.1, watch)
    world.run(1, watch)
    assert len(shown) == len(reported) >= 2 and min(leads) == 0
    assert shown[0].tick == reported[0].tick and np.count_nonzero(leads) >= 60 * round_trip


def test_a_blocked_blow_is_not_foreseen_as_a_hit():
    world, drone, rival = duel()
    seat, foresight, kinds = drone.client.match.seat, Foresight(world.match.session.rules.book), []
    attacker, victim = (world.match.session.state.bodies[each.client.match.seat] for each in (drone, rival))
    victim["x"] = attacker["x"] + 0.9 * attacker["facing"]
    hold(rival, block=1)
    world.run(0.6)
    hold(drone, punch=1)
    world.run(0.6, lambda: kinds.extend(event.kind for event in foresight.events(drone.frame, [seat])))
    assert kinds == ["swing", "block"]


def test_thirty_enemies_cost_under_six_kilobytes_a_second():
    world = World(GAME, GAME.setup(DATA / "stress.toml"))
    drones, session = world.start(4, BAD), world.match.session
    world.until(lambda: np.count_nonzero(session.seen.enemies["health"]) >= 30)
    before = [drone.client.bytes_down for drone in drones]
    world.run(10)
    assert np.subtract([drone.client.bytes_down for drone in drones], before).max() < 10 * 6000


def test_a_command_that_comes_late_does_not_undo_a_shove():
    world, shover, shoved = duel()
    bodies = world.match.session.state.bodies
    attacker, victim = bodies[shover.client.match.seat], bodies[shoved.client.match.seat]
    way = int(attacker["facing"])
    victim["x"], victim["y"] = attacker["x"] + 0.9 * way, attacker["y"]
    x, health = victim["x"], victim["health"]
    shoved.port.weather.round_trip = 0.8  # its commands now come for ticks that are past
    hold(shoved, jump=1, x=-127 * way)
    hold(shover, punch=1, block=1)
    path = []
    world.run(1.2, lambda: path.append((victim["x"] - x) * way))
    assert victim["health"] < health and path[-1] > 1 and np.diff(path).min() >= 0
    assert shoved.frame.after.fighters["health"][shoved.client.match.seat] == victim["health"]


def test_the_stage_map_opens_as_far_as_the_host_has_come():
    world = World(GAME, GAME.setup("story"))
    host, guest = drones = world.gather(2)
    assert host.client.is_host
    host.client.configure(world.room.setup, ["stage:streets", "stage:disco"])
    world.run(1)
    world.until(lambda: guest.client.match, each_frame=lambda: [drone.ready_up() for drone in drones])
    world.run(1)
    assert guest.frame.after.match[["reached", "stage", "choosing"]].item() == (2, 2, True)


def test_four_clients_finish_a_stage_on_under_six_kilobytes_a_second():
    world = World(GAME, GAME.setup("stadium"))
    drones, crowded, agreed = world.start(4, BAD), [], []
    session = world.match.session
    while session.outcome is None:
        before = [drone.client.bytes_down for drone in drones]
        world.run(1)
        if np.count_nonzero(session.seen.enemies["health"]) >= 10:
            crowded.append(np.subtract([drone.client.bytes_down for drone in drones], before))
        agreed.append((drones[0].frame.after.things["kind"] == session.seen.things["kind"]).all())
    world.until(lambda: all(drone.client.ending for drone in drones))
    assert all(drone.client.ending.outcome.won for drone in drones) and all(session.outcome.scores)
    assert len(crowded) > 10 and np.max(crowded) < 6000 and np.mean(agreed) > 0.7
