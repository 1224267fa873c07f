"""Promises that hold for any play in any world: the character's, the rewind's and the cameras'."""

import math
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace
from playgrounds import is_buried, random_orders, random_world, travels_at

from funfair.sim.codec import checksum, restore, snapshot
from funfair.systems.character import Character, Solid, World
from funfair.systems.character.solids import spun
from funfair.systems.orbit import Orbit, SteadyFollow
from funfair.systems.rewind import Pose, Recall, Rewinder, Trail

SEEDS = st.integers(0, 10**6)


def begin(seed):
    hero = Character(random_world(seed))
    return hero, hero.start((0, 0, 0), {})


def obey(hero, body, travels, orders, push):
    if push:
        hero.push(body, push)
    hero.step(body, travels, *orders)


@settings(max_examples=20)
@given(SEEDS, st.booleans())
def test_a_body_is_never_buried(seed, solids_wait):
    hero, body = begin(seed)
    travels, clocks = travels_at(0), dict.fromkeys(travels_at(0), 0)
    for orders, push in random_orders(seed, 400):
        for id in travels:
            moved = {**travels, id: travels_at(clocks[id] + 1)[id]}
            if not (solids_wait and hero.is_crushed(body, moved)):
                travels, clocks[id] = moved, clocks[id] + 1
        before = body.at
        obey(hero, body, travels, orders, push)
        assert not is_buried(hero.world, body.at, travels)
        assert not solids_wait or math.dist(before[:2], body.at[:2]) < 1.8


@settings(max_examples=8)
@given(SEEDS)
def test_states_that_share_a_world_do_not_affect_each_other(seed):
    (shared, body), (alone, twin) = begin(seed), begin(seed)
    other = shared.start((3, 3, 0), {})
    for tick, (orders, push) in enumerate(random_orders(seed, 300)):
        obey(shared, other, travels_at(900 - tick), orders, None)
        body = restore(snapshot(body), body) if tick % 20 == 0 else body
        obey(shared, body, travels_at(tick), orders, push)
        obey(alone, twin, travels_at(tick), orders, push)
    assert checksum(body) == checksum(twin)


@settings(max_examples=15)
@given(SEEDS)
def test_rounding_noise_does_not_grow_within_a_second(seed):
    (hero, body), dice = begin(seed), random.Random(seed)
    for tick, (orders, push) in enumerate(random_orders(seed, 480)):
        if tick % 60 == 0:
            numbers = {name: value for name, value in asdict(body).items() if type(value) is float}
            noisy = replace(body, **{name: value + dice.uniform(-1e-9, 1e-9) for name, value in numbers.items()})
        obey(hero, body, travels_at(tick), orders, push)
        obey(hero, noisy, travels_at(tick), orders, push)
        if tick % 60 == 59:
            assert asdict(noisy) == pytest.approx(asdict(body), abs=1e-4)


@settings(max_examples=15)
@given(SEEDS, st.sampled_from([0.05, 0.1, 0.5]))
def test_a_rewind_never_ends_buried(seed, interval):
    (hero, body), dice, trail, held, stops = begin(seed), random.Random(seed), Trail(), False, 0
    rewinder = Rewinder(Recall(seconds=2, interval=interval), room=hero)
    for tick, (orders, push) in enumerate(random_orders(seed, 600)):
        held ^= dice.random() < (0.15 if held else 0.02)
        travels = travels_at(tick)
        if (pose := rewinder.rewind(trail, held, Pose(*body.at), travels)) is None:
            obey(hero, body, travels, orders, push)
            rewinder.record(trail, Pose(*body.at))
        elif not trail.rewinding:
            assert not is_buried(hero.world, pose.at, travels)
            body, stops = hero.start(pose.at, travels), stops + 1
        assert len(trail.poses) <= 2 * 2 / interval + 4
    assert stops


@settings(max_examples=10)
@given(SEEDS)
def test_a_camera_is_never_buried_or_behind_a_wall(seed):
    (hero, body), dice = begin(seed), random.Random(seed)
    orbit, steady = Orbit(hero.world), SteadyFollow(hero.world)
    walls = World(hero.world.ground, [solid for solid in hero.world.solids if max(solid.size[:2]) > 1.5])
    for tick, (orders, push) in enumerate(random_orders(seed, 240)):
        travels = travels_at(tick)
        obey(hero, body, travels, orders, push)
        orbit.turn(orders[0] * 5, orders[1] * 3)
        steady.turn(dice.random() < 0.03)
        for eye in orbit.follow(body.at, travels, 1 / 60), steady.follow(body.at, travels, 1 / 60, body.grounded):
            head = np.add(body.at, (0, 0, 1.4))
            assert not is_buried(hero.world, eye, travels, radius=0.01, height=0.01)
            assert not is_buried(walls, head + (eye - head) * dice.random(), travels, radius=0.01, height=0.01)


@settings(max_examples=10)
@given(SEEDS)
def test_a_body_that_is_left_alone_can_soon_jump(seed):
    hero, dice = Character(random_world(seed)), random.Random(seed)
    for _ in range(10):
        body = hero.start((dice.uniform(-12, 12), dice.uniform(-12, 12), dice.uniform(0, 6)), {})
        assert any("jump" in hero.step(body, {}, jump=tick % 2) for tick in range(300))


@settings(max_examples=10)
@given(SEEDS)
def test_nothing_forces_a_body_out_of_a_sealed_room(seed):
    world = random_world(seed, solids=40, movers=0)
    walls = [Solid((*spun(0, 3, way + seed), -9), (7, 0.01, 99), heading=way + seed) for way in range(0, 360, 90)]
    rams = [Solid((*spun(0, 4, way), -9), (2, 2, 30), id=f"m{way}", move=(*spun(0, -9, way), 0)) for way in (0, 130)]
    hero = Character(World(world.ground, [*world.solids, *walls, *rams]))
    body, travels = hero.start((0, 0, 7), {}), {"m0": 0.0, "m130": 0.0}
    for tick, (orders, push) in enumerate(random_orders(seed, 400)):
        for id in travels:
            if not hero.is_crushed(body, moved := {**travels, id: travels[id] + (0.006 if tick < 200 else -0.006)}, id):
                travels = moved
        obey(hero, body, travels, orders, push)
        assert max(map(abs, spun(body.x, body.y, -seed))) < 2.6
