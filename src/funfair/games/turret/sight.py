"""Takes the player's pose from a command, and finds what they have in their sight."""

import math
from typing import Any

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.turret.state import Doing, Kind
from funfair.games.turret.vectors import ZERO, Vector, dot, length, load, plus, sized, store, towards
from funfair.games.turret.world import World
from funfair.systems.targeting import Window, in_window

ARMS_REACH = 1.2
_OPEN_SKY = 120.0  # metres at which the guns converge when nothing is in focus
_LOYALTY = math.radians(0.7)  # so that the focus does not flicker between neighbours


@inlined
def take_pose(turret: Record, command: Record) -> None:
    """With no usable aim, the pose stays as it was."""
    aim = load(command["aim"])
    if 1e-6 < length(aim) < math.inf:
        store(turret["aim"], sized(aim, 1.0))
        store(turret["head"], _within_reach(command["head"]))
        store(turret["hand"], _within_reach(command["hand"]))


@inlined
def _within_reach(field: Any) -> Vector:
    place = load(field)
    return towards(ZERO, place, ARMS_REACH) if length(place) < math.inf else ZERO


@inlined
def off_aim(turret: Record, place: Vector, radius: float) -> float:
    """Radians from the pointer to a ball's edge."""
    gap = plus(place, load(turret["hand"]), -1.0)
    distance = max(length(gap), 1e-3)
    return math.acos(min(max(dot(gap, load(turret["aim"])) / distance, -1.0), 1.0)) - radius / distance


@inlined
def sight(world: World) -> None:
    """Marks each enemy as sighted or not, counts the locks, and picks the focus."""
    book, turret = world.book, world.turret
    head, hand, aim = load(turret["head"]), load(turret["hand"]), load(turret["aim"])
    window = Window(book["window_distance"], book["window_radius"], book["sight_range"])
    best, focus, depth, locks = math.inf, -1, _OPEN_SKY, 0
    for row in range(world.ledger["enemies"]):
        enemy = world.enemies[row]
        if enemy["doing"] == Doing.DEAD or enemy["kind"] == Kind.BOSS:
            continue
        place, radius = load(enemy["position"]), book["kinds"][enemy["kind"]]["radius"]
        enemy["sighted"] = in_window(head, hand, aim, window, place, radius)
        locks += enemy["locked"]
        if enemy["sighted"] and off_aim(turret, place, radius) < math.radians(book["assist"]):
            # By centres, or a small enemy in front of a big one could never be picked.
            angle = off_aim(turret, place, 0.0) - _LOYALTY * (enemy["id"] == turret["focus"])
            if angle < best:
                best, focus, depth = angle, enemy["id"], length(plus(place, hand, -1.0))
    turret["focus"], turret["locks"] = focus, locks
    store(turret["mark"], plus(hand, aim, depth))
