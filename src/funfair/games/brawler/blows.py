"""What a blow does to the body that takes it: a block, a grab, a reel, a fall or a knockout."""

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.brawler.holds import can_grab, take_hold
from funfair.games.brawler.motion import start_move
from funfair.games.brawler.state import MOST_SEATS, RISE_TICKS, Happened, Kind, Pose
from funfair.games.brawler.strikes import LONGEST_COMBO
from funfair.games.brawler.things import let_fall
from funfair.games.brawler.world import World, is_free, seat_of, strike_pose
from funfair.sim.kernel import emit, random

COMBO_TICKS = 60
_TOO_HEAVY_TO_FELL = 2.5
_PARRY_STUN = 45
_JUGGLE_LIFT = 5.5
_MOST_PUMMELS = 4
_BREATHER = 40  # ticks of freedom that end a string of hits: enough for any ordinary enemy's blow to land
_REPRIEVE = 50  # ticks for which an enemy who was felled by the longest string cannot be hit, once up
_VERSUS_HARM = 0.55  # or a round would be two combos long


@inlined
def take_blow(world: World, number: int) -> None:
    body, mind, book = world.bodies[number], world.minds[number], world.book
    blow, source, way = book["hits"][mind["blow"]], mind["source"], mind["way"]
    attacker, character = world.bodies[source], book["characters"][body["character"]]
    mind["blow"] = -1
    if blow["grabs"] & (attacker["pose"] == Pose.MOVE) and can_grab(world, attacker, body):
        take_hold(world, source, number)
        return
    _stop(body, blow["stop"])
    if mind["by_hand"]:
        _stop(attacker, blow["stop"])
    can_block = (body["facing"] == -way) & (not blow["breaks"]) & (not blow["grabs"])
    if can_block & is_free(body) & (body["pose"] != Pose.BLOCK) and random(world.generator) < character["guard"]:
        strike_pose(body, Pose.BLOCK)
    if can_block & (body["pose"] == Pose.BLOCK):
        parries = mind["by_hand"] & (body["frame"] < character["parry"]) & (attacker["pose"] == Pose.MOVE)
        if parries:
            strike_pose(attacker, Pose.HURT)
            attacker["stun"], attacker["vx"] = _PARRY_STUN, -way
        body["vx"] = 0 if parries else way * (1 + abs(blow["push"]) / 2)
        emit(world.log, Happened.PARRY if parries else Happened.BLOCK, seat_of(number), number, 0.0)
        return
    _wound(world, number, source, blow["damage"])
    _react(world, number, blow)


@inlined
def catch_breath(body: Record, mind: Record, number: int) -> None:
    """Call it every tick. Whoever has taken the longest string of hits gets a chance to answer it."""
    mind["calm"] = (mind["calm"] + 1) * (body["pose"] < Pose.HURT)
    rises = body["pose"] == Pose.RISING
    if rises & (mind["reeling"] >= LONGEST_COMBO) & (number >= MOST_SEATS):
        body["grace"], mind["rest"] = RISE_TICKS + _REPRIEVE, 0
    if rises | (mind["calm"] >= _BREATHER):
        mind["reeling"] = 0


@inlined
def _stop(body: Record, ticks: int) -> None:
    if ticks > body["freeze"]:
        body["freeze"], body["pace"] = ticks, 0


@inlined
def _wound(world: World, number: int, source: int, power: int) -> None:
    body, book, seat = world.bodies[number], world.book, seat_of(source)
    damage = min(
        int(power * (book["harm"] if seat < 0 else _VERSUS_HARM if book["versus"] else 1.0) + 0.5), int(body["health"])
    )
    body["health"] -= damage
    emit(world.log, Happened.HIT, seat, number, float(damage))
    if number < MOST_SEATS:
        emit(world.log, Happened.HURT, number, number, float(damage))
        world.players[number]["foe"], world.players[number]["combo"] = source, 0
        if book["practice"] & (body["health"] < body["most_health"] // 4):
            body["health"] = body["most_health"]
    is_out = body["health"] <= 0
    if is_out:
        emit(world.log, Happened.KNOCKOUT, seat, number, 0.0)
    if seat >= 0:
        player, mind = world.players[seat], world.minds[seat]
        player["combo"], player["foe"] = min(player["combo"] + 1, 999), number
        player["best_combo"] = max(player["best_combo"], player["combo"])
        player["score"] += damage * (10 + min(player["combo"], 10))
        player["score"] += is_out * book["characters"][body["character"]]["score"]
        player["knockouts"] += is_out
        if (player["combo"] >= 3) & (mind["combo_left"] < COMBO_TICKS):
            emit(world.log, Happened.COMBO, seat, number, float(player["combo"]))
        mind["combo_left"] = COMBO_TICKS
        attacker = world.bodies[seat]
        if world.minds[number]["by_hand"] & (attacker["move"] == book["weapons"][Kind.BAT.value]["move"]):
            attacker["uses"] = max(attacker["uses"], 1) - 1


@inlined
def _react(world: World, number: int, blow: Record) -> None:
    body, mind, book = world.bodies[number], world.minds[number], world.book
    character, move = book["characters"][body["character"]], book["moves"][max(body["move"], 0)]
    source, way, frame, is_out = mind["source"], mind["way"], body["frame"], body["health"] <= 0
    in_hold = (body["pose"] == Pose.HELD) & (body["partner"] == source) & mind["by_hand"]
    thrown = in_hold & (blow["lift"] > 0)
    if (body["pose"] == Pose.MOVE) & (move["armour_from"] <= frame) & (frame <= move["armour_to"]) & (not is_out):
        return
    mind["reeling"] += 1
    mind["stagger"] += 1
    if in_hold & (not thrown) & (not is_out) & (mind["reeling"] < _MOST_PUMMELS):
        return
    is_aloft = body["z"] > 0
    has_just_swung = (body["pose"] == Pose.MOVE) & (frame == 0)
    if (0 < character["poise"] <= mind["stagger"]) & (not (is_out | is_aloft | in_hold | has_just_swung)):
        mind["stagger"], mind["reeling"], body["facing"] = 0, 0, -way
        start_move(body, character["counter"], book, number, world.log)
        return
    is_felled = (blow["lift"] > 0) | (mind["reeling"] >= LONGEST_COMBO)
    body["vx"], body["vy"] = way * blow["push"] / character["weight"] ** 0.5, 0
    if is_out | is_aloft | in_hold | (is_felled & (character["weight"] < _TOO_HEAVY_TO_FELL)):
        strike_pose(body, Pose.FLYING)
        body["vz"] = blow["lift"] if blow["lift"] else _JUGGLE_LIFT
        if is_out & (abs(body["vx"]) < 3):
            body["vx"] = 3 * way
        body["facing"] = -1 if body["vx"] > 0 else 1
        mind["thrower"] = source if thrown | (abs(blow["push"]) >= 7) else -1
        mind["stagger"] *= character["is_boss"]
        let_fall(world, number)
        if thrown:
            emit(world.log, Happened.THROW, seat_of(source), number, 0.0)
    else:
        strike_pose(body, Pose.HURT)
        body["stun"], body["facing"] = blow["stun"], -way
