"""Bots. They see what a spectator sees and send the commands that a person sends."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.games.racer.contact import sort_by_position
from funfair.games.racer.controls import FULL
from funfair.games.racer.line import LANE, LANES, STATION, study
from funfair.games.racer.pilots import SKILLS, SWING, Skill, draw_pilots
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import COUNTDOWN, DT, TICK_RATE, Seen, Status, Weapon
from funfair.games.racer.traffic import clear_traffic, weigh_mines, weigh_ships
from funfair.sim.contract import Commands, Seat, Setup
from funfair.sim.kernel import random
from funfair.systems.riding import cell_index, lap_distance, past_edge, wrapped

_REACH = 3  # stations ahead at which a bot aims
_BRINK = 2.5  # metres from a ribbon's edge, within which it slows rather than be carried off
_LAST_DASH = 500.0  # metres before the finish, where there is nothing to save shield for


class RacerBot:
    def __init__(self, rules: RacerRules, setup: Setup, seats: Sequence[Seat]) -> None:
        skill = SKILLS[str(setup.options["skill"])]
        self._seats = rules.seats
        self.pilots = draw_pilots(skill, setup.seed, rules.seats, seats, pacing=rules.track.pace_ships)
        self._order = np.arange(rules.seats)
        self.lines = lines_for(rules, skill)
        self._book, self._cells = rules.book, rules.tube.cells

    def drive(self, seen: Seen, commands: Commands) -> None:
        ships = seen.ships
        if not len(commands) == len(ships) == self._seats:
            raise ValueError(f"this bot was made for a race of {self._seats} seats")
        fly(seen.tick, ships, seen.shots, commands, self.pilots, self._order, self.lines, self._book, self._cells)


@lru_cache(maxsize=1)  # a learner meets new bots in every episode
def lines_for(rules: RacerRules, skill: Skill) -> Records:
    return study(rules.course, skill.foresight, [ship.agility / ship.top for ship in rules.tuning.ships])


@compiled
def fly(
    tick: int,
    ships: Records,
    shots: Records,
    commands: Commands,
    pilots: Records,
    order: Ints,
    lines: Records,
    books: Records,
    cells: Records,
) -> None:
    book = books[0]
    sort_by_position(ships, order, book["length"])
    for rank in range(len(order)):
        seat = order[rank]
        pilot, ship, command = pilots[seat], ships[seat], commands[seat]
        if not pilot["flown"] or ship["status"] != Status.RACING:
            pilot["aim"] = ship["angle"]
            continue
        model = book["models"][ship["model"]]
        if tick < COUNTDOWN * TICK_RATE:  # it waits on the grid with the power on, as a person does
            pilot["aim"] = ship["angle"]
            _set_power(pilot, ship, model, command, book, 0.0)
            continue
        cell = cells[cell_index(cells, book["length"], ship["distance"])]
        radius = cell["radius"]
        command["fire"] = False
        pilot["wait"] -= 1
        if pilot["wait"] <= 0:
            pilot["wait"] = pilot["think_ticks"]
            if random(pilot["luck"]) > pilot["lapse"]:
                pilot["error"] += 0.3 * (3 * pilot["wobble"] * (2 * random(pilot["luck"]) - 1) - pilot["error"])
                here = _own_lane(ship, radius)
                first, nearest = (math.floor(here + 0.5) - SWING) * LANE + pilot["error"], math.inf
                clear_traffic(pilot)
                if book["contact"]:
                    nearest = weigh_ships(pilot, rank, ships, order, book, radius, first)
                    weigh_mines(pilot, ship, shots, book["length"], radius, first)
                lane = _best_lane(pilot, ship, model, lines, book["length"], radius, here)
                pilot["aim"] = first + lane * LANE
                slipping = past_edge(cell, ship["angle"]) > -_BRINK and ship["speed"] > model["cruise"]
                _set_power(pilot, ship, model, command, book, max(pilot["lift"][lane], 0.4 * slipping))
                command["fire"] = _wants_to_fire(rank, ships, order, book, nearest)
                if pilot["pacing"]:
                    _pace(pilot, ship, ships[0], command, book)
        _steer(pilot, ship, model, command, radius)


@inlined
def follow_line(pilot: Record, ship: Record, command: Record, lines: Records, book: Record, cells: Records) -> None:
    """Steers for the best lane, as if the ship were alone."""
    model = book["models"][ship["model"]]
    radius = cells[cell_index(cells, book["length"], ship["distance"])]["radius"]
    here = _own_lane(ship, radius)
    lane = _best_lane(pilot, ship, model, lines, book["length"], radius, here)
    pilot["aim"] = (math.floor(here + 0.5) - SWING + lane) * LANE
    _steer(pilot, ship, model, command, radius)


@inlined
def _own_lane(ship: Record, radius: float) -> float:
    return (ship["angle"] + 0.05 * ship["drift"] / math.copysign(max(abs(radius), 5.0), radius)) / LANE


@inlined
def _best_lane(
    pilot: Record, ship: Record, model: Record, lines: Records, length: float, radius: float, here: float
) -> int:
    """An index into the lanes that the pilot considers. `here` is the ship's own lane, with a fraction."""
    stations, line = lines.shape[1], ship["model"]
    station = int(lap_distance(ship["distance"], length) / length * stations + 0.3)
    reachable = model["agility"] * (_REACH * STATION / max(ship["speed"], 60.0) - 0.6 / model["response"])
    swing = min(max(int(reachable / (LANE * max(abs(radius), 5.0)) + 0.5), 1), SWING)
    best, chosen = -math.inf, SWING
    for index in range(SWING - swing, SWING + swing + 1):
        lane = math.floor(here + 0.5) + index - SWING
        worth = pilot["traffic"][index] - 0.15 * abs(lane - here)
        for step in range(1, _REACH + 1):
            passed = math.floor(here + (lane - here) * min(step / (_REACH - 0.5), 1.0) + 0.5)
            # A negative index wraps by itself, which is cheaper than a remainder.
            place = lines[line, station + step - stations, passed % LANES]
            worth += place["gain"] + (place["promise"] if step == _REACH else 0.0)
        if worth > best:
            best, chosen = worth, index
    return chosen


@inlined
def _steer(pilot: Record, ship: Record, model: Record, command: Record, radius: float) -> None:
    """Aims to arrive as the ship draws level with the place it chose, allowing for the drift it already has."""
    seconds = min((_REACH - 1) * STATION / max(ship["speed"], 1.0), 0.4)
    seconds = max(seconds - (pilot["think_ticks"] - pilot["wait"]) * (DT / 2), 0.12)
    drift = wrapped(pilot["aim"] - ship["angle"], math.tau) * radius / seconds
    command["steer"] = FULL * min(max((drift + 0.8 * (drift - ship["drift"])) / model["agility"], -1.0), 1.0)


@inlined
def _set_power(pilot: Record, ship: Record, model: Record, command: Record, book: Record, lift: float) -> None:
    # Whatever its nerve, it keeps enough shield to live through a gate.
    reserve = max((pilot["reserve"] + 0.5 * book["deadly"]) * model["shield"], 1.4 * book["gate_damage"])
    if book["laps"] and book["laps"] * book["length"] - ship["distance"] < _LAST_DASH:
        reserve -= 0.7 * book["gate_damage"]
    if not ship["boosting"]:
        reserve += 0.2 * model["shield"]  # each boost holds up the mending, so make it a long one
    command["boost"] = lift <= 0 and ship["shield"] > reserve and ship["speed"] < model["top"] - book["boost_speed"]
    command["throttle"] = FULL * pilot["throttle"] * max(1 - lift, 0.3)


@inlined
def _wants_to_fire(rank: int, ships: Records, order: Ints, book: Record, nearest: float) -> bool:
    ship, ahead, behind = ships[order[rank]], ships[order[rank + 1 - len(order)]], ships[order[rank - 1]]
    if ship["weapon"] == Weapon.MISSILE:
        return 10 < lap_distance(ahead["distance"] - ship["distance"], book["length"]) < 250
    if ship["weapon"] == Weapon.MINE:
        return 0 < lap_distance(ship["distance"] - behind["distance"], book["length"]) < 150
    return ship["weapon"] == Weapon.BURST and nearest < 0.7 * book["burst_reach"]


@inlined
def _pace(pilot: Record, ship: Record, learner: Record, command: Record, book: Record) -> None:
    """Holds station ahead of a learner, to be drafted and shot at."""
    spare = wrapped(ship["distance"] - learner["distance"], book["length"]) - pilot["pacing"]
    excess = ship["speed"] - learner["speed"] + 0.4 * spare
    command["throttle"] = FULL * min(max(0.9 - excess / 30, 0.0), 1.0)
    command["boost"], command["fire"] = excess < -25, False
