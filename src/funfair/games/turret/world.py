"""All that a step works on, as one value for its helpers, and the bookkeeping of its rows."""

from typing import NamedTuple

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import inlined
from funfair.games.turret.state import LINGER, Doing, Upgrade


class World(NamedTuple):
    book: Record
    ledger: Record
    turret: Record
    enemies: Records  # these three have spare rows after those that the ledger counts
    minds: Records
    shots: Records
    generator: Ints
    log: Records


@inlined
def find(enemies: Records, count: int, wanted: int) -> int:
    """The row of the living enemy with that id, or -1."""
    low, high = 0, count
    while low < high:
        middle = (low + high) // 2
        if enemies[middle]["id"] < wanted:
            low = middle + 1
        else:
            high = middle
    return low if low < count and enemies[low]["id"] == wanted and enemies[low]["doing"] != Doing.DEAD else -1


@inlined
def gained(book: Record, turret: Record, upgrade: Upgrade) -> float:
    return book["gains"][upgrade.value] * turret["ranks"][upgrade.value]


@inlined
def retire(enemy: Record, mind: Record) -> None:
    enemy["doing"], mind["timer"] = Doing.DEAD, LINGER
    enemy["hull"], enemy["shield"], enemy["windup"] = 0.0, 0.0, 0.0
    enemy["sighted"], enemy["locked"] = False, 0


@inlined
def close_ranks(world: World) -> None:
    """Drops the long dead, and keeps the rest in order of id."""
    enemies, minds, kept = world.enemies, world.minds, 0
    for row in range(world.ledger["enemies"]):
        if enemies[row]["doing"] != Doing.DEAD or minds[row]["timer"] > 0:
            if kept != row:
                enemies[kept], minds[kept] = enemies[row], minds[row]
            kept += 1
    world.ledger["enemies"] = kept
