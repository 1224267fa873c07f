"""How a bot fights. It remembers nothing, so it can take over any seat on any tick."""

import math
from typing import get_args

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.games.brawler.fighting import RUNNING
from funfair.games.brawler.stages import Goal
from funfair.games.brawler.state import MOST_SEATS, TICK_RATE, Button, Kind, Phase, Pose, Stance
from funfair.games.brawler.strikes import is_exposed
from funfair.games.brawler.world import clamp, is_upright, sign
from funfair.sim.contract import Commands

GOALS = get_args(Goal)
_AIR, _RUN, _BLOCK, _THROW, _SPECIAL = map(GOALS.index, ("air", "run", "block", "throw", "special"))
_SIDLE, _TURN = 25, 50  # pushes of the stick: one too slight to turn a fighter, and one that turns it but is no tap
_ENGAGED, _SHOULDER = 2.2, 0.42  # metres from a foe: along its lane, and across it when there are two
_ELBOW_ROOM = 1.0  # metres between friends who walk up to a foe, or who wait their turn at it
_CROWDED = 1.2  # a foe seems so many metres further off for each friend who is at it
_LEASH = 2.5  # metres that it will walk ahead of the last player on its screen


@compiled
def fight(
    tick: int,
    seats: Ints,
    commands: Commands,
    books: Records,
    goal: int,
    reaction: int,
    matches: Records,
    players: Records,
    fighters: Records,
    enemies: Records,
    things: Records,
) -> None:
    book, match = books[0], matches[0]
    foes = fighters if book["versus"] else enemies
    hesitation = (reaction / 8) ** 2 if book["versus"] else 1.0  # or no person would get a blow in
    for seat in seats:
        me, order = fighters[seat], commands[seat]
        order["x"] = order["y"] = order["punch"] = order["kick"] = order["jump"] = 0
        order["block"] = order["join"] = order["leave"] = 0
        if (me["pose"] == Pose.ABSENT) | (match["phase"] != Phase.FIGHT):
            continue
        mood = _dice(tick // 45, seat)
        target, cheapest, close, threat = -1, 1e9, 0, -1
        for index in range(len(foes)):
            foe = foes[index]
            if (foe["health"] <= 0) | (foe["pose"] == Pose.ABSENT) | (book["versus"] & (index == seat)):
                continue
            along, across = foe["x"] - me["x"], abs(foe["y"] - me["y"])
            cost = abs(along) + 1.5 * across + 0.8 * (along * me["facing"] < 0) + 3 * (foe["pose"] > Pose.FLYING)
            cost += 4 * (not me["left"] - 0.5 < foe["x"] < me["right"] + 0.5) - 0.8 * (foe["pose"] == Pose.HURT)
            if not book["versus"]:
                cost += _CROWDED * sum(_friends_at(fighters, me, foe))
            if cost < cheapest:
                target, cheapest = index, cost
            close += is_upright(foe) & (abs(along) < 1.6) & (across < 0.9)
            if foe["pose"] == Pose.MOVE and _threatens(book, foe, me, reaction):
                threat = index
        if threat >= 0 and _defend(book, me, foes[threat], order, close, goal):
            continue
        if _dodges_shot(book, me, seat, things, order):
            continue
        errand = _errand(me, things, cheapest)
        if errand >= 0:
            _fetch(me, things[errand], order)
        elif target >= 0 and not book["versus"] and _goes_round(fighters, me, foes[target], order):
            continue
        elif target >= 0:
            style = goal if goal else _AIR if mood < 0.12 else _RUN if mood < 0.3 else _THROW if mood < 0.45 else 0
            dice = _dice(tick, seat) * (1.0 if me["pose"] == Pose.MOVE else hesitation)
            lane = 0.0 if book["versus"] else _lane(fighters, me, foes[target], seat)
            _attack(book, me, foes[target], order, style, close, dice, lane)
        elif not match["fighting"]:
            last = float(me["x"])
            for other in range(len(fighters)):
                if (fighters[other]["pose"] != Pose.ABSENT) & (players[other]["screen"] == players[seat]["screen"]):
                    last = min(last, fighters[other]["x"])
            _head_for(me, order, last + _LEASH, me["far"] * (0.35 + 0.12 * seat))


@inlined
def _dice(tick: int, seat: int) -> float:
    mixed = (tick * 40503 + seat * 9973 + 12345) % 65521
    return mixed * mixed % 1009 / 1009


@inlined
def _head_for(me: Record, order: Record, x: float, y: float) -> None:
    """Gently enough near the spot that it does not tap itself into a run."""
    order["x"] = clamp((x - me["x"]) * 200, -127.0, 127.0) * (abs(x - me["x"]) > 0.12)
    order["y"] = clamp((y - me["y"]) * 400, -127.0, 127.0) * (abs(y - me["y"]) > 0.08)


@inlined
def _friends_at(fighters: Records, me: Record, foe: Record) -> tuple[int, int]:
    """How many are at a foe: on its own side and nearer than it is, and on the far side."""
    ahead, beyond, own = 0, 0, me["x"] - foe["x"]
    for friend in fighters:
        gap = friend["x"] - foe["x"]
        if is_upright(friend) & (abs(gap) < _ENGAGED) & (abs(friend["y"] - foe["y"]) < 0.7):
            ahead += (gap * own > 0) & (abs(gap) < abs(own))
            beyond += gap * own < 0
    return ahead, beyond


@inlined
def _place_in_line(fighters: Records, me: Record, foe: Record, within: float) -> int:
    """How many friends on its side of a foe are nearer than it is, and within so many metres."""
    place, own = 0, math.hypot(me["x"] - foe["x"], me["y"] - foe["y"])
    for friend in fighters:
        gap = friend["x"] - foe["x"]
        is_nearer = math.hypot(gap, friend["y"] - foe["y"]) < min(own, within)
        place += is_upright(friend) & is_nearer & (gap * (me["x"] - foe["x"]) > 0)
    return place


@inlined
def _goes_round(fighters: Records, me: Record, foe: Record, order: Record) -> bool:
    """To the foe's emptier side by another lane, or if it cannot and two are there already, out of their way."""
    ahead, beyond = _friends_at(fighters, me, foe)
    spot, side = foe["x"] + 1.2 * sign(foe["x"] - me["x"]), sign(me["y"] - foe["y"])
    side = side if me["near"] < foe["y"] + side < me["far"] else -side
    is_passing = (abs(me["y"] - foe["y"]) > 0.6) & (abs(me["x"] - foe["x"]) < 1.0)
    if is_passing:  # it is now nearer than the friend whom it set out to pass
        for friend in fighters:
            gap = friend["x"] - foe["x"]
            is_behind = (gap * (me["x"] - foe["x"]) > 0) & (abs(me["x"] - foe["x"]) < abs(gap) < _ENGAGED)
            ahead += is_upright(friend) & is_behind & (abs(friend["y"] - foe["y"]) < 0.6)
    is_free = (me["pose"] != Pose.MOVE) & (me["pose"] != Pose.HOLDING) & (me["weapon"] <= Kind.BAT)
    if is_free & (ahead > beyond) & (me["left"] + 0.4 < spot < me["right"] - 0.4):
        _head_for(me, order, spot, foe["y"] + side)
    elif is_free & (_place_in_line(fighters, me, foe, _ENGAGED + _ELBOW_ROOM) > 1):
        way, place = sign(foe["x"] - me["x"]), _place_in_line(fighters, me, foe, 2 * _ENGAGED)
        _head_for(me, order, foe["x"] - way * (_ENGAGED + _ELBOW_ROOM * (place - 1)), foe["y"] + 1.4 * side)
        if (order["x"] == 0) & (me["facing"] != way):
            order["x"] = _TURN * way
    else:
        return False
    return True


@inlined
def _lane(fighters: Records, me: Record, foe: Record, seat: int) -> float:
    """Friends walk up to a foe abreast, and two on one side of it stand shoulder to shoulder."""
    is_far, balance = abs(foe["x"] - me["x"]) > _ENGAGED + _ELBOW_ROOM, 0.0
    for other in range(len(fighters)):
        friend = fighters[other]
        is_beside = (abs(friend["x"] - me["x"]) < _ELBOW_ROOM) & (is_far | (abs(friend["y"] - foe["y"]) < 0.9))
        if (other != seat) & is_upright(friend) & is_beside:
            balance += sign(me["y"] - friend["y"]) if me["y"] != friend["y"] else sign(seat - other)
    return balance * _ELBOW_ROOM / 2 if is_far else _SHOULDER * clamp(balance, -1.0, 1.0)


@inlined
def _threatens(book: Record, foe: Record, me: Record, reaction: int) -> bool:
    move, ahead = book["moves"][foe["move"]], (me["x"] - foe["x"]) * foe["facing"]
    if foe["frame"] < reaction:
        return False
    if move["first_hit"] == move["end_hit"]:
        return (move["shot"] != 0) & (ahead > 1.4) & (abs(me["y"] - foe["y"]) < 0.85)
    last = book["hits"][move["end_hit"] - 1]
    slide = move["speed"] * max(move["lunge_to"] - max(foe["frame"], move["lunge_from"]), 0.0) / TICK_RATE
    in_reach = (last["back"] - 0.6 < ahead) & (ahead < last["front"] + max(slide, 0.0) + 0.6)
    return in_reach & (foe["frame"] < last["end"]) & (abs(me["y"] - foe["y"]) < last["depth"] + 0.2)


@inlined
def _step_aside(me: Record, order: Record, y: float, depth: float) -> None:
    way = sign(me["y"] - y)
    order["y"] = 127 * (way if me["near"] < y + way * (depth + 0.2) < me["far"] else -way)


@inlined
def _defend(book: Record, me: Record, foe: Record, order: Record, close: int, goal: int) -> bool:
    """False if it would rather go on with what it is doing."""
    move = book["moves"][foe["move"]]
    if move["first_hit"] == move["end_hit"]:  # it is taking aim, so close in by another lane
        _step_aside(me, order, float(foe["y"]), 0.7)
        order["x"] = 127 * sign(foe["x"] - me["x"])
        return True
    hit, gap = book["hits"][move["first_hit"]], foe["x"] - me["x"]
    time = hit["start"] - foe["frame"]
    is_soft = (move["armour_to"] < 0) & (move["safe_to"] < 0) & (goal != _BLOCK)
    if (me["pose"] == Pose.HOLDING) | (is_soft & (time > 7) & (abs(gap) < 1.3) & (abs(foe["y"] - me["y"]) < 0.5)):
        return False
    is_caught = (me["pose"] == Pose.HURT) | hit["breaks"] | hit["grabs"]
    if is_caught & (0 <= time < 5) & (me["health"] > 30) & ((hit["damage"] > 10) | (close > 1) | hit["grabs"]):
        order["block"], order["punch"] = 1, me["held"] == 0
    elif hit["breaks"] | hit["grabs"]:
        _step_aside(me, order, float(foe["y"]), hit["depth"])
        order["x"] = -127 * sign(gap) * (move["speed"] < 4)
    else:
        order["block"], order["x"] = 1, _TURN * sign(gap)
    return True


@inlined
def _dodges_shot(book: Record, me: Record, seat: int, things: Records, order: Record) -> bool:
    for thing in things:
        if (thing["kind"] < Kind.BULLET) | (thing["vx"] == 0):
            continue
        seconds, hit = (me["x"] - thing["x"]) / thing["vx"], book["hits"][book["shots"][thing["kind"]]["hit"]]
        is_hostile = (thing["owner"] != seat) & (book["versus"] | (thing["owner"] >= MOST_SEATS))
        if is_hostile & (0 < seconds < 0.4) & (abs(thing["y"] - me["y"]) < hit["depth"] + 0.1):
            if thing["kind"] == Kind.QUAKE:
                order["jump"] = (seconds < 0.25) & (me["held"] == 0)
            else:
                order["block"], order["x"] = 1, -_TURN * sign(thing["vx"])
            return True
    return False


@inlined
def _errand(me: Record, things: Records, danger: float) -> int:
    """Food, a weapon, or a prop that may hold one, if it is nearer than the fight or badly needed."""
    found, share, nearest = -1, me["health"] / me["most_health"], 1e9
    for row in range(len(things) * (me["pose"] != Pose.HOLDING)):
        thing = things[row]
        kind, cost = thing["kind"], abs(thing["x"] - me["x"]) + abs(thing["y"] - me["y"])
        if (kind == Kind.NONE) | (kind > Kind.TABLE) | (thing["vx"] != 0):
            continue
        is_food = (kind == Kind.SNACK) | (kind == Kind.MEAL)
        wanted = share < 0.75 if is_food else (kind >= Kind.CRATE) | (me["weapon"] == 0)
        is_inside = (me["left"] + 0.4 < thing["x"] < me["right"] - 0.4) & (thing["y"] > me["near"])
        if wanted & is_inside & (cost < nearest) & (cost < danger - 1.5 + 6 * (is_food & (share < 0.4))):
            found, nearest = row, cost
    return found


@inlined
def _fetch(me: Record, thing: Record, order: Record) -> None:
    gap, across = thing["x"] - me["x"], abs(thing["y"] - me["y"])
    if thing["kind"] < Kind.CRATE:
        _head_for(me, order, float(thing["x"]), float(thing["y"]))
        order["punch"] = (me["over"] != 0) & (me["held"] == 0) & (me["pose"] != Pose.MOVE)
    elif (abs(gap) < 1.25) & (across < 0.52):
        order["x"], order["punch"] = _TURN * sign(gap), (me["held"] == 0) & (me["pose"] != Pose.MOVE)
    else:
        _head_for(me, order, thing["x"] - sign(gap), float(thing["y"]))


@inlined
def _attack(
    book: Record, me: Record, foe: Record, order: Record, style: int, close: int, dice: float, lane: float
) -> None:
    character = book["characters"][foe["character"]]
    way, across = sign(foe["x"] - me["x"]), abs(foe["y"] - me["y"])
    gap, ready = abs(foe["x"] - me["x"]) - character["radius"], (me["held"] == 0) & (dice < 0.5)
    jab = book["moves"][book["openers"][me["character"], Stance.STAND.value, Button.PUNCH.value]]
    reach = 0.9 + (book["hits"][jab["first_hit"]]["front"] - 1.0) * (style != 0)  # it judges its range only at times
    if me["weapon"]:
        reach = 1.5 if me["weapon"] == Kind.BAT else 6.0
    can_grab = (me["weapon"] == 0) & (character["weight"] <= book["characters"][me["character"]]["grip"])
    grabs = can_grab & ((style == _THROW) | (character["guard"] > 0)) & (foe["pose"] != Pose.MOVE)
    if lane:  # those who wait behind two friends hold the screen still, so a foe beyond its edge cannot be walked up to
        grabs &= me["left"] - 0.3 < foe["x"] < me["right"] + 0.3
    in_line = (across < (0.52 if lane else 0.4)) & is_exposed(book, foe)
    _head_for(me, order, foe["x"] - way * (0.1 if grabs & in_line else min(reach, 3.0) + 0.1), foe["y"] + lane)
    if order["x"] * way < _TURN:  # it backs off too gently to turn round
        order["x"] = _TURN * way if me["facing"] != way else -_SIDLE * way * (order["x"] * way < 0)
    if me["pose"] == Pose.HOLDING:
        order["kick"] = ready & ((foe["frame"] > 40) | (close > 0))
        order["punch"] = ready & (order["kick"] == 0)
    elif (close >= (1 if style == _SPECIAL else 3)) & (me["health"] > 45) & (dice < 0.1):
        order["block"], order["punch"] = 1, ready
    elif (not in_line) | (style == _BLOCK) | (grabs & (me["pose"] != Pose.MOVE)):
        return
    elif me["pose"] == Pose.JUMP:
        order["kick"] = ready & (gap < 1.5)
    elif gap < (1.9 if me["pose"] == Pose.RUN else reach):
        order["x"] = 127 * way if me["pose"] == Pose.RUN else _TURN * way * (me["facing"] != way)
        order["kick"] = ready & (me["weapon"] == 0) & (dice < 0.15)
        order["punch"] = ready & (order["kick"] == 0)
    elif (style == _AIR) & (gap < 2.2) & (me["weapon"] == 0):
        order["jump"] = ready
    elif (style == _RUN) & (gap > 2) & (abs(me["tap"]) != RUNNING) & (me["lean"] != 0):
        order["x"] = 0
