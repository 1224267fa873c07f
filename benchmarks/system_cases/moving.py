"""A character and what follows it, among hills and cliffs with a solid for every 100 square metres.

One solid in twenty can move.
"""

import math
import random

import numpy as np
from panda3d import bullet
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from funfair.systems.character import Character, Ground, Solid, World
from funfair.systems.navigation import Navigation
from funfair.systems.orbit import Orbit
from funfair.systems.rewind import Pose, Recall, Rewinder, Trail
from system_cases import Work, case, peers

PEN = Solid((0, 0, -9), (9, 9, 30))  # nothing can reach its top


def country(hectares):
    side, dice = round(100 * math.sqrt(hectares)), random.Random(1)
    row, column = np.indices((side + 1, side + 1))
    ground = Ground(3 * np.sin(row / 11) * np.cos(column / 17) + 6 * (np.sin(row / 23) * np.sin(column / 19) > 0.7))
    solids = [PEN]
    for number in range(100 * hectares):
        x, y = (dice.uniform(-side / 2, side / 2) for _ in range(2))
        shape = dice.choice(["box", "ramp", "cylinder"])
        mover = {"id": f"door{number}", "move": (0, 0, -2)} if number % 20 == 0 else {}
        solids.append(Solid((x, y, ground.height_at(x, y) - 0.5), (3, 4, 2), shape, dice.uniform(0, 360), **mover))
    return ground, solids


def in_country(system, operation, **more):
    return case(system, operation, 4, "hectares", given=country, **more)


def stick(tick):
    bearing = 2.4 * (tick // 30) ** 2
    return math.cos(bearing), math.sin(bearing)


def wandering(world):
    hero = Character(world)
    body = hero.start((20, 20, 0), {})
    return body, lambda tick: hero.step(body, {}, *stick(tick), tick % 70 < 20)


def path_through(hectares):
    body, step = wandering(World(*(land := country(hectares))))
    return land, [(step(tick), body.at)[1] for tick in range(1000)]


@in_country("Character", "Build the world")
def building(land):
    worlds = {}
    yield Work(lambda _: worlds.update(last=World(*land)), worlds.clear)
    assert not worlds["last"].is_clear((0, 0, 10), {})


@in_country("Character", "A tick of running and jumping", calls=1000, peer="Bullet's controller")
def running(land):
    body, step = wandering(World(*land))
    yield step
    assert body.paces > 50
    world, path = peers.landscape(*land), []
    runner = bullet.BulletCharacterControllerNode(bullet.BulletCapsuleShape(0.4, 0.9, bullet.Z_up), 0.45)
    node = peers.attach(world, runner, (20, 20, 12))

    def run(tick):
        east, north = stick(tick)
        runner.set_linear_movement((7 * east, 7 * north, 0), False)
        if tick % 70 == 0:
            runner.do_jump()
            path.append(node.get_pos())
        world.do_physics(1 / 60, 0)

    yield Work(run, peers.forget_transforms)
    assert math.dist(path[0], path[-1]) > 1
    assert path[-1].z > -10


@in_country("Character", "A ray of 10 m", calls=1000, peer="Bullet alone")
def rays(land):
    world, hits, their_hits = World(*land), set(), set()
    starts = [
        (x, y, land[0].height_at(x, y) + 3) for x, y in np.random.default_rng(0).uniform(10, 90, (1000, 2)).tolist()
    ]
    lines = [((x, y, z), (x + 8, y, z - 6)) for x, y, z in starts]
    yield lambda number: world.ray(*lines[number % 1000], {}) and hits.add(number % 1000)
    theirs = peers.landscape(*land)

    def cast(number):
        if (hit := theirs.ray_test_closest(*lines[number % 1000])).has_hit():
            their_hits.add(number % 1000)
            return hit.hit_fraction, hit.hit_pos, hit.hit_normal, hit.node
        return None

    yield cast
    assert len(hits) > 800 > 20 > len(hits ^ their_hits)


@case("Orbit", "A frame of following", 4, "hectares", calls=1000, given=path_through)
def following(given):
    land, path = given
    camera = Orbit(world := World(*land))
    yield lambda tick: camera.follow(path[tick % 1000], {}, 1 / 60)
    assert world.is_clear(camera.eye, {})
    assert camera.distance > 0


@in_country("Navigation", "Survey the world")
def surveying(land):
    hero, ways = Character(World(*land)), {}
    yield lambda _: ways.update(last=Navigation(hero))
    assert len(ways["last"].spots) > 0.8 * land[0].heights.size


@in_country("Navigation", "A route between any two places", calls=12, peer="SciPy's Dijkstra")
def routes(land):
    ways, found = Navigation(Character(World(*land))), {}
    spots = np.random.default_rng(0).choice(ways.reachable((20, 20, land[0].height_at(20, 20))), (12, 2)).tolist()
    yield lambda number: found.update({number % 12: ways.route(*spots[number % 12])})
    assert all(route[-1].at == tuple(spots[number][1]) for number, route in found.items())
    tree = KDTree(ways.spots)
    first, second = tree.query_pairs(1.7, output_type="ndarray").T
    graph = coo_array((np.linalg.norm(ways.spots[first] - ways.spots[second], axis=1), (first, second)), (tree.n,) * 2)
    graph, ends = (graph + graph.T).tocsr(), tree.query(spots)[1]
    yield lambda number: found.update(last=dijkstra(graph, indices=ends[number % 12, 1], return_predecessors=True)[1])
    assert (found["last"] >= 0).mean() > 0.5


@in_country("Navigation", "Find that there is no way", calls=12)
def no_way(land):
    ways, found = Navigation(Character(World(*land))), []
    goals = np.random.default_rng(0).choice(ways.spots[ways.spots[:, 2] < 3], 12).tolist()
    yield lambda number: found.append(ways.route((0, 0, 21), goals[number % 12]))
    assert ways.spot_near((0, 0, 21)) is not None
    assert not any(found)


@case("Rewind", "A tick of recording or going back", 8, "seconds", calls=6000)
def rewinding(seconds):
    rewinder, trail, rewound = Rewinder(Recall(seconds=seconds)), Trail(), set()

    def step(tick):
        pose = Pose(math.sin(tick / 50), tick / 10, 0)
        if rewinder.rewind(trail, tick % 600 > 560, pose, {}) is None:
            rewinder.record(trail, pose)
        else:
            rewound.add(tick % 600)

    yield step
    assert len(rewound) > 30
    assert rewinder.seconds_left(trail) > 0.7 * seconds
