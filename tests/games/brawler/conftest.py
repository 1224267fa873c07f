from functools import cache

import numpy as np
import pytest

from funfair.games.brawler import GAME
from funfair.games.brawler.bout import Bout
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.state import MOST_SEATS, Phase, Pose
from funfair.sim.contract import Player, Setup

SECTION = """
[[checkpoints]]
start = { at = [0, 2.25] }
end = { at = [60, 2.25] }
limits = [[0, 1.75], [60, 2.45]]
"""


class Ring:
    """A match on an empty street, with everyone on the stage and commanded by the test."""

    def __init__(self, *fighters, mode="story", section="", difficulty="normal", screens=None, seed=0):
        fighters = fighters or ("suzu",)
        source = f'name = "Ring"\nscenery = "streets"\n{SECTION}{section}'
        players = tuple(Player("", {}, screen) for screen in screens or [0] * len(fighters))
        options = {"difficulty": difficulty, "partners": 0, "violence": False}
        setup = Setup("brawler", "ring", mode, len(fighters), seed, options, source, players)
        self.session = GAME.session(setup, people=range(len(fighters)))
        self.state, self.commands, self.events = self.session.state, self.session.commands, []
        self.match, self.me, self.player = self.state.match[0], self.state.bodies[0], self.state.players[0]
        self.state.players["fighter"], self.state.players["timer"] = [*map(CAST.ids.index, fighters)], 1
        self.until(lambda: self.match["phase"] == Phase.FIGHT and not self.match["fade"])
        self.events.clear()

    def step(self, ticks=1, seat=0, **held):
        for _ in range(ticks):
            self.commands[:] = np.zeros((), self.commands.dtype)
            for name, value in held.items():
                self.commands[seat][name] = value
            self.events += self.session.step()

    def tap(self, *buttons, **held):
        self.step(**held)
        self.step(**dict.fromkeys(buttons, 1), **held)

    def until(self, condition, ticks=3000, **held):
        for _ in range(ticks):
            if condition():
                return
            self.step(**held)
        raise AssertionError("it never happened")

    def enemy(self, kind="scrapper", ahead=0.9, across=0.0, health=500, passive=True, weapon=None):
        number = MOST_SEATS + int(np.argmax(self.state.bodies["pose"][MOST_SEATS:] == 0))
        body = self.bout.set_down(number, CAST.ids.index(kind), health, self.me["x"] + ahead, self.me["y"] + across)
        body["facing"] = -np.sign(ahead)
        self.bout.arm(body, weapon)
        if passive:
            body["pose"] = Pose.CHEER  # it stands there until it is hit
            self.state.minds[number]["rest"] = 10**6
        return body

    @property
    def bout(self):
        return Bout(self.session.rules._terms, self.state)

    @property
    def move(self):
        return CAST.moves[self.me["move"]].name if self.me["move"] >= 0 else None

    def happened(self, kind):
        return [event for event in self.events if event.kind == kind]

    def moves_made(self):
        return [CAST.moves[int(event.value)].name for event in self.happened("swing") if event.seat == 0]


@pytest.fixture
def ring():
    return Ring


@pytest.fixture(scope="session")
def _wardrobe_maker():
    from funfair.games.brawler.view.cast import Wardrobe

    return cache(Wardrobe)


@pytest.fixture
def one_wardrobe(_wardrobe_maker, monkeypatch):
    """Dresses the cast once for all the tests that draw it."""
    monkeypatch.setattr("funfair.games.brawler.view.scene.Wardrobe", _wardrobe_maker)
