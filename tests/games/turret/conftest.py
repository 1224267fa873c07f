import numpy as np
import pytest

from funfair.games.turret import GAME
from funfair.games.turret.bot import TurretBot
from funfair.games.turret.state import TICK_RATE, Doing, Gun, Kind, Stage
from funfair.sim.contract import Setup


class Range:
    """A match at the start of its first fight, aimed and commanded by the test. Each wave is a level's TOML."""

    def __init__(self, *waves, mode="campaign", difficulty="normal", practice=False, seed=0):
        source = f'name = "Range"\npractice = {str(practice).lower()}\n' + "".join(f"[[waves]]\n{w}\n" for w in waves)
        self.setup = Setup("turret", "range", mode, 1, seed, {"difficulty": difficulty}, source)
        self.session = GAME.session(self.setup, people=[0])
        self.rules, self.state, self.command = self.session.rules, self.session.state, self.session.commands[0]
        self.turret, self.numbers = self.state.turret[0], self.rules.tuning.turret
        self.events, self.tracked = [], None
        while not self.state.ledger["spawned"][0]:
            self.step()

    @classmethod
    def of(cls, kind, count=1, group="", wave="", **choices):
        """With one group, which starts 150 m dead ahead."""
        place = f"elevation = 0, scatter = 0, distance = 150{', ' * bool(group)}{group}"
        return cls(f'{wave}\ngroups = [{{ kind = "{kind}", count = {count}, {place} }}]', **choices)

    def living(self, kind=None):
        rows = self.session.seen.enemies
        return rows[(rows["doing"] != Doing.DEAD) & (True if kind is None else rows["kind"] == kind)]

    def aim(self, *direction):
        self.tracked, self.command["aim"] = None, direction
        return self

    def track(self, kind):
        """Keeps the pointer on the oldest of that kind."""
        self.tracked = kind
        return self

    def hold(self, gun=None):
        self.command["trigger"], self.command["gun"] = True, 0 if gun is None else gun + 1
        return self

    def release(self):
        self.command["trigger"] = False
        return self

    def fire(self, gun, seconds):
        """Holds, lets go, and waits for whatever flies to land."""
        self.hold(gun).run(seconds).release().step()
        while len(self.session.seen.shots):
            self.step()
        return self

    def with_bot(self, guns=tuple(Gun)):
        self.session.bot = TurretBot(self.rules, self.setup, [0], guns)
        return self

    def step(self):
        if self.tracked is not None and len(rows := self.living(self.tracked)):
            self.command["aim"] = rows["position"][0] - self.command["hand"]
        events = self.session.step()
        assert len({event.id for event in events}) == len(events)
        self.events += events
        return events

    def run(self, seconds):
        for _ in range(round(seconds * TICK_RATE)):
            self.step()
        return self

    def until(self, kind, seconds=120):
        """Runs to the next event of a kind, and returns it."""
        for _ in range(seconds * TICK_RATE):
            if found := [event for event in self.step() if event.kind == kind]:
                return found[0]
        raise AssertionError(f"no {kind} in {seconds} s")

    def wipe(self, *kinds):
        """Destroys every enemy of those kinds, or of all, as a gun would."""
        rows = self.state.enemies
        rows["hull"][np.isin(rows["kind"], kinds or list(Kind))] = 0
        self.step()
        return self

    def of_kind(self, kind):
        return [event for event in self.events if event.kind == kind]

    @property
    def stage(self):
        return Stage(self.turret["stage"])

    def result(self):
        return GAME.summarise(self.rules, self.setup, self.session.seen, 0, self.events)


@pytest.fixture(scope="session")
def firing_range():
    return Range
