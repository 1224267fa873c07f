"""Bots. They see what a spectator sees and send the commands that a person sends."""

import math
from collections.abc import Sequence

import numpy as np

from funfair.base.arrays import Floats, Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.games.racer.controls import FULL
from funfair.games.racer.line import LANE, LANES, STATION, study
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import COUNTDOWN, DT, TICK_RATE, Seen, Status, Weapon
from funfair.sim.contract import Commands, Seat, Setup
from funfair.sim.kernel import new_random, random
from funfair.systems.riding import cell_index, lap_distance, wrapped

_PILOT = np.dtype(
    [
        ("seat", "i8"),
        ("think_ticks", "i8"),
        ("wobble", "f8"),  # radians of error in its aim
        ("lapse", "f8"),  # the chance that it does not look up in time
        ("throttle", "f8"),
        ("reserve", "f8"),  # the share of its shield that it will not boost with
        ("escort", "i8"),  # the seat that it stays just ahead of, as a pace ship, or -1 to race
        ("wait", "i8"),
        ("aim", "f8"),
        ("error", "f8"),
    ]
)
# Foresight in metres, then the pilot's fields from think_ticks to reserve.
_SKILLS = {
    "easy": (70.0, 14, 0.24, 0.35, 0.9, 0.95),
    "normal": (140.0, 10, 0.13, 0.18, 0.97, 0.65),
    "hard": (400.0, 7, 0.03, 0.02, 1.0, 0.35),
}
_REACH = 3  # stations ahead at which a bot aims
_SWING = 4  # and the most lanes to either side
_DRAFT_WORTH, _CRASH_COST = 5.0, 0.9


class RacerBot:
    def __init__(self, rules: RacerRules, setup: Setup, seats: Sequence[Seat]) -> None:
        foresight, *traits = _SKILLS[str(setup.options["skill"])]
        escort = 0 if rules.track.pace_ships else -1
        pilots = np.array([(seat, *traits, escort if seat else -1, seat % 7, 0, 0) for seat in seats], _PILOT)
        self._seats_needed = max(seats, default=-1) + 1
        self._fixed = (
            pilots,
            new_random(setup.seed, stream=1 + min(seats, default=0)),
            *study(rules.course, foresight),
            rules.book,
            rules.models,
            rules.tube.cells,
        )

    def drive(self, seen: Seen, commands: Commands) -> None:
        if min(len(commands), len(seen.ships)) < self._seats_needed:
            raise ValueError("this bot drives a seat that the race does not have")
        _drive(seen.tick, seen.ships, seen.shots, commands, *self._fixed)


@compiled
def _drive(
    tick: int,
    ships: Records,
    shots: Records,
    commands: Commands,
    pilots: Records,
    generator: Ints,
    gain: Floats,
    promise: Floats,
    books: Records,
    models: Records,
    cells: Records,
) -> None:
    book = books[0]
    for index in range(len(pilots)):
        pilot = pilots[index]
        ship, command = ships[pilot["seat"]], commands[pilot["seat"]]
        if ship["status"] != Status.RACING or tick < COUNTDOWN * TICK_RATE:
            pilot["aim"] = ship["angle"]
            continue
        model = models[ship["model"]]
        radius = cells[cell_index(cells, book["length"], ship["distance"])]["radius"]
        command["fire"] = False
        pilot["wait"] -= 1
        if pilot["wait"] <= 0:
            pilot["wait"] = pilot["think_ticks"]
            if random(generator) > pilot["lapse"]:
                pilot["error"] += 0.3 * (3 * pilot["wobble"] * (2 * random(generator) - 1) - pilot["error"])
                _think(pilot, ship, model, command, ships, shots, gain, promise, book, radius)
        # Aim to arrive as the ship draws level with the place it chose, allowing for the drift it already has.
        seconds = max(
            min((_REACH - 1) * STATION / max(ship["speed"], 1.0), 0.4)
            - (pilot["think_ticks"] - pilot["wait"]) * DT / 2,
            0.12,
        )
        drift = wrapped(pilot["aim"] - ship["angle"], math.tau) * radius / seconds
        command["steer"] = FULL * min(max((drift + 0.8 * (drift - ship["drift"])) / model["agility"], -1.0), 1.0)


@inlined
def _think(
    pilot: Record,
    ship: Record,
    model: Record,
    command: Record,
    ships: Records,
    shots: Records,
    gain: Floats,
    promise: Floats,
    book: Record,
    radius: float,
) -> None:
    ahead, behind = _neighbours(ship, ships, book["length"], radius)
    rival = ships[ahead]
    gap = wrapped(rival["distance"] - ship["distance"], book["length"]) if ahead >= 0 and book["contact"] else math.inf
    closing = ship["speed"] - rival["speed"]
    mine = _mine_ahead(ship, shots, book["length"], radius)

    station = int(lap_distance(ship["distance"], book["length"]) / book["length"] * len(gain) + 0.3)
    here = (ship["angle"] + 0.05 * ship["drift"] / math.copysign(max(abs(radius), 5.0), radius)) / LANE
    reachable = model["agility"] * (_REACH * STATION / max(ship["speed"], 60.0) - 0.6 / model["response"])
    swing = min(max(int(reachable / (LANE * max(abs(radius), 5.0))), 1), _SWING)
    best, chosen = -math.inf, 0
    for lane in range(round(here) - swing, round(here) + swing + 1):
        worth = promise[(station + _REACH) % len(gain), lane % LANES] - 0.15 * abs(lane - here)
        for step in range(1, _REACH + 1):
            passed = round(here + (lane - here) * min(step / (_REACH - 0.5), 1.0))
            worth += gain[(station + step) % len(gain), passed % LANES]
        if gap < book["draft_reach"]:
            side = abs(wrapped(lane * LANE - rival["angle"], math.tau) * radius)
            if gap < 2 * book["bubble"] + 2 + 0.6 * closing:  # time to pull out and pass
                worth -= (side < 2.2 * book["bubble"]) * (4 + _CRASH_COST * max(closing, 0.0))
            elif side < 0.7 * book["draft_width"]:
                worth += _DRAFT_WORTH
        if mine >= 0 and abs(wrapped(lane * LANE - shots[mine]["angle"], math.tau) * radius) < 5:
            worth -= 50
        if worth > best:
            best, chosen = worth, lane
    pilot["aim"] = chosen * LANE + pilot["error"]

    reserve = pilot["reserve"] + (0.5 if book["deadly"] else 0.0) + (0.0 if ship["boosting"] else 0.2)
    if book["laps"] and book["laps"] * book["length"] - ship["distance"] < 700:
        reserve -= 0.25  # nothing to save it for
    command["boost"] = ship["shield"] > reserve * model["shield"] and ship["speed"] < model["top"] - 45
    command["throttle"] = FULL * pilot["throttle"]
    if ship["weapon"] == Weapon.MISSILE:
        command["fire"] = ahead >= 0
    elif ship["weapon"] == Weapon.MINE:
        command["fire"] = behind
    elif ship["weapon"] == Weapon.BURST:
        command["fire"] = gap < 0.7 * book["burst_reach"]
    if pilot["escort"] >= 0:
        _pace(pilot, ship, ships[pilot["escort"]], command, book)


@inlined
def _neighbours(ship: Record, ships: Records, length: float, radius: float) -> tuple[int, bool]:
    """The nearest ship ahead on this side of the tube, or -1, and whether one is close behind."""
    ahead, nearest, behind = -1, 200.0, False
    for seat in range(len(ships)):
        rival = ships[seat]
        gap = wrapped(rival["distance"] - ship["distance"], length)
        if -120 < gap < nearest and gap != 0 and rival["status"] == Status.RACING:  # noqa: SIM102 the far test is cheaper
            if abs(wrapped(rival["angle"] - ship["angle"], math.tau) * radius) < 9:
                if gap > 0:
                    ahead, nearest = seat, gap
                else:
                    behind = True
    return ahead, behind


@inlined
def _mine_ahead(ship: Record, shots: Records, length: float, radius: float) -> int:
    for index in range(1, len(shots), 2):
        mine = shots[index]
        in_sight = mine["life"] > 0 and 0 < wrapped(mine["distance"] - ship["distance"], length) < 130
        if in_sight and abs(wrapped(mine["angle"] - ship["angle"], math.tau) * radius) < 9:
            return index
    return -1


@inlined
def _pace(pilot: Record, ship: Record, learner: Record, command: Record, book: Record) -> None:
    """Holds station ahead of a learner, to be drafted and shot at."""
    spare = wrapped(ship["distance"] - learner["distance"], book["length"]) - 45 * pilot["seat"]
    excess = ship["speed"] - learner["speed"] + 0.4 * spare
    command["throttle"] = FULL * min(max(0.9 - excess / 30, 0.0), 1.0)
    command["boost"], command["fire"] = excess < -25, False
