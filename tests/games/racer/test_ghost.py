import math

import pytest

from funfair.games.racer import GAME
from funfair.games.racer.ghost import FIELDS, Ghost
from funfair.sim.replay import load_replay
from funfair.systems.riding import wrapped


@pytest.fixture(scope="module")
def flown(tmp_path_factory):
    """A ghost from a friend's file, with its ship at every tick and its events."""
    session = GAME.session(GAME.setup(mode="lap-attack", options={"laps": 1, "ship": "lancet"}), record=True)
    ships, events = [session.seen.ships[0]], []
    while session.outcome is None:
        events += session.step()
        ships.append(session.seen.ships[0])
    path = tmp_path_factory.mktemp("ghost") / "a friend's [best] löp.v2.replay"
    session.recorder.replay().save(path)
    return Ghost(load_replay(path), GAME.build_rules(GAME.setup(mode="lap-attack"))), ships, events


def test_a_ghost_flies_the_recorded_ship_along_the_recorded_line(flown):
    ghost, ships, _ = flown
    assert ghost.model == 1
    for tick, ship in enumerate(ships[:-1]):
        place = dict(zip(FIELDS, ghost.at(tick / 60), strict=True))
        assert place["distance"] == pytest.approx(ship["distance"], abs=1)
        assert abs(wrapped(place["angle"] - ship["angle"], math.tau)) < 0.05


def test_a_ghost_vanishes_at_its_finish(flown):
    ghost, ships, _ = flown
    assert ghost.at(len(ships) / 60) is None


def test_a_ghost_gives_its_lead_at_each_sector_that_it_flew(flown):
    ghost, _, events = flown
    first, second, third = (event.value for event in events if event.kind == "sector")
    assert ghost.lead(1, first + 2) == pytest.approx(2, abs=1e-3)
    assert ghost.lead(3, first + second + third - 1) == pytest.approx(-1, abs=1e-3)
    assert ghost.lead(4, 100) is None
