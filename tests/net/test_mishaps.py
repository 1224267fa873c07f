"""Outages, freezes and new addresses, at any moment from the waiting room to the replay's download."""

import random

import pytest
from net.world import Weather

from funfair.sim.codec import checksum
from funfair.sim.replay import read_replay

CALM_SECONDS = 10  # after each mishap, so that no two add up to the 30 s for which a client tries


class Gremlin:
    """Troubles one client until it is told to stop."""

    def __init__(self, world, drone, luck):
        self.world, self.drone, self.luck = world, drone, luck
        self.due, self.mend, self.is_stopped, self.deeds = world.now + luck.uniform(0, 8), None, False, []

    def update(self, now):
        if now < self.due:
            return
        if self.mend:
            self.mend()
            self.mend, self.due = None, now + CALM_SECONDS + self.luck.uniform(0, 5)
        elif not self.is_stopped:
            deed = self.luck.choice([self.cut, self.deafen, self.mute, self.freeze, self.sleep, self.move])
            seconds = self.luck.choice([0.3, 2, 6, 17]) * self.luck.uniform(0.8, 1.2)
            self.deeds.append((round(now - 1000, 1), self.world.room.phase, deed.__name__, round(seconds, 1)))
            self.mend, self.due = deed(seconds), now + seconds

    def cut(self, seconds):
        weather = self.drone.port.weather
        usual, weather.loss = weather.loss, 1
        return lambda: setattr(weather, "loss", usual)

    def deafen(self, seconds):
        port = self.drone.port
        port.receive = lambda: type(port).receive(port)[:0]
        return lambda: delattr(port, "receive")

    def mute(self, seconds):
        self.drone.port.send = lambda packet, address: None
        return lambda: delattr(self.drone.port, "send")

    def freeze(self, seconds):
        self.world.drones.remove(self.drone)
        return lambda: self.world.drones.append(self.drone)

    def sleep(self, seconds):
        mends = self.freeze(seconds), self.cut(seconds)
        self.world.skews[self.drone] -= seconds
        return lambda: [mend() for mend in mends]

    def move(self, seconds):
        port, other = self.drone.port, self.world.new_port()
        port.close()
        port.address = other.address
        self.world.ports[port.address] = port
        return lambda: None


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["race", "counting"])
def test_everyone_ends_up_with_the_same_match_and_its_replay(request, game, seed):
    world, luck = request.getfixturevalue(game)(seed=seed), random.Random(seed)
    links = [Weather(luck.choice([0.03, 0.15, 0.4]), 0.015, luck.choice([0, 0.05]), 0.01) for _ in range(3)]
    drones = [world.join(weather=link) for link in links]
    world.until(lambda: all(drone.client.room for drone in drones))
    world.others = gremlins = [Gremlin(world, drone, luck) for drone in drones]

    def play_on():
        for drone in world.drones:
            drone.ready_up()

    def check(each_frame=lambda: None):
        each_frame()
        assert not any(drone.client.problem for drone in drones), [(g.drone.client.problem, g.deeds) for g in gremlins]

    world.run(70, lambda: check(play_on))
    for gremlin in gremlins:
        gremlin.is_stopped = True
    world.until(lambda: world.now > max(gremlin.due for gremlin in gremlins), 60, check)
    world.until(lambda: world.room.phase == "waiting", 200, check)

    last = world.room.matches + 1
    # Someone who was away before the offer came might miss so short a match altogether.
    world.until(
        lambda: all(d.client.offer and d.client.offer.match == last for d in drones), 60, lambda: check(play_on)
    )
    assert len(world.room.roster.players) == len(world.room.roster.guests) == 3
    for gremlin in gremlins:
        gremlin.is_stopped = False
    world.until(lambda: all(last in drone.endings for drone in drones), 300, check)
    for drone in drones:
        drone.client.ask("replay")
    world.until(lambda: all(drone.client.replay for drone in drones), 120, check)
    assert len({checksum((drone.client.ending.seen, drone.client.replay)) for drone in drones}) == 1
    assert len(read_replay(drones[0].client.replay, "It").setup.players) == 3
