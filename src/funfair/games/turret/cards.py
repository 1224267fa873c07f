"""The upgrade cards between waves."""

from funfair.base.arrays import Record
from funfair.base.jit import inlined
from funfair.games.turret.state import CARD_SIZE, CARDS, Happened, Upgrade
from funfair.games.turret.vectors import load, plus
from funfair.games.turret.world import World, gained
from funfair.sim.kernel import emit, random

MOST_RANK = 3
SETTLE = 0.8  # seconds before a card can be taken, so that the last shot of a fight does not take one
PATIENCE = 90.0  # seconds, after which one is taken anyway


@inlined
def offer(world: World) -> bool:
    """Deals different cards, if there are enough left."""
    turret, ranks = world.turret, world.turret["ranks"]
    left = 0
    for upgrade in range(len(ranks)):
        left += ranks[upgrade] < MOST_RANK
    if left < len(CARDS):
        return False
    dealt = 0
    for upgrade in range(len(ranks)):
        if ranks[upgrade] < MOST_RANK:
            if random(world.generator) * left < len(CARDS) - dealt:
                turret["offers"][dealt] = upgrade
                dealt += 1
            left -= 1
    emit(world.log, Happened.OFFER, 0, -1, 0.0)
    return True


@inlined
def choose(world: World, command: Record) -> bool:
    """Returns whether a card was taken."""
    book, turret = world.book, world.turret
    card = _pointed_at(turret)
    if card >= 0 and card != turret["hovered"]:
        emit(world.log, Happened.HOVER, 0, card, 0.0)
    turret["hovered"] = card
    pulled = command["trigger"] and not turret["trigger"] and turret["clock"] > SETTLE
    if not (pulled and card >= 0) and turret["clock"] < PATIENCE:
        return False
    card = card if card >= 0 else len(CARDS) // 2
    upgrade = turret["offers"][card]
    turret["ranks"][upgrade] += 1
    turret["most_missiles"] = book["missiles"] + gained(book, turret, Upgrade.RACKS)
    turret["most_hull"] = book["hull"] + gained(book, turret, Upgrade.PLATING)
    if upgrade == Upgrade.PLATING:
        turret["hull"] = turret["most_hull"]
    turret["hovered"] = -1
    emit(world.log, Happened.UPGRADE, 0, card, upgrade)
    return True


@inlined
def _pointed_at(turret: Record) -> int:
    hand, aim = load(turret["hand"]), load(turret["aim"])
    if aim[1] > 0:
        for card in range(len(CARDS)):
            x, y, z = CARDS[card]
            spot = plus(hand, aim, (y - hand[1]) / aim[1])
            if abs(spot[0] - x) <= CARD_SIZE[0] / 2 and abs(spot[2] - z) <= CARD_SIZE[1] / 2:
                return card
    return -1
