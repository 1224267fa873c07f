"""The kernel that turns what is seen of each body into a cue for the animator."""

import math
from enum import IntEnum

import numpy as np

from funfair.art.rigs.animator import CUE, compile_posing
from funfair.art.rigs.figure import Figure
from funfair.base.arrays import Floats, Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.games.brawler.state import BODY, DEAD_TICKS, DOWN_TICKS, LAND_TICKS, RISE_TICKS, Pose


class Act(IntEnum):
    """The clips that are not moves. A move's number follows on from these."""

    IDLE = 0
    WALK = 1
    WALK_BACK = 2
    WALK_LEFT = 3
    WALK_RIGHT = 4
    RUN = 5
    BLOCK = 6
    JUMP = 7
    LAND = 8
    HOLDING = 9
    CHEER = 10
    HURT = 11
    WINDED = 12
    HELD = 13
    HOISTED = 14
    FLIPPED = 15
    FLYING = 16
    THROWN = 17
    DOWN = 18
    RISING = 19
    DEAD = 20


STATES = tuple(act.name.lower() for act in Act)
_FIRST_MOVE = len(Act)
RIGHT, LEFT = 270.0, 90.0  # as headings. Between them a body faces the camera
_TURN_RATE = 2200.0  # degrees a second

# For each character and act: its clip, and the seconds that it takes if it plays by the clock.
PART = np.dtype([("clip", "i4"), ("seconds", "f4")])
# A body that faces left is mirrored, so that its chest is still toward the camera. `leftward` is its figure then.
ROLE = np.dtype([("stride", "f4"), ("run_stride", "f4"), ("skins", "i4"), ("leftward", "i4"), ("stands_in", "i4")])
TIMING = np.dtype([("frames", "f4"), ("first_hit", "f4"), ("carry", "f4")])  # of a move
MEMORY = np.dtype([(name, "f4") for name in ("id", "steps", "flash", "health", "hits", "side", "x", "y", "lifted")])


def compile_kernels(figure: Figure) -> None:
    """So that it is done behind the loading screen."""
    cues, bodies, nobody = np.zeros(0, CUE), np.zeros(0, BODY), np.zeros(0, np.int64)
    tables = np.zeros(0, ROLE), np.zeros((0, 0), PART), np.zeros(0, TIMING), np.zeros(0, MEMORY)
    cue_bodies(bodies, bodies, 0.0, 0.0, 0.0, *tables, cues, np.zeros((0, 3)), nobody)
    compile_posing(figure)


@compiled
def cue_bodies(
    before: Records, after: Records, blend: float, seconds: float, dt: float, roles: Records, parts: Records,
    timings: Records, memories: Records, cues: Records, places: Floats, holding: Ints,
) -> None:  # fmt: skip
    for number in range(len(after)):
        body, memory, cue = after[number], memories[number], cues[number]
        cue.figure, holding[number] = -1, 0
        if body.pose == Pose.ABSENT or body.character >= len(roles):
            memory.id = -1
            continue
        old = before[number] if before[number].id == body.id and before[number].pose != Pose.ABSENT else body
        place, role = places[number], roles[body.character]
        place[0], place[1] = old.x + (body.x - old.x) * blend, old.y + (body.y - old.y) * blend
        place[2] = old.z + (body.z - old.z) * blend
        frame = body.frame
        if old.pose == body.pose and old.move == body.move and old.frame <= body.frame:
            frame = old.frame + (body.frame - old.frame) * blend
        fresh = memory.id != body.id
        if fresh:
            memory.id, memory.health, memory.flash, memory.side = body.id, body.health, 0, 0
            memory.x, memory.y, memory.lifted = place[0], place[1], 0
        act, cue.phase, cue.fade = _act(body, frame, after, timings, memory)
        cue.mix = 0
        if body.pose != Pose.FLYING:
            memory.lifted = act
        if body.pose == Pose.WALK or body.pose == Pose.RUN:
            act = _stride(body, role, parts[body.character], memory, cue, place, dt)
        memory.x, memory.y = place[0], place[1]
        part = parts[body.character, act]
        cue.figure = role.leftward if body.facing < 0 else body.character
        cue.clip, cue.skin = part.clip, body.skin % role.skins
        if part.seconds > 0:
            cue.phase = (seconds / part.seconds + 0.37 * number) % 1
        _stand(body, role, cue, place, math.inf if fresh else dt, seconds)
        _light(body, frame, memory, cue, dt, seconds)
        holding[number] = body.weapon
        if fresh:
            cue.fade = 0


@inlined
def _act(body: Record, frame: float, bodies: Records, timings: Records, memory: Record) -> tuple[int, float, float]:
    """What it is doing, how far it has got, and the seconds that it takes to begin."""
    pose = body.pose
    if pose == Pose.MOVE and 0 <= body.move < len(timings):
        timing = timings[body.move]
        return _FIRST_MOVE + body.move, frame / timing.frames, min(0.1, max(timing.first_hit - 1, 0.5) / 90)
    if pose == Pose.HELD:
        holder = bodies[body.partner if 0 <= body.partner < len(bodies) else 0]
        if holder.pose == Pose.MOVE and 0 <= holder.move < len(timings) and timings[holder.move].carry != 0:
            timing = timings[holder.move]
            return Act.HOISTED.value if timing.carry > 0 else Act.FLIPPED.value, holder.frame / timing.first_hit, 0.05
        return (Act.WINDED.value, 0.2, 0.03) if memory.flash > 0.2 else (Act.HELD.value, 0.0, 0.12)
    if pose == Pose.HURT:
        return Act.WINDED.value if memory.hits % 2 else Act.HURT.value, frame / max(body.stun, 1), 0.03
    if pose == Pose.JUMP:
        return Act.JUMP.value, 0.5 - body.vz / 16, 0.07
    if pose == Pose.FLYING:  # a throw's victim carries on from however it was let go
        if memory.lifted == Act.FLIPPED.value:
            return Act.THROWN.value, frame / 27, 0.0
        return Act.FLYING.value, frame / 34 + 0.4 * (memory.lifted == Act.HOISTED.value), 0.09
    if pose == Pose.LAND:
        return Act.LAND.value, frame / LAND_TICKS, 0.03
    if pose == Pose.DOWN:
        return Act.DOWN.value, frame / DOWN_TICKS, 0.04
    if pose == Pose.RISING:
        return Act.RISING.value, frame / RISE_TICKS, 0.06
    if pose == Pose.DEAD:
        return Act.DEAD.value, frame / DEAD_TICKS, 0.04
    if pose == Pose.BLOCK or pose == Pose.HOLDING:
        return Act.BLOCK.value if pose == Pose.BLOCK else Act.HOLDING.value, 0.0, 0.06
    return Act.CHEER.value if pose == Pose.CHEER else Act.IDLE.value, 0.0, 0.2 if pose == Pose.CHEER else 0.12


@inlined
def _stride(body: Record, role: Record, parts: Records, memory: Record, cue: Record, place: Floats, dt: float) -> int:
    """Steps go by the ground that is covered, so that the feet keep to it at any speed."""
    covered = math.hypot(place[0] - memory.x, place[1] - memory.y)
    if body.pose == Pose.RUN:
        memory.steps = cue.phase = (memory.steps + covered / role.run_stride) % 1
        return Act.RUN.value
    way = -1 if body.vx * body.facing < -0.05 else 1
    memory.steps = cue.phase = (memory.steps + way * covered / role.stride) % 1
    memory.side += (math.atan2(-way * body.vy, abs(body.vx)) / (math.pi / 2) - memory.side) * min(18 * dt, 1.0)
    if not role.stands_in:
        cue.second_clip = parts[Act.WALK_RIGHT.value if memory.side > 0 else Act.WALK_LEFT.value].clip
        cue.mix = abs(memory.side)
    return Act.WALK_BACK.value if way < 0 else Act.WALK.value


@inlined
def _stand(body: Record, role: Record, cue: Record, place: Floats, dt: float, seconds: float) -> None:
    wanted = RIGHT if body.facing > 0 else LEFT
    turn = 180.0 if body.pose == Pose.MOVE or cue.fade == 0 else _TURN_RATE * dt  # a blow cannot wait
    cue.heading += min(max(wanted - cue.heading, -turn), turn)
    cue.mirrored, cue.scale = body.facing < 0, 1
    shaken = body.freeze > 0 and body.pose != Pose.MOVE
    cue.position[0] = place[0] + (0.045 * math.sin(seconds * 130) if shaken else 0.0)
    cue.position[1], cue.position[2] = place[1], place[2]


@inlined
def _light(body: Record, frame: float, memory: Record, cue: Record, dt: float, seconds: float) -> None:
    memory.flash = max(memory.flash - 8 * dt, 0.0)
    if body.health < memory.health:
        memory.flash, memory.hits = 1, memory.hits + 1
    memory.health = body.health
    pulse = 0.5 + 0.5 * math.sin(seconds * 12)  # soft, and under three a second, so that it is safe to watch
    safe, rage, hit = 0.12 * pulse * (body.grace > 0), 0.035 * body.phase * pulse, memory.flash**2
    cue.flash[0], cue.flash[1], cue.flash[2] = 0.35 * hit + 0.6 * safe + rage, 0.07 * hit + 0.8 * safe, safe
    gone = min(max((frame - DEAD_TICKS + 18) / 18, 0.0), 1.0) if body.pose == Pose.DEAD else 0.0
    cue.tint[0] = cue.tint[1] = cue.tint[2] = 1 + 1.6 * hit - 0.8 * gone
    cue.position[2] -= 0.6 * gone * gone
