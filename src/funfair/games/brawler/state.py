"""The brawler's plain data: what is stepped, what is seen, and what is commanded.

Metres: X runs along the stage to the right, Y away from the camera, from 0 to the stage's depth, and Z up from level
ground. Times are in ticks. Bodies are numbered: a seat's has the seat's number, and enemy n has MOST_SEATS + n.
"""

from enum import IntEnum

import numpy as np
from msgspec import Struct

from funfair.base.arrays import Ints, Records
from funfair.systems.moves import MOVER_FIELDS

TICK_RATE = 60
DT = 1 / TICK_RATE
MOST_SEATS = 4
MOST_ENEMIES = 40  # at once, the fallen included
MOST_THINGS = 64
GRAVITY = 30.0

# How long the poses last that end by themselves.
LAND_TICKS, DOWN_TICKS, RISE_TICKS, DEAD_TICKS = 5, 36, 24, 70
BLAST_RADIUS = 2.0
FADE_TICKS = 24

COMMAND = np.dtype(
    [
        ("x", "i1"),  # the stick, from -127 to 127. Two taps run
        ("y", "i1"),  # away from the camera
        ("punch", "u1"),  # this and the next three are true while held. It also picks up, uses a weapon and confirms
        ("kick", "u1"),  # also throws a weapon, or whoever is held
        ("jump", "u1"),  # also skips a scene
        ("block", "u1"),  # with punch or kick it is the special, and with jump it drops a weapon
        ("join", "u1"),  # as it turns true, an open seat comes into play
        ("leave", "u1"),  # takes the seat's fighter off the stage. A person holds all four buttons
    ]
)


class Button(IntEnum):
    """As a move's file names them."""

    PUNCH = 0
    KICK = 1
    SPECIAL = 2
    JUMP = 3


class Stance(IntEnum):
    STAND = 0
    RUN = 1
    AIR = 2
    HOLD = 3


class Pose(IntEnum):
    """What a body is doing. Its `frame` counts the ticks since that began."""

    ABSENT = 0  # the row is unused
    IDLE = 1
    WALK = 2  # an enemy may walk backwards, facing its target
    RUN = 3
    BLOCK = 4
    JUMP = 5  # in the air and in control
    LAND = 6
    MOVE = 7  # `CAST.moves[move]`, at `frame`
    HOLDING = 8  # has `partner` by the collar
    CHEER = 9
    HURT = 10  # reels on its feet until frame `stun`
    HELD = 11  # by `partner`, who also lifts it during a throw
    FLYING = 12  # knocked off its feet, or thrown
    DOWN = 13  # on its back, with its feet the way that it faces
    RISING = 14
    DEAD = 15  # lies as in DOWN, and then is gone


class Kind(IntEnum):
    """Of a thing."""

    NONE = 0
    BAT = 1  # weapons
    PISTOL = 2
    MACHINE_GUN = 3
    BAZOOKA = 4
    SNACK = 5  # food
    MEAL = 6
    CRATE = 7  # props, which break at one hit
    BIN = 8
    TABLE = 9
    DRUM = 10  # slides away when it is hit, and explodes
    BULLET = 11  # shots
    ROCKET = 12
    WAVE = 13  # of force, from a palm or a loudspeaker
    SPIT = 14
    QUAKE = 15  # runs along the ground, and can be jumped
    BLAST = 16  # an explosion, which hurts on its first tick


class Phase(IntEnum):
    SELECT = 0  # choosing fighters, before any stage
    MAP = 1  # shows `stage`. While `choosing`, left and right pick any up to `reached`
    SCENE = 2  # `rules.scenes[scene][line]` is being said, on the stage
    FIGHT = 3  # play, whether or not enemies are about
    CLEAR = 4  # a stage or a round is won
    OVER = 5


class Status(IntEnum):
    """Of a seat."""

    OPEN = 0  # any button joins
    CHOOSING = 1  # left and right pick the fighter, up and down the skin, and punch confirms
    READY = 2  # waits for the others, or for the next round
    PLAYING = 3
    CONTINUING = 4  # out of lives: punch spends a continue before `timer` runs out
    OUT = 5  # until the next stage


class Happened(IntEnum):
    """An event's kind is the name in lower case. Unless it says otherwise, `other` is the body that it happens to, and
    `seat` is the player who did it, or -1."""

    SWING = 0  # a move began, which for an enemy is its warning. `value` is the move
    JUMP = 1
    LAND = 2
    HIT = 3  # `value` is the damage
    HURT = 4  # comes with a hit on a player, and `seat` is that player. `value` is the damage
    BLOCK = 5  # `seat` is the one who blocked
    PARRY = 6  # likewise
    THUD = 7  # a body hit the ground. `seat` is its own
    KNOCKOUT = 8
    GRAB = 9
    THROW = 10
    SPECIAL = 11  # `value` is the health that it cost
    COMBO = 12  # `value` is the hits in a row, from 3
    PICK_UP = 13  # `value` is the Kind, for this and the next three
    EAT = 14
    DROP = 15  # a weapon was dropped, thrown or used up
    SHOOT = 16
    BREAK = 17  # `other` is the thing's row, where its place stays for a while. `value` is its Kind
    BLAST = 18  # `other` is the thing's row
    ENTER = 19  # a body came onto the stage
    RAGE = 20  # a boss began phase `value`
    JOIN = 21  # from here on, `other` is -1
    LEAVE = 22
    PICK = 23  # a fighter, skin or stage was changed
    CONFIRM = 24
    CONTINUE = 25
    LINE = 26  # of a scene
    WAVE = 27  # `value` counts from 1. In versus it is the round
    GO = 28  # a checkpoint is won
    CLEAR = 29  # `value` is the stage. In versus, `seat` won the round
    TIME_UP = 30


BODY = np.dtype(
    [
        *((name, "f4") for name in ("x", "y", "z")),  # of its feet
        *((name, "f4") for name in ("vx", "vy", "vz")),  # metres a second
        *((name, "f4") for name in ("left", "right", "near", "far")),  # how far the planes and walls let it go
        ("pace", "f4"),  # frames a second: TICK_RATE, or 0 during hit-stop
        *MOVER_FIELDS,  # `frame` and `move`, and the buffered press
        ("health", "i2"),
        ("most_health", "i2"),
        ("skin", "i2"),  # any whole number: take it modulo the number of skins
        ("id", "u1"),  # changes when the row is reused or its body is set down elsewhere, so do not blend across it
        ("character", "u1"),  # in `CAST.characters`
        ("pose", "u1"),
        ("facing", "i1"),  # 1 or -1, along X
        ("freeze", "u1"),  # ticks of hit-stop left
        ("stun", "u1"),  # the frame on which HURT ends
        ("grace", "u1"),  # ticks for which nothing can hurt it
        ("weapon", "u1"),  # a Kind, in the right hand
        ("uses", "u1"),  # blows or shots left in it
        ("partner", "i1"),  # the body that it holds or is held by, or -1
        ("phase", "u1"),  # of a boss, from 0
        ("over", "u1"),  # the Kind that a punch would pick up
        ("still", "?"),  # takes no orders, as during a scene
        ("held", "u1"),  # the buttons that were down a tick ago, as bits
        ("lean", "i1"),  # the way that the stick was pushed a tick ago
        ("tap", "i1"),  # ticks left for a second tap to run, signed by its direction
    ],
    align=True,
)

THING = np.dtype(
    [
        ("struck", "i8"),  # a bit for each body that it has hit
        *((name, "f4") for name in ("x", "y", "z", "vx", "vz")),  # a weapon with any `vx` has been thrown
        ("age", "i2"),  # ticks since it appeared. Online, it is not sent
        ("id", "u1"),  # changes when the row is reused
        ("kind", "u1"),  # NONE if the row is unused
        ("facing", "i1"),  # 1 or -1: the way that it flies or points
        ("holds", "u1"),  # the Kind inside a prop
        ("uses", "u1"),
        ("owner", "i1"),  # the body that threw or fired it, or -1
    ],
    align=True,
)

PLAYER = np.dtype(
    [
        ("score", "i4"),
        ("knockouts", "i2"),
        ("combo", "i2"),  # hits in a row, or 0
        ("best_combo", "i2"),
        ("timer", "i2"),  # ticks left to choose or to continue
        ("skin", "i2"),
        ("fighter", "u1"),  # in `CAST.characters`, where the fighters come first
        ("status", "u1"),
        ("lives", "u1"),  # the present one included
        ("continues", "u1"),
        ("wins", "u1"),  # rounds of versus
        ("screen", "u1"),  # its row of `cameras`
        ("foe", "i1"),  # the body that it last hit or was hit by, for a health bar, or -1
    ],
    align=True,
)

MATCH = np.dtype(
    [
        ("clock", "f4"),  # ticks since the phase or the line began
        ("pace", "f4"),  # TICK_RATE, for a client to run `clock` on by
        ("fade", "f4"),  # 0 is clear and 1 is black. It is black whenever the picture cuts
        ("seconds_left", "i2"),  # in FIGHT. At 0 each player loses a life, or the round ends
        ("scene", "i2"),
        ("line", "u1"),
        ("phase", "u1"),
        ("stage", "u1"),  # in `rules.stages`
        ("reached", "u1"),  # the furthest stage that is open
        ("cleared", "u2"),  # a bit for each stage won in this match
        ("choosing", "?"),  # on the map
        ("checkpoint", "u1"),  # the one being fought over, or walked to
        ("fighting", "?"),  # or else the way on is open: show an arrow
        ("wave", "u1"),  # from 1, within the checkpoint. In survival it counts on, and in versus it is the round
        ("tally", "u1"),  # towards the checkpoint's goal, if it has one
        ("boss", "i1"),  # a body, or -1
        ("winner", "i1"),  # the seat that won the round or the match of versus, or -1
        ("won", "?"),
    ],
    align=True,
)


class Brawl(Struct):
    tick: int
    random: Ints
    match: Records
    players: Records
    bodies: Records  # MOST_SEATS rows, then the enemies
    things: Records
    cameras: Records
    minds: Records  # for each body. world.py declares this and `ledger`
    ledger: Records
    last: Records  # the commands of the tick before, from which menus tell a press


class Seen(Struct, frozen=True, gc=False):
    """Every table keeps its length, and a row keeps its place."""

    tick: int
    match: Records  # one row of MATCH
    players: Records  # PLAYER, by seat
    fighters: Records  # BODY, by seat
    enemies: Records  # MOST_ENEMIES rows of BODY
    things: Records  # MOST_THINGS rows of THING
    cameras: Records  # funfair.systems.framing.CAMERA, one for each screen

    def body(self, number: int) -> Records:
        return self.fighters[number] if number < MOST_SEATS else self.enemies[number - MOST_SEATS]
