"""The parts of the kit that keep a small game short."""

from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct
from rendering import offscreen_app

from funfair.game.standings import result
from funfair.input import Bindings
from funfair.sim.contract import Frame, Player, Setup
from funfair.sim.shortcuts import blended, events_where, highest_wins, lag_of, show_all
from funfair.systems.discs import bounce, circle, distances, sprinkle
from funfair.template.dodgems import GAME
from funfair.view import Match


class Bag(Struct):
    rows: np.ndarray
    more: object = None


def test_an_observation_shares_nothing_that_can_change():
    state = Bag(np.zeros(2), {"a": [Bag(np.zeros(1))]})
    seen = show_all(state)
    state.rows += 1
    state.more["a"].pop().rows += 1
    assert not seen.rows.any() and not seen.more["a"][0].rows.any()


def test_events_have_ids_of_their_own_and_a_tie_is_a_win():
    events = events_where(7, hit=[True, False, True], fell=np.array([True, False, False]))
    assert [(event.tick, event.kind, event.seat) for event in events] == [(7, "hit", 0), (7, "hit", 2), (7, "fell", 0)]
    assert len({event.id for event in events}) == 3
    assert [highest_wins(scores).won for scores in ([2, 2], [1, 2])] == [True, False]


def test_blending_skips_a_jump_and_a_change_of_rows():
    def between(before, after, **more):
        return blended(Frame(Bag(np.array(before)), Bag(np.array(after)), 0.25, (), 0), "rows", **more).tolist()

    assert between([[0, 0], [0, 0]], [[4, 0], [4, 4]], jump=5) == [[1, 0], [4, 4]]
    assert between(np.uint8([8, 0]), np.uint8([4, 40]), jump=5) == [7, 40]
    assert between([0, 0], [4]) == [4]


@given(st.integers(1, 12), st.integers(0, 10_000))
def test_a_pile_up_keeps_its_momentum_and_its_energy(count, seed):
    places, velocities = sprinkle(count, 2, seed).round(), sprinkle(count, 9, seed + 1)  # some are in one place
    middle, before = places.sum(axis=0), velocities.copy()
    jolts = bounce(places, velocities, radius=0.6)
    assert np.allclose(velocities.sum(axis=0), before.sum(axis=0)) and np.allclose(places.sum(axis=0), middle)
    assert (velocities**2).sum() == pytest.approx((before**2).sum())
    assert np.allclose(jolts, distances(velocities, before).diagonal())


def test_discs_swap_speeds_head_on_unless_one_is_not_solid():
    for solid, after in (([True, True], [0, 3]), ([True, False], [3, 0])):
        places, velocities = circle(2, 0.9), np.array([[0, 3.0], [0, 0]])
        bounce(places, velocities, radius=1, solid=np.array(solid))
        assert np.allclose(velocities[:, 1], after)
        assert distances(places, places).max() == pytest.approx(2 if all(solid) else 1.8)


def test_results_rank_the_scores():
    def told(scores, seat, players=()):
        setup = Setup("g", "l", "m", len(scores), 0, {}, "", players)
        return result(None, setup, SimpleNamespace(scores=np.array(scores)), seat, ())

    won = told([1000, 2.5, 2.5, 0], 0)
    assert [cells for _, cells in won.rows] == [
        ("1", "You", "1,000"),
        ("2", "Player 2", "2.5"),
        ("2", "Player 3", "2.5"),
        ("4", "Player 4", "0"),
    ]
    assert (won.headline, won.records[0].value) == ("You win!", 1000)
    assert told([1, 2], 0, (Player("Ada", {}), Player("Bo", {}))).headline == "Bo wins"
    assert (told([2, 2], None).headline, told([2, 2], None).records) == ("A draw", [])
    with pytest.raises(TypeError, match="needs `scores`"):
        result(None, GAME.setup(), object(), 0, ())


def test_the_scoreboard_keeps_a_row_for_a_player_who_ranks_low():
    setup = GAME.setup()
    crowded = Setup(setup.game, setup.level, setup.mode, 20, 0, {}, setup.source)
    match = Match(GAME, crowded, GAME.build_rules(setup), Bindings(GAME.actions))
    with offscreen_app() as app:
        view = match.view_type(app, match, None)
        view.board.draw(np.arange(20), 0, seconds=1.5, limit=62)
        words = [found.node().get_wtext() for found in view.hud.find_all_matches("**/+TextNode")]
    assert {"Player 20", "Player 14", "You", "1:01"} <= set(words) and "Player 13" not in words
    assert any("[Space] Dash" in line for line in words)


def test_a_frame_lags_by_what_is_left_of_its_ticks():
    frame = Frame(SimpleNamespace(tick=10), SimpleNamespace(tick=14), 0.25, (), 0.0)
    assert lag_of(frame, 60) == pytest.approx(3 / 60)
