"""What the character, cameras, navigation, circuits and rewind cost, in CPU time. Prints JSON.

The world is hills and cliffs with a solid for every 100 square metres, at two sizes.
"""

import random
import time

import numpy as np
from measure import report

from funfair.systems.character import Character, Ground, Solid, World
from funfair.systems.circuits import Circuit, Door, Switch
from funfair.systems.navigation import Navigation
from funfair.systems.orbit import Orbit
from funfair.systems.rewind import Pose, Rewinder, Trail


def timed(job):
    began = time.process_time()
    return job(), round((time.process_time() - began) * 1e3, 1)


def microseconds(job, times=3000):
    return round(min(timed(lambda: [job(tick) for tick in range(times)])[1] for _ in range(3)) * 1e3 / times, 1)


def measure_world(size):
    dice, (row, column) = random.Random(1), np.indices((size + 1, size + 1))
    ground = Ground(3 * np.sin(row / 11) * np.cos(column / 17) + 6 * (np.sin(row / 23) * np.sin(column / 19) > 0.7))
    places = [(dice.uniform(-size / 2, size / 2), dice.uniform(-size / 2, size / 2)) for _ in range(size * size // 100)]
    shapes = ["box", "ramp", "cylinder"]
    solids = [
        Solid((x, y, ground.height_at(x, y) - 0.5), (3, 4, 2), dice.choice(shapes), dice.uniform(0, 360))
        for x, y in places
    ]
    world, building = timed(lambda: World(ground, solids))
    _, first_ray = timed(lambda: world.ray((0, 0, 9), (0, 0, -9), {}))
    hero, camera = Character(world), Orbit(world)
    body, path = hero.start((0, 0, 0), {}), []
    sticks = [(dice.uniform(-1, 1), dice.uniform(-1, 1)) for _ in range(100)]

    def play(tick):
        hero.step(body, {}, *sticks[tick // 30], tick % 70 < 20, tick % 110 == 0)
        path.append(body.at)

    stepping = microseconds(play)
    ways, surveying = timed(lambda: Navigation(hero))
    start, near, far = (hero.start((x, x, 0), {}).at for x in (-0.45 * size, 12 - 0.45 * size, 0.45 * size))
    report(
        size=size,
        solids=len(solids),
        world_ms=building,
        first_ray_ms=first_ray,
        step_us=stepping,
        walk_us=microseconds(lambda tick: hero.walk(path[tick], 0.04, 0.03, {})),
        orbit_us=microseconds(lambda tick: camera.follow(path[tick], {}, 1 / 60)),
        survey_ms=surveying,
        near_route_ms=timed(lambda: ways.route(start, near))[1],
        far_route_ms=timed(lambda: ways.route(start, far))[1],
        same_goal_ms=timed(lambda: ways.route(near, far))[1],
    )


def measure_circuit(pairs):
    switches = [Switch(id=f"s{number}") for number in range(pairs)]
    circuit = Circuit([*switches, *(Door(id=f"door-{switch.id}", inputs=(switch.id,)) for switch in switches)])
    power = circuit.start()
    circuit.step(power)
    idle = microseconds(lambda _: circuit.step(power))
    thrown = microseconds(lambda _: (circuit.use(power, "s0"), circuit.step(power)))
    report(parts=2 * pairs, idle_us=idle, switch_us=thrown)


for size in (128, 400):
    measure_world(size)
for pairs in (50, 5000):
    measure_circuit(pairs)
rewinder, trail = Rewinder(), Trail()
report(record_us=microseconds(lambda tick: rewinder.record(trail, Pose(tick, 0, 0))))
