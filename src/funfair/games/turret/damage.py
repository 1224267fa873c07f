"""What a hit does to an enemy or to the turret, and what a kill scores."""

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.turret.state import DT, FLASH, Doing, Gun, Happened, Kind, Stage, Upgrade
from funfair.games.turret.vectors import load, sized, store, turned
from funfair.games.turret.world import World, gained, retire
from funfair.sim.kernel import emit, random

_SHRUGGED = 0.05  # the share of a shell or a missile that a shield feels
_GLANCING = 0.3  # with a smaller share than this, a hit counts as turned aside
_DODGE_SPEED, _DODGE_REST = 75.0, 0.45
_MEND_AFTER = 3.0  # seconds
_STALE = 150.0  # seconds into a wave, after which what enemies launch scores nothing, so that it cannot be farmed
_PRACTICE_FLOOR, _PRACTICE_MENDING = 0.4, 10.0


@inlined
def strike(world: World, row: int, gun: Gun, damage: float) -> bool:
    """Returns whether the shot was stopped. Its events wait for `settle`, so that there is one for each enemy."""
    enemy, mind = world.enemies[row], world.minds[row]
    kind = world.book["kinds"][enemy["kind"]]
    if enemy["doing"] == Doing.DEAD or enemy["hull"] <= 0:
        return False
    if kind["dodges"] and gun != Gun.MISSILES:
        if mind["calm"] > _DODGE_REST:
            aside = (_DODGE_SPEED if random(world.generator) < 0.5 else -_DODGE_SPEED, 0.0, 0.2 * _DODGE_SPEED)
            store(enemy["velocity"], turned(sized(load(enemy["position"]), 1.0), aside))
            mind["calm"] = 0.0
            emit(world.log, Happened.DODGE, 0, enemy["id"], 0.0)
        return False

    share = kind["cannon"] if gun == Gun.CANNON else kind["beam"] if gun == Gun.BEAM else kind["missiles"]
    share *= kind["opens"] if enemy["doing"] == Doing.WINDING else 1.0
    soaked = 0.0
    if enemy["shield"] > 0:
        share = 1.0 if gun == Gun.BEAM else _SHRUGGED
        strength = kind["shield"] * mind["toughness"]
        soaked = min(damage * share, enemy["shield"] * strength)
        enemy["shield"] = max(enemy["shield"] - damage * share / strength, 0.0)
        if enemy["shield"] <= 0:
            emit(world.log, Happened.POP, 0, enemy["id"], 0.0)
    # The extra bit lets five fifths make a whole.
    enemy["hull"] -= 1.0001 * (damage * share - soaked) / (kind["hull"] * mind["toughness"])
    mind["glanced"] = share < _GLANCING and (mind["glanced"] or mind["dealt"] == 0)
    mind["dealt"] += max(damage * share, 1e-6)
    if not mind["glanced"]:
        mind["calm"], enemy["flash"] = 0.0, FLASH
    return True


@inlined
def settle(world: World) -> None:
    """Reports this tick's hits, and scores its kills."""
    book, turret, multiplier = world.book, world.turret, world.turret["multiplier"]
    for row in range(world.ledger["enemies"]):
        enemy, mind = world.enemies[row], world.minds[row]
        if mind["dealt"] > 0:
            emit(world.log, Happened.DEFLECT if mind["glanced"] else Happened.HIT, 0, enemy["id"], mind["dealt"])
            mind["dealt"] = 0.0
        if enemy["hull"] <= 0 and enemy["doing"] != Doing.DEAD:
            retire(enemy, mind)
            _score(world, enemy, mind)
    if turret["multiplier"] > multiplier:
        emit(world.log, Happened.COMBO, 0, -1, turret["multiplier"])
    if turret["combo"] and turret["stage"] == Stage.FIGHTING:  # a combo waits between waves
        turret["combo_left"] -= DT / book["combo_seconds"]
        if turret["combo_left"] <= 0:
            end_combo(world)


@inlined
def _score(world: World, enemy: Record, mind: Record) -> None:
    book, turret = world.book, world.turret
    points = book["kinds"][enemy["kind"]]["points"] * turret["multiplier"]
    if turret["clock"] > _STALE and mind["parent"] >= 0 and not Kind.POD <= enemy["kind"] <= Kind.CORE:
        points = 0
    turret["score"] += points
    if enemy["kind"] >= Kind.BOLT:
        turret["intercepts"] += 1
        emit(world.log, Happened.INTERCEPT, 0, enemy["id"], float(points))
    else:
        turret["kills"] += 1
        turret["combo"] += 1
        turret["best_combo"] = max(turret["best_combo"], turret["combo"])
        turret["multiplier"] = min(1 + turret["combo"] // book["combo_step"], book["most_multiplier"])
        emit(world.log, Happened.KILL, 0, enemy["id"], float(points))
    turret["combo_left"] = turret["combo"] > 0


@inlined
def end_combo(world: World) -> None:
    turret = world.turret
    if turret["combo"]:
        emit(world.log, Happened.COMBO_END, 0, -1, float(turret["combo"]))
    turret["combo"], turret["combo_left"], turret["multiplier"] = 0, 0.0, 1


@inlined
def tend_hull(world: World, harm: float, culprit: int) -> None:
    book, turret = world.book, world.turret
    if turret["stage"] >= Stage.WON:
        return
    turret["calm"] += DT
    if harm > 0:
        floor = _PRACTICE_FLOOR * turret["most_hull"] * book["practice"]
        turret["hull"], turret["calm"] = max(turret["hull"] - harm, floor), 0.0
        emit(world.log, Happened.HURT, 0, culprit, harm)
        end_combo(world)
    elif turret["calm"] > _MEND_AFTER and turret["stage"] == Stage.FIGHTING:  # or dawdling over the cards would pay
        mending = gained(book, turret, Upgrade.MENDERS) + _PRACTICE_MENDING * book["practice"]
        turret["hull"] = min(turret["hull"] + mending * DT, turret["most_hull"])
