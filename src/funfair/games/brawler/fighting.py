"""Turns a player's command into steps, jumps and moves. A client predicts with `act`, as the server plays with it."""

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.games.brawler.motion import ACROSS, age, start_move, travel
from funfair.games.brawler.state import Button, Happened, Pose, Stance
from funfair.games.brawler.world import clamp, is_free, strike_pose
from funfair.sim.kernel import emit
from funfair.systems.moves import NO_MOVE, may_cancel, next_move, press, wished

FIRM = 60  # of the stick's 127: a push that counts as a tap
RUNNING = 127  # the `tap` of a run that has begun
_SECOND_TAP = 15  # ticks
_FULL = 90  # so that a diagonal on a keyboard is as quick along the stage as a straight push
_AIR_CONTROL = 0.06


@inlined
def act(body: Record, command: Record, book: Record, seat: int, log: Records) -> None:
    if body["pose"] == Pose.ABSENT:
        return
    heeds = not body["still"]
    _listen(body, command, heeds)
    if age(body, book, seat):
        x, y = heeds * clamp(command["x"] / _FULL, -1.0, 1.0), heeds * clamp(command["y"] / _FULL, -1.0, 1.0)
        blocks = heeds & (command["block"] != 0)
        _steer(body, x, y, blocks, book)
        if body["wish_left"]:
            _grant(body, x, y, blocks, book, seat, log)
        travel(body, book, seat, log)


@inlined
def _listen(body: Record, command: Record, heeds: bool) -> None:
    down = (command["punch"] != 0) + 2 * (command["kick"] != 0) + 4 * (command["jump"] != 0)
    fresh = (down - (down & int(body["held"]))) * heeds
    body["held"] = down
    if fresh:
        strike = Button.SPECIAL if command["block"] else Button.PUNCH if fresh & 1 else Button.KICK
        press(body, (strike if fresh & 3 else Button.JUMP).value)
    lean, tap = int(command["x"] > FIRM) - int(command["x"] < -FIRM), int(body["tap"])
    if (lean != 0) & (lean != body["lean"]):
        tap = lean * (RUNNING if tap * lean > 0 else _SECOND_TAP)
    elif abs(tap) == RUNNING:
        tap *= lean != 0
    else:
        tap -= int(tap > 0) - int(tap < 0)
    body["lean"], body["tap"] = lean, tap


@inlined
def _steer(body: Record, x: float, y: float, blocks: bool, book: Record) -> None:
    character = book["characters"][body["character"]]
    runs = abs(body["tap"]) == RUNNING
    along, across = x * (character["run"] if runs else character["walk"]), y * character["walk"] * ACROSS
    if is_free(body) | (blocks & may_cancel(body, book["moves"]) & (body["z"] <= 0)):
        moves = (x != 0) | (y != 0)
        pose = Pose.BLOCK if blocks else Pose.IDLE if not moves else Pose.RUN if runs else Pose.WALK
        if body["pose"] != pose:
            strike_pose(body, pose)
            body["vx"] = 0
        if moves & (not blocks):
            body["vx"], body["vy"] = along, across
        if abs(x) > 0.3:
            body["facing"] = 1 if x > 0 else -1
    elif body["pose"] == Pose.JUMP:
        body["vx"] += (along - body["vx"]) * _AIR_CONTROL * (x != 0)
    elif body["pose"] == Pose.MOVE and book["moves"][body["move"]]["steers"]:
        body["vx"], body["vy"] = x * character["walk"], across


@inlined
def _grant(body: Record, x: float, y: float, blocks: bool, book: Record, seat: int, log: Records) -> None:
    """Does what the buffered press asks for, if it can be done yet."""
    wish, pose, moves, openers = wished(body), body["pose"], book["moves"], book["openers"][body["character"]]
    free, move = is_free(body), NO_MOVE
    can_break_off = free | (pose == Pose.HOLDING) | (may_cancel(body, moves) & (body["z"] <= 0))
    if wish == Button.JUMP:
        if free & blocks & (body["weapon"] != 0):
            move = book["pick_up"]
        elif can_break_off:
            character = book["characters"][body["character"]]
            strike_pose(body, Pose.JUMP)
            body["vx"] = x * (character["run"] if pose == Pose.RUN else character["walk"])
            body["vy"], body["vz"], body["wish_left"] = y * character["walk"] * ACROSS / 2, character["jump"], 0
            emit(log, Happened.JUMP, seat, seat, 0.0)
    elif wish == Button.SPECIAL:
        special = openers[Stance.STAND.value, wish]
        if (can_break_off | (pose == Pose.HURT)) & (body["health"] > moves[special]["cost"]):
            move = special
    elif free & (wish == Button.PUNCH) & (body["over"] != 0) & (pose != Pose.RUN):
        move = book["pick_up"]
    elif free & (body["weapon"] != 0):
        move = book["weapons"][body["weapon"]]["move"] if wish == Button.PUNCH else book["hurl"]
    elif free | (pose == Pose.JUMP) | (pose == Pose.HOLDING) | (pose == Pose.MOVE):
        on_foot = Stance.RUN if pose == Pose.RUN else Stance.HOLD if pose == Pose.HOLDING else Stance.STAND
        move = next_move(body, moves, openers[(Stance.AIR if pose == Pose.JUMP else on_foot).value])
    if move != NO_MOVE:
        if (abs(x) > 0.6) & (pose != Pose.HOLDING):  # a combo can be turned on someone behind
            body["facing"] = 1 if x > 0 else -1
        start_move(body, move, book, seat, log)
