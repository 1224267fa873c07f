"""Bots win the story by the commands that people send, and hammering buttons does not."""

import numpy as np
import pytest

from funfair.games.brawler import GAME
from funfair.games.brawler.bot import BrawlBot
from funfair.games.brawler.masher import Masher


@pytest.mark.parametrize("seats", [1, 4])
def test_bots_win_the_story(seats):
    session, crowd, bunched = GAME.session(GAME.setup(seats=seats)), 0, []
    while session.outcome is None:
        session.run(60)
        crowd = max(crowd, np.count_nonzero(session.seen.enemies["health"]))
        if session.seen.match["boss"] >= 0:
            spots = session.seen.fighters["x"][:seats] + 1j * session.seen.fighters["y"][:seats]
            bunched.append(np.mean((abs(spots[:, None] - spots) < 0.5).sum(axis=1) > 1))
    assert np.mean(bunched) < 0.35
    assert session.outcome.won and session.seen.match["cleared"] == 0b1111111 and all(session.outcome.scores)
    assert crowd >= 10


def test_bots_take_turns_at_a_pinned_boss_and_leave_each_other_room(ring):
    match, bunched = ring("bram", "rook", "suzu", "wen"), []
    boss = match.enemy("velour", ahead=float(match.me["left"] - match.me["x"]) + 0.6, health=9000, passive=False)
    match.session.bot = BrawlBot(match.session.rules, GAME.setup(seats=4), range(4))
    for _ in range(120):
        match.session.run(10)
        spots = match.session.seen.fighters["x"] + 1j * match.session.seen.fighters["y"]
        bunched.append(np.mean((abs(spots[:, None] - spots) < 0.7).sum(axis=1) > 1))
    assert np.mean(bunched) < 0.35 and boss["health"] < 8850


def test_a_masher_clears_the_first_stage_but_not_the_game():
    session = GAME.session(GAME.setup(seats=1))
    session.bot = Masher(0)
    session.run()
    assert session.seen.match["cleared"] & 1 and not session.outcome.won
