import pytest
from player import Player
from rendering import offscreen_app

from funfair.sim.settings import open_settings


@pytest.fixture
def start():
    """Starts the program afresh, closing any earlier run."""
    running = []

    def stop():
        for player in running:
            player.director.close()
            player.app.close()
        running.clear()

    def begin(vr=None):
        stop()
        settings = open_settings()
        running.append(Player(offscreen_app(settings=settings.value, vr=vr), settings))
        return running[0]

    yield begin
    stop()


@pytest.fixture
def at_title(start, racer):
    def begin(screen="Coil Rush"):
        player = start()
        player.arcade.visit(racer).title()
        player.reach(screen)
        return player

    return begin
