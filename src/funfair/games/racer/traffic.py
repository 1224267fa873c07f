"""What a bot makes of the ships and mines around it: where to draft, where to pass, and when to lift."""

import math

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import inlined
from funfair.games.racer.line import LANE
from funfair.games.racer.state import Status
from funfair.systems.riding import wrapped

# Roughly the metres gained or lost, like the worths in line.py.
_DRAFT, _HELD_UP, _SIDESWIPE, _RIGHT_OF_WAY, _MINE = 4.0, -7.0, -34.0, -14.0, -50.0
_WARNING = 0.55  # seconds before it would run into the ship ahead
_ELBOW_ROOM = 1.3  # metres between bubbles
_MINE_SIGHT, _MINE_ROOM = 130.0, 5.0


@inlined
def clear_traffic(pilot: Record) -> None:
    for lane in range(len(pilot["traffic"])):
        pilot["traffic"][lane] = pilot["lift"][lane] = 0.0


@inlined
def weigh_ships(
    pilot: Record, rank: int, ships: Records, order: Ints, book: Record, radius: float, first: float
) -> float:
    """`first` is the angle of the first lane considered. Returns the metres to the nearest rival, roughly."""
    ship, count = ships[order[rank]], len(order)
    room, nearest = 2 * book["bubble"] + _ELBOW_ROOM, math.inf
    start = wrapped(first - ship["angle"], math.tau) * radius
    for way in (1, -1):
        for step in range(1, count):
            index = rank + way * step
            rival = ships[order[index - count if index >= count else index]]
            gap = wrapped(rival["distance"] - ship["distance"], book["length"])
            if not -1.5 * room < gap < book["draft_reach"] or way * gap < 0:
                break
            side = wrapped(rival["angle"] - ship["angle"], math.tau) * radius
            if abs(side) < 15 and rival["status"] == Status.RACING and abs(rival["height"] - ship["height"]) < room:
                nearest = min(nearest, abs(gap) + abs(side))
                closing = ship["speed"] - rival["speed"]
                _weigh_ship(pilot, gap, side, 0.2 * rival["drift"], closing, room, start, LANE * radius)
    return nearest


@inlined
def _weigh_ship(
    pilot: Record, gap: float, side: float, slide: float, closing: float, room: float, start: float, width: float
) -> None:
    alongside = gap < room + 0.15 * closing
    catching = gap < room + 2 + _WARNING * closing
    for lane in range(len(pilot["traffic"])):
        place = start + lane * width
        apart = place - side - slide
        if alongside:
            # The far side of a ship is no better than the ship itself, since the way there is through it.
            crowding = min(max(room + apart * math.copysign(1.0, side), 0.0) / 2, 1.5)
            pilot["traffic"][lane] += crowding * (_SIDESWIPE if gap > 0 else _RIGHT_OF_WAY)
            if gap > 0 and crowding > 0.5:
                pilot["lift"][lane] = max(pilot["lift"][lane], 0.15 + 0.02 * closing)
        elif catching and abs(apart) < room:
            pilot["traffic"][lane] += _HELD_UP - max(closing, 0.0)
            pilot["lift"][lane] = max(pilot["lift"][lane], 0.04 + 0.02 * closing)
        elif abs(apart) < room / 2 and pilot["traffic"][lane] == 0:
            pilot["traffic"][lane] = _DRAFT


@inlined
def weigh_mines(pilot: Record, ship: Record, shots: Records, length: float, radius: float, first: float) -> None:
    for index in range(1, len(shots), 2):
        mine = shots[index]
        if mine["life"] > 0 and 0 < wrapped(mine["distance"] - ship["distance"], length) < _MINE_SIGHT:
            for lane in range(len(pilot["traffic"])):
                if abs(wrapped(first + lane * LANE - mine["angle"], math.tau) * radius) < _MINE_ROOM:
                    pilot["traffic"][lane] += _MINE
