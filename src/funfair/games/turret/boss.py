"""The boss: it carries its weak points, and starts its next phase when they are all destroyed."""

from funfair.base.jit import inlined
from funfair.games.turret.enemies import spawn
from funfair.games.turret.state import BOSS_PHASES, Doing, Happened, Kind
from funfair.games.turret.vectors import load, plus, sized, store, turned
from funfair.games.turret.world import World
from funfair.sim.kernel import emit


@inlined
def tend_boss(world: World) -> None:
    world.turret["boss_phase"], world.turret["boss_hull"] = 0, 0.0
    for row in range(world.ledger["enemies"]):
        if world.enemies[row]["kind"] == Kind.BOSS and world.enemies[row]["doing"] != Doing.DEAD:
            _carry(world, row)


@inlined
def _carry(world: World, own: int) -> None:
    boss, mind, parts = world.enemies[own], world.minds[own], world.book["parts"]
    left = 0.0
    for row in range(own + 1, world.ledger["enemies"]):
        if Kind.POD <= world.enemies[row]["kind"] <= Kind.CORE:
            left += world.enemies[row]["hull"]
    if left <= 0 and mind["part"] == BOSS_PHASES:
        boss["hull"] = 0.0
        return

    fresh = left <= 0
    if fresh:
        if world.ledger["enemies"] + len(parts) > len(world.enemies):
            return
        mind["part"] += 1
        emit(world.log, Happened.PHASE, 0, boss["id"], mind["part"])
    place, count = load(boss["position"]), 0
    for index in range(len(parts)):
        if parts[index]["phase"] == mind["part"]:
            count += 1
            if fresh:
                world.minds[spawn(world, parts[index]["kind"], place, boss["id"])]["part"] = index
                left += 1

    for row in range(own + 1, world.ledger["enemies"]):
        part = world.enemies[row]
        if Kind.POD <= part["kind"] <= Kind.CORE and part["doing"] != Doing.DEAD:
            offset = turned(sized(place, 1.0), load(parts[world.minds[row]["part"]]["offset"]))
            store(part["position"], plus(place, offset, 1.0))
            store(part["velocity"], load(boss["velocity"]))
            if boss["doing"] == Doing.ARRIVING:  # it holds its fire on the way in
                part["doing"] = Doing.ARRIVING
    boss["hull"] = (BOSS_PHASES - mind["part"] + left / count) / BOSS_PHASES
    world.turret["boss_phase"], world.turret["boss_hull"] = mind["part"], boss["hull"]
