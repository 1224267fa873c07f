"""What ships do to their neighbours: they bump as bubbles, and tow those behind in their draft."""

import math

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import inlined
from funfair.games.racer.motion import hurt
from funfair.games.racer.state import DT, Happened, Status
from funfair.sim.kernel import emit
from funfair.systems.riding import NEAR_AXIS, cell_index, lap_distance, turn_rate, wrapped

BOUNCE = 0.5
DRAFT_BUILD = 2.5  # a second
FELT = 5.0  # m/s of closing speed, under which a touch is silent and free
TOWING_SPEED = 60.0


@inlined
def sort_by_position(ships: Records, order: Ints, length: float) -> None:
    """An insertion sort, since the order barely changes between ticks."""
    furthest = -1.0
    for rank in range(len(order)):
        seat = order[rank]
        along = lap_distance(ships[seat]["distance"], length)
        if along >= furthest:
            furthest = along
            continue
        while rank and lap_distance(ships[order[rank - 1]]["distance"], length) > along:
            order[rank] = order[rank - 1]
            rank -= 1
        order[rank] = seat


@inlined
def meet_neighbours(ships: Records, order: Ints, book: Record, cells: Records, log: Records) -> None:
    count, length = len(order), book["length"]
    for rank in range(count):
        seat = order[rank]
        ship = ships[seat]
        if ship["status"] != Status.RACING:
            continue
        cell = cells[cell_index(cells, length, ship["distance"])]
        tow = 0.0
        for ahead in range(rank + 1, rank + count):
            other = order[ahead if ahead < count else ahead - count]
            rival = ships[other]
            gap = lap_distance(rival["distance"] - ship["distance"], length)
            if gap > book["draft_reach"]:
                break
            side = wrapped(rival["angle"] - ship["angle"], math.tau) * cell["radius"]
            if abs(side) > max(book["draft_width"], 2 * book["bubble"]) or rival["status"] != Status.RACING:
                continue
            above = rival["height"] - ship["height"]
            apart = math.sqrt(gap * gap + side * side + above * above)
            if apart >= 2 * book["bubble"]:
                if abs(side) < book["draft_width"] and abs(above) < 3 and rival["speed"] > TOWING_SPEED:
                    tow = max(tow, 1 - 0.5 * gap / book["draft_reach"])
            elif abs(cell["radius"]) > NEAR_AXIS and ship["grace_timer"] == 0 and rival["grace_timer"] == 0:
                closing = _bump(ship, rival, gap, side, 2 * book["bubble"] - apart, book, cell)
                if closing > FELT:
                    emit(log, Happened.BUMP, seat, other, closing)
        ship["draft"] += min(max(tow - ship["draft"], -DRAFT_BUILD * DT), DRAFT_BUILD * DT)


@inlined
def _bump(ship: Record, rival: Record, gap: float, side: float, overlap: float, book: Record, cell: Record) -> float:
    # Bubbles never meet dead centre: one slides off the other rather than pushing it round the lap.
    side = math.copysign(max(abs(side), 0.8), side)
    span = math.hypot(gap, side)
    ahead, across = gap / span, side / span
    mass, rivals_mass = book["models"][ship["model"]]["mass"], book["models"][rival["model"]]["mass"]
    share = rivals_mass / (mass + rivals_mass)

    parting = math.copysign(min(overlap, 0.25), side) * turn_rate(cell)
    ship["angle"] -= parting * share
    rival["angle"] += parting * (1 - share)

    closing = (ship["speed"] - rival["speed"]) * ahead + (ship["drift"] - rival["drift"]) * across
    if closing > 0:
        for body, change in ((ship, -share), (rival, 1 - share)):
            body["speed"] += (1 + BOUNCE) * closing * change * ahead
            body["drift"] += (1 + BOUNCE) * closing * change * across
            if closing > FELT:
                hurt(body, 2 * book["bump_damage"] * closing * abs(change), book)
    return closing
