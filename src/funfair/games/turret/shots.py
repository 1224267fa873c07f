"""The player's shells and missiles in flight."""

import math

import numpy as np

from funfair.base.arrays import Ints, Record
from funfair.base.jit import inlined
from funfair.games.turret.damage import strike
from funfair.games.turret.state import DT, MOST_SHOTS, Doing, Gun, Happened, Kind, Upgrade
from funfair.games.turret.vectors import ZERO, Vector, dot, length, load, miss, plus, sized, store, towards
from funfair.games.turret.world import World, find, gained
from funfair.sim.kernel import emit

_MISSILE_LIFE, _SPENT = 5.0, 1e3  # ages
_SHELL_SWERVE = 60.0  # m/s², which makes up for a target that turns
_MISSILE_SWERVE = 900.0  # m/s², for each second since its launch
_SECOND_CHOICE = 45.0  # metres from a missile whose target has died
_WARY = 12.0  # metres at which a dodger sees a shell coming
# Shells are filed under squares of the ground plan, which wraps, so that an enemy meets only those near it.
_SQUARE, _SIDE = 16.0, 64


def new_grid() -> Ints:
    """Scratch space: the first shell in each square and then the next after each shell, as rows plus 1."""
    return np.zeros(_SIDE * _SIDE + MOST_SHOTS, np.int16)


@inlined
def lead(enemy: Record, start: Vector, speed: float) -> Vector:
    """Where a shot would meet it."""
    place, velocity = load(enemy["position"]), load(enemy["velocity"])
    first_guess = plus(place, velocity, length(plus(place, start, -1.0)) / speed)
    return plus(place, velocity, length(plus(first_guess, start, -1.0)) / speed)


@inlined
def launch(world: World, gun: Gun, start: Vector, velocity: Vector, target: int) -> None:
    ledger = world.ledger
    if ledger["shots"] < len(world.shots):
        shot = world.shots[ledger["shots"]]
        shot["id"], shot["gun"], shot["age"], shot["target"] = ledger["next_shot"], gun, 0.0, target
        store(shot["position"], start)
        store(shot["velocity"], velocity)
        ledger["shots"] += 1
        ledger["next_shot"] += 1


@inlined
def fly_shots(world: World, grid: Ints) -> None:
    shots, shells = world.shots, 0
    grid[:] = 0
    for row in range(world.ledger["shots"]):
        shot = shots[row]
        _guide(world, shot)
        store(shot["position"], plus(load(shot["position"]), load(shot["velocity"]), DT))
        shot["age"] += DT
        if shot["gun"] == Gun.CANNON:
            square = _square(shot["position"][0] + 0.0) % _SIDE * _SIDE + _square(shot["position"][1] + 0.0) % _SIDE
            grid[_SIDE * _SIDE + row], grid[square] = grid[square], row + 1
            shells += 1
    if shells:
        for row in range(world.ledger["enemies"] - 1, -1, -1):  # weak points and shots before what they came from
            if world.enemies[row]["doing"] != Doing.DEAD:
                _meet_shells(world, row, grid)
    kept, shell_life = 0, world.book["sight_range"] / world.book["shell_speed"] + 4 * DT
    for row in range(world.ledger["shots"]):
        if shots[row]["age"] < (shell_life if shots[row]["gun"] == Gun.CANNON else _MISSILE_LIFE):
            shots[kept] = shots[row]
            kept += 1
    world.ledger["shots"] = kept


@inlined
def _square(metres: float) -> int:
    return int(metres / _SQUARE + 16 * _SIDE)  # kept above 0, where `int` rounds down


@inlined
def _guide(world: World, shot: Record) -> None:
    book, place, missile = world.book, load(shot["position"]), shot["gun"] == Gun.MISSILES
    row = find(world.enemies, world.ledger["enemies"], shot["target"])
    if row < 0 and missile and shot["target"] >= 0:
        row = _second_choice(world, place)
        shot["target"] = world.enemies[row]["id"] if row >= 0 else -1
    if row < 0:
        return
    enemy, velocity = world.enemies[row], load(shot["velocity"])
    speed = book["missile_speed"] if missile else book["shell_speed"]
    wanted = sized(plus(lead(enemy, place, speed), place, -1.0), speed)
    if missile:
        store(shot["velocity"], towards(velocity, wanted, _MISSILE_SWERVE * (0.1 + shot["age"]) * DT))
        if length(plus(load(enemy["position"]), place, -1.0)) < book["kinds"][enemy["kind"]]["radius"] + speed * DT:
            shot["age"] = _SPENT
            _burst(world, row)
    elif dot(wanted, velocity) > 0:
        store(shot["velocity"], towards(velocity, wanted, _SHELL_SWERVE * DT))


@inlined
def _second_choice(world: World, place: Vector) -> int:
    nearest, chosen = _SECOND_CHOICE, -1
    for row in range(world.ledger["enemies"]):
        enemy = world.enemies[row]
        if enemy["doing"] != Doing.DEAD and enemy["kind"] != Kind.BOSS and enemy["kind"] != Kind.BOLT:
            distance = length(plus(load(enemy["position"]), place, -1.0))
            if distance < nearest and not world.book["kinds"][enemy["kind"]]["jams"]:
                nearest, chosen = distance, row
    return chosen


@inlined
def _burst(world: World, target: int) -> None:
    book, centre = world.book, load(world.enemies[target]["position"])
    power = 1 + gained(book, world.turret, Upgrade.WARHEADS)
    radius = book["blast_radius"] * math.sqrt(power)
    if not _reported(world, world.enemies[target]["id"]):
        emit(world.log, Happened.BLAST, 0, world.enemies[target]["id"], radius)
    for row in range(world.ledger["enemies"]):
        gap = plus(load(world.enemies[row]["position"]), centre, -1.0)
        if dot(gap, gap) < radius * radius and world.enemies[row]["kind"] != Kind.BOSS:
            strike(world, row, Gun.MISSILES, book["missile_damage"] * power * (1.0 if row == target else 0.5))


@inlined
def _reported(world: World, enemy: int) -> bool:
    """Two missiles may reach one enemy in a tick, but no two events may be alike."""
    found = False
    for row in range(1, world.log[0]["kind"] + 1):
        found |= world.log[row]["kind"] == Happened.BLAST and world.log[row]["other"] == enemy
    return found


@inlined
def _meet_shells(world: World, row: int, grid: Ints) -> None:
    book, enemy = world.book, world.enemies[row]
    kind, place = book["kinds"][enemy["kind"]], load(enemy["position"])
    radius = kind["radius"] + _WARY * kind["dodges"]
    reach = radius + book["shell_speed"] * DT
    for x in range(_square(place[0] - reach), _square(place[0] + reach) + 1):
        for y in range(_square(place[1] - reach), _square(place[1] + reach) + 1):
            entry = grid[(x & (_SIDE - 1)) * _SIDE + (y & (_SIDE - 1))]
            while entry:
                shell, entry = world.shots[entry - 1], grid[_SIDE * _SIDE + entry - 1]
                end = load(shell["position"])
                if shell["age"] >= _SPENT or miss(end, plus(ZERO, load(shell["velocity"]), -DT), place) > radius:
                    continue
                # The boss is a disc, or its bulk would cover its weak points.
                if enemy["kind"] == Kind.BOSS and dot(plus(end, place, -1.0), place) < 0:
                    continue
                if strike(world, row, Gun.CANNON, book["shell_damage"]):
                    shell["age"] = _SPENT
                elif shell["target"] == enemy["id"]:
                    shell["target"] = -1
