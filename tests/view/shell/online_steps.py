"""What the tests of the online screens share."""

import time
from functools import partial

import pytest

from funfair.net import hosting
from funfair.view.shell.online import finding, party


class Neighbourhood:
    """Stands in for the LAN, which the discovery tests cover."""

    def __init__(self):
        self.listings = []

    def publish(self, listings):
        self.listings = [each._replace(invite=each.invite._replace(code="")) for each in listings]

    def rooms(self):
        return self.listings

    def close(self):
        pass


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    lan = Neighbourhood()
    monkeypatch.setattr(hosting, "Announcer", lambda address: lan)
    monkeypatch.setattr(finding, "Browser", lambda: lan)
    monkeypatch.setattr(party, "Hosting", partial(hosting.Hosting, "127.0.0.1", 0))


def wait(player, condition, *drones):
    give_up = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < give_up, f"stuck at {player.screen}"
        for drone in drones:
            drone.update(time.perf_counter())
        player.frame(0.05)
        time.sleep(0.01)
    player.frame(0.7)


def has(player, label):
    return lambda: player.director.pages and any(item.label == label for item in player.menu.items)


def write(player, text):
    player.app.devices.typist.add(text + "\r")
    player.frame()
    player.frame()
