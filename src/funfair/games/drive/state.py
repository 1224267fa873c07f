"""The drive's plain data: what is commanded, stepped and seen. Units are metres, seconds and radians."""

from enum import IntEnum

import numpy as np
from msgspec import Struct

from funfair.base.arrays import Floats, Ints, Records
from funfair.systems.narration import FADE_FIELDS, NARRATION_FIELDS

TICK_RATE = 100
DT = 1 / TICK_RATE
RECENT = 3  # samples in an observation. A replay keeps every fifth tick, so it misses none


class Phase(IntEnum):
    """The car is free only while DRIVING."""

    INTRO = 0  # narration, at the start
    DRIVING = 1
    CRASHED = 2  # the wreck is held in view. Then back to the start if sober, and otherwise the ENDING
    RECOVERING = 3  # stuck or lost, and fading out to be put back on the road
    STOPPING = 4  # past the finish or out of time, braking and fading out
    CHECKPOINT = 5  # narration, stopped before the police
    ENDING = 6  # narration, where the car came to rest
    OVER = 7  # black, and there is an outcome


class Ending(IntEnum):
    NONE = 0
    ARRIVED = 1  # the only win
    CRASHED = 2
    ARRESTED = 3
    OUT_OF_TIME = 4


class Surface(IntEnum):
    ASPHALT = 0
    VERGE = 1  # level gravel
    ROUGH = 2
    AIR = 3


class Struck(IntEnum):
    NOTHING = 0
    RAIL = 1
    TREE = 2
    CLIFF = 3
    CAR = 4
    DEER = 5
    SEA = 6
    SIGN = 7
    BOULDER = 8


class Phone(IntEnum):
    DARK = 0
    RINGING = 1
    MESSAGE = 2  # lit, showing the caller's text


class Hazard(IntEnum):
    DEER = 0
    BRAKING_CAR = 1


class Stage(IntEnum):
    """Of a hazard. A deer is to be drawn in SPRUNG, LEAVING and STRUCK."""

    WAITING = 0
    LURKING = 1  # the car is ahead, dawdling until it is caught up
    SPRUNG = 2  # the deer runs out and freezes, or the car brakes
    LEAVING = 3
    STRUCK = 4  # the deer lies where it was thrown
    DONE = 5


class Happened(IntEnum):
    """Kinds of event, all for seat 0. The comments say what `other` and `value` hold."""

    PHASE = 0  # the new Phase
    LINE = 1  # the line of narration that begins to fade in
    HIT = 2  # what was Struck; the closing speed. Any contact, scrapes included
    CRASH = 3  # what was Struck; the change of velocity
    PLACED = 4  # the car has been moved, while the screen is black
    LAND = 5  # value: the speed of the fall
    HAZARD = 6  # the row of `hazards` that has sprung
    RING = 7  # the scenario's call
    MESSAGE = 8  # the same
    LATE = 9  # the time to be home has passed


COMMAND = np.dtype(
    [
        ("steer", "i2"),  # from -FULL to FULL, positive to the right
        ("throttle", "i2"),  # from 0 to FULL
        ("brake", "i2"),
        ("reverse", "u1"),  # while held, the car backs up slowly. This and the next two are on unless zero
        ("direct", "u1"),  # from a wheel: FULL is full lock, and nothing is eased
        ("confirm", "u1"),  # held. Narration acts when it goes down, and it is never delayed
    ]
)

DRIVER = np.dtype(
    [
        ("distance", "f8"),  # along the main road
        ("offset", "f8"),  # to the right of its centre line
        ("side_distance", "f8"),  # along the side road, as near as the car is to it
        ("last_on_road", "f8"),  # the distance
        ("limit", "f4"),  # the speed limit here
        ("steer", "f4"),  # these three are what the hands and feet do now, from -1 or 0 to 1
        ("throttle", "f4"),
        ("brake", "f4"),
        ("late_steer", "f4"),  # and these what reaches the car, after the delay and the sticky pedal
        ("late_throttle", "f4"),
        ("late_brake", "f4"),
        ("vignette", "f4"),  # these five are strengths from 0 to 1, as absorbed so far, and 0 when sober
        ("blur", "f4"),
        ("motion_blur", "f4"),
        ("double_vision", "f4"),
        ("glare", "f4"),  # over and above what dazzles anyone
        ("jolt", "f4"),  # the change of velocity within the last 20 ms
        ("shove", "f4"),  # how much of this tick's was a blow towards the car's right
        ("stuck_seconds", "f4"),
        ("surfaces", "u1", (4,)),  # the Surface under each wheel: front left, front right, rear left, rear right
        ("direct", "?"),  # as in the command
    ],
    align=True,
)

STORY = np.dtype(
    [
        ("phase_ticks", "i4"),  # since the phase began
        ("drive_ticks", "i4"),  # at the wheel, in all
        ("crashes", "i4"),
        *NARRATION_FIELDS,
        *FADE_FIELDS,
        ("clock", "f4"),  # seconds since midnight
        ("due_in", "f4"),  # until the driver should be home, and negative when late
        ("call", "i2"),  # the scenario's call that the phone shows or last showed, or -1
        ("luck", "u2"),  # picks the statistic
        ("phone", "u1"),  # a Phone
        ("phase", "u1"),  # a Phase
        ("ending", "u1"),  # an Ending, from the moment that it is certain
        ("struck", "u1"),  # what was Struck in the latest crash. All but the sea start a fire
        ("confirming", "?"),  # the button was down on the last tick
    ],
    align=True,
)

HAZARD = np.dtype(
    [
        ("at", "f8"),  # the distance along the road, which the seed decides
        ("offset", "f4"),  # this and the next four are the deer's
        ("x", "f4"),
        ("y", "f4"),
        ("z", "f4"),
        ("heading", "f4"),
        ("speed", "f4"),  # the deer's, which is 0 while it stands in the lane
        ("seconds", "f4"),  # since the stage began
        ("car", "i2"),  # the braking car's row of `traffic`
        ("kind", "u1"),  # a Hazard
        ("stage", "u1"),  # a Stage
    ],
    align=True,
)


class Drive(Struct):
    tick: int
    random: Ints
    line: Floats  # the commands that are on their way to the car
    car: Records
    driver: Records
    story: Records
    traffic: Records
    hazards: Records
    recent: Records
    tally: Records


class Seen(Struct, frozen=True, gc=False):
    """`car`, `driver`, `story` and `tally` are arrays of one record."""

    tick: int
    car: Records  # systems.vehicle.CAR
    driver: Records  # DRIVER
    story: Records  # STORY
    traffic: Records  # systems.traffic.TRAFFIC; draw the rows that are `active`
    hazards: Records  # HAZARD, one for each of the scenario's
    recent: Records  # the latest few of systems.measures.SAMPLE, in no order; time 0 marks an empty row
    tally: Records  # systems.measures.TALLY, for `measures_of`
