"""What a learner senses of a race: its own ship, and what lies ahead, from where it sits."""

import math

import numpy as np

from funfair.base.arrays import Floats, Ints, Record, Records
from funfair.base.jit import inlined
from funfair.games.racer.course import FEATURE, Course, Kind
from funfair.games.racer.state import Status
from funfair.systems.riding import cell_index, lap_distance, past_edge, ribbon_offset, wrapped

SIGHT = 300.0  # metres ahead
_RIVAL_SIGHT = 100.0
_SIDE = 15.0  # metres to the right that read as 1
_SOON = 60.0  # metres ahead at which the tube's shape is felt
# The kinds in each group, and how many of the next it senses. A jump serves as a pad.
_GROUPS = {"pad": ((Kind.PAD, Kind.JUMP), 3), "gate": ((Kind.GATE,), 2), "pickup": ((Kind.PICKUP,), 1)}
_COUNTS = tuple(count for _, count in _GROUPS.values())

SENSES = (
    *("speed", "drift", "height", "shield", "chain", "boosting", "draft", "weapon", "in_control", "place", "progress"),
    *("inside", "ribbon.side", "ribbon.brink"),
    *(f"rival_{where}.{what}" for where in ("ahead", "behind") for what in ("near", "side")),
    *(f"{name}{n}.{what}" for name, (_, count) in _GROUPS.items() for n in range(count) for what in ("near", "side")),
)
_TUBE, _RIVALS, _MARKS = (SENSES.index(name) for name in ("inside", "rival_ahead.near", "pad0.near"))


def landmarks(course: Course) -> tuple[Records, Ints]:
    """Each group's features over two laps and then some out of sight; and by cell, the next of each group."""
    tube, groups, firsts = course.tube, list[Records](), []
    for kinds, count in _GROUPS.values():
        lap = course.features[np.isin(course.features["kind"], kinds)]
        marks = np.concatenate([lap, lap, np.zeros(count, FEATURE)])
        marks["along"][len(lap) :] += tube.length
        marks["along"][-count:] = math.inf
        starts = np.arange(len(tube.cells)) * tube.loop.spacing
        firsts.append(sum(map(len, groups)) + np.searchsorted(marks["along"], starts - 1e-6))
        groups.append(marks)
    return np.concatenate(groups), np.stack(firsts, axis=1).astype(np.int32)


@inlined
def sense(ships: Records, seat: int, book: Record, cells: Records, marks: Records, firsts: Ints, out: Floats) -> None:
    """Writes over zeros, and keeps to between -1 and 1."""
    ship, length = ships[seat], book["length"]
    here = cell_index(cells, length, ship["distance"])
    _sense_ship(ship, len(ships), book, out)
    _sense_tube(ship, cells[cell_index(cells, length, ship["distance"] + _SOON)], out)
    scale = cells[here]["radius"] * (1 / _SIDE)
    if book["contact"] and len(ships) > 1:
        _sense_rivals(ships, seat, length, scale, out)
    along, slot = lap_distance(ship["distance"], length), _MARKS
    for group in range(len(_COUNTS)):
        first = firsts[here, group]
        while marks[first]["along"] <= along:
            first += 1
        for index in range(first, first + _COUNTS[group]):
            mark = marks[index]
            if mark["along"] - along < SIGHT:
                out[slot] = 1 - (mark["along"] - along) * (1 / SIGHT)
                out[slot + 1] = _side(ship, mark["angle"], scale)
            slot += 2


@inlined
def _sense_ship(ship: Record, seats: int, book: Record, out: Floats) -> None:
    model = book["models"][ship["model"]]
    out[0] = _unit(ship["speed"] / model["top"])
    out[1] = _unit(ship["drift"] / model["agility"])
    out[2] = _unit(ship["height"] * 0.1)
    out[3] = _unit(ship["shield"] / model["shield"])
    out[4] = _unit(ship["chain"] / book["chain_links"])
    out[5] = ship["boosting"]
    out[6] = _unit(ship["draft"])
    out[7] = ship["weapon"] * 0.25
    out[8] = ship["status"] == Status.RACING
    out[9] = (ship["place"] - 1) / max(seats - 1, 1)
    if book["laps"]:
        out[10] = _unit(ship["distance"] / (book["laps"] * book["length"]))


@inlined
def _sense_tube(ship: Record, cell: Record, out: Floats) -> None:
    angle = ship["angle"]
    out[_TUBE] = _unit(200 * (cell["bend_right"] * math.cos(angle) - cell["bend_up"] * math.sin(angle)))
    if cell["ribbons"]:
        out[_TUBE + 1] = _unit(-ribbon_offset(cell, angle) * cell["radius"] * (1 / _SIDE))
        out[_TUBE + 2] = max(_unit(1 + past_edge(cell, angle) * 0.2), 0.0)


@inlined
def _sense_rivals(ships: Records, seat: int, length: float, scale: float, out: Floats) -> None:
    ship = ships[seat]
    for other in range(len(ships)):
        rival = ships[other]
        gap = wrapped(rival["distance"] - ship["distance"], length)
        near, slot = 1 - abs(gap) * (1 / _RIVAL_SIGHT), _RIVALS + 2 * (gap < 0)
        if near > out[slot] and other != seat and rival["status"] == Status.RACING:
            out[slot], out[slot + 1] = near, _side(ship, rival["angle"], scale)


@inlined
def _side(ship: Record, angle: float, scale: float) -> float:
    return _unit(wrapped(angle - ship["angle"], math.tau) * scale)


@inlined
def _unit(value: float) -> float:
    return min(max(value, -1.0), 1.0)
