from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from funfair.geometry.poses import normalised
from funfair.sim.contract import Commands, Event, Outcome, Seat, Setup
from funfair.sim.datafile import Table, parse_data
from funfair.sim.shortcuts import events_where, highest_wins, show_all
from funfair.systems.discs import bounce, circle, distances, sprinkle


class Level(Table, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=600)]
    radius: Annotated[float, Meta(ge=6, le=30)]
    gems: Annotated[int, Meta(ge=1, le=50)]
    push: Annotated[float, Meta(ge=1, le=100)]
    dash: Annotated[float, Meta(ge=0, le=50)]


def read_level(text: str, origin: str) -> Level:
    return parse_data(text, origin, "dodgems-level", Level)


class Rink(Struct):  # all that changes in a match. Each array but `gems` has a row for each seat
    tick: int
    gems: np.ndarray
    cars: np.ndarray
    speeds: np.ndarray
    air: np.ndarray  # ticks since it left the floor, or if negative until it lands
    next_dash: np.ndarray
    scores: np.ndarray


class Rules:
    tick_rate = 60
    command = np.dtype([("move", "f4", 2), ("dash", "?")])

    def __init__(self, setup: Setup) -> None:
        self.seats, self.level = setup.seats, read_level(setup.source, setup.level)
        self.homes = circle(self.seats, 0.6 * self.level.radius)

    def start(self, seed: int, progress: object = None) -> Rink:
        gems, zeros = sprinkle(self.level.gems, self.level.radius - 1, seed), np.zeros(self.seats, int)
        return Rink(0, gems, self.homes.copy(), 0 * self.homes, zeros - 60, zeros.copy(), zeros.copy())

    def step(self, rink: Rink, commands: Commands) -> list[Event]:
        rink.tick += 1
        level, driving = self.level, rink.air == 0
        dashed = commands["dash"] & driving & (rink.tick >= rink.next_dash)
        rink.next_dash[dashed] = rink.tick + 90
        gain = level.push / self.tick_rate * driving + level.dash * dashed
        rink.speeds = 0.977 * rink.speeds + gain[:, None] * normalised(commands["move"])  # so a cheat's 1000 is 1
        rink.cars += rink.speeds / self.tick_rate
        bumped = bounce(rink.cars, rink.speeds, radius=1, solid=driving) > 3
        grabs = (distances(rink.cars, rink.gems) < 1.4) & driving[:, None]
        rink.scores += grabs.sum(axis=1)
        rink.gems[grabs.any(axis=0)] = sprinkle(grabs.any(axis=0).sum(), level.radius - 1, rink.tick)
        rink.air += ~driving | (np.linalg.norm(rink.cars, axis=1) > level.radius + 0.5)
        sunk, back = rink.air == 30, rink.air == 60
        rink.scores[sunk] //= 2
        rink.cars[back], rink.speeds[back], rink.air[back] = self.homes[back], 0, -60
        return events_where(rink.tick, dash=dashed, bump=bumped, gem=grabs.any(axis=1), splash=sunk)

    def observe(self, rink: Rink, seat: Seat | None) -> Rink:
        return show_all(rink)

    def outcome(self, rink: Rink) -> Outcome | None:
        return highest_wins(rink.scores) if rink.tick >= self.level.seconds * self.tick_rate else None


class Bot:
    def __init__(self, rules: Rules, setup: Setup, seats: list[Seat]) -> None:
        self.seats = np.array(seats, int)

    def drive(self, seen: Rink, commands: Commands) -> None:
        cars, gems = seen.cars[self.seats], seen.gems[self.seats % len(seen.gems)]  # each has a gem to chase
        commands["move"][self.seats] = ways = gems - cars - 0.3 * seen.speeds[self.seats]  # it allows for its drift
        commands["dash"][self.seats] = distances(cars + 3 * normalised(ways), seen.cars).min(axis=1) < 1
