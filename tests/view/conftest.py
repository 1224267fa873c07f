import pytest
from player import SHORT_TRACK

from funfair.game import find_game


@pytest.fixture
def racer(home):
    """With a short track of the user's own, called hoop."""
    track = home / "data/levels/racer/hoop.toml"
    track.parent.mkdir(parents=True)
    track.write_text(SHORT_TRACK)
    return find_game("racer")
