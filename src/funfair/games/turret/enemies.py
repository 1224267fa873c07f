"""How enemies and their shots appear, move and attack."""

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.turret.state import DT, Doing, Happened, Kind
from funfair.games.turret.vectors import ZERO, Vector, dot, length, load, plus, sized, store, towards, turned
from funfair.games.turret.world import World, retire
from funfair.sim.kernel import emit, random

STRIKE_RANGE = 5.0  # metres. Attacks land on the station, well short of the player's face
_UNDER_THE_SEAT = (0.0, 0.0, -2.0)
_RAM = 0.55  # of its speed
_AGILITY = 2.5  # the share of the way to its wanted velocity, each second
_REGROW_AFTER, _REGROWTH = 5.0, 0.3  # seconds, and then the share of a shield each second


@inlined
def spawn(world: World, kind: int, place: Vector, parent: int) -> int:
    """Returns its row, or -1 if there is none to spare."""
    ledger, numbers, row = world.ledger, world.book["kinds"][kind], world.ledger["enemies"]
    if row >= len(world.enemies):
        return -1
    enemy, mind, is_shot = world.enemies[row], world.minds[row], kind >= Kind.BOLT
    enemy["id"], enemy["kind"] = ledger["next_enemy"], kind
    enemy["doing"] = Doing.DIVING if is_shot else Doing.ARRIVING
    enemy["hull"], enemy["shield"], enemy["windup"] = 1.0, numbers["shield"] > 0, 0.0
    enemy["flash"], enemy["sighted"], enemy["locked"] = 0, False, 0
    store(enemy["position"], place)
    store(enemy["velocity"], sized(place, -numbers["speed"]))
    mind["quirk"], mind["age"], mind["timer"], mind["calm"] = random(world.generator), 0.0, 0.0, 1.0
    mind["toughness"], mind["parent"] = 1.0 if is_shot else ledger["toughness"], parent
    mind["dealt"], mind["part"], mind["glanced"] = 0.0, 0, False
    distance = numbers["range"] * ledger["standoff"] * (0.9 + 0.2 * mind["quirk"])
    store(mind["post"], sized(place, min(distance, 0.8 * world.book["sight_range"])))  # never out of the guns' reach
    ledger["enemies"] += 1
    ledger["next_enemy"] += 1
    return row


@inlined
def move_enemies(world: World) -> tuple[float, int]:
    """Returns the harm done to the turret, and the id of something that did it."""
    harm, culprit, winding = 0.0, -1, 0.0
    for row in range(world.ledger["enemies"]):
        enemy, mind = world.enemies[row], world.minds[row]
        mind["timer"] -= DT
        if enemy["doing"] == Doing.DEAD:
            continue
        kind, place, velocity = world.book["kinds"][enemy["kind"]], load(enemy["position"]), load(enemy["velocity"])
        mind["age"] += DT
        mind["calm"] += DT
        enemy["flash"] -= enemy["flash"] > 0
        if enemy["doing"] == Doing.DIVING:
            speed = kind["speed"] * (1.0 if enemy["kind"] >= Kind.BOLT else _RAM)
            wanted = sized(plus(_UNDER_THE_SEAT, place, -1.0), speed)
            if dot(place, place) < STRIKE_RANGE**2:
                harm, culprit = harm + kind["damage"] * world.book["harm"], enemy["id"]
                retire(enemy, mind)
        else:
            way = plus(_beat(kind, mind), place, -1.0)
            wanted = towards(ZERO, plus(ZERO, way, 1.5), kind["speed"])
            if kind["shield"] > 0 and mind["calm"] > _REGROW_AFTER:
                enemy["shield"] = min(enemy["shield"] + _REGROWTH * DT, 1.0)
            _threaten(world, enemy, mind, kind["speed"] == 0 or dot(way, way) < 25.0**2)
            winding += _menace(enemy) * (enemy["doing"] == Doing.WINDING)
        if kind["speed"] > 0:  # a weak point is carried
            velocity = plus(velocity, plus(wanted, velocity, -1.0), _AGILITY * DT)
            store(enemy["velocity"], velocity)
            store(enemy["position"], plus(place, velocity, DT))
    world.ledger["winding"] = winding
    return harm, culprit


@inlined
def _menace(enemy: Record) -> float:
    return 0.5 if enemy["kind"] == Kind.MITE else 1.0


@inlined
def _swing(turns: float) -> float:
    """Nearly a sine, at a fraction of the cost."""
    part = 2 * (turns - int(turns)) - 1
    return 4 * part * (1 - abs(part))


@inlined
def _beat(kind: Record, mind: Record) -> Vector:
    """Where it wants to be: on a loop about its post, which big ones take slowly."""
    post, quirk = load(mind["post"]), mind["quirk"]
    turns = mind["age"] * (0.36 + 0.12 * quirk) / (kind["radius"] + 1) + 7 * quirk
    sway = kind["sway"] / max(length(post), 1.0)
    aside, outward, above = sway * _swing(turns), 1 + 0.9 * sway * _swing(0.7 * turns), 0.25 * _swing(2 * turns + quirk)
    return (
        post[0] * outward + post[1] * aside,
        post[1] * outward - post[0] * aside,
        post[2] * outward + kind["sway"] * above,
    )


@inlined
def _threaten(world: World, enemy: Record, mind: Record, at_post: bool) -> None:
    kind = world.book["kinds"][enemy["kind"]]
    if enemy["doing"] == Doing.ARRIVING:
        if at_post:
            enemy["doing"] = Doing.PROWLING
            mind["timer"] = kind["rest"] * (0.1 + 0.7 * random(world.generator)) / world.ledger["tempo"]
    elif enemy["doing"] == Doing.PROWLING:
        # They take turns, so that a player who falls behind can still read the sky and recover.
        if mind["timer"] <= 0 and world.ledger["winding"] + 0.5 < world.ledger["attackers"]:
            world.ledger["winding"] += _menace(enemy)
            enemy["doing"], mind["timer"] = Doing.WINDING, kind["windup"]
            emit(world.log, Happened.WINDUP, 0, enemy["id"], kind["windup"])
    elif mind["timer"] > 0:
        enemy["windup"] = 1 - mind["timer"] / kind["windup"]
    else:
        _attack(world, enemy)
        mind["timer"] = kind["rest"] * (0.7 + 0.6 * random(world.generator)) / world.ledger["tempo"]


@inlined
def _attack(world: World, enemy: Record) -> None:
    kind, fires = world.book["kinds"][enemy["kind"]], world.book["fires"][enemy["kind"]]
    emit(world.log, Happened.ATTACK, 0, enemy["id"], enemy["kind"])
    enemy["windup"], enemy["doing"] = 0.0, Doing.DIVING if fires < 0 else Doing.PROWLING
    place = load(enemy["position"])
    outward = sized(place, 1.0)
    for number in range(kind["volley"] * (fires >= 0)):
        # Each leaves on its own curve, so that it is seen to move and does not hide what fired it.
        aside = number - (kind["volley"] - 1) / 2 + random(world.generator) - 0.5
        muzzle = turned(outward, (2 * aside, -min(kind["radius"], 12.0), 0.0))
        row = spawn(world, fires, plus(place, muzzle, 1.0), enemy["id"])
        if row >= 0:
            store(world.enemies[row]["velocity"], turned(outward, (16 * aside, -10.0, 14.0)))
