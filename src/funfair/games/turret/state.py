"""The turret shooter's plain data: what is stepped, what is seen, and what is commanded.

Metres, in the seat's axes: the origin is between the eyes at rest, X is right, Y forward and Z up.
"""

from enum import IntEnum

import numpy as np
from msgspec import Struct

from funfair.base.arrays import Ints, Records

TICK_RATE = 60
DT = 1 / TICK_RATE
MOST_ENEMIES = 4096  # their shots included
MOST_SHOTS = 256
LINGER = 0.4  # seconds for which a dead enemy stays in Seen, so that its events can be placed even in a replay
BEAM_GLOW = 0.3  # seconds for which a fired beam shows

# The guns turn with the aim. Right, forward and up from the origin, in the aim's own axes:
BARREL = (0.7, 2.2, -0.6)  # the cannon's two muzzles, at plus and minus X
EMITTER = (0.0, 2.4, -0.7)  # the beam's
RACK = (1.2, 1.2, -0.4)  # the missiles', at plus and minus X

# Upgrade cards stand upright, square to the Y axis.
CARDS = ((-0.51, 2.5, 0.0), (0.0, 2.5, 0.0), (0.51, 2.5, 0.0))
CARD_SIZE = (0.47, 0.66)  # width, height


class Gun(IntEnum):
    CANNON = 0  # fires while the trigger is held
    BEAM = 1  # charges while it is held, and fires when it is let go
    MISSILES = 2  # lock on while it is held, and fly when it is let go


class Kind(IntEnum):
    """Everything that can be shot. `TUNING.enemies[kind]` has its name, radius and the rest."""

    DART = 0  # a plain fighter
    MITE = 1  # comes in swarms, and rams
    WARDEN = 2  # has a shield that only the beam breaks quickly
    WISP = 3  # a far sniper that slips aside from all but missiles
    HULK = 4  # a mirrored bomber that jams locks. Its armour opens while it winds up
    HIVE = 5  # releases mites until it dies
    BOSS = 6  # cannot be hurt or sighted. It always faces the seat, upright, and dies with its core
    POD = 7  # the boss's weak points in phase 1
    VANE = 8  # in phase 2, shielded
    CORE = 9  # in phase 3
    BOLT = 10  # this and the next are enemy shots
    TORPEDO = 11


# Each weak point's phase, kind, and place from the boss's centre: to the seat's right, away from the seat, and up.
# One is in Seen only during its own phase.
WEAK_POINTS = (
    (1, Kind.POD, (-21.0, -7.0, 9.0)),
    (1, Kind.POD, (21.0, -7.0, 9.0)),
    (1, Kind.POD, (-21.0, -7.0, -9.0)),
    (1, Kind.POD, (21.0, -7.0, -9.0)),
    (2, Kind.VANE, (-13.0, -9.0, 0.0)),
    (2, Kind.VANE, (13.0, -9.0, 0.0)),
    (2, Kind.VANE, (0.0, -9.0, 14.0)),
    (3, Kind.CORE, (0.0, -11.0, 0.0)),
)
BOSS_PHASES = 3


class Doing(IntEnum):
    ARRIVING = 0  # best drawn facing along its velocity
    PROWLING = 1  # this and the next, facing the seat
    WINDING = 2  # about to attack
    DIVING = 3  # flying at the seat: a mite that rams, and every enemy shot
    DEAD = 4  # not to be drawn


class Stage(IntEnum):
    WARNING = 0  # `wave` is about to start
    FIGHTING = 1
    CHOOSING = 2  # the cards are up, after `wave`
    WON = 3  # the match ends a few seconds into either of these
    LOST = 4


class Upgrade(IntEnum):
    """`TUNING.upgrades[upgrade]` has a card's `title` and `about`."""

    FEEDER = 0
    COOLANT = 1
    CAPACITOR = 2
    LENS = 3
    RACKS = 4
    WARHEADS = 5
    PLATING = 6
    MENDERS = 7


class Happened(IntEnum):
    """Kinds of event, all of seat 0. The comments say what `other` and `value` hold. An enemy is given by its id."""

    WAVE = 0  # its warning starts. The wave, from 1
    CLEAR = 1  # the wave; the bonus
    SWITCH = 2  # the gun
    SHELL = 3  # the barrel: 0 left, 1 right
    OVERHEAT = 4
    COOLED = 5
    CHARGED = 6  # the beam is full
    BEAM = 7  # value: its charge
    LOCK = 8  # the enemy; locks now held
    SALVO = 9  # value: how many missiles
    DRY = 10  # the trigger did nothing: too hot, too little charge or no lock. The gun
    HIT = 11  # the enemy; the damage. An enemy has at most one hit or deflect a tick
    DEFLECT = 12  # a shield or armour took most of it. The enemy; the damage
    POP = 13  # a shield broke. The enemy
    KILL = 14  # the enemy; the points
    INTERCEPT = 15  # an enemy shot was shot down. That shot; the points
    BLAST = 16  # a missile burst. The enemy that it chased; the blast's radius
    DODGE = 17  # the enemy
    WINDUP = 18  # the enemy; seconds until it attacks
    ATTACK = 19  # the enemy; its kind
    HURT = 20  # at most one a tick. The enemy or shot that struck, now dead where it did so; the damage
    COMBO = 21  # the multiplier rose. Value: the multiplier
    COMBO_END = 22  # value: the kills that it had
    PHASE = 23  # the boss; its new phase, from 1
    OFFER = 24  # the cards come up
    HOVER = 25  # the card
    UPGRADE = 26  # the card; the upgrade
    WON = 27
    LOST = 28


_XYZ = ("f4", (3,))

# `gun` is 0 to keep the gun, or a Gun plus 1. `cycle` steps to the next gun, or if negative the one before.
COMMAND = np.dtype(
    [("head", *_XYZ), ("hand", *_XYZ), ("aim", *_XYZ), ("trigger", "?"), ("gun", "u1"), ("cycle", "i1")], align=True
)

ENEMY = np.dtype(
    [
        ("id", "i4"),  # never used twice
        ("position", *_XYZ),
        ("velocity", *_XYZ),
        ("hull", "f4"),  # this and the next two run from 0 to 1
        ("shield", "f4"),
        ("windup", "f4"),  # it attacks at 1
        ("kind", "u1"),
        ("doing", "u1"),
        ("flash", "u1"),  # ticks, counting down from FLASH after a hit
        ("sighted", "?"),  # it gets a reticle
        ("locked", "u1"),  # missiles held for it. Above 0 it gets the other reticle, sighted or not
    ],
    align=True,
)
FLASH = 8

# The player's shots. `gun` is CANNON or MISSILES, `age` is in seconds, and `target` is an enemy's id or -1.
SHOT = np.dtype(
    [("id", "i4"), ("position", *_XYZ), ("velocity", *_XYZ), ("age", "f4"), ("target", "i4"), ("gun", "u1")], align=True
)

TURRET = np.dtype(
    [
        ("score", "i8"),
        ("head", *_XYZ),
        ("hand", *_XYZ),
        ("aim", *_XYZ),  # of length 1, from the hand
        ("mark", *_XYZ),  # on that ray, at the depth of the focus if there is one: where a crosshair belongs
        ("focus", "i4"),  # the sighted enemy that the cannon and the beam are helped on to, or -1
        ("hull", "f4"),  # in points
        ("most_hull", "f4"),
        ("calm", "f4"),  # seconds since it was hurt
        ("heat", "f4"),  # this and the next run from 0 to 1
        ("charge", "f4"),
        ("beam_end", *_XYZ),  # the latest beam ran from EMITTER to here,
        ("beam_power", "f4"),  # with this charge,
        ("beam_left", "f4"),  # and shows for so many more seconds
        ("missiles", "f4"),  # in the racks. The fraction is the next one loading
        ("reload", "f4"),  # seconds to the next shell, charge or lock
        ("combo_left", "f4"),  # from 1 after a kill to 0, when the combo ends
        ("clock", "f4"),  # seconds into the stage
        ("progress", "f4"),  # through the wave, from 0 to 1
        ("boss_hull", "f4"),  # from 0 to 1, over all its phases
        ("combo", "i4"),  # kills in a row
        ("best_combo", "i4"),
        ("kills", "i4"),
        ("intercepts", "i4"),
        ("wave", "i4"),  # from 1
        ("stage", "u1"),
        ("boss_phase", "u1"),  # 0 with no boss
        ("multiplier", "u1"),
        ("gun", "u1"),
        ("trigger", "?"),
        ("overheated", "?"),
        ("barrel", "u1"),  # that fired last
        ("locks", "u1"),
        ("most_missiles", "u1"),  # which is also the most locks
        ("offers", "u1", (len(CARDS),)),  # an Upgrade for each card
        ("hovered", "i1"),  # the card pointed at, or -1
        ("ranks", "u1", (len(Upgrade),)),  # how often each upgrade was taken
    ],
    align=True,
)


class Siege(Struct):
    tick: int
    over: bool
    random: Ints
    ledger: Records  # one row. world.py declares this and `minds`
    turret: Records  # one row
    enemies: Records
    minds: Records
    shots: Records


class Seen(Struct, frozen=True, gc=False):
    """Only the rows in use, by rising id: `np.searchsorted(rows["id"], ids)` matches them between observations."""

    tick: int
    turret: Records  # one row of TURRET
    enemies: Records
    shots: Records
