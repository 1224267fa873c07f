"""Bumps, blows, waves and the cameras that watch them. Those meant for a kernel are called from one."""

import math

import numpy as np
from panda3d import bullet

from funfair.base.jit import compiled
from funfair.sim.kernel import new_random
from funfair.systems import discs, moves
from funfair.systems.framing import CAMERA, SUBJECT, Checkpoint, Pose, chain, cut, follow
from funfair.systems.hitboxes import BOX_FIELDS, HitBox, active_box, touches
from funfair.systems.targeting import Window, sighted
from funfair.systems.waves import Group, Wave, due, place, schedule
from system_cases import Work, case, peers


@case("Discs", "A tick of bouncing, on a floor a quarter full", 50, "discs", calls=60, peer="Bullet")
def bouncing(count):
    start, pushes = discs.sprinkle(count, count**0.5, seed=1), discs.sprinkle(count, 4, seed=2)
    discs.bounce(start, np.zeros_like(start), 0.5)
    places, velocities, world = start.copy(), pushes.copy(), peers.new_world()

    def reset():
        places[:], velocities[:] = start, pushes

    def step(_):
        places[:] += velocities / 60
        discs.bounce(places, velocities, 0.5)

    yield Work(step, reset)
    assert (velocities != pushes).any(axis=1).mean() > 0.3
    balls = [peers.attach(world, peers.rigid(bullet.BulletSphereShape(0.5), 1), (*at, 0)) for at in start]

    def reset_balls():
        for ball, at, push in zip(balls, start, pushes, strict=True):
            ball.set_pos(*at, 0)
            ball.node().linear_velocity, ball.node().restitution, ball.node().friction = (*push, 0), 1, 0

    yield Work(lambda _: (world.do_physics(1 / 60, 0), peers.forget_transforms()), reset_balls)
    assert (abs(np.array([ball.node().linear_velocity.xy for ball in balls]) - pushes) > 0.01).mean() > 0.3


@compiled
def _brawl(fighters, chart, openers, boxes):
    hits = 0
    for index in range(len(fighters)):
        fighter = fighters[index]
        moves.advance(fighter, chart)
        moves.press(fighter, 0)
        move = moves.next_move(fighter, chart, openers)
        if move != moves.NO_MOVE:
            moves.begin(fighter, move)
        box = active_box(boxes, fighter["frame"])
        if box >= 0:
            for other in range(len(fighters)):
                hits += other != index and touches(boxes[box], fighter, fighters[other], 0.3, 1.8)
    return hits


@case("Moves, hitboxes", "A tick of combos, each box against every fighter", 12, "fighters", calls=310)
def brawling(count):
    jab = moves.Move(name="jab", frames=16, opens={"stand": "punch"}, cancel=(7, 15), then={"punch": "hook"})
    hook = moves.Move(name="hook", frames=24)
    chart, hits = moves.chart([(jab, hook)], ["stand"], ["punch"]), set()
    boxes = np.array([HitBox(frames=(3, 4), reach=(0.2, 1.0), height=(1.1, 1.6)).row()], list(BOX_FIELDS))
    fighters = np.zeros(count, [*moves.MOVER_FIELDS, ("x", "f4"), ("y", "f4"), ("z", "f4"), ("facing", "i1")])
    fighters["move"], fighters["facing"], fighters["x"] = moves.NO_MOVE, 1, np.arange(count)
    openers = chart.openers[0, 0]
    yield lambda _: hits.add(_brawl(fighters, chart.moves, openers, boxes))
    assert max(hits) >= count - 1


@case("Framing", "A tick of following", 12, "subjects", calls=600)
def framing(count):
    street = chain([Checkpoint(start=Pose((0, 2)), end=Pose((30, 2), yaw=10), limits=((0, 1), (30, 3)))])
    group, cameras = np.array([(15 + 3 * math.sin(n), 2, 1, n < 4) for n in range(count)], SUBJECT), np.zeros(1, CAMERA)
    yield Work(
        lambda _: follow(cameras, 0, street, group, -math.inf, math.inf, 1 / 60), lambda: cut(cameras, 0, street, 14, 2)
    )
    assert abs(cameras[0]["x"] - group["x"].mean()) < 0.5


@case("Targeting", "Find those in the window", 300, "targets", calls=200)
def sighting(count):
    places, marked = np.random.default_rng(0).normal(0, 50, (count, 3)), {}
    yield lambda _: marked.update(last=sighted((0, 0, 0), (0.2, 0.3, -0.3), (0, 1, 0), Window(10, 5), places, 1))
    assert 0 < marked["last"].sum() < count / 5


@case("Waves", "Schedule them, and place every spawn", 20, "waves of 50")
def spawning(count):
    waves = [Wave((Group("bat", 40, every=0.5, fan=90), Group("ogre", 10, at=3, every=2))) for _ in range(count)]
    generator, places = new_random(seed=1), []

    def spawn(_):
        timetable = schedule(waves, ("bat", "ogre"))
        for spawns in map(timetable.wave, range(count)):
            places.extend(place(spawn, generator) for spawn in spawns[: due(spawns, 0, 60)])

    yield Work(spawn, places.clear)
    assert len(set(places)) == 50 * count
