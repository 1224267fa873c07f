"""The three guns, from the trigger to the muzzle."""

import math

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.turret.damage import strike
from funfair.games.turret.shots import launch, lead
from funfair.games.turret.sight import off_aim
from funfair.games.turret.state import BARREL, BEAM_GLOW, DT, EMITTER, RACK, Doing, Gun, Happened, Kind, Upgrade
from funfair.games.turret.vectors import load, miss, plus, sized, store, turned
from funfair.games.turret.world import World, find, gained
from funfair.sim.kernel import emit, random

_GUNS = len(Gun)
_RELIT = 0.25  # the heat at which an overheated cannon works again
_SLACK = 0.6  # degrees by which a shell may stray
_STACKED = 10.0  # radians of handicap for each lock, so that every enemy in sight gets one before any gets two


@inlined
def tend_guns(world: World, command: Record, armed: bool) -> None:
    book, turret = world.book, world.turret
    _choose(world, command, armed)
    held, was_held = command["trigger"] and armed, turret["trigger"] and armed
    firing = held and turret["gun"] == Gun.CANNON and not turret["overheated"]
    cooling = book["cooling"] * (1 + gained(book, turret, Upgrade.COOLANT)) * (2 - firing)
    turret["heat"] = max(turret["heat"] - cooling * DT, 0.0)
    if turret["overheated"] and turret["heat"] <= _RELIT:
        turret["overheated"] = False
        emit(world.log, Happened.COOLED, 0, -1, 0.0)
    loading = turret["most_missiles"] / book["missiles"] / book["missile_load"]
    turret["missiles"] = min(turret["missiles"] + loading * DT, turret["most_missiles"])
    turret["beam_left"] = max(turret["beam_left"] - DT, 0.0)
    turret["reload"] = max(turret["reload"], 0.0) - DT  # what is left over counts towards the next shell

    if turret["gun"] == Gun.CANNON:
        dry = held and not was_held and not firing
        if firing and turret["reload"] <= 0:
            _fire_shell(world)
    elif turret["gun"] == Gun.BEAM:
        dry = was_held and not held and turret["charge"] < book["least_charge"]
        _work_beam(world, held)
    else:
        dry = was_held and not held and turret["locks"] == 0
        if held and turret["reload"] <= 0 and turret["locks"] < int(turret["missiles"]):
            _lock(world)
        elif not held and turret["locks"]:
            _loose_salvo(world)
    if dry:
        emit(world.log, Happened.DRY, 0, turret["gun"], 0.0)


@inlined
def _choose(world: World, command: Record, armed: bool) -> None:
    turret = world.turret
    gun = command["gun"] - 1 if 0 < command["gun"] <= _GUNS else turret["gun"] + 0
    gun = (int(gun) + _GUNS + (command["cycle"] > 0) - (command["cycle"] < 0)) % _GUNS
    if gun != turret["gun"] or not armed:
        turret["charge"], turret["locks"] = 0.0, 0
        for row in range(world.ledger["enemies"]):
            world.enemies[row]["locked"] = 0
    if gun != turret["gun"]:
        turret["gun"] = gun
        emit(world.log, Happened.SWITCH, 0, gun, 0.0)


@inlined
def _fire_shell(world: World) -> None:
    book, turret = world.book, world.turret
    feed = 1 + gained(book, turret, Upgrade.FEEDER)
    turret["reload"] += 1 / (book["shell_rate"] * feed)
    turret["barrel"] = 1 - turret["barrel"]
    muzzle = turned(load(turret["aim"]), (BARREL[0] * (2.0 * turret["barrel"] - 1), BARREL[1], BARREL[2]))
    goal, row = load(turret["mark"]), find(world.enemies, world.ledger["enemies"], turret["focus"])
    if row >= 0:
        goal = lead(world.enemies[row], muzzle, book["shell_speed"])
    slack = 2 * math.radians(_SLACK)
    stray = (slack * (random(world.generator) - 0.5), 1.0, slack * (random(world.generator) - 0.5))
    velocity = sized(turned(sized(plus(goal, muzzle, -1.0), 1.0), stray), book["shell_speed"])
    launch(world, Gun.CANNON, muzzle, velocity, turret["focus"])
    emit(world.log, Happened.SHELL, 0, turret["barrel"], 0.0)
    turret["heat"] += book["shell_heat"] / feed
    if turret["heat"] >= 1:
        turret["heat"], turret["overheated"] = 1.0, True
        emit(world.log, Happened.OVERHEAT, 0, -1, 0.0)


@inlined
def _work_beam(world: World, held: bool) -> None:
    book, turret = world.book, world.turret
    if not held:
        if turret["charge"] >= book["least_charge"]:
            _fire_beam(world)
        turret["charge"] = 0.0
    elif turret["reload"] <= 0 and turret["charge"] < 1:
        rate = (1 + gained(book, turret, Upgrade.CAPACITOR)) / book["charge_seconds"]
        turret["charge"] = min(turret["charge"] + rate * DT, 1.0)
        if turret["charge"] >= 1:
            emit(world.log, Happened.CHARGED, 0, -1, 0.0)


@inlined
def _fire_beam(world: World) -> None:
    """It goes through everything in its way."""
    book, turret = world.book, world.turret
    start, lens = turned(load(turret["aim"]), EMITTER), 1 + gained(book, turret, Upgrade.LENS)
    focus = find(world.enemies, world.ledger["enemies"], turret["focus"])
    goal = load(world.enemies[focus]["position"]) if focus >= 0 else load(turret["mark"])
    path = sized(plus(goal, start, -1.0), book["sight_range"])
    emit(world.log, Happened.BEAM, 0, -1, turret["charge"])
    for row in range(world.ledger["enemies"]):
        enemy = world.enemies[row]
        reach = book["kinds"][enemy["kind"]]["radius"] + book["beam_radius"] * lens
        if miss(start, path, load(enemy["position"])) < reach and (focus < 0 or enemy["kind"] != Kind.BOSS):
            strike(world, row, Gun.BEAM, book["beam_damage"] * lens * turret["charge"] ** 2)
    store(turret["beam_end"], plus(start, path, 1.0))
    turret["beam_power"], turret["beam_left"], turret["reload"] = turret["charge"], BEAM_GLOW, book["beam_rest"]


@inlined
def _lock(world: World) -> None:
    """Adds one lock, on the sighted enemy nearest the aim that those already held would not kill."""
    book, turret = world.book, world.turret
    damage = book["missile_damage"] * (1 + gained(book, turret, Upgrade.WARHEADS))
    best, chosen = math.inf, -1
    for row in range(world.ledger["enemies"]):
        enemy = world.enemies[row]
        kind = book["kinds"][enemy["kind"]]
        if not enemy["sighted"] or kind["jams"] or enemy["kind"] == Kind.BOLT:
            continue
        if enemy["locked"] * damage * kind["missiles"] < enemy["hull"] * kind["hull"] * world.minds[row]["toughness"]:
            angle = off_aim(turret, load(enemy["position"]), 0.0) + _STACKED * enemy["locked"]
            if angle < best:
                best, chosen = angle, row
    if chosen >= 0:
        world.enemies[chosen]["locked"] += 1
        turret["locks"] += 1
        turret["reload"] = book["lock_seconds"]
        emit(world.log, Happened.LOCK, 0, world.enemies[chosen]["id"], turret["locks"])


@inlined
def _loose_salvo(world: World) -> None:
    turret, aim, count = world.turret, load(world.turret["aim"]), 0
    for row in range(world.ledger["enemies"]):
        enemy = world.enemies[row]
        while enemy["locked"] and enemy["doing"] != Doing.DEAD:
            side = 1.0 - 2 * (count % 2)
            # They leave splayed, and curl in.
            splay = (side * (15 + 30 * random(world.generator)), 35.0, 35 * random(world.generator))
            launch(
                world, Gun.MISSILES, turned(aim, (side * RACK[0], RACK[1], RACK[2])), turned(aim, splay), enemy["id"]
            )
            enemy["locked"] -= 1
            count += 1
    turret["missiles"] -= count
    turret["locks"] = 0
    emit(world.log, Happened.SALVO, 0, -1, float(count))
