"""The bot. It sees what a spectator sees, and turns, wavers and reacts as a person would."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from funfair.base.arrays import Ints, Record, Records
from funfair.base.jit import compiled, inlined
from funfair.games.turret.rules import TurretRules
from funfair.games.turret.state import CARDS, DT, Doing, Gun, Kind, Seen, Stage, Upgrade
from funfair.games.turret.vectors import Vector, dot, length, load, plus, sized, store, towards
from funfair.games.turret.world import find
from funfair.sim.contract import Commands, Seat, Setup
from funfair.sim.kernel import new_random, random

TURN_RATE = math.radians(140)  # a second
REACTION = 0.3  # seconds from one decision to the next, and from losing a target to finding another
_WAVER = math.radians(2.0)
_HAND = (0.18, 0.3, -0.25)
_PATIENCE = 85.0  # metres; it lets enemies that are still flying in come this near, as a person would
_READING = 3.0  # seconds spent on the cards

_URGENCY = (3.0, 3.2, 2.6, 2.8, 2.4, 4.0, 0.0, 2.0, 2.0, 1.6, 0.0, 0.0)  # by Kind, escorts before the boss
_LIKING = (0.6, 0.3, 0.4, 0.7, 0.8, 0.5, 0.2, 0.65)  # by Upgrade
_GUNNER = np.dtype(
    [
        *((name, "f8") for name in ("reaction", "turn_rate", "wait", "held")),
        ("error", "f8", (3,)),
        ("target", "i8"),
        ("gun", "i8"),
        ("may", "u1", (len(Gun),)),
    ],
    align=True,
)


class TurretBot:
    def __init__(
        self,
        rules: TurretRules,
        setup: Setup,
        seats: Sequence[Seat],
        guns: Collection[Gun] = tuple(Gun),
        pace: float = 1.0,
    ) -> None:
        """With fewer `guns`, it shows what each is worth. With less `pace`, how a slower player would fare."""
        self._rules, self._seated, self._luck = rules, 0 in seats, new_random(setup.seed, 1)
        self._gunner = np.zeros(1, _GUNNER)
        self._gunner["may"], self._gunner["gun"], self._gunner["target"] = [gun in guns for gun in Gun], min(guns), -1
        self._gunner["reaction"], self._gunner["turn_rate"] = REACTION / pace, TURN_RATE * pace
        self._reckless = np.array([wave.goal == "overheat" for wave in rules.level.waves])

    def drive(self, seen: Seen, commands: Commands) -> None:
        if len(commands) != 1 or len(seen.turret) != 1:
            raise ValueError("this bot was made for one seat")
        if self._seated:
            _drive(seen.turret, seen.enemies, commands, self._gunner, self._luck, self._rules.book, self._reckless)


@compiled
def _drive(
    turrets: Records, enemies: Records, commands: Commands, gunners: Records, luck: Ints, books: Records, reckless: Ints
) -> None:
    turret, command, gunner = turrets[0], commands[0], gunners[0]
    aim = load(turret["aim"])
    row = find(enemies, len(enemies), gunner["target"])
    if row < 0 and gunner["target"] >= 0:
        gunner["target"], gunner["wait"] = -1, gunner["reaction"]
    gunner["wait"] -= DT
    if gunner["wait"] <= 0:
        gunner["wait"] = gunner["reaction"]
        store(gunner["error"], (random(luck) - 0.5, random(luck) - 0.5, random(luck) - 0.5))
        row = _pick(gunner, turret, enemies, books[0])

    wanted, trigger = aim, False
    if turret["stage"] == Stage.CHOOSING:
        card = _best_card(turret)
        wanted = sized(plus(CARDS[card], _HAND, -1.0), 1.0)
        trigger = turret["hovered"] == card and turret["clock"] > _READING and not turret["trigger"]
    elif row >= 0:
        line = sized(plus(load(enemies[row]["position"]), _HAND, -1.0), 1.0)
        wanted = plus(line, load(gunner["error"]), 2 * _WAVER)
        hottest = 2.0 if reckless[(turret["wave"] - 1) % len(reckless)] else 0.93
        trigger = _pulls(gunner, turret, enemies[row], hottest)
    elif turret["stage"] == Stage.WARNING:
        wanted = (0.0, 0.98, 0.2)
    else:
        trigger = turret["charge"] > 0  # keeps it for the next
    gunner["held"] = (gunner["held"] + DT) * (turret["locks"] > 0)
    store(command["hand"], _HAND)
    store(command["aim"], _turn(aim, wanted, gunner["turn_rate"]))
    command["trigger"], command["gun"] = trigger, gunner["gun"] + 1


@inlined
def _turn(aim: Vector, wanted: Vector, rate: float) -> Vector:
    if dot(aim, wanted) < 0:  # by the front, as a seated player must
        wanted = (0.0, 1.0, 0.0) if aim[1] < 0.9 else sized((wanted[0], 0.0, wanted[2]), 1.0)
    gap = length(plus(wanted, aim, -1.0))
    return sized(towards(aim, wanted, min(rate, 12 * gap) * DT), 1.0)


@inlined
def _pick(gunner: Record, turret: Record, enemies: Records, book: Record) -> int:
    best, chosen, best_gun = -math.inf, -1, gunner["gun"]
    for row in range(len(enemies)):
        enemy = enemies[row]
        place = load(enemy["position"])
        distance = length(place)
        reach = _PATIENCE if enemy["doing"] == Doing.ARRIVING else 0.85 * book["sight_range"]
        if enemy["doing"] == Doing.DEAD or enemy["kind"] == Kind.BOSS or distance > reach:
            continue
        turn = math.sqrt(max(2 - 2 * dot(place, load(turret["aim"])) / distance, 0.0))
        worth = _URGENCY[enemy["kind"]] + 0.6 * enemy["windup"] - distance / 150
        if enemy["doing"] == Doing.DIVING:
            seconds = distance / max(length(load(enemy["velocity"])), 12.0)
            worth = (4.2 - seconds if seconds > 0.4 + turn / gunner["turn_rate"] else 0.0) + 2 * (
                enemy["kind"] == Kind.TORPEDO
            )
        gun, fit = _gun_for(gunner, turret, enemy)
        invested = turret["charge"] + 0.3 * turret["locks"]
        worth += fit - 1.3 * turn + 0.5 * (enemy["id"] == gunner["target"]) + (0.3 + invested) * (gun == turret["gun"])
        if worth > best:
            best, chosen, best_gun = worth, row, gun
    gunner["target"], gunner["gun"] = enemies[chosen]["id"] if chosen >= 0 else -1, best_gun
    return chosen


@inlined
def _gun_for(gunner: Record, turret: Record, enemy: Record) -> tuple[int, float]:
    """The best gun, and a handicap if even that is a poor one."""
    kind, in_hand = enemy["kind"], turret["gun"]
    cannon = -2.0 if turret["overheated"] or turret["heat"] > (0.9 if in_hand == Gun.CANNON else 0.6) else 0.0
    beam = -0.6 + turret["charge"]
    missiles = -0.5 if turret["missiles"] >= 4 or turret["locks"] else -1.5 if turret["missiles"] >= 1 else -4.0
    if enemy["shield"] > 0.2:
        cannon, beam, missiles = -4.0, 0.0, -5.0
    elif kind == Kind.WISP:
        cannon, beam, missiles = -6.0, -6.0, missiles + 0.5
    elif kind == Kind.HULK:
        beam, missiles = -3.0, -6.0
    elif kind == Kind.BOLT:
        beam, missiles = beam - 1.5, -6.0
    elif kind == Kind.MITE and enemy["doing"] != Doing.DIVING:
        beam, missiles = beam - 1.0, missiles + 1.0
    elif kind == Kind.HIVE or kind >= Kind.POD:
        beam += 0.5
    best, chosen, fits = -math.inf, 0, (cannon, beam, missiles)
    for gun in range(len(fits)):
        if gunner["may"][gun] and fits[gun] > best:
            best, chosen = fits[gun], gun
    return chosen, best


@inlined
def _pulls(gunner: Record, turret: Record, enemy: Record, hottest: float) -> bool:
    if gunner["gun"] == Gun.CANNON:
        return enemy["sighted"] and turret["focus"] >= 0 and turret["heat"] < hottest
    if gunner["gun"] == Gun.BEAM:
        return turret["charge"] < 1 or not (enemy["sighted"] and turret["focus"] >= 0)
    return turret["locks"] == 0 or (turret["locks"] < int(turret["missiles"]) and gunner["held"] < 0.6)


@inlined
def _best_card(turret: Record) -> int:
    best, chosen = -math.inf, 0
    for card in range(len(CARDS)):
        upgrade = turret["offers"][card]
        worth = _LIKING[upgrade] - 0.2 * turret["ranks"][upgrade]
        worth += 1.5 * (upgrade == Upgrade.PLATING) * (1 - turret["hull"] / turret["most_hull"])
        if worth > best:
            best, chosen = worth, card
    return chosen
