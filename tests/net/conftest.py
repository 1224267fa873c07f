import pytest
from game import tally
from net.world import World
from player import SHORT_TRACK

from funfair.games.racer import GAME as RACER


@pytest.fixture(scope="session")
def hoop(tmp_path_factory):
    path = tmp_path_factory.mktemp("tracks") / "hoop.toml"
    path.write_text(SHORT_TRACK)
    return path


@pytest.fixture
def race(hoop):
    def make(seats=4, level=hoop, mode="race", options=None, **terms):
        return World(RACER, RACER.setup(level, mode, seats, 1, {"laps": 1} if options is None else options), **terms)

    return make


@pytest.fixture
def counting():
    """A room of the plainest game, which declares nothing."""
    return lambda seats=3, level="long", **terms: World(tally.GAME, tally.GAME.setup(level, seats=seats), **terms)
