"""All that a step works on, as one value for its helpers, and the bookkeeping of its rows."""

from typing import NamedTuple

import numpy as np

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import inlined
from funfair.games.turret.state import LINGER, Doing, Upgrade

# What an enemy keeps to itself, in the row of the same index.
MIND = np.dtype(
    [
        ("post", "f4", (3,)),  # which it prowls about
        ("quirk", "f4"),  # from 0 to 1, so that no two move alike
        ("age", "f4"),
        ("timer", "f4"),  # to the end of what it is doing
        ("calm", "f4"),  # seconds since it was hit or dodged
        ("toughness", "f4"),  # multiplies its hull and shield
        ("dealt", "f4"),  # the damage that it has taken in this tick
        ("parent", "i4"),  # the enemy that it came from, or -1
        ("part", "u1"),  # a weak point's row of WEAK_POINTS, or the boss's phase
        ("glanced", "?"),  # that damage was mostly turned aside
    ],
    align=True,
)

# The rules' own counters.
LEDGER = np.dtype(
    [
        ("enemies", "i8"),  # rows in use
        ("shots", "i8"),
        ("next_enemy", "i8"),  # ids
        ("next_shot", "i8"),
        ("spawned", "i8"),  # of this wave's schedule
        ("earned", "i8"),  # towards this wave's goal
        ("spawn_clock", "f8"),
        ("toughness", "f8"),  # of this wave's enemies
        ("tempo", "f8"),  # divides their rests
        ("attackers", "f8"),  # how many may wind up at once
        ("winding", "f8"),  # and how many are
        ("standoff", "f8"),  # multiplies their ranges
    ]
)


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
