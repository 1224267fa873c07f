"""Races bots and a stand-in for a newcomer, and prints how the ships, the skills and the tracks compare.

usage: python benchmarks/balance.py [--races N] [LEVEL ...]
"""

import argparse
import math
import random
from collections import Counter
from typing import NamedTuple

import numpy as np

from funfair.games.racer import GAME
from funfair.games.racer.controls import FULL
from funfair.games.racer.course import Kind
from funfair.games.racer.state import TICK_RATE
from funfair.games.racer.tuning import TUNING
from funfair.systems.riding import past_edge, ribbon_offset, wrapped

SHIPS = [ship.name for ship in TUNING.ships]
SKILLS = ("easy", "normal", "hard")
LAPS = 3


class Newcomer:
    """Holds thrust, never boosts, and taps the steering keys: late, for too long or too short, or not at all."""

    GLANCE, DELAY = 20, 12  # ticks

    def __init__(self, rules, seed):
        self._rules, self._luck = rules, random.Random(seed)
        self._keys = {}  # by tick

    def drive(self, seen, commands):
        if seen.tick % self.GLANCE == 0 and self._luck.random() > 0.2:
            ship = seen.ships[0]
            model = self._rules.tuning.ships[ship["model"]]
            cell = self._cell(ship["distance"])
            # People allow for the slide that they have and for the key that is still down.
            held = sum(self._keys.get(seen.tick + ahead, 0) for ahead in range(self.DELAY))
            slide = held * model.agility / TICK_RATE + ship["drift"] / model.response
            metres = self._turn(ship, ship["angle"] + slide / math.copysign(10, cell["radius"])) * cell["radius"]
            ticks = round(abs(metres) / model.agility * TICK_RATE * self._luck.uniform(0.6, 1.4))
            for ahead in range(min(ticks, self.GLANCE) if ticks > 2 else 0):
                self._keys[seen.tick + self.DELAY + ahead] = math.copysign(1, metres)
        commands[0] = FULL * self._keys.pop(seen.tick, 0), FULL, 0, False, False

    def _cell(self, distance):
        return self._rules.tube.cells[self._rules.tube.cell_at(distance)]

    def _turn(self, ship, angle):
        """Away from an edge, or else round a gate, or else to a pad that is nearly in line."""
        cell = self._cell(ship["distance"] + 0.7 * ship["speed"])
        if past_edge(cell, angle) > -6:
            return -ribbon_offset(cell, angle)
        features = self._rules.course.features
        ahead = (features["along"] - ship["distance"]) % self._rules.tube.length / max(ship["speed"], 1)
        for _, at, half, kind in features[(ahead > 0.3) & (ahead < 1.1)].tolist():
            away = wrapped(at - angle, math.tau)
            if kind == Kind.GATE and abs(away) < half + 0.2:
                return away - math.copysign(half + 0.35, away)
            if kind in (Kind.PAD, Kind.JUMP) and abs(away) < 0.9:
                return away
        return 0


class Run(NamedTuple):
    ships: np.ndarray  # as they ended
    events: Counter  # by kind
    own_events: Counter  # seat 0's


def run(level, mode, seed, skill="hard", ship=SHIPS[0], newcomer=False):
    setup = GAME.setup(level, mode, seed=seed, options={"skill": skill, "ship": ship, "laps": LAPS})
    session = GAME.session(setup, people=[0] * newcomer)
    person = Newcomer(session.rules, seed)
    events = []
    while session.outcome is None:
        if newcomer:
            person.drive(session.seen, session.commands)
        events += session.step()
    own = Counter(event.kind for event in events if event.seat == 0)
    return Run(session.seen.ships, Counter(event.kind for event in events), own)


def solo_laps(level, count, skill="hard"):
    """Each ship's mean lap, alone."""
    return {
        ship: np.mean([run(level, "lap-attack", seed, skill, ship).ships["ended"][0] for seed in range(count)]) / LAPS
        for ship in SHIPS
    }


def races(level, count, skill="hard", newcomer=False):
    """Sixteen ships each. Seat 0 takes the ships in turn, so that each has the odd seat as often."""
    return [run(level, "race", seed, skill, SHIPS[seed % len(SHIPS)], newcomer) for seed in range(count)]


def wins(runs):
    winners = Counter(SHIPS[run.ships["model"][run.ships["place"].argmin()]] for run in runs)
    return {ship: winners[ship] for ship in SHIPS}


def mean_place(runs, model):
    return np.mean([run.ships["place"][run.ships["model"] == model].mean() for run in runs])


def each_lap(counters, kind, ships=1):
    return np.mean([counter[kind] for counter in counters]) / LAPS / ships


def table(title, columns, rows):
    print(f"{title}\n")
    for row in (columns, ["---"] * len(columns), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", default=GAME.levels, metavar="LEVEL")
    parser.add_argument("--races", type=int, default=30)
    chosen = parser.parse_args()
    count, ships, skills, tracks = chosen.races, [], [], []
    for level in chosen.levels:
        for skill in SKILLS:
            field, learner = races(level, count, skill), races(level, count, skill, newcomer=True)
            laps = np.sort([run.ships["ended"] for run in field]).mean(axis=0) / LAPS
            events = [run.events for run in field]
            mishaps = (f"{each_lap(events, kind, 16):.2f}" for kind in ("gate", "fall", "bump", "wreck"))
            place = np.mean([run.ships["place"][0] for run in learner])
            won = sum(run.ships["place"][0] == 1 for run in learner)
            skills.append([level, skill, f"{laps[0]:.1f} to {laps[-1]:.1f}", *mishaps, f"{place:.1f}, {won} wins"])
        laps, won = solo_laps(level, count), wins(field)
        cells = (f"{laps[ship]:.1f} s, {won[ship]} wins, {mean_place(field, n):.1f}" for n, ship in enumerate(SHIPS))
        ships.append([level, *cells])
        alone = [run(level, "lap-attack", n, ship=SHIPS[n % len(SHIPS)], newcomer=True) for n in range(count)]
        length = GAME.build_rules(GAME.setup(level)).tube.length
        lap = np.mean([run.ships["ended"][0] for run in alone]) / LAPS
        gates, falls = (each_lap([run.own_events for run in alone], kind) for kind in ("gate", "fall"))
        figures = f"{length / 1000:.1f}", f"{lap:.1f}", f"{3.6 * length / lap:.0f}", f"{gates:.1f}", f"{falls:.1f}"
        tracks.append([level, *figures, f"{(gates + falls) / length * 1000:.2f}"])
    table(f"Hard bots: lap alone, wins in {count} races of 16, and mean place", ["Track", *SHIPS], ships)
    columns = ["Track", "Bots", "Lap, first to last", "Gates", "Falls", "Bumps", "Wrecks", "Newcomer's place"]
    table("Races of 16: seconds, and mishaps for each ship and lap", columns, skills)
    table("The newcomer alone: one lap", ["Track", "km", "Seconds", "km/h", "Gates", "Falls", "Both, a km"], tracks)


if __name__ == "__main__":
    main()
