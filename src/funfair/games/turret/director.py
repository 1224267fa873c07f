"""Takes a match from stage to stage, and brings on each wave's enemies."""

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.games.turret.cards import choose, offer
from funfair.games.turret.damage import end_combo
from funfair.games.turret.enemies import spawn
from funfair.games.turret.state import DT, TICK_RATE, Doing, Gun, Happened, Kind, Stage
from funfair.games.turret.world import World, retire
from funfair.sim.kernel import emit
from funfair.systems.waves import due, place

WARNING_SECONDS = 3.5
ENDING_SECONDS = 3.0
TIME_LIMIT = 3600  # seconds. It ends a match that nothing else would
_TOUGHER, _QUICKER = 0.03, 0.03  # with each wave of an endless match
_LULL = 1.5  # the longest wait under an empty sky


@inlined
def direct(world: World, command: Record, waves: Records, spawns: Records, tick: int) -> bool:
    """Returns whether the match is over."""
    book, turret = world.book, world.turret
    turret["clock"] += DT
    if turret["stage"] >= Stage.WON:
        return turret["clock"] >= ENDING_SECONDS
    wave, next_wave = waves[(turret["wave"] - 1) % len(waves)], False
    if tick == 1:
        emit(world.log, Happened.WAVE, 0, 1, 0.0)
    if turret["hull"] <= 0 or tick >= TIME_LIMIT * TICK_RATE:
        _enter(turret, Stage.LOST)
        emit(world.log, Happened.LOST, 0, -1, 0.0)
    elif turret["stage"] == Stage.WARNING:
        if turret["clock"] >= WARNING_SECONDS:
            _start_fight(world, wave)
    elif turret["stage"] == Stage.CHOOSING:
        next_wave = choose(world, command)
    elif _fight(world, wave, spawns[wave["start"] : wave["end"]]):
        _reward(world)
        if not book["endless"] and turret["wave"] == len(waves):
            _enter(turret, Stage.WON)
            emit(world.log, Happened.WON, 0, -1, 0.0)
        elif not book["endless"] and wave["cards"] and offer(world):
            _enter(turret, Stage.CHOOSING)
        else:
            next_wave = True
    if next_wave:
        _enter(turret, Stage.WARNING)
        turret["wave"] += 1
        turret["progress"] = 0.0
        emit(world.log, Happened.WAVE, 0, turret["wave"], 0.0)
    return False


@inlined
def _enter(turret: Record, stage: Stage) -> None:
    turret["stage"], turret["clock"] = stage, 0.0


@inlined
def _start_fight(world: World, wave: Record) -> None:
    book, ledger = world.book, world.ledger
    behind = (world.turret["wave"] - 1) * book["endless"]
    ledger["toughness"] = book["toughness"] * wave["toughness"] * (1 + _TOUGHER) ** float(behind)
    ledger["tempo"], ledger["standoff"] = book["tempo"] * (1 + _QUICKER * behind), wave["standoff"]
    ledger["attackers"] = wave["attackers"] * ledger["tempo"]
    ledger["spawned"], ledger["earned"], ledger["spawn_clock"] = 0, 0, 0.0
    _enter(world.turret, Stage.FIGHTING)


@inlined
def _fight(world: World, wave: Record, spawns: Records) -> bool:
    """Returns whether the wave is beaten."""
    ledger, turret = world.ledger, world.turret
    ready = due(spawns, ledger["spawned"], ledger["spawn_clock"])
    while ledger["spawned"] < ready and ledger["enemies"] < len(world.enemies):
        entry = spawns[ledger["spawned"]]
        spawn(world, entry["kind"], place(entry, world.generator), -1)
        ledger["spawned"] += 1

    alive, scheduled, crowd = 0, 0, 0
    for row in range(ledger["enemies"]):
        if world.enemies[row]["doing"] != Doing.DEAD:
            alive += 1
            scheduled += world.minds[row]["parent"] < 0
            crowd += Kind.MITE != world.enemies[row]["kind"] < Kind.BOLT
    # The rest wait while the sky is full, so that a slower player gets a longer wave and not a hopeless one.
    ledger["spawn_clock"] += DT * (crowd < wave["crowd"] * ledger["tempo"])
    all_out = ledger["spawned"] == len(spawns)
    if not alive and not all_out:
        ledger["spawn_clock"] = max(ledger["spawn_clock"], spawns[ledger["spawned"]]["time"] - _LULL)
    if wave["goal"] < 0:
        turret["progress"] = (ledger["spawned"] - scheduled) / len(spawns)
        return all_out and not alive
    if all_out and not alive:
        if wave["goal"] == Happened.COMBO:  # or a multiplier at its most could never rise
            end_combo(world)
        ledger["spawned"], ledger["spawn_clock"] = 0, -_LULL
    return _reached_goal(world, wave)


@inlined
def _reached_goal(world: World, wave: Record) -> bool:
    ledger, log = world.ledger, world.log
    for row in range(1, log[0]["kind"] + 1):
        ledger["earned"] += log[row]["kind"] == wave["goal"] and log[row]["value"] >= wave["least"]
    world.turret["progress"] = min(ledger["earned"] / wave["times"], 1.0)
    if ledger["earned"] < wave["times"]:
        return False
    if wave["goal"] == Happened.SALVO and ledger["shots"] and world.shots[0]["gun"] == Gun.MISSILES:  # let them land
        return False
    for row in range(ledger["enemies"]):
        enemy = world.enemies[row]
        if enemy["doing"] != Doing.DEAD:
            retire(enemy, world.minds[row])
            emit(log, Happened.INTERCEPT if enemy["kind"] >= Kind.BOLT else Happened.KILL, 0, enemy["id"], 0.0)
    return True


@inlined
def _reward(world: World) -> None:
    book, turret = world.book, world.turret
    bonus = 10 * int(book["wave_bonus"] * turret["wave"] * turret["hull"] / turret["most_hull"] / 10)
    turret["score"] += bonus
    if not book["endless"]:
        turret["hull"] = min(turret["hull"] + book["repair"], turret["most_hull"])
    emit(world.log, Happened.CLEAR, 0, turret["wave"], float(bonus))
