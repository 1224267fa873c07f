"""What the brawler tells the netcode: how finely to send each number, and how to predict a fighter."""

from collections.abc import Sequence, Sized

import numpy as np

from funfair.base.arrays import Ints, Records
from funfair.base.jit import compiled
from funfair.games.brawler.cast import CAST, FIGHTERS
from funfair.games.brawler.fighting import act
from funfair.games.brawler.rules import LONGEST_MATCH, BrawlRules
from funfair.games.brawler.state import (
    FADE_TICKS,
    MATCH,
    MOST_ENEMIES,
    MOST_SEATS,
    PLAYER,
    TICK_RATE,
    Button,
    Happened,
    Kind,
    Phase,
    Pose,
    Seen,
    Status,
)
from funfair.net.interest import HIGH, MEDIUM, Tiers
from funfair.net.schema import FLAG, Field, Sharing, Table
from funfair.sim.contract import Commands, Event
from funfair.sim.kernel import EventLog

_FURTHEST = 2000
_BYTE, _SIGNED, _WAY = Field(0, 255), Field(-128, 127), Field(-1, 1)
_BODY = Field(-1, MOST_SEATS + MOST_ENEMIES - 1)
_PACE = Field(0, TICK_RATE, TICK_RATE)
_TICKS = Field(0, LONGEST_MATCH + 1000, moves=10, rate="pace")
_CROWD, _ARMS_LENGTH = 16, 2.0  # enemies, and metres
# Another player's are sent once, since one that is lost is only a sound or a spark.
_PASSING = {"swing", "jump", "land", "hit", "hurt", "thud", "combo", "shoot", "drop"}
_FRAMES = np.array([move.frames for move in CAST.moves])


def sharing(rules: BrawlRules) -> Sharing:
    log = EventLog(Happened, capacity=8 * rules.seats)

    def predict(fighters: Records, commands: Commands) -> Sequence[Event]:
        _predict(fighters, commands, rules.book, log.rows)
        return log.drain(0)

    enemies = {
        **_motion(1 / 32, 1 / 2),
        "frame": _TICKS,
        "pace": _PACE,
        "move": Field(-1, len(CAST.moves) - 1),
        "character": _one_of(CAST.characters),
        "pose": _one_of(Pose),
        "weapon": Field(0, Kind.BAZOOKA),
        "facing": _WAY,
        "partner": _BODY,
        **dict.fromkeys(("health", "most_health"), Field(0, 32_767)),
        "skin": Field(-32_768, 32_767),
        **dict.fromkeys(("id", "freeze", "stun", "grace", "phase"), _BYTE),
    }
    fighters = {
        **enemies,
        **_motion(1 / 32, 1 / 4),
        **dict.fromkeys(("left", "right", "near", "far"), Field(-_FURTHEST, _FURTHEST, 1 / 16)),
        "wish": _one_of(Button),
        "over": Field(0, Kind.MEAL),
        "still": FLAG,
        "lean": _WAY,
        "tap": _SIGNED,
        **dict.fromkeys(("wish_left", "held", "uses"), _BYTE),
    }
    things = {
        "vx": Field(-30, 30, 1 / 4),
        "x": Field(-_FURTHEST, _FURTHEST, 1 / 16, rate="vx", ease=1, moves=0.5),
        **dict.fromkeys(("y", "z"), Field(0, 16, 1 / 16, ease=1)),
        "kind": _one_of(Kind),
        "facing": _WAY,
        "id": _BYTE,
    }
    cameras = {
        "drift": Field(-20, 20, 1 / 8, moves=3),
        "x": Field(-_FURTHEST, _FURTHEST, 1 / 128, moves=0.3, rate="drift", ease=2),
        **dict.fromkeys(("y", "distance"), Field(0, 32, 1 / 256, moves=0.2, ease=1)),
        **dict.fromkeys(("yaw", "pitch"), Field(-1, 1, 1 / 4096, ease=0.05)),
        "checkpoint": _BYTE,
        "stopped": FLAG,
    }
    match = {"clock": _TICKS, "pace": _PACE, "fade": Field(0, 1, 1 / FADE_TICKS), "boss": _BODY}
    match |= {"phase": _one_of(Phase), "stage": _one_of(rules.stages), "scene": _one_of(rules.scenes)}
    players = {
        "fighter": _one_of(FIGHTERS),
        "status": _one_of(Status),
        "screen": Field(0, MOST_SEATS - 1),
        "foe": _BODY,
    }
    stick, kinds = Field(-127, 127, 127 / 8, moves=300), [kind.name.lower() for kind in Happened]
    press = Field(0, 1, moves=4)
    return Sharing(
        tables={
            "fighters": Table(fighters),
            "enemies": Table(enemies, _in_a_crowd, done=lambda rows: rows["pose"] == Pose.ABSENT.value),
            "things": Table(things, done=lambda rows: rows["kind"] == Kind.NONE.value),
            "cameras": Table(cameras),
            "players": Table(_exactly(PLAYER) | players),
            "match": Table(_exactly(MATCH) | match),
        },
        clock="tick",
        avatars="fighters",
        own=_motion(1 / 256, 1 / 64),
        predict=predict,
        commands={"x": stick, "y": stick, **dict.fromkeys(("punch", "kick", "jump"), press), "block": FLAG},
        derive=_tidy,
        events=kinds,
        announced=set(kinds) - _PASSING,
    )


def _one_of(choices: Sized) -> Field:
    return Field(0, max(len(choices) - 1, 0))


def _motion(step: float, speed_step: float) -> dict[str, Field]:
    return {
        **dict.fromkeys(("vx", "vy"), Field(-40, 40, speed_step, moves=4)),
        "vz": Field(-40, 40, speed_step),
        "x": Field(-_FURTHEST, _FURTHEST, step, moves=0.5, rate="vx", ease=2),
        "y": Field(-16, 16, step, moves=0.5, rate="vy", ease=2),
        "z": Field(-16, 16, step, rate="vz", ease=2),
    }


def _exactly(layout: np.dtype[np.void]) -> dict[str, Field]:
    """Every field that is a whole number or a flag, over its whole range."""
    kinds = {name: layout[name] for name in layout.names or ()}
    limits = {name: np.iinfo(kind.str) for name, kind in kinds.items() if kind.kind in "iu"}
    whole = {name: Field(max(limit.min, -(2**30)), min(limit.max, 2**30)) for name, limit in limits.items()}
    return whole | {name: FLAG for name, kind in kinds.items() if kind.kind == "b"}


def _in_a_crowd(enemies: Records, fighters: Records, seats: Ints, tiers: Tiers) -> None:
    """In a crowd, those who wait their turn out of everyone's reach are sent less often."""
    tiers[:], poses = HIGH, enemies["pose"]
    if np.count_nonzero(poses) > _CROWD:
        gaps = np.hypot(enemies["x"] - fighters["x"][:, None], 2 * (enemies["y"] - fighters["y"][:, None]))
        is_waiting = (poses <= Pose.WALK.value) & (gaps.min(axis=0) > _ARMS_LENGTH)
        tiers[:, (poses != Pose.ABSENT.value) & (is_waiting | (poses == Pose.DEAD.value))] = MEDIUM


def _tidy(seen: Seen) -> None:
    _keep_in_bounds(seen.fighters, _FRAMES)
    _keep_in_bounds(seen.enemies, _FRAMES)


@compiled
def _predict(fighters: Records, commands: Commands, books: Records, log: Records) -> None:
    """Steps, jumps and moves. Who is hit, grabbed or fed waits for the server's word."""
    for seat in range(len(fighters)):
        act(fighters[seat], commands[seat], books[0], seat, log)


@compiled
def _keep_in_bounds(bodies: Records, frames: Records) -> None:
    """Between snapshots an enemy just carries on, which could be through the floor or past the end of its move."""
    for body in bodies:
        body["z"] = max(body["z"], 0.0)
        if body["move"] >= 0:
            body["frame"] = min(body["frame"], frames[body["move"]] - 1)
