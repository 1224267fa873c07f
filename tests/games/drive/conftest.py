import math

import numpy as np
import pytest

from funfair.games.drive import GAME
from funfair.games.drive.controls import FULL
from funfair.games.drive.state import TICK_RATE, Ending, Phase
from funfair.systems.vehicle import stand

STRAIGHT = "[road]\npoints = [[0, 0, 20], [1500, 0, 20]]\n"


class Seat:
    """A drive with a person at the wheel."""

    def __init__(self, setup, record):
        self.setup, self.events = setup, []
        self.session = GAME.session(setup, people=[0], record=record)
        self.rules, self.state = self.session.rules, self.session.state
        self.world = self.rules.world
        self.car, self.driver, self.story = self.state.car[0], self.state.driver[0], self.state.story[0]

    @property
    def phase(self):
        return Phase(self.story["phase"])

    @property
    def ending(self):
        return Ending(self.story["ending"])

    def happened(self, kind):
        return [event for event in self.events if event.kind == kind]

    def hold(self, steer=0.0, throttle=0.0, brake=0.0, reverse=False, direct=True, confirm=False):
        pedals = (round(FULL * value) for value in (steer, throttle, brake))
        self.session.commands[0] = (*pedals, reverse, direct, confirm)

    def wait(self, seconds):
        for _ in range(round(seconds * TICK_RATE)):
            self.events += self.session.step()

    def until(self, done, seconds=30):
        for _ in range(seconds * TICK_RATE):
            if done():
                return
            self.events += self.session.step()
        raise AssertionError(f"still {self.phase.name} at {self.driver['distance']:.0f} m")

    def read(self):
        """Presses the button until the page has gone and the next scene is clear. Returns its lines."""
        phase, lines = self.phase, self.rules.narration(self.session.seen)
        while self.phase == phase:
            self.hold(confirm=not self.session.commands[0]["confirm"])
            self.wait(0.1)
        self.hold()
        self.wait(0.9)
        return lines

    def put(self, distance, offset=1.75, speed=0.0, degrees_right=0.0):
        road = self.world.road
        x, y, _ = road.points(distance, offset)
        heading, grade = road.sample("heading", distance) - math.radians(degrees_right), road.sample("grade", distance)
        rise = grade * math.cos(math.radians(degrees_right))
        stand(self.car, x, y, self.world.terrain.heights(x, y), heading, math.atan(rise))
        self.car["earlier"] = self.car["east"], self.car["north"] = speed * np.array([np.cos(heading), np.sin(heading)])
        self.car["speed"], self.car["climb"] = speed, speed * rise
        self.driver["distance"], self.driver["offset"], self.driver["last_on_road"] = distance, offset, distance


@pytest.fixture
def level(tmp_path):
    def write(keys="", road=STRAIGHT):
        path = tmp_path / "test road.toml"
        path.write_text(f'format = "drive-scenario"\n{keys}\n{road}', "utf-8")
        return path

    return write


@pytest.fixture
def sit():
    def start(mode="day", level=None, seed=0, read=True, record=False, **options):
        seat = Seat(GAME.setup(level, mode, seed=seed, options={"traffic": "none"} | options), record)
        if read:
            seat.read()
        return seat

    return start


@pytest.fixture
def short_songs(home):
    """The user's own files in place of the songs, which take seconds each to compose."""
    from funfair.art.sound import synth
    from funfair.games.drive.view import music

    (home / "data/art/drive").mkdir(parents=True)
    for song in (*music.RADIO, *music.ENDINGS.values()):
        (home / f"data/art/{song.name}.wav").write_bytes(synth.wav(0.1 * synth.sine(440, 2)))
