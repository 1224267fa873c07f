"""What the rules keep to themselves, and the bundle that their kernels pass round."""

from typing import NamedTuple

import numpy as np

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import inlined
from funfair.games.brawler.state import MOST_SEATS, Pose
from funfair.systems.moves import NO_MOVE

MIND = np.dtype(
    [
        ("struck", "i8"),  # a bit for each body that its present hit box, or its thrown self, has hit
        ("box", "i8"),  # that box's row in the book's `hits`, or -1
        ("blow", "i8"),  # the row of the hit that it takes this tick, or -1,
        ("source", "i8"),  # from this body,
        ("way", "i8"),  # along X
        ("by_hand", "?"),  # and not by something that flew
        ("thrower", "i8"),  # the body for which it is a missile, or -1
        ("reeling", "i8"),  # hits since it last fell or had a breather
        ("calm", "i8"),  # ticks for which it has been able to act
        ("stagger", "i8"),  # hits towards its poise
        ("contact", "i8"),  # ticks of walking into someone, or if negative until it may grab again
        ("combo_left", "i8"),
        ("safe_x", "f4"),  # where a player last stood inside the planes
        ("safe_y", "f4"),
        # An enemy's plans:
        ("target", "i8"),  # a seat, or -1
        ("side", "i8"),  # of the target, that it wants to be on
        ("turn", "i8"),  # ticks for which it has had leave to attack, or 0
        ("rest", "i8"),
        ("step", "i8"),  # through its pattern
        ("ring", "f8"),  # how far off it waits,
        ("lane", "f8"),  # and how far across
    ],
    align=True,
)

LEDGER = np.dtype(
    [
        *((name, "f8") for name in ("left_wall", "right_wall", "depth")),
        *((name, "f8") for name in ("least_aim", "most_aim")),  # the X between which a fight holds the cameras
        ("next_thing", "i8"),
        ("ticks_left", "i8"),
        ("spawned", "i8"),  # of this wave
        ("party", "i8"),  # players when it began
        ("after_fade", "i8"),  # a Phase, or -1 when not fading out
    ],
    align=True,
)


class World(NamedTuple):
    book: Record
    match: Record
    ledger: Record
    players: Records
    bodies: Records
    minds: Records
    things: Records
    generator: Ints
    log: Records


@inlined
def strike_pose(body: Record, pose: int) -> None:
    body["pose"], body["frame"], body["move"] = pose, 0, NO_MOVE


@inlined
def is_free(body: Record) -> bool:
    """On its feet, and doing nothing that it must finish."""
    return (body["pose"] >= Pose.IDLE) & (body["pose"] <= Pose.BLOCK)


@inlined
def is_upright(body: Record) -> bool:
    return (body["pose"] >= Pose.IDLE) & (body["pose"] <= Pose.HURT)


@inlined
def seat_of(number: int) -> int:
    return number if number < MOST_SEATS else -1


@inlined
def are_foes(book: Record, one: int, other: int) -> bool:
    return (one != other) & (book["versus"] | ((one < MOST_SEATS) != (other < MOST_SEATS)))


@inlined
def sign(value: float) -> int:
    return 1 if value >= 0 else -1


@inlined
def clamp(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value
