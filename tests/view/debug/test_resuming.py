"""Where each of the kit's own games carries on from."""

import pytest

from funfair.game import find_game
from funfair.game.resuming import place_in, resume
from funfair.sim.codec import checksum


def played(game, seconds):
    session = game.session(game.setup(seed=3), record=True)
    session.run(seconds * session.rules.tick_rate + 7)
    return session


@pytest.mark.parametrize("name", ["racer", "turret", "drive", "brawler"])
def test_an_edit_that_changes_nothing_so_far_gives_the_same_state(name):
    game = find_game(name)
    session = played(game, 8)
    resumed = resume(game, game.setup(seed=3), [0], place_in(game, session)).session
    assert (resumed.tick, checksum(resumed.state)) == (session.tick, checksum(session.state))


def test_a_race_on_another_track_goes_on_at_the_same_time():
    game = find_game("racer")
    session = played(game, 15)
    resumed = resume(game, game.setup("slagworks", seed=3), [0], place_in(game, session)).session
    assert resumed.tick == session.tick
    assert resumed.seen.ships["distance"][0] == pytest.approx(session.seen.ships["distance"][0], rel=0.3)


def test_the_adventure_resumes_in_the_conversation_that_it_was_in():
    game = find_game("adventure")
    session = played(game, 1)
    while not session.state.talk.busy:
        session.step()
    before = checksum(session.state)
    place = place_in(game, session)
    resumed = resume(game, game.setup(seed=3), [0], place).session
    assert checksum(session.state) == before
    assert (resumed.seen.clock, resumed.seen.talk) == (session.seen.clock, session.seen.talk)
    assert resumed.seen.hero.at == pytest.approx(place.bookmark.content["at"], abs=0.01)
