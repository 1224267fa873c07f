"""The racer's plain data: what is stepped, what is seen, and what is commanded."""

from enum import IntEnum

import numpy as np
from msgspec import Struct

from funfair.base.arrays import Ints, Records
from funfair.systems.laps import LAP_FIELDS

TICK_RATE = 60
DT = 1 / TICK_RATE
COUNTDOWN = 4  # seconds on the grid before the green light


class Status(IntEnum):
    RACING = 0
    FALLING = 1
    WRECKED = 2
    FINISHED = 3  # this and later ones are final
    OUT = 4


class Weapon(IntEnum):
    NONE = 0
    MISSILE = 1
    MINE = 2
    BURST = 3


class Happened(IntEnum):
    """Kinds of event. The comments say what `other` and `value` hold."""

    COUNT = 0  # value: seconds to go
    GO = 1
    PAD = 2  # the feature; the length of the chain
    GATE = 3  # the feature
    JUMP = 4  # the feature; how square the hit was, from 0 to 1
    PICKUP = 5  # the feature; the weapon
    LAND = 6
    BUMP = 7  # the other ship; the closing speed
    FALL = 8
    WRECK = 9
    RESPAWN = 10
    SECTOR = 11  # sectors done; the sector's time
    LAP = 12  # laps done; the lap's time
    FINISH = 13  # value: the race time
    OUT = 14
    FIRE = 15  # value: the weapon
    HIT = 16  # who fired, plus 128 for each weapon before this one; the weapon


COMMAND = np.dtype([("steer", "i1"), ("throttle", "i1"), ("brake", "i1"), ("boost", "?"), ("fire", "?")])

SHIP = np.dtype(
    [
        ("distance", "f8"),  # from the line, never wrapping, and negative on the grid
        ("angle", "f4"),
        ("speed", "f4"),
        ("drift", "f4"),  # speed to the ship's right
        ("height", "f4"),
        ("climb", "f4"),
        ("shield", "f4"),
        ("draft", "f4"),  # from 0 to 1
        ("chain_timer", "f4"),
        ("calm_timer", "f4"),
        ("grace_timer", "f4"),
        ("respawn_timer", "f4"),
        ("ended", "f4"),  # the race time at which it finished or went out
        *LAP_FIELDS,
        ("model", "u1"),
        ("status", "u1"),
        ("place", "u1"),
        ("chain", "u1"),
        ("weapon", "u1"),
        ("boosting", "?"),
    ],
    align=True,
)

# Each seat owns two rows: its missile, then its mine. One with no life left is not in play.
SHOT = np.dtype([("distance", "f8"), ("angle", "f4"), ("life", "f4"), ("speed", "f4"), ("target", "i4")])


class Race(Struct):
    tick: int
    over: bool
    random: Ints
    ships: Records
    shots: Records
    by_position: Ints  # seats in their order round one lap, kept because it barely changes between ticks
    by_standing: Ints  # seats from first place to last


class Seen(Struct, frozen=True, gc=False):
    """Nothing in a race is secret, so every seat sees the same."""

    tick: int
    ships: Records
    shots: Records
