"""A server and its clients in one process, speaking real QUIC over a seeded lossy link, in time that the test sets."""

import heapq
import random
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from itertools import count

from funfair.net.client import Client
from funfair.net.drone import Drone, Stagehand
from funfair.net.invite import Invite
from funfair.net.server import Server

SERVER = "10.0.0.1", 4000


@dataclass
class Weather:
    """Of one client's path. `jitter` is the spread of each packet's delay, which reorders those that are close."""

    round_trip: float = 0.01
    jitter: float = 0.0
    loss: float = 0.0
    duplicates: float = 0.0


class AtOnce(Executor):
    def submit(self, work, /, *arguments):
        future = Future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


class FakePort:
    def __init__(self, world, address, weather=None):
        self.world, self.address, self.weather, self.queue, self.sent = world, address, weather, [], 0
        world.ports[address] = self

    def send(self, packet, address):
        world, target = self.world, self.world.ports.get(address)
        self.sent += 1
        if target is None:
            return
        weather = self.weather or target.weather
        for _ in range(1 + (world.luck.random() < weather.duplicates)):
            if world.luck.random() >= weather.loss:
                delay = max(weather.round_trip / 2 + world.luck.uniform(-1, 1) * weather.jitter, 0)
                heapq.heappush(target.queue, (world.now + delay, next(world.order), packet, self.address))

    def receive(self):
        arrived = []
        while self.queue and self.queue[0][0] <= self.world.now:
            arrived.append(heapq.heappop(self.queue)[2:])
        return arrived

    def close(self):
        self.world.ports.pop(self.address, None)


class World:
    def __init__(self, game, setup, rate=20, rooms=1, seed=0, public=False, has_host=True):
        self.now, self.luck, self.order, self.ports = 1000.0, random.Random(seed), count(), {}
        self.game, self.stagehand = game, Stagehand(AtOnce(), lambda name: game)
        self.port = FakePort(self, SERVER)
        self.server = Server(self.port, rate, self.now, AtOnce())
        for number in range(rooms):
            self.server.add_room(game, setup, f"Room {number}", public=public, has_host=has_host, seeded=True)
        self.room = self.server.rooms[0]
        self.invite = Invite(*SERVER, self.server.listener.pin, self.room.key)
        self.drones, self.others, self.skews = [], [], {}
        self._numbers = count(1)

    @property
    def match(self):
        return self.room.running.match

    def new_port(self, weather=None, host=None):
        number = next(self._numbers)
        return FakePort(self, (host or f"10.0.{1 + number // 250}.{number % 250}", 5000 + number), weather or Weather())

    def join(self, name="", weather=None, host=None, former="", **invite):
        """Each client's clock has an origin of its own."""
        port, skew = self.new_port(weather, host), self.luck.uniform(-500, 500)
        client = Client(self.invite._replace(**invite), SERVER, name, self.now + skew, former, port)
        drone = Drone(client, self.stagehand)
        drone.port, self.skews[drone] = port, skew
        self.drones.append(drone)
        return drone

    def clock_of(self, drone):
        return self.now + self.skews[drone]

    def frame(self):
        """A sixtieth of a second, near enough, in which the server looks at its socket four times."""
        for _ in range(4):
            self.now += 1 / 241
            self.server.update(self.now)
        for drone in self.drones:
            drone.update(self.clock_of(drone))
        for other in self.others:
            other.update(self.now)

    def run(self, seconds, each_frame=lambda: None):
        end = self.now + seconds
        while self.now < end:
            self.frame()
            each_frame()

    def until(self, condition, seconds=60, each_frame=lambda: None):
        end = self.now + seconds
        while not condition():
            assert self.now < end, [drone.client.problem for drone in self.drones]
            self.frame()
            each_frame()

    def gather(self, count, weather=None):
        drones = [self.join(f"Bot {number}", weather and Weather(**vars(weather))) for number in range(count)]
        self.until(lambda: all(drone.client.room for drone in drones))
        return drones

    def start(self, count, weather=None):
        """Returns once every client's match has begun its countdown."""
        drones = self.gather(count, weather)
        for drone in drones:
            drone.ready_up()
        self.until(lambda: all(drone.client.match for drone in drones))
        return drones
