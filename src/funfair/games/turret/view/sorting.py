"""One compiled pass from an observation's enemies to the columns that crowds, the radar and the arrows need."""

import math

import numpy as np

from funfair.base.arrays import Floats, Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.games.turret.state import FLASH, MOST_ENEMIES, Doing, Kind
from funfair.games.turret.view.models import RADII
from funfair.geometry.poses import turn_from_halves
from funfair.view.crowd import ROW

DIRECTIONS = 16  # round the edge of the view
UNSEEN, UNSEEN_ATTACK = 1, 2
_ATTENTION = 30.0  # m/s; an enemy faces between where it is going and the seat, as if it also closed in this fast
_FAR = 170.0  # metres, beyond which a small enemy is drawn larger, so that its coming can be seen
_DRAWN_SIZE = 1.25  # of the radius that can be hit, since most of an enemy's outline is gaps
_RADIUS, _RANGE, _ANGRY = range(3)
_SHIELDS, _CHARGES, _LOCKED, _SIGHTED = range(4)
_turn_from_halves = inlined(turn_from_halves)


def _by_kind(default: float, **values: float) -> list[float]:
    return [values.get(kind.name.lower(), default) for kind in Kind]


# For each kind: its radius, how much it faces its flight, its spin in degrees a second, and how much it banks.
_MANNERS = np.array(
    [
        RADII,
        _by_kind(1, boss=0, pod=0, vane=0, core=0, hulk=0.4, hive=0.3, warden=0.4),
        _by_kind(0, mite=300, warden=40, wisp=-70, hive=12, pod=60, vane=-50, core=30, torpedo=200, bolt=500),
        _by_kind(0, dart=2.2, hulk=1),
    ]
).T.copy()


class Sorted:
    """The living enemies, kind by kind. `bodies`, `shields` and `charges` are rows for crowds."""

    def __init__(self) -> None:
        self._rows, self._facts = np.zeros((3, MOST_ENEMIES, ROW), "f4"), np.zeros((3, MOST_ENEMIES), "f4")
        self._marked, self._counts = np.zeros((2, MOST_ENEMIES), np.intp), np.zeros(4, np.intp)
        self._ends = np.zeros(len(Kind), np.intp)

    def take(self, enemies: Records, lag: float, seconds: float) -> None:
        """`lag` is how many seconds before the observation the drawn moment is."""
        rows = enemies[:MOST_ENEMIES]
        rows.flags.writeable = False  # as a live match's are, so that a replay's need no second kernel
        _sort(
            rows, float(lag), float(seconds), _MANNERS, self._ends, self._rows, self._facts, self._marked, self._counts
        )
        self.ends: list[int] = self._ends.tolist()  # of each kind's rows
        shields, charges, locked, sighted = self._counts.tolist()
        self.bodies, self.shields, self.charges = (
            self._rows[0, : self.ends[-1]],
            self._rows[1, :shields],
            self._rows[2, :charges],
        )
        self.positions = self.bodies[:, :3]
        self.radii, self.ranges, self.angry = self._facts[:, : self.ends[-1], None]
        self.locked, self.sighted = self._marked[0, :locked], self._marked[1, :sighted]

    def out_of_view(self, axes: Floats, wide: float, high: float) -> list[int]:
        """For each direction clockwise from up: 0, UNSEEN or UNSEEN_ATTACK. The view is given by tangents."""
        found = np.zeros(DIRECTIONS, np.intp)
        _look_round(self.bodies, self._facts, axes, wide, high, found)
        return found.tolist()


@compiled
def _sort(
    enemies: Records,
    lag: float,
    seconds: float,
    manners: Floats,
    ends: Ints,
    rows: Floats,
    facts: Floats,
    marked: Ints,
    counts: Ints,
) -> None:
    ends[:], counts[:] = 0, 0
    for enemy in enemies:
        if enemy["doing"] != Doing.DEAD and enemy["kind"] < len(ends) - 1:
            ends[enemy["kind"] + 1] += 1
    for kind in range(1, len(ends)):
        ends[kind] += ends[kind - 1]  # for now each kind's first row, and after the next loop its end
    for enemy in enemies:
        kind = enemy["kind"]
        if enemy["doing"] == Doing.DEAD or kind >= len(ends):
            continue
        row, velocity, place, radius = ends[kind], enemy["velocity"], enemy["position"], manners[kind, 0]
        ends[kind] += 1
        x, y, z = place[0] - velocity[0] * lag, place[1] - velocity[1] * lag, place[2] - velocity[2] * lag
        distance, flash = math.sqrt(x * x + y * y + z * z) + 1e-6, 1 + 3.5 * enemy["flash"] / FLASH
        turn = _facing(enemy, x / distance, y / distance, z / distance, manners, seconds)
        size = (
            radius
            * (1.0 if kind == Kind.BOSS else _DRAWN_SIZE)
            * (max(distance / _FAR, 1.0) if kind < Kind.HULK else 1.0)
        )
        whole = flash * (0.3 + 0.7 * enemy["hull"])  # plating reddens as it fails
        _write(rows, 0, row, (x, y, z), size, turn, (flash, whole, whole, 1.0))
        facts[_RADIUS, row], facts[_RANGE, row], facts[_ANGRY, row] = radius, distance, enemy["doing"] >= Doing.WINDING
        if enemy["shield"] > 0:
            tint = flash, flash, flash, 0.25 + 0.75 * enemy["shield"]
            _write(rows, 1, _next(counts, _SHIELDS), (x, y, z), 1.4 * radius, (1.0, 0.0, 0.0, 0.0), tint)
        if enemy["doing"] == Doing.WINDING:
            share, reach = np.float64(enemy["windup"]), min(radius, 7.0)
            nose, tint = 1 - reach / distance, (7 * share, 1.6 * share, 1.2 * share, 1.0)
            _write(
                rows,
                2,
                _next(counts, _CHARGES),
                (x * nose, y * nose, z * nose),
                reach * (0.1 + 0.5 * share),
                turn,
                tint,
            )
        if enemy["locked"] or enemy["sighted"]:
            which = _LOCKED if enemy["locked"] else _SIGHTED
            marked[which - _LOCKED, _next(counts, which)] = row


@inlined
def _facing(enemy: Record, x: float, y: float, z: float, manners: Floats, seconds: float) -> tuple[float, ...]:
    """The turn of an enemy that lies in a direction from the seat."""
    kind, velocity = enemy["kind"], enemy["velocity"]
    flight = manners[kind, 1]
    right, ahead, up = (
        velocity[0] * flight - x * _ATTENTION,
        velocity[1] * flight - y * _ATTENTION,
        velocity[2] * flight - z * _ATTENTION,
    )
    level = math.sqrt(right * right + ahead * ahead) + 1e-9
    sin_h, cos_h = _halved(-right, ahead, level)
    sin_p, cos_p = _halved(up, level, math.sqrt(level * level + up * up))
    spin = manners[kind, 2] * (seconds + enemy["id"] % 16) / 720
    roll = np.float32(
        math.tau * (spin - math.floor(spin) + manners[kind, 3] * (velocity[1] * x - velocity[0] * y) / 720)
    )
    return _turn_from_halves((sin_h, sin_p, np.float64(math.sin(roll))), (cos_h, cos_p, np.float64(math.cos(roll))))


@inlined
def _halved(opposite: float, adjacent: float, length: float) -> tuple[float, float]:
    """The sine and cosine of half an angle."""
    cosine = adjacent / length
    return math.copysign(math.sqrt(max(0.5 - 0.5 * cosine, 0.0)), opposite), math.sqrt(max(0.5 + 0.5 * cosine, 0.0))


@inlined
def _next(counts: Ints, which: int) -> int:
    counts[which] += 1
    return counts[which] - 1


@inlined
def _write(
    rows: Floats,
    crowd: int,
    row: int,
    at: tuple[float, ...],
    size: float,
    turn: tuple[float, ...],
    tint: tuple[float, ...],
) -> None:
    for index in range(3):
        rows[crowd, row, index], rows[crowd, row, 3 + index] = at[index], size
    for index in range(4):
        rows[crowd, row, 6 + index], rows[crowd, row, 10 + index] = turn[index], tint[index]


@compiled
def _look_round(bodies: Floats, facts: Floats, axes: Floats, wide: float, high: float, found: Ints) -> None:
    for row in range(len(bodies)):
        x, y, z = bodies[row, 0], bodies[row, 1], bodies[row, 2]
        right = axes[0, 0] * x + axes[0, 1] * y + axes[0, 2] * z
        ahead = axes[1, 0] * x + axes[1, 1] * y + axes[1, 2] * z
        up = axes[2, 0] * x + axes[2, 1] * y + axes[2, 2] * z
        if abs(right) > wide * ahead or abs(up) > high * ahead:
            # What is behind is reached by turning sideways, however high it is.
            bearing = math.atan2(np.float32(right), np.float32(up * (ahead > 0)))
            way = round(bearing * DIRECTIONS / math.tau) % DIRECTIONS
            found[way] = max(found[way], UNSEEN_ATTACK if facts[_ANGRY, row] else UNSEEN)
