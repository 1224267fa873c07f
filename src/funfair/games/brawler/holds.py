"""Bodies against bodies: grabs, carrying through a throw, and making room."""

import math

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.brawler.motion import recover
from funfair.games.brawler.state import MOST_SEATS, Happened, Pose
from funfair.games.brawler.world import World, are_foes, clamp, is_free, is_upright, seat_of, sign, strike_pose
from funfair.sim.kernel import emit

_LANE = 0.35
_GRAB_TICKS, _LONGEST_HOLD = 5, 110
_ELBOW, _SHOVE = 0.035, 0.3  # metres a tick by which a friend makes room, and a foe
GUARD_ROOM = 0.25  # metres between two foes' bodies, for their fists and leading feet


@inlined
def can_grab(world: World, holder: Record, held: Record) -> bool:
    characters = world.book["characters"]
    is_light = characters[held["character"]]["weight"] <= characters[holder["character"]]["grip"]
    return is_light & is_upright(held) & (held["z"] <= 0) & (held["partner"] < 0) & (holder["partner"] < 0)


@inlined
def take_hold(world: World, number: int, other: int) -> None:
    holder, held = world.bodies[number], world.bodies[other]
    strike_pose(holder, Pose.HOLDING)
    strike_pose(held, Pose.HELD)
    holder["partner"], held["partner"], held["facing"] = other, number, -holder["facing"]
    world.minds[other]["reeling"] *= world.minds[other]["calm"] == 0  # a fresh hold has all its pummels
    holder["vx"] = held["vx"] = held["vy"] = held["vz"] = 0
    emit(world.log, Happened.GRAB, seat_of(number), other, 0.0)


@inlined
def tend_hold(world: World, number: int) -> None:
    """A hold lasts only while both bodies agree that it does, so anything that stops either one ends it."""
    body, book = world.bodies[number], world.book
    other = world.bodies[body["partner"]]
    holder, held = (other, body) if body["pose"] == Pose.HELD else (body, other)
    move = book["moves"][max(holder["move"], 0)]
    striking = (holder["pose"] == Pose.MOVE) & move["holds"]
    waiting = (holder["pose"] == Pose.HOLDING) & (held["frame"] < _LONGEST_HOLD)
    if not ((other["partner"] == number) & (held["pose"] == Pose.HELD) & (striking | waiting)):
        body["partner"] = -1
        if (body["pose"] == Pose.HELD) | (body["pose"] == Pose.HOLDING):
            recover(body)
            world.minds[number]["contact"] = -40  # or the same step would grab again at once
    elif body["pose"] == Pose.HELD:
        ahead = book["characters"][holder["character"]]["radius"] + book["characters"][held["character"]]["radius"]
        up = 0.0
        if striking & move["carries"]:
            share = clamp(holder["frame"] / max(book["hits"][move["first_hit"]]["start"], 1), 0.0, 1.0) ** 2
            ahead += (move["carry"][0] - ahead) * share
            up = move["carry"][1] * math.sin(share * 1.9) / math.sin(1.9)
        held["x"], held["y"], held["z"] = holder["x"] + holder["facing"] * ahead, holder["y"], up


@inlined
def jostle(world: World, number: int) -> None:
    """So that a player's own steps can be predicted, they yield only when reeling, to a rival, or aside to a friend."""
    body, mind, characters = world.bodies[number], world.minds[number], world.book["characters"]
    is_pliant = (number >= MOST_SEATS) | (body["pose"] == Pose.HURT)
    gives_way = (
        (is_pliant | world.book["versus"] | is_free(body))
        & is_upright(body)
        & (body["z"] <= 0.5)
        & (body["partner"] < 0)
    )
    reaches = (number < MOST_SEATS) & (body["pose"] == Pose.WALK) & (body["weapon"] == 0) & (body["lean"] != 0)
    touched = -1
    for index in range(len(world.bodies) if gives_way | reaches else 0):
        other = world.bodies[index]
        if (index == number) | (not is_upright(other)) | (abs(other["y"] - body["y"]) > _LANE) | (other["z"] > 0.5):
            continue
        gap, foes = other["x"] - body["x"], are_foes(world.book, number, index)
        overlap = characters[body["character"]]["radius"] + characters[other["character"]]["radius"] - abs(gap)
        overlap += GUARD_ROOM * foes
        if reaches:
            is_open = (is_free(other) | (other["pose"] == Pose.HURT)) & (other["grace"] == 0)
            if foes & is_open & (overlap > -0.05) & (gap * body["facing"] > 0) and can_grab(world, body, other):
                touched = index
        if gives_way & foes & (is_pliant | world.book["versus"]) & (overlap > 0):
            body["x"] = clamp(body["x"] - sign(gap) * min(overlap, _SHOVE), body["left"], body["right"])
        elif (not foes) & (is_free(body) | (body["pose"] == Pose.HURT)) & (overlap > 0):
            aside = sign(body["y"] - other["y"] + 1e-3 * (number - index)) * _ELBOW / 2
            body["x"] -= sign(gap) * min(overlap, _ELBOW) * is_pliant
            body["y"] = clamp(body["y"] + aside, body["near"], body["far"])
    mind["contact"] = mind["contact"] + 1 if (touched >= 0) | (mind["contact"] < 0) else 0
    if mind["contact"] >= _GRAB_TICKS:
        take_hold(world, number, touched)
