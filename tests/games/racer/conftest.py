import math
import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from funfair.games.racer import GAME
from funfair.games.racer.controls import FULL
from funfair.games.racer.state import COUNTDOWN, TICK_RATE
from funfair.sim.contract import Setup


class Ring:
    """A race on a flat circle, just after the green light, with each ship placed and commanded by the test."""

    BEND = 800  # metres of radius, turning left

    def __init__(self, features="", mode="race", seats=1, **options):
        turns = np.linspace(0, math.tau, 24, endpoint=False)
        points = (self.BEND * np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])).tolist()
        options = {option.name: option.default for option in GAME.options} | options
        self.setup = Setup("racer", "ring", mode, seats, 0, options, f'name = "Ring"\npoints = {points}\n{features}')
        self.session = GAME.session(self.setup, people=range(seats))
        self.session.run(COUNTDOWN * TICK_RATE)
        self.rules, self.ships, self.commands = self.session.rules, self.session.state.ships, self.session.commands
        self.physics, self.model = self.rules.tuning.physics, self.rules.tuning.ships[self.ships["model"][0]]
        self.ship, self.length = self.ships[0], self.rules.tube.length
        self.ships["model"], self.ships["shield"] = self.ship["model"], self.model.shield
        self.commands["throttle"] = FULL
        self.events = []
        for seat in range(seats):
            self.place(seat, distance=-300 * seat)

    def place(self, seat=0, degrees=0, **fields):
        """At cruising speed unless told otherwise. The top of the tube is at 0 degrees."""
        for name, value in ({"speed": self.model.cruise, "angle": math.radians(degrees)} | fields).items():
            self.ships[seat][name] = value
        return self

    def with_bot(self, seat=0):
        self.session.bot = GAME.build_bot(self.rules, self.setup, [seat])
        return self

    def run(self, seconds):
        for _ in range(round(seconds * TICK_RATE)):
            self.events += self.session.step()
        return self

    def until(self, kind, seconds=60):
        """Runs to the next event of a kind, and returns it."""
        for _ in range(seconds * TICK_RATE):
            events = self.session.step()
            self.events += events
            if found := [event for event in events if event.kind == kind]:
                return found[0]
        raise AssertionError(f"no {kind} in {seconds} s")

    def of_kind(self, kind):
        return [event for event in self.events if event.kind == kind]

    def result(self, seat=0):
        return GAME.summarise(
            self.rules, self.setup, self.session.seen, seat, [e for e in self.events if e.seat == seat]
        )


@pytest.fixture(scope="session")
def ring():
    return Ring


@pytest.fixture(scope="session")
def balance():
    """The benchmark's own races, so that the tests hold what its table shows."""
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "balance.py")))
