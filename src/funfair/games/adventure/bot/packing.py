"""What the bot does with its satchel: it mends itself, wears its best, makes room, and works out recipes."""

from collections.abc import Iterator

from funfair.games.adventure.island import Island
from funfair.games.adventure.state import Seen
from funfair.systems.inventory import IN_GRID, Act, Order

_LOW_HEALTH, _LOW_ENERGY = 45, 15
_LONGEST_CHAIN = 8  # of recipes, which may go round in a circle


def remedy(island: Island, seen: Seen) -> Order | None:
    """The strongest thing that she has for what she is short of."""
    hero, items = seen.hero, island.items
    lacking = "heal" if hero.health < _LOW_HEALTH else "energise" if hero.energy < _LOW_ENERGY else ""
    if not lacking:
        return None
    doses = [(use.amount, s.key) for s in seen.bag.stacks for use in items.on_use[s.item] if use.verb == lacking]
    return Order(Act.USE, max(doses)[1]) if doses else None


def better_wear(island: Island, seen: Seen) -> Order | None:
    items, perks = island.items, island.tuning.file.perks

    def worth(item: int) -> float:
        perk = perks.get(items.items[item].id)
        return perk.power / max(perk.harm * perk.drain, 0.01) if perk else 0.0

    for stack in seen.bag.stacks:
        if stack.slot == IN_GRID and (slot := items.items[stack.item].slot):
            worn, order = seen.bag.worn(items.slots.index(slot)), Order(Act.EQUIP, stack.key)
            if (worn is None or worth(worn.item) < worth(stack.item)) and not items.preview(seen.bag, order):
                return order
    return None


def make_room(island: Island, seen: Seen, wanted: str) -> Order:
    """Drops the bulkiest thing that it can spare, which is nothing that goes into what it wants."""
    items = island.items
    kept = {*_makings(island, items.numbers[wanted])} if wanted else set()
    spare = [s for s in seen.bag.stacks if s.slot == IN_GRID and not items.items[s.item].needed]
    worst = max(spare, key=lambda stack: (stack.item not in kept, len(items.cells(stack)), -stack.count), default=None)
    return Order(Act.DROP, worst.key) if worst else Order(Act.SORT)


def next_need(island: Island, seen: Seen, name: str, depth: int = 0) -> Order | str:
    """The order that makes one more of an item, or of one of its makings, or else the supply that is lacking."""
    items = island.items
    formula = next((one for one in items.formulas.values() if one.makes[0] == items.numbers[name]), None)
    if formula is None or depth > _LONGEST_CHAIN:
        return name
    parts = [items.items[item].id for item, _ in formula.parts]
    for part, (item, _) in zip(parts, formula.parts, strict=True):
        if sum(stack.count for stack in items.find(seen.bag, part)) < sum(n for i, n in formula.parts if i == item):
            return next_need(island, seen, part, depth + 1)
    return Order(Act.COMBINE, *(items.find(seen.bag, part)[0].key for part in parts))


def _makings(island: Island, item: int) -> Iterator[int]:
    found = [item]
    for made in found:
        yield made
        for formula in island.items.formulas.values():
            found += [part for part, _ in formula.parts if formula.makes[0] == made and part not in found]
