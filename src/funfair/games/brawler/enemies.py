"""How enemies think: they pick a player, spread round them, and wait for a turn to attack."""

import math

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.brawler.motion import ACROSS, start_move
from funfair.games.brawler.state import MOST_SEATS, Button, Happened, Phase, Pose, Stance
from funfair.games.brawler.things import LANE, REACH, within_reach
from funfair.games.brawler.world import World, clamp, is_free, is_upright, sign, strike_pose
from funfair.sim.kernel import emit, random

_RETHINK_TICKS = 40
_LONGEST_TURN = 260
_BLOCK_TICKS, _HOLD_TICKS = 34, 24
_BERTH = 1.4  # metres by which it goes round a player, to get behind


@inlined
def think(world: World, number: int, tick: int) -> None:
    body, mind, book = world.bodies[number], world.minds[number], world.book
    character, move = book["characters"][body["character"]], -1
    if body["pose"] != Pose.MOVE and (mind["rest"] > 0 or not is_free(body) or mind["turn"] > _LONGEST_TURN):
        mind["turn"] = 0
    if (body["pose"] == Pose.HOLDING) & (body["frame"] >= _HOLD_TICKS):
        move = book["openers"][body["character"], Stance.HOLD.value, Button.KICK.value]
    elif (body["pose"] == Pose.BLOCK) & (body["frame"] >= _BLOCK_TICKS):
        strike_pose(body, Pose.IDLE)
        mind["rest"] = 0
    elif is_free(body) & (body["pose"] != Pose.BLOCK):
        phases = character["phases"]
        phase = min(int((1 - body["health"] / body["most_health"]) * phases), phases - 1)
        if phase > body["phase"]:
            body["phase"], mind["step"], mind["rest"], move = phase, 0, 0, character["counter"]
            emit(world.log, Happened.RAGE, -1, number, float(phase))
        else:
            if mind["target"] < 0 or (tick + 7 * number) % _RETHINK_TICKS == 0:
                _take_stock(world, number)
            move = _hunt(world, number)
    if move >= 0:
        start_move(body, move, book, number, world.log)


@inlined
def _take_stock(world: World, number: int) -> None:
    """Goes for the player who is nearest and least busy, and for the side of them that has fewer friends."""
    body, mind, best = world.bodies[number], world.minds[number], math.inf
    mind["target"] = -1 if not mind["turn"] else mind["target"]
    for seat in range(0 if mind["turn"] else len(world.players)):
        player = world.bodies[seat]
        if (player["pose"] == Pose.ABSENT) | (player["health"] <= 0):
            continue
        side, beside, beyond = sign(body["x"] - player["x"]), 0, 0
        for index in range(MOST_SEATS, len(world.bodies)):
            other = world.minds[index]
            if (index != number) & (other["target"] == seat) & (world.bodies[index]["health"] > 0):
                beside, beyond = beside + (other["side"] == side), beyond + (other["side"] != side)
        cost = abs(player["x"] - body["x"]) + 1.5 * (beside + beyond)
        if cost < best:
            best, mind["target"], mind["side"] = cost, seat, -side if beside > beyond else side
    if random(world.generator) < 0.4 or mind["ring"] == 0:
        mind["ring"], mind["lane"] = 2.2 + 1.8 * random(world.generator), 3.4 * random(world.generator) - 1.7


@inlined
def _hunt(world: World, number: int) -> int:
    """Walks to where it should be. Returns the move to make now, or -1."""
    body, mind, book = world.bodies[number], world.minds[number], world.book
    character, prey = book["characters"][body["character"]], world.bodies[max(mind["target"], 0)]
    if (mind["target"] < 0) | (prey["pose"] == Pose.ABSENT):
        mind["target"], mind["turn"] = -1, 0
        _walk(body, float(body["x"]), float(body["y"]), 0.0)
        return -1
    step = mind["step"] % character["lengths"][body["phase"]]
    move = (
        book["weapons"][body["weapon"]]["enemy_move"] if body["weapon"] else character["patterns"][body["phase"], step]
    )
    reach, gap, across = book["moves"][move]["range"], body["x"] - prey["x"], body["y"] - prey["y"]
    body["facing"], mind["rest"] = -sign(gap), max(mind["rest"] - 1, 0)
    is_fair = is_upright(prey) & (world.match["phase"] == Phase.FIGHT)
    mind["turn"] = (mind["turn"] + (mind["turn"] > 0)) * is_fair
    if is_fair & (mind["rest"] == 0) & (mind["turn"] == 0) and _gets_turn(world, number, abs(gap) < reach + 0.6):
        mind["turn"] = 1

    side = sign(gap) if mind["turn"] or character["is_boss"] else mind["side"]
    if not prey["left"] + 0.2 < prey["x"] + side * 0.8 < prey["right"] - 0.2:  # it attacks only from on screen
        side = sign(prey["left"] + prey["right"] - 2 * prey["x"])
    x = clamp(prey["x"] + side * (reach if mind["turn"] else mind["ring"]), prey["left"], prey["right"])
    y, speed = prey["y"] + mind["lane"] * (mind["turn"] == 0), character["walk"]
    if gap * side < 0.3:
        way = sign(across)
        y = prey["y"] + _BERTH * (way if 0 < prey["y"] + way * _BERTH < body["far"] else -way)
    elif (mind["turn"] == 0) & (abs(gap) < 4.5):
        speed *= 0.6
    if mind["turn"]:
        is_placed = (abs(gap) < reach + 0.15) & ((abs(body["x"] - x) < 0.5) | (mind["turn"] > 30) | (reach < 2.2))
        if is_placed & (abs(across) < 0.2) & (prey["left"] - 0.3 < body["x"] < prey["right"] + 0.3):
            rest = character["rest"] * (0.7 + 0.6 * random(world.generator)) * (1 - 0.2 * body["phase"])
            mind["rest"], mind["step"] = 1 + int(rest / book["tempo"]), step + 1
            return move
    row = within_reach(world, number, 3.5, 8.0) if character["scavenges"] & (mind["turn"] == 0) else -1
    if row >= 0:
        x, y, speed = float(world.things[row]["x"]), float(world.things[row]["y"]), character["walk"]
        if (abs(x - body["x"]) < REACH) & (abs(y - body["y"]) < LANE):
            return book["pick_up"]
    _walk(body, x, clamp(y, 0.0, body["far"]), speed * (1.5 if abs(gap) > 6 else 1.0))
    return -1


@inlined
def _gets_turn(world: World, number: int, is_close: bool) -> bool:
    if world.book["characters"][world.bodies[number]["character"]]["is_boss"]:
        return True
    if random(world.generator) > (0.3 if is_close else 0.04):
        return False
    attackers = 0
    for index in range(MOST_SEATS, len(world.bodies)):
        other = world.minds[index]
        attackers += (other["turn"] > 0) & (other["target"] == world.minds[number]["target"])
    return attackers < world.book["attackers"]


@inlined
def _walk(body: Record, x: float, y: float, speed: float) -> None:
    along, across = x - body["x"], y - body["y"]
    slack = 0.06 if body["pose"] == Pose.WALK else 0.14  # so that it does not dither between the two poses
    pose = Pose.WALK if (abs(along) > 2 * slack) | (abs(across) > slack) else Pose.IDLE
    if body["pose"] != pose:
        strike_pose(body, pose)
    speed *= pose == Pose.WALK
    body["vx"], body["vy"] = clamp(along * 5, -1.0, 1.0) * speed, clamp(across * 5, -1.0, 1.0) * speed * ACROSS
