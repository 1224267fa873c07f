"""The puzzles need what they claim to need, and no failure at one lasts."""

import random

import numpy as np
import pytest
from games.adventure.playing import story, story_after
from scipy.spatial import cKDTree

from funfair.games.adventure.bot.deeds import FoiledError
from funfair.games.adventure.bot.legs import navigation_of, toward
from funfair.games.adventure.state import FAINT_TICKS, Foe, Mood


def at_the_well():
    play = story_after("fen.sluice")
    play.put(-158, 3)  # by the waystone
    play.do("visit well-brink", "use well-lever")
    return play


def in_the_vault():
    play = story_after("court.coils")
    play.bot_until(lambda: play.hero.charged and play.hero.z < 3, 120)
    return play


def is_lit(play, beacon):
    return play.island.is_opened(play.seen.spent, beacon)


def test_the_well_yields_to_a_rewind_with_time_to_spare():
    play = at_the_well()
    play.send(ticks=120)
    play.do("rewind well-brink", "use fen-beacon")
    assert is_lit(play, "fen-beacon")


def test_the_wells_gate_is_shut_whenever_she_is_up_without_a_rewind():
    play, luck = at_the_well(), random.Random(0)
    spring = play.island.things[play.island.numbers["well-spring"]].at
    for attempt in range(12):
        play.put(-165.8, -8 + luck.uniform(-0.5, 0.5))  # as near the way out as the lever can be reached from
        play.send(use=True)
        play.send(toward(play.hero, spring))
        assert play.island.is_powered(play.seen.live, "well-lever")
        leap = luck.randrange(1, 40) if attempt else 1
        for tick in range(900):
            is_eager = play.hero.x > spring[0] + 2
            jump, dash = is_eager and (tick - leap) % 42 < 30, is_eager and (tick + attempt) % 3 == 0
            play.send(toward(play.hero, spring), jump=jump, dash=dash)
            if play.hero.z > 9.5:
                break
        assert (play.hero.z > 9.5, play.seen.levels["well-gate"]) == (True, 0)


def test_fainting_or_reloading_does_not_beat_the_well():
    play = at_the_well()
    assert play.reloaded().hero.z < 3
    play.send(home=True)
    play.send(ticks=FAINT_TICKS)
    assert play.hero.z > 9
    assert play.seen.levels["well-gate"] == 0


def test_a_rewind_that_is_spent_leaves_a_way_out_and_another_try():
    play = at_the_well()
    play.send(ticks=600)
    with pytest.raises(FoiledError):
        play.do("rewind well-brink")
    play.do("visit well-brink", "use well-lever", "rewind well-brink", "use fen-beacon")
    assert is_lit(play, "fen-beacon")


def test_only_a_rewind_brings_a_charge_out_of_the_vault():
    play, luck = in_the_vault(), random.Random(1)
    for _ in range(10):
        play.put(-14.5, -146, 2.5)
        play.state.hero.health = 100.0
        play.do("use vault-font")
        assert play.reloaded().hero.z < 3
        for _ in range(12):
            play.flail(luck, 1, rewind=False, bag_act=0)
            play.send(toward(play.hero, (4.2, -146, 2.5)), ticks=25, dash=True)
            assert not (play.hero.charged and play.hero.z > 6)
    assert play.kinds().count("doused") >= 8


def test_no_charge_gets_in_at_the_vaults_gate():
    play = story_after("court.coils")
    play.send(ticks=120)
    for offset in (-1.55, 0, 1.55):
        play.put(offset, -127)
        play.state.power.hands.charges = 1
        play.send(north=-127, ticks=14, jump=True)
        play.send(north=-127, ticks=45, dash=True)
        assert play.hero.y < -134
        assert not play.hero.charged
        play.hear_out()


@pytest.mark.parametrize(
    ("middle", "half", "floor", "top", "thrown"),
    [((-171.5, 12), (9.5, 7), 10, 15, 12), ((0, -151), (25, 20), 10, 15.5, 12)],
    ids=["well", "vault"],
)
def test_nothing_near_a_rewind_puzzle_is_high_enough_to_jump_its_walls(middle, half, floor, top, thrown):
    """A flood over every spot, by jumps longer than hers and through anything in their way."""
    island = story().island
    navigation = navigation_of(island)
    walked = navigation.reachable(island.start.at, {*island.circuit.parts})
    spots = navigation.spots[np.hypot(*(navigation.spots[:, :2] - middle).T) < 70]
    high = spots[spots[:, 2] > floor + 1.85]
    springs = [(*thing.at[:2], thrown - 1.6) for thing in island.things if thing.kind == "spring"]
    fresh, reached = np.vstack([walked[walked[:, 2] > floor - 1], springs]), np.zeros(len(high), bool)
    while len(fresh):
        near = cKDTree(fresh[:, :2]).query_ball_point(high[:, :2], 12)
        found = np.array([fresh[ones, 2].max(initial=0) for ones in near]) + 1.85 >= high[:, 2]
        fresh, reached = high[found & ~reached], reached | found
    on_walls = (abs(high[:, :2] - middle) <= half).all(axis=1) & (abs(high[:, 2] - top) < 0.1)
    assert on_walls.sum() > 50
    assert not reached[on_walls].any()


def test_the_chimes_must_be_struck_longest_first():
    play = story_after("steps.ferry")
    play.bot_until(lambda: play.island.is_powered(play.seen.live, "chime-long"), 120)
    play.send(ticks=25 * 60)
    play.do("use chime-middle", "use chime-long", "use chime-short")
    assert not play.holds("completed", "steps.chimes")
    play.do("use chime-long", "use chime-middle", "use chime-short")
    assert play.holds("completed", "steps.chimes")


def test_the_twin_coils_must_be_charged_longest_first():
    play, fetch = story_after("court.guard"), ("visit court-plate", "use court-font")
    play.state.foes = [Foe(mood=Mood.DOWN) for _ in play.state.foes]
    play.state.awake = []
    play.do("use court-font")
    assert (play.hero.charged, play.seen.note) == (False, "It has no power.")
    play.do(*fetch, "use west-coil", *fetch, "use east-coil")
    assert not play.holds("completed", "court.coils")
    play.do(*fetch, "use west-coil")
    assert play.holds("completed", "court.coils")
