import numpy as np
from msgspec import Struct

from funfair.base.files import folder, write_atomically
from funfair.game import Result
from funfair.sim.datafile import Table, parse_data
from funfair.sim.progress import START, Bookmark, Record
from funfair.sim.shortcuts import highest_wins, show_all

from . import HERE


class Level(Table):
    goal: int


class Tuning(Table):
    pace: int


class Walk(Struct):
    tick: int
    places: np.ndarray


TUNING = parse_data((HERE / "tuning.toml").read_text(), "tuning.toml", "stroll-tuning", Tuning)


def read_level(text, origin):
    return parse_data(text, origin, "stroll-level", Level)


class Rules:
    tick_rate = 20
    command = np.dtype([("walk", "?")])

    def __init__(self, setup):
        self.setup, self.seats, self.pace = setup, setup.seats, TUNING.pace
        self.goal = read_level(setup.source, setup.level).goal

    def start(self, seed, progress=None):
        saved = progress and progress.bookmark_in(self.setup.level, self.setup.options[START])
        return Walk(0, np.full(self.seats, saved.content["place"] if saved else 0))

    def step(self, walk, commands):
        walk.tick += 1
        walk.places += self.pace * commands["walk"]
        return []

    def observe(self, walk, seat):
        return show_all(walk)

    def outcome(self, walk):
        return highest_wins(walk.places) if walk.places.max() >= self.goal else None


class Bot:
    def __init__(self, rules, setup, seats):
        self.seats = list(seats)

    def drive(self, seen, commands):
        commands["walk"][self.seats] = True


def result(rules, setup, seen, seat, events):
    record = Record(setup.level, setup.mode, "Best", seen.tick, "", lower_is_better=True)
    return Result("There", ("Seat",), [(0, ("0",))], [record], ["arrived"])


def bookmark(rules, walk):
    """There is none on an odd tick, as there is none in a conversation."""
    return None if walk.tick % 2 else Bookmark("On the way", 0.0, {"place": int(walk.places[0])})


def keep_log(replay):
    write_atomically(folder("data") / "logs" / f"{replay.ticks}.txt", b"")
