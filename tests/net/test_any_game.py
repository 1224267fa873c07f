"""Games that are not the racer: one that declares nothing, one that shows a lot, and the one in the docs."""

import dataclasses
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import msgspec
import numpy as np
import pytest
from game import tally
from net.world import Weather, World

from funfair.games.turret import GAME as TURRET
from funfair.net.link import LARGEST_DATAGRAM
from funfair.sim.codec import checksum
from funfair.sim.contract import Outcome
from funfair.template.dodgems import GAME as DODGEMS

ROOT = Path(__file__).parents[2]
BIRD = np.dtype([("position", "f4", 3), ("velocity", "f4", 3), ("caught", "?")])


class Sky(msgspec.Struct):
    tick: int
    birds: np.ndarray
    secret: int = 0


class Flock:
    tick_rate, command = 50, np.dtype([("move", "f4", 3)])

    def __init__(self, setup):
        self.seats = setup.seats

    def start(self, seed, progress=None):
        return Sky(0, np.zeros(self.seats, BIRD))

    def fly(self, birds, commands):
        birds["velocity"] += 0.1 * (10 * np.clip(commands["move"], -1, 1) - birds["velocity"])
        birds["position"] += birds["velocity"] / self.tick_rate
        return ()

    def step(self, state, commands):
        state.tick += 1
        return self.fly(state.birds, commands)

    def observe(self, state, seat):
        return Sky(state.tick, state.birds.copy(), -1 if seat is None else 100 + seat)

    def outcome(self, state):
        return Outcome(True, (0,) * self.seats) if state.tick >= 500 else None


class Wheeling:
    def __init__(self, rules, setup, seats):
        self.seats = list(seats)

    def drive(self, seen, commands):
        for seat in self.seats:
            commands["move"][seat] = np.sin(seen.tick / 40 + seat + np.arange(3))


@pytest.mark.parametrize("predicts", [True, False])
def test_the_sharing_in_the_docs_works(monkeypatch, predicts):
    page = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/netcode.md").read_text("utf-8"), re.DOTALL)[1], page)
    changes = {} if predicts else {"predict": None}
    module = SimpleNamespace(
        Flock=Flock, Bot=Wheeling, sharing=lambda r: dataclasses.replace(page["sharing"](r), **changes)
    )
    monkeypatch.setitem(sys.modules, "flock", module)
    game = dataclasses.replace(tally.GAME, rules="flock:Flock", bot="flock:Bot", sharing="flock:sharing")
    world = World(game, game.setup(seats=3))
    drones = world.start(2, Weather(0.1, 0.01, 0.02))
    session, truth, drawn = world.match.session, {}, []

    def look():
        truth[session.tick] = session.seen
        drawn.append(drones[1].frame.after)

    world.until(lambda: all(drone.endings for drone in drones), each_frame=look)
    seat = drones[1].client.match.seat
    known = [seen for seen in drawn if seen.tick in truth and seen.tick > 50]
    errors = np.array([np.abs(seen.birds["position"] - truth[seen.tick].birds["position"]).max(1) for seen in known])
    assert len(known) > 100
    assert np.percentile(errors[:, seat], 95) < 0.05
    assert errors.max() < 1.5
    assert {seen.secret for seen in drawn} == {100 + seat}


def test_the_template_plays_online_as_it_is():
    setup = DODGEMS.setup(seats=3)
    world = World(DODGEMS, msgspec.structs.replace(setup, source=setup.source.replace("seconds = 60", "seconds = 8")))
    drones = world.start(3, Weather(0.1, 0.02, 0.05))
    session = world.match.session
    world.until(lambda: all(drone.endings for drone in drones), 200)
    assert {drone.client.ending.outcome for drone in drones} == {session.outcome}
    assert min(session.outcome.scores) > 0


def test_a_large_observation_goes_in_pieces():
    world = World(TURRET, TURRET.setup(TURRET.level_folder.parent / "stress.toml"))
    (drone,) = world.start(1, Weather(0.02))
    session, truth = world.match.session, {}
    world.until(lambda: len(session.seen.enemies) > 300)
    world.run(0.5, lambda: truth.setdefault(session.tick, checksum(session.seen)))
    assert checksum(drone.frame.after) == truth[drone.frame.after.tick]
    assert drone.client.largest_datagram == LARGEST_DATAGRAM
