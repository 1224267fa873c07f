"""One body's tick, as far as it depends on nobody else."""

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.games.brawler.state import DOWN_TICKS, DT, GRAVITY, LAND_TICKS, RISE_TICKS, TICK_RATE, Happened, Pose
from funfair.games.brawler.world import clamp, seat_of, strike_pose
from funfair.sim.kernel import emit
from funfair.systems.moves import advance, begin

CEILING = 2.5  # for the feet, so that no juggle leaves the picture
ACROSS = 0.75  # of a walk's speed, in depth
_SKID, _BRAKE = 0.86, 0.65  # of its speed, kept each tick when it is pushed and when it stops to strike
_RISING_GRACE = 30


@inlined
def start_move(body: Record, move: int, book: Record, number: int, log: Records) -> None:
    begin(body, move)
    body["pose"] = Pose.MOVE
    emit(log, Happened.SWING, seat_of(number), number, float(move))
    cost = book["moves"][move]["cost"]
    if cost:
        body["health"] -= cost
        emit(log, Happened.SPECIAL, seat_of(number), number, float(cost))


@inlined
def recover(body: Record) -> None:
    strike_pose(body, Pose.JUMP if body["z"] > 0 else Pose.HOLDING if body["partner"] >= 0 else Pose.IDLE)


@inlined
def age(body: Record, book: Record, number: int) -> bool:
    """Counts its frames and ends what has run its course. False during hit-stop, when nothing else may happen."""
    if body["freeze"]:
        body["freeze"] -= 1
        body["pace"] = 0 if body["freeze"] else TICK_RATE
        return False
    if body["grace"]:
        body["grace"] -= 1
    ended, pose = advance(body, book["moves"]), body["pose"]
    frame = body["frame"]
    if ended | ((pose == Pose.LAND) & (frame >= LAND_TICKS)) | ((pose == Pose.HURT) & (frame >= body["stun"])):
        recover(body)
    elif (pose == Pose.DOWN) & (frame >= DOWN_TICKS):
        strike_pose(body, Pose.RISING)
    elif (pose == Pose.RISING) & (frame >= RISE_TICKS):
        strike_pose(body, Pose.IDLE)
        if seat_of(number) >= 0:
            body["grace"] = _RISING_GRACE
    return True


@inlined
def travel(body: Record, book: Record, number: int, log: Records) -> None:
    pose, lands = body["pose"], body["pose"] == Pose.JUMP
    if pose == Pose.HELD:
        return
    if pose == Pose.MOVE:
        move, frame = book["moves"][body["move"]], body["frame"]
        lands = move["in_air"]
        if (frame == move["lunge_from"]) & (move["leap"] != 0):
            body["vz"] = move["leap"]
        if (move["lunge_from"] <= frame) & (frame <= move["lunge_to"]) & (move["speed"] != 0):
            body["vx"], body["vy"] = body["facing"] * move["speed"], 0
        elif (body["z"] <= 0) & (not move["steers"]):
            body["vx"], body["vy"] = body["vx"] * _BRAKE, 0
    elif (body["z"] <= 0) & (body["vz"] <= 0) & (pose != Pose.WALK) & (pose != Pose.RUN):
        body["vx"], body["vy"] = body["vx"] * _SKID * (abs(body["vx"]) > 0.05), 0
    body["x"] = clamp(body["x"] + body["vx"] * DT, body["left"], body["right"])
    body["y"] = clamp(body["y"] + body["vy"] * DT, body["near"], body["far"])
    if (body["z"] <= 0) & (body["vz"] <= 0) & (pose != Pose.FLYING) & (not lands):
        return
    body["vz"] -= GRAVITY * DT
    body["z"] = clamp(body["z"] + body["vz"] * DT, 0.0, CEILING)
    if body["z"] <= 0:
        body["vz"] = 0
        if (pose == Pose.FLYING) | lands:
            strike_pose(body, Pose.LAND if lands else Pose.DOWN if body["health"] > 0 else Pose.DEAD)
            emit(log, Happened.LAND if lands else Happened.THUD, seat_of(number), number, 0.0)
