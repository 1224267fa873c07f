from collections import Counter
from copy import copy

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ledgers import ITEMS, Story

from funfair.base.errors import UserError
from funfair.systems.events import Effect, Post
from funfair.systems.inventory import (
    ANYWHERE,
    IN_GRID,
    ORDER_FIELDS,
    Act,
    Inventory,
    Item,
    ItemFile,
    Order,
    Recipe,
    Refusal,
    SavedBag,
    SavedStack,
)

KIT = Story().items


def bag_of(*stacks, inventory=KIT):
    """Their keys count from 1."""
    bag, _ = inventory.load(SavedBag([SavedStack(*stack) for stack in stacks]))
    assert [
        tuple(msgspec.structs.astuple(kept)[: len(stack)])
        for kept, stack in zip(inventory.save(bag).stacks, stacks, strict=True)
    ] == list(stacks)
    return bag


def layout(bag):
    return [msgspec.structs.astuple(stack)[:5] for stack in KIT.save(bag).stacks]


def contents(bag):
    return +Counter({item.id: KIT.count(bag, item.id) for item in KIT.items})


def test_a_big_stack_dropped_on_a_small_item_swaps_with_it():
    bag = bag_of(("ore", 3, 0, 0), ("vial", 1, 4, 1))
    assert not KIT.apply(bag, Order(Act.MOVE, 1, x=3, y=0))
    assert layout(bag) == [("ore", 3, 3, 0, 0), ("vial", 1, 0, 0, 0)]


def test_a_swap_with_no_room_for_the_other_is_refused_and_nothing_vanishes():
    bag = bag_of(("ore", 3, 0, 0), *(("key", 1, x, y) for x in range(6) for y in range(4) if x > 1 or y > 1))
    before = copy(bag)
    assert KIT.apply(bag, Order(Act.MOVE, 2, x=0, y=0)) == Refusal.NO_SWAP
    assert KIT.apply(bag, Order(Act.MOVE, 1, x=3, y=0)) == Refusal.BLOCKED
    assert bag == before


def test_a_tightly_packed_grid_with_rotated_items_loads_as_it_was_saved():
    bag = KIT.new()
    picks = [(x, 0, 0) for x in (0, 3)] + [(x, 0, 2) for x in (1, 4)]
    for key, (x, y, turn) in enumerate(picks, 1):
        KIT.add(bag, "pick")
        assert not KIT.apply(bag, Order(Act.MOVE, key, x=x, y=y, turn=turn))
    assert not (KIT.add(bag, "rod", 2) or KIT.add(bag, "key", 2))
    assert KIT.add(bag, "moss") == Refusal.NO_ROOM
    assert KIT.load(msgspec.json.decode(msgspec.json.encode(KIT.save(bag)), type=SavedBag)) == (bag, [])


def test_an_l_turns_clockwise_and_leaves_its_crook_free():
    bag = bag_of(("pick", 1, 0, 0, 1), ("moss", 1, 5, 3))
    assert sorted(KIT.cells(bag.stack(1))) == [(0, 0), (0, 1), (1, 0), (2, 0)]
    assert not KIT.apply(bag, Order(Act.MOVE, 2, x=1, y=1))
    assert layout(bag) == [("pick", 1, 0, 0, 1), ("moss", 1, 1, 1, 0)]


def test_stacks_merge_up_to_their_limit_and_split():
    bag = bag_of(("moss", 6, 0, 0), ("moss", 5, 1, 0))
    KIT.apply(bag, Order(Act.MOVE, 1, x=1))
    KIT.apply(bag, Order(Act.SPLIT, 2, x=ANYWHERE, amount=4))
    assert [stack.count for stack in bag.stacks] == [2, 5, 4]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_recipes_work_in_either_order_and_chain(order):
    bag, post = bag_of(("moss", 5, 0, 0), ("vial", 2, 1, 0)), Post()
    for _ in range(2):
        assert not KIT.apply(bag, Order(Act.COMBINE, *order), post)
    salve = KIT.find(bag, "salve")[0].key
    assert not KIT.apply(bag, Order(Act.COMBINE, salve, salve), post)
    assert contents(bag) == {"moss": 1, "kit": 1}
    assert [effect.name for effect in post.heard if effect.verb == "made"] == ["salve", "salve", "kit"]


def test_recipes_keys_cannot_collide():
    """Joined names would confuse a + bc with ab + c, and summed numbers 0 + 3 with 1 + 2."""
    items = tuple(Item(name, name) for name in ("a", "ab", "c", "bc", "one", "two"))
    inventory = Inventory(ItemFile(2, 2, items, recipes=(Recipe(("a", "bc"), "one"), Recipe(("ab", "c"), "two"))))
    assert [inventory.formula(*pair).makes for pair in ((3, 0), (1, 2))] == [(4, 1), (5, 1)]


def test_equipping_swaps_with_what_is_worn():
    bag, post = bag_of(("rod", 1, 0, 3), ("pick", 1, 3, 0)), Post()
    for key in (1, 2):
        KIT.apply(bag, Order(Act.EQUIP, key), post)
    assert list(map(str, post.heard)) == ["equipped rod", "unequipped rod", "equipped pick"]
    assert (KIT.wearing(bag, "pick"), layout(bag)[0]) == (True, ("rod", 1, 3, 0, 1))


def test_using_asks_the_world_first():
    story = Story()
    story.send("give salve")
    order, bag = Order(Act.USE, KIT.find(story.world.bag, "salve")[0].key), story.world.bag
    assert KIT.apply(bag, order, story.post) == Refusal.NOT_NOW
    story.send("set hurt")
    assert not KIT.apply(bag, order, post := story.post)
    assert (list(map(str, post.heard)), KIT.count(bag, "salve")) == (["used salve", "heal 40"], 0)


@pytest.mark.parametrize(
    ("order", "refusal"),
    [
        (Order(99), Refusal.NO_SUCH_ACT),
        (Order(Act.MOVE, 77), Refusal.NO_SUCH_ITEM),
        (Order(Act.MOVE, 3, x=4), Refusal.OUTSIDE),
        (Order(Act.SPLIT, 1, x=5, amount=1), Refusal.BAD_AMOUNT),
        (Order(Act.SPLIT, 4, x=0, y=3, amount=1), Refusal.STACK_FULL),
        (Order(Act.COMBINE, 1, 4), Refusal.TOO_FEW),
        (Order(Act.COMBINE, 1, 2), Refusal.NO_RECIPE),
        (Order(Act.USE, 1), Refusal.NO_USE),
        (Order(Act.EQUIP, 1), Refusal.NOT_WORN),
        (Order(Act.DROP, 2), Refusal.NEEDED),
    ],
)
def test_a_refusal_says_why(order, refusal):
    bag = bag_of(("moss", 1, 0, 0), ("key", 1, 1, 0), ("rod", 1, 0, 1), ("vial", 2, 0, 2), ("vial", 3, 0, 3))
    assert KIT.apply(bag, order) == refusal
    assert all(other.reason.endswith(".") for other in Refusal if other)


def test_sorting_merges_stacks_and_makes_room():
    bag = bag_of(*(("moss", 1, x, y) for x in (1, 3, 5) for y in (1, 3)))
    assert KIT.add(bag, "ore") == Refusal.NO_ROOM
    assert not (KIT.apply(bag, Order(Act.SORT)) or KIT.add(bag, "ore"))
    assert layout(bag) == [("moss", 6, 0, 0, 0), ("ore", 1, 1, 0, 0)]


def test_a_gift_to_a_full_bag_waits_for_room():
    bag = KIT.new()
    KIT.add(bag, "ore", 24)
    assert KIT.handle(bag, Effect("give", "key")) == [Effect("got", "key")]
    bag, _ = KIT.load(KIT.save(bag))
    assert (KIT.find(bag, "key"), KIT.count(bag, "key")) == ([], 1)
    KIT.apply(bag, Order(Act.DROP, 1))
    assert (len(KIT.find(bag, "key")), bag.waiting) == (1, ())


def test_a_save_outlives_a_smaller_bag_and_a_missing_item():
    bag = bag_of(("moss", 9, 5, 3), ("ore", 2, 0, 0), ("pick", 1, 0, 0, 0, "tool"))
    other = Inventory(ItemFile(1, 2, (Item("moss", "Moss", stack=2), Item("pick", "Pick"))))
    shrunk, missing = other.load(KIT.save(bag))
    assert [sentence.split("'")[1] for sentence in missing] == ["ore"]
    assert contents(KIT.load(other.save(shrunk))[0]) == contents(bag)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('["rod", "ore 2"]', '["vial 3", "moss"]', r"recipes\[3\].parts: these two already make 'salve'"),
        ('makes = "kit"', 'makes = "kitt"', "Did you mean 'kit'"),
        ('"moss 2"', '"moss two"', "with a number from 1"),
        ('["###"]', '["#######"]', "cannot fit in a bag of 6 by 4"),
        ('["###"]', '["XXX"]', "rows of # and dots"),
        ('slots = ["tool"', 'slots = ["tools"', "Did you mean 'tools'"),
        ("width = 6", "width = 600", "at most 15"),
    ],
)
def test_a_bad_file_is_refused(old, new, complaint):
    with pytest.raises(UserError, match=f"items.toml: .*{complaint}"):
        Story(items=ITEMS.replace(old, new))


KEYS, NAMES = st.integers(1, 6), st.sampled_from([item.id for item in KIT.items])
LIKELY = st.tuples(
    st.sampled_from([*Act, Act.MOVE, Act.MOVE, Act.COMBINE]),
    KEYS,
    KEYS,
    *(st.integers(0, most) for most in (5, 3, 3, 3)),
)
HOSTILE = st.tuples(st.integers(0, 8), st.integers(0, 12), *[st.integers(0, 255)] * 5)
GIFTS = st.builds(Effect, st.sampled_from(["give", "give", "take"]), NAMES, st.integers(1, 6))


@settings(max_examples=150)
@given(st.lists(GIFTS, min_size=6, max_size=14), st.lists(LIKELY | HOSTILE | GIFTS, min_size=20, max_size=40))
def test_no_sequence_of_orders_loses_or_duplicates_an_item(gifts, script):
    bag, owed = KIT.new(), Counter()
    recipes = {"salve": {"moss": 2, "vial": 1}, "kit": {"salve": 2}, "pick": {"rod": 1, "ore": 2}}
    for step in [*gifts, *script]:
        before, post = copy(bag), Post()
        if isinstance(step, Effect):
            post.send(KIT.handle(bag, step))
        elif KIT.apply(bag, Order.of(np.array(step, list(ORDER_FIELDS))), post):
            assert (bag, post.heard) == (before, [])
        for verb, name, amount in post.heard:
            owed[name] += amount * {"got": 1, "lost": -1, "used": -1, "dropped": -1}.get(verb, 0)
            owed.subtract(recipes[name] if verb == "made" else {})
        assert contents(bag) == owed
        cells = [cell for stack in bag.stacks for cell in KIT.cells(stack)]
        assert len(set(cells)) == len(cells) and all(0 <= x < 6 and 0 <= y < 4 for x, y in cells)
        assert all(0 < stack.count <= KIT.items[stack.item].stack for stack in bag.stacks)
        worn = [(stack.slot, KIT.items[stack.item].slot) for stack in bag.stacks if stack.slot != IN_GRID]
        assert worn in ([], [(0, "tool")])
    assert KIT.save(KIT.load(KIT.save(bag))[0]) == KIT.save(bag)
