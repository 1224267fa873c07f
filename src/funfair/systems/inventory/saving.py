"""A bag as items' ids, and back. Whatever has changed in the item file since, nothing is lost."""

from collections import Counter

from funfair.systems.inventory.bag import IN_GRID, Bag, SavedBag, SavedStack, Stack
from funfair.systems.inventory.catalogue import Catalogue
from funfair.systems.inventory.draft import Draft


def saved_from(catalogue: Catalogue, bag: Bag) -> SavedBag:
    items, slots = catalogue.items, (*catalogue.slots, "")  # IN_GRID picks the last
    stacks = [SavedStack(items[one.item].id, one.count, one.x, one.y, one.turn, slots[one.slot]) for one in bag.stacks]
    return SavedBag([*stacks, *bag.unknown], {items[item].id: count for item, count in bag.waiting})


def bag_from(catalogue: Catalogue, saved: SavedBag) -> Bag:
    """What no longer fits where it was is left waiting."""
    draft, unknown = Draft(catalogue), []
    waiting: Counter[int] = Counter()
    loose = [SavedStack(name, count, x=-1) for name, count in saved.waiting.items()]
    for kept in (one for one in [*saved.stacks, *loose] if one.count > 0):
        if (item := catalogue.numbers.get(kept.item)) is None:
            unknown.append(kept)
            continue
        count = min(kept.count, catalogue.items[item].stack)
        if kept.slot and kept.slot == catalogue.items[item].slot:
            stack = Stack(draft.fresh_key(), item, count, slot=catalogue.slots.index(kept.slot))
            fits = all(other.slot != stack.slot for other in draft.stacks.values())
        else:
            stack = Stack(draft.fresh_key(), item, count, kept.x, kept.y, kept.turn % 4, IN_GRID)
            fits = not kept.slot and draft.inside(stack) and not draft.under(stack)
        if fits:
            draft.put(stack)
        waiting[item] += kept.count - count * fits
    return Bag(draft.result(), tuple((+waiting).items()), tuple(unknown))
