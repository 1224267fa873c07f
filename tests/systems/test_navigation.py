import math
import random
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playgrounds import flat, random_world

from funfair.base.errors import UserError
from funfair.systems.character import Character, Solid
from funfair.systems.navigation import Link, Navigation, routes


def navigation(*solids, **options):
    return Navigation(Character(flat(*solids, size=24)), **options)


def follows(hero, route, travels):
    """Whether plain running, straight at each waypoint in turn, gets to the end."""
    body = hero.start(route[0].at, travels)
    for (x, y, _), _ in route:
        for _ in range(60 + int(20 * math.dist((x, y), body.at[:2]))):
            if (gap := math.dist((x, y), body.at[:2])) < 0.1:
                break
            hero.step(body, travels, (x - body.x) / max(gap, 0.8), (y - body.y) / max(gap, 0.8))
    for _ in range(30):
        hero.step(body, travels)
    return math.dist(body.at, route[-1].at) < 0.6


def test_open_ground_is_one_straight_line():
    assert [point.at for point in navigation().route((-5, -5, 0), (5, 5, 0))] == [(-5, -5, 0), (5, 5, 0)]


@pytest.mark.parametrize("y", [0, 0.5, 0.73])
def test_a_thin_door_bars_the_way_until_it_is_open(y):
    ways = navigation(Solid((0, y, 0), (30, 0.02, 3), id="door", move=(0, 0, 3)), doors=["door"])
    for opened in (set(), {"door"}, set()):
        assert bool(ways.route((0, -5, 0), (0, 5, 0), opened)) == bool(opened)
        assert (ways.reachable((0, -5, 0), opened)[:, 1].max() > 1) == bool(opened)


@pytest.mark.parametrize("y", [0.3, 0.5, 0.7])
@pytest.mark.parametrize("mover", [{}, {"id": "door", "move": (0, 0, 3)}])
def test_a_body_against_a_wall_starts_on_its_own_side(y, mover):
    ways = navigation(Solid((0, y, 0), (30, 0.02, 3), **mover), doors=["door"])
    for side in (-1, 1):
        assert ways.route((0.2, y + 0.41 * side, 0), (0, 5 * side, 0))
        assert not ways.route((0.2, y + 0.41 * side, 0), (0, -5 * side, 0))


def test_a_bridge_has_a_way_over_it_and_a_way_under():
    hero = Character(flat(Solid((0, 4, 2.7), (3, 8, 0.3)), Solid((0, -3, 0), (3, 6, 3), "ramp"), size=24))
    ways = Navigation(hero)
    assert len(ways.route((-5, 4, 0), (5, 4, 0))) == 2
    over = ways.route((0, 4, 0), (0, 4, 3))
    assert min(point.at[1] for point in over) <= -5
    assert follows(hero, over, {})


def test_a_link_is_taken_one_way_and_only_when_its_needs_are_met():
    lift = Link((0, -3, 0), (0, 0, 4), "lift", needs=("power",))
    ways = navigation(Solid((0, 0, 0), (4, 4, 4)), links=[lift])
    assert ways.route((0, -9, 0), (1, 1, 4)) is None
    route = ways.route((0, -9, 0), (1, 1, 4), {"power"})
    taken = [(before.at, after.at) for before, after in pairwise(route) if after.link == lift]
    assert taken == [(lift.start, lift.end)]
    assert ways.route((1, 1, 4), (0, -9, 0), {"power"}) is None


def test_a_drop_leads_down_and_not_up():
    ways = navigation(Solid((0, 0, 0), (4, 4, 2)), drop=2.5)
    assert ways.route((0, 0, 2), (8, 0, 0))
    assert not ways.route((8, 0, 0), (0, 0, 2))


@pytest.mark.parametrize(("price", "goes_round"), [(1.1, False), (20, True), (math.inf, True)])
def test_costly_ground_is_avoided_when_that_is_worth_it(price, goes_round):
    ways = navigation(cost=lambda points: np.where(np.hypot(points[:, 0], points[:, 1]) < 4, price, 1))
    assert (len(ways.route((-9, 0, 0), (9, 0, 0))) > 2) == goes_round


def test_a_cheap_lane_is_found_through_costly_ground():
    def marsh(points):
        x, y = points[:, :2].T
        return np.where((abs(x) > 20) | (y == 19), 1, 30)

    ways = Navigation(Character(flat(size=64)), cost=marsh)
    assert max(point.at[1] for point in ways.route((-25, 0, 0), (25, 0, 0))) == 19


def test_a_way_that_has_two_locks_needs_both_open():
    doors = [Solid((0, y, 0), (30, 0.02, 3), id=id, move=(0, 0, 3)) for id, y in (("inner", 0.45), ("outer", 0.55))]
    lift = Link((0, 5, 0), (0, 9, 4), "lift", needs=("power", "key"))
    ways = navigation(*doors, Solid((0, 9, 0), (4, 4, 4)), doors=["inner", "outer"], links=[lift])
    needed = {"inner", "outer", "power", "key"}
    assert ways.route((0, -5, 0), (0, 9, 4), needed)
    assert not any(ways.route((0, -5, 0), (0, 9, 4), needed - {id}) for id in needed)


def test_what_cannot_be_surveyed_is_explained():
    assert navigation().route((0, 0, 50), (1, 1, 0)) is None
    assert navigation(cost=lambda points: np.full(len(points), np.inf)).route((0, 0, 0), (1, 1, 0)) is None
    with pytest.raises(UserError, match=r"nowhere to stand near \(0, 0, 9\)"):
        navigation(links=[Link((0, 0, 0), (0, 0, 9))])
    with pytest.raises(UserError, match="spacing"):
        navigation(spacing=0.001)


@settings(max_examples=20)
@given(st.integers(0, 10**6))
def test_a_character_can_follow_any_route(seed):
    hero, dice = Character(random_world(seed, movers=0)), random.Random(seed)
    ways = Navigation(hero)
    for _ in range(3):
        start = tuple(dice.choice(ways.spots).tolist())
        if len(goals := ways.reachable(start)):
            assert follows(hero, ways.route(start, tuple(dice.choice(goals).tolist())), {})


@settings(max_examples=10, derandomize=True)
@given(st.integers(0, 10**6))
def test_planning_by_districts_loses_no_way_and_little_length(seed):
    hero, dice = Character(random_world(seed)), random.Random(seed)
    doors = sorted({solid.id for solid in hero.world.solids if solid.moves})
    ways = Navigation(hero, doors)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(routes, "SIDE", 1)  # so that each spot is a district
        exact = Navigation(hero, doors)
    for _ in range(5):
        start, goal = (tuple(dice.choice(ways.spots).tolist()) for _ in range(2))
        opened = [id for id in doors if dice.random() < 0.5]
        assert np.array_equal(ways.reachable(start, opened), exact.reachable(start, opened))
        found, best = ways.route(start, goal, opened), exact.route(start, goal, opened)
        assert bool(found) == bool(best) == ways.connects(start, goal, opened)
        if found:
            ours, least = (sum(math.dist(a.at, b.at) for a, b in pairwise(route)) for route in (found, best))
            assert ours <= 1.25 * least + 4
