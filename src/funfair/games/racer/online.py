"""What the racer tells the netcode: how finely to send each number, who matters to whom, and how to predict."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from funfair.base.arrays import Ints, Records
from funfair.base.jit import compiled, inlined
from funfair.games.racer.bot import follow_line, lines_for
from funfair.games.racer.contact import meet_neighbours, sort_by_position
from funfair.games.racer.motion import ride
from funfair.games.racer.pilots import PILOT, SKILLS
from funfair.games.racer.referee import rank
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import COUNTDOWN, DT, TICK_RATE, Happened, Seen, Status, Weapon
from funfair.net.interest import HIGH, LOW, Tiers
from funfair.net.schema import FLAG, Field, Sharing, Table, angle
from funfair.sim.contract import Commands, Event
from funfair.sim.kernel import EventLog
from funfair.systems.riding import NEAR_AXIS, cell_index, wrapped

# Metres behind and ahead. The gap between two ships changes by 100 m in a second at most.
NEAR, MIDDLING = (55.0, 90.0), (160.0, 350.0)
_MOST_NEAR, _MOST_MIDDLING = 17, 24  # in a thicker crowd those reaches shrink, though never past _CLOSE
_CLOSE = 15.0
FAR_SIDE = math.radians(125)  # round the tube, from which it hides a rival

_KEPT = 0.88  # of a rival's last known steering, each tick
_FAITH = 0.5  # in the racing line. Less suits a newcomer, and more an expert
_LONGEST_GUESS = 40  # ticks
_FURTHEST = 1e7
_TIME = Field(0, 5 * 3600, 0.001)
_TIMER = Field(0, 60, DT)
_BYTE = Field(0, 255)


def sharing(rules: RacerRules) -> Sharing:
    field = _Field(rules)
    rivals = {
        "speed": Field(-500, 1000, 0.5, moves=40),
        "drift": Field(-500, 500, 1.0, moves=80),
        "distance": Field(-_FURTHEST, _FURTHEST, 0.125, moves=5, rate="speed", ease=40),
        "angle": angle(512, moves=1.5, ease=2),
        "height": Field(-500, 500, 0.25, ease=20),
        "climb": Field(-500, 500, 1.0),
        "status": Field(0, max(Status)),
        "model": Field(0, len(rules.models) - 1),
        "chain": _BYTE,
        "chain_timer": Field(0, 60, 0.2),
        "shield": Field(0, 1000, 8.0),
        "grace_timer": Field(0, 60, 0.25),
        "respawn_timer": Field(0, 60, 0.1),
        "boosting": FLAG,
        "ended": _TIME,
    }
    own = {
        "speed": Field(-500, 1000, 1 / 16, moves=40),
        "drift": Field(-500, 500, 1 / 16, moves=80),
        "distance": Field(-_FURTHEST, _FURTHEST, 1 / 64, moves=5, rate="speed", ease=40),
        "angle": angle(4096, moves=1.5, ease=2),
        "height": Field(-500, 500, 1 / 64, ease=20),
        "climb": Field(-500, 500, 1 / 16),
        "shield": Field(0, 1000, 1 / 16),
        "draft": Field(0, 1, 1 / 48),
        "weapon": Field(0, max(Weapon)),
        "sectors_done": Field(0, 1e6),
        **dict.fromkeys(("chain_timer", "calm_timer", "grace_timer", "respawn_timer"), _TIMER),
        **dict.fromkeys(("lap_began", "sector_began", "sector_times", "last_lap", "best_lap"), _TIME),
    }
    shots = {
        "speed": Field(0, 1000),
        "distance": Field(-_FURTHEST, _FURTHEST, 0.25, moves=5, rate="speed", ease=20),
        "angle": angle(256, ease=1),
        "life": Field(0, 1, 1 / 256),  # enough to tell that it has any
    }
    pushed = Field(-127, 127)
    return Sharing(
        tables={
            "ships": Table(rivals, field.grade, done=lambda ships: ships["status"] >= Status.FINISHED.value),
            "shots": Table(shots, field.grade_shots, done=lambda shots: shots["life"] <= 0),
        },
        clock="tick",
        quiet_ticks=COUNTDOWN * TICK_RATE,
        avatars="ships",
        own=own,
        predict=field.predict,
        commands={"steer": Field(-127, 127, 127 / 14, moves=500), "throttle": pushed, "brake": pushed, "boost": FLAG},
        guess=field.guess,
        derive=field.place,
        events=[kind.name.lower() for kind in Happened],
        announced={"out"},
    )


class _Field:
    def __init__(self, rules: RacerRules) -> None:
        self._book, self._cells = rules.book, rules.tube.cells
        self._features, self._upcoming = rules.course.features, rules.course.next_features()
        self._log = EventLog(Happened, capacity=16 * rules.seats)
        self._pilot, self._lines = np.zeros(1, PILOT), lines_for(rules, SKILLS["normal"])
        self._standing = np.arange(rules.seats)
        self._order = cache(np.arange)  # by the number of ships, and kept since it barely changes

    def predict(self, ships: Records, commands: Commands) -> Sequence[Event]:
        tables = self._book, self._cells, self._features, self._upcoming
        _predict(ships, commands, self._order(len(ships)), self._log.rows, *tables)
        return self._log.drain(0)

    def guess(self, ships: Records, commands: Commands, held: Ints) -> None:
        _guess(ships, commands, held, self._pilot, self._lines, self._book, self._cells)

    def place(self, seen: Seen) -> None:
        """Every ship's distance is known to a few metres, so places need not be sent."""
        _rank(seen.ships, self._standing)

    def grade(self, rows: Records, ships: Records, seats: Ints, tiers: Tiers) -> None:
        along, angles = np.ascontiguousarray(rows["distance"]), np.ascontiguousarray(rows["angle"])
        _grade(along, angles, ships, seats, tiers, self._book, self._cells)

    def grade_shots(self, rows: Records, ships: Records, seats: Ints, tiers: Tiers) -> None:
        """A mine never moves, so it needs no news. Nor does a missile that is spent."""
        flying = 2 * np.flatnonzero(rows["life"][::2] > 0)
        theirs = np.zeros((len(seats), len(flying)), np.uint8)
        self.grade(rows[flying], ships, seats, theirs)
        tiers[:] = LOW
        tiers[:, flying] = theirs


@compiled
def _predict(
    ships: Records,
    commands: Commands,
    order: Ints,
    log: Records,
    books: Records,
    cells: Records,
    features: Records,
    upcoming: Ints,
) -> None:
    """The part of a tick that commands and the track decide. Weapons, laps and wrecks wait for the server's word."""
    book = books[0]
    for seat in range(len(ships)):
        ride(ships[seat], commands[seat], book, cells, features, upcoming, seat, log)
    if book["contact"]:
        sort_by_position(ships, order, book["length"])
        meet_neighbours(ships, order, book, cells, log)


@compiled
def _guess(
    ships: Records, commands: Commands, held: Ints, pilots: Records, lines: Records, books: Records, cells: Records
) -> None:
    """Steering soon lets go, and everyone heads more or less for the pads and round the gates."""
    for seat in range(len(ships)):
        if 0 < held[seat] < _LONGEST_GUESS and ships[seat]["status"] == Status.RACING:
            command = commands[seat]
            last, kept = command["steer"], _KEPT ** held[seat]
            follow_line(pilots[0], ships[seat], command, lines, books[0], cells)
            command["steer"] = kept * last + (1 - kept) * _FAITH * command["steer"]
        elif held[seat]:
            commands[seat]["steer"] = 0


@compiled
def _rank(ships: Records, standing: Ints) -> None:
    rank(ships, standing)


@compiled
def _grade(
    along: Records, angles: Records, ships: Records, seats: Ints, tiers: Tiers, books: Records, cells: Records
) -> None:
    length = books[0]["length"]
    for viewer in range(len(seats)):
        own = ships[seats[viewer]]
        outside = cells[cell_index(cells, length, own["distance"])]["radius"] > NEAR_AXIS  # a tunnel hides nobody
        near = middling = 0
        for row in range(len(along)):
            hidden = outside & (abs(wrapped(angles[row] - own["angle"], math.tau)) > FAR_SIDE)
            ahead = wrapped(along[row] - own["distance"], length)
            near += (ahead > -NEAR[0]) & (ahead < NEAR[1]) & (not hidden)
            middling += (ahead > -MIDDLING[0]) & (ahead < MIDDLING[1]) & (not hidden)
            tiers[viewer, row] = HIGH + hidden
        near_share = min(max(_MOST_NEAR / max(near - 1, 1), _CLOSE / NEAR[0]), 1.0)
        middling_share = min(max(_MOST_MIDDLING / max(middling - 1, 1), NEAR[0] / MIDDLING[0]), 1.0)
        for row in range(len(along)):
            ahead = wrapped(along[row] - own["distance"], length)
            beyond = _is_beyond(ahead, NEAR, near_share) + _is_beyond(ahead, MIDDLING, middling_share)
            tiers[viewer, row] = min(tiers[viewer, row] + beyond, LOW)


@inlined
def _is_beyond(ahead: float, reach: tuple[float, float], share: float) -> int:
    return int((ahead < -reach[0] * share) | (ahead > reach[1] * share))
