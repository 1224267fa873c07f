import pytest
from fake_haptics import fake_motor
from player import Player
from rendering import offscreen_app
from virtual_pad import VirtualWheel

from funfair.sim.settings import open_settings


@pytest.fixture
def motor():
    with fake_motor() as motor:
        yield motor


@pytest.fixture
def wheel(motor):
    with VirtualWheel() as wheel:
        yield wheel


@pytest.fixture
def begin(motor):
    """Starts the program, reading SDL's devices."""
    players = []

    def start(calibrated=True, vr=None):
        settings = open_settings()
        settings.value.wheels.update(VirtualWheel.PROFILES if calibrated else {})
        players.append(player := Player(offscreen_app(settings=settings.value, vr=vr), settings))
        player.app.devices.open_controllers()
        return player

    yield start
    for player in players:
        player.director.close()
        player.app.close()
