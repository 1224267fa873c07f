"""Finds who is hit. Each body takes one blow a tick, and only once all are found, so two can trade."""

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.brawler.rulebook import THROWN
from funfair.games.brawler.state import MOST_SEATS, Pose
from funfair.games.brawler.world import World, are_foes, is_upright, sign
from funfair.systems.hitboxes import active_box, touches

LONGEST_COMBO = 9  # hits, after which a body falls and can be juggled no more


@inlined
def is_exposed(book: Record, body: Record) -> bool:
    move, frame = book["moves"][max(body["move"], 0)], body["frame"]
    is_safe = (body["pose"] == Pose.MOVE) & (move["safe_from"] <= frame) & (frame <= move["safe_to"])
    in_reach = is_upright(body) | (body["pose"] == Pose.HELD) | (body["pose"] == Pose.FLYING)
    return in_reach & (not is_safe) & (body["grace"] == 0) & (body["health"] > 0)


@inlined
def target_height(character: Record, body: Record) -> float:
    return character["height"] * (1 - 0.4 * (body["pose"] == Pose.FLYING))


@inlined
def sweep(world: World, row: int, origin: Record, source: int, struck: int, by_hand: bool) -> int:
    """Marks each foe of `source` in a box that is not among those `struck`, and returns those with them added."""
    book, box = world.book, world.book["hits"][row]
    for number in range(len(world.bodies)):
        body, mind = world.bodies[number], world.minds[number]
        if (body["pose"] == Pose.ABSENT) | (struck >> number & 1) | (mind["blow"] >= 0):
            continue
        character = book["characters"][body["character"]]
        flies = body["pose"] == Pose.FLYING
        may_juggle = ((number >= MOST_SEATS) | book["versus"]) & (mind["reeling"] < LONGEST_COMBO)
        is_target = are_foes(book, source, number) & is_exposed(book, body) & (may_juggle | (not flies))
        if is_target and touches(box, origin, body, character["radius"], target_height(character, body)):
            way = sign(body["x"] - origin["x"]) if box["back"] < -0.5 else origin["facing"]
            if not by_hand and origin["vx"] != 0:
                way = sign(origin["vx"])
            mind["blow"], mind["source"], mind["way"], mind["by_hand"] = row, source, way, by_hand
            struck |= 1 << number
    return struck


@inlined
def strike(world: World, number: int) -> int:
    """Returns the row of the hit that its move has out, or -1."""
    body, mind, book = world.bodies[number], world.minds[number], world.book
    row, source, holds = -1, number, False
    if body["pose"] == Pose.MOVE:
        move = book["moves"][body["move"]]
        box, holds = active_box(book["hits"][move["first_hit"] : move["end_hit"]], body["frame"]), move["holds"]
        row = move["first_hit"] + box if box >= 0 else -1
    elif (body["pose"] == Pose.FLYING) & (mind["thrower"] >= 0):
        row, source = book["shots"][THROWN]["hit"], mind["thrower"]
    if row != mind["box"]:
        mind["box"], mind["struck"] = row, 1 << number
    if row < 0:
        return -1
    if not holds:
        mind["struck"] = sweep(world, row, body, source, mind["struck"], source == number)
    elif body["partner"] >= 0 and not mind["struck"] >> body["partner"] & 1:
        held = world.minds[body["partner"]]
        held["blow"], held["source"], held["way"], held["by_hand"] = row, number, body["facing"], True
        mind["struck"] |= 1 << body["partner"]
    return row if source == number else -1
