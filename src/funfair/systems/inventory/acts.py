"""Each act, done to a draft. It returns its news, or raises RefusedError."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from funfair.systems.events import Effect
from funfair.systems.inventory.bag import IN_GRID, Stack
from funfair.systems.inventory.draft import Draft
from funfair.systems.inventory.orders import ANYWHERE, Act, Order, Refusal, RefusedError


def _news(draft: Draft, verb: str, item: int, amount: int = 1) -> Effect:
    return Effect(verb, draft.catalogue.items[item].id, amount)


def _aimed(draft: Draft, stack: Stack, order: Order) -> tuple[Stack, Stack | None]:
    """Where the order puts it, and the stack that it lands on."""
    aimed = replace(stack, x=order.x, y=order.y, turn=order.turn % 4, slot=IN_GRID)
    if order.x == ANYWHERE:
        if (free := draft.fitted(aimed)) is None:
            raise RefusedError(Refusal.NO_ROOM)
        return free, None
    if not draft.inside(aimed):
        raise RefusedError(Refusal.OUTSIDE)
    if len(under := draft.under(aimed)) > 1:
        raise RefusedError(Refusal.BLOCKED)
    return aimed, under[0] if under else None


def _move(draft: Draft, order: Order) -> list[Effect]:
    stack = draft.get(order.stack)
    aimed, other = _aimed(draft, stack, order)
    news = [] if stack.slot == IN_GRID else [_news(draft, "unequipped", stack.item)]
    if other and other.item == stack.item and (moved := min(stack.count, draft.space_in(other))) > 0:
        draft.change(other.key, moved)
        draft.change(stack.key, -moved)
        return news if moved == stack.count else []
    draft.put(aimed)
    items = draft.catalogue.items
    if other and stack.slot != IN_GRID and items[other.item].slot == items[stack.item].slot:
        draft.put(Stack(other.key, other.item, other.count, slot=stack.slot))
        news.append(_news(draft, "equipped", other.item))
    elif other:
        draft.stow(other, stack, Refusal.NO_SWAP)
    return news


def _split(draft: Draft, order: Order) -> list[Effect]:
    stack = draft.get(order.stack)
    if not 0 < order.amount < stack.count:
        raise RefusedError(Refusal.BAD_AMOUNT)
    part, other = _aimed(draft, replace(stack, key=draft.fresh_key(), count=order.amount), order)
    if other is None:
        draft.put(part)
    elif other.item != stack.item:
        raise RefusedError(Refusal.BLOCKED)
    elif other.key != stack.key and draft.space_in(other) < order.amount:
        raise RefusedError(Refusal.STACK_FULL)
    else:
        draft.change(other.key, order.amount)
    draft.change(stack.key, -order.amount)
    return []


def _use(draft: Draft, order: Order) -> list[Effect]:
    stack = draft.get(order.stack)
    if not (effects := draft.catalogue.on_use[stack.item]):
        raise RefusedError(Refusal.NO_USE)
    if not draft.catalogue.items[stack.item].lasts:
        draft.change(stack.key, -1)
    return [_news(draft, "used", stack.item), *effects]


def _equip(draft: Draft, order: Order) -> list[Effect]:
    stack = draft.get(order.stack)
    if not (name := draft.catalogue.items[stack.item].slot):
        raise RefusedError(Refusal.NOT_WORN)
    if stack.slot != IN_GRID:
        draft.stow(stack)
        return [_news(draft, "unequipped", stack.item)]
    slot = draft.catalogue.slots.index(name)
    worn = [other for other in draft.result() if other.slot == slot]
    draft.put(Stack(stack.key, stack.item, stack.count, slot=slot))
    for other in worn:
        draft.stow(other, stack, Refusal.NO_SWAP)
    return [*(_news(draft, "unequipped", other.item) for other in worn), _news(draft, "equipped", stack.item)]


def _drop(draft: Draft, order: Order) -> list[Effect]:
    stack = draft.get(order.stack)
    if draft.catalogue.items[stack.item].needed:
        raise RefusedError(Refusal.NEEDED)
    if not 0 < (amount := order.amount or stack.count) <= stack.count:
        raise RefusedError(Refusal.BAD_AMOUNT)
    draft.change(stack.key, -amount)
    return [_news(draft, "dropped", stack.item, amount)]


def _combine(draft: Draft, order: Order) -> list[Effect]:
    stack, other = draft.get(order.stack), draft.get(order.other)
    if (formula := draft.catalogue.formula(stack.item, other.item)) is None:
        raise RefusedError(Refusal.NO_RECIPE)
    for source, (item, amount) in zip(sorted((stack, other), key=lambda one: one.item), formula.parts, strict=True):
        if draft.draw(item, amount, source.key):
            raise RefusedError(Refusal.TOO_FEW)
    if draft.pour(*formula.makes, near=other):
        raise RefusedError(Refusal.NO_ROOM)
    return [_news(draft, "made", *formula.makes), _news(draft, "got", *formula.makes)]


def _sort(draft: Draft, _order: Order) -> list[Effect]:
    shapes, items = draft.catalogue.shapes, draft.catalogue.items
    totals: Counter[int] = Counter()
    for stack in draft.result():
        if stack.slot == IN_GRID:
            totals[stack.item] += stack.count
    rankings: tuple[Callable[[int], int], ...] = (
        lambda item: len(shapes[item][0].cells),
        lambda item: max(shapes[item][0].width, shapes[item][0].height),
        lambda item: shapes[item][0].width * shapes[item][0].height,
    )
    # Packing has no quick perfect answer, so this tries the biggest first, by several measures and each way up.
    for ranking in rankings:
        for turn in range(4):
            packed = Draft(draft.catalogue, (stack for stack in draft.result() if stack.slot != IN_GRID))
            try:
                for item in sorted(sorted(totals), key=ranking, reverse=True):
                    for left in range(totals[item], 0, -items[item].stack):
                        packed.stow(Stack(packed.fresh_key(), item, min(left, items[item].stack), turn=turn))
            except RefusedError:
                continue
            draft.adopt(packed)
            return []
    raise RefusedError(Refusal.TOO_TIGHT)


ACTS: dict[int, Callable[[Draft, Order], list[Effect]]] = {
    Act.NONE: lambda _draft, _order: [],
    Act.MOVE: _move,
    Act.SPLIT: _split,
    Act.USE: _use,
    Act.EQUIP: _equip,
    Act.DROP: _drop,
    Act.COMBINE: _combine,
    Act.SORT: _sort,
}
