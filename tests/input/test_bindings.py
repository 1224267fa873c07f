import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.input import Actions, Bindings, Controls, axis, button

ACTIONS = (
    button("boost", "Boost", "key:space", "mouse:left", "pad:a"),
    axis("steer", "Steer", ("Left", "key:a", "key:arrow_left", "pad:leftx-"), ("Right", "key:d", "pad:leftx+")),
)
SLOTS = ["boost", "steer.negative", "steer.positive"]
CONTROLS = ["key:x", "joy:button0", *(control for action in ACTIONS for s in action.slots for control in s.defaults)]


def test_slots_are_ordered_and_labelled():
    slots = Bindings(ACTIONS).slots
    assert [(slot.id, slot.label) for slot in slots] == list(zip(SLOTS, ["Boost", "Left", "Right"], strict=True))


def test_rebinding_replaces_one_kind_only():
    bindings = Bindings(ACTIONS)
    assert bindings.rebind("boost", "key:x") is None
    assert bindings.controls("boost") == ("key:x", "pad:a")
    bindings.rebind("boost", "joy:button0")
    assert bindings.overrides == {"boost": ["joy:button0", "key:x"]}


def test_a_slot_that_loses_its_last_key_gets_the_replaced_ones():
    bindings = Bindings(ACTIONS)
    assert bindings.rebind("boost", "key:d") == "steer.positive"
    assert bindings.controls("steer.positive") == ("key:space", "mouse:left", "pad:leftx+")
    assert bindings.rebind("boost", "key:a") == "steer.negative"
    assert bindings.controls("steer.negative") == ("key:arrow_left", "pad:leftx-")


def test_binding_back_leaves_no_override():
    bindings = Bindings(ACTIONS)
    bindings.rebind("boost", "pad:leftx+")
    bindings.rebind("boost", "pad:a")
    assert bindings.overrides == {}


@given(st.lists(st.tuples(st.sampled_from(SLOTS), st.sampled_from(CONTROLS))))
def test_rebinding_strands_nothing_shares_nothing_and_survives_saving(changes):
    bindings = Bindings(ACTIONS)
    for slot, control in changes:
        bindings.rebind(slot, control)
        assert control in bindings.controls(slot)
    bound = [control for slot in SLOTS for control in bindings.controls(slot)]
    assert len(bound) == len(set(bound))
    loaded = Bindings(ACTIONS, json.loads(json.dumps(bindings.overrides)))
    for slot in SLOTS:
        assert set(loaded.controls(slot)) == set(bindings.controls(slot))
        for kind in ("keyboard", "pad"):
            assert loaded.first(slot, kind) == bindings.first(slot, kind) is not None


def test_overrides_from_another_release_are_kept_and_harmless():
    saved = {"warp": ["key:q"], "boost": ["glove:fist", ""]}
    bindings = Bindings(ACTIONS, saved)
    actions = Actions(Controls(), bindings)
    actions.latch()
    assert (bindings.overrides, actions["boost"].held) == (saved, False)
    bindings.reset()
    assert bindings.overrides == {"warp": ["key:q"]}


def test_prompts_prefer_the_very_kind_in_use():
    bindings = Bindings(ACTIONS, {"boost": ["pad:a", "joy:button0"]})
    assert [bindings.first("boost", kind) for kind in ("keyboard", "pad", "joy")] == [None, "pad:a", "joy:button0"]


def test_mistakes_in_declaring_actions_are_named():
    with pytest.raises(ValueError, match="Two actions are named 'boost'"):
        Bindings([*ACTIONS, ACTIONS[0]])
    with pytest.raises(ValueError, match="needs a label"):
        axis("steer", "Steer", ("key:a",), ("Right", "key:d"))
    with pytest.raises(KeyError, match="Did you mean 'boost'"):
        Bindings(ACTIONS).rebind("bost", "key:x")
