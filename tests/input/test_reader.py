import weakref
from math import hypot

import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.input import Actions, Bindings, Controls, axis, button, stick

ACTIONS = (
    button("boost", "Boost", "key:space", "key:lshift", "pad:righttrigger"),
    button("fire", "Fire", "key:enter"),
    axis("steer", "Steer", ("Left", "key:a", "pad:leftx-", "mouse:x-"), ("Right", "key:d", "pad:leftx+", "mouse:x+")),
    stick(
        "look",
        "Look",
        left=("Left", "pad:dpleft", "pad:rightx-"),
        right=("Right", "pad:dpright", "pad:rightx+"),
        down=("Down", "pad:dpdown", "pad:righty-"),
        up=("Up", "pad:dpup", "pad:righty+"),
    ),
)
CONTROLS = [control for action in ACTIONS for slot in action.slots for control in slot.defaults]


def reader(**options):
    controls = Controls()
    return controls, Actions(controls, Bindings(ACTIONS), **options)


def tap(controls, *names):
    for name in names:
        controls.set(name, 1)
        controls.set(name, 0)


def watch(actions, name, field, latches=1):
    seen = []
    for _ in range(latches):
        actions.latch()
        seen.append(getattr(actions[name], field))
    return seen


@pytest.mark.parametrize(
    ("field", "expected"),
    [("pressed", [1, 0, 0]), ("held", [1, 0, 0]), ("value", [1, 0, 0]), ("raw", [1, 0, 0]), ("released", [0, 1, 0])],
)
def test_a_tap_between_ticks_lasts_one_tick(field, expected):
    controls, actions = reader()
    tap(controls, "key:space")
    assert watch(actions, "boost", field, 3) == expected


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=7))
def test_each_tap_is_one_press_and_one_release_however_ticks_fall_in_frames(frames):
    controls, actions = reader()
    down, taps, edges = False, 0, []
    for toggles, ticks in [*frames, (sum(toggles for toggles, _ in frames) % 2, 20)]:
        for _ in range(toggles):
            down = not down
            taps += down
            controls.set("key:space", down)
        for _ in range(ticks):
            actions.latch()
            boost = actions["boost"]
            assert boost.value == boost.held
            edges += ["press"] * boost.pressed + ["release"] * boost.released
    assert edges == ["press", "release"] * taps


def test_one_of_two_keys_is_released():
    controls, actions = reader()
    controls.set("key:space", 1)
    controls.set("key:lshift", 1)
    actions.latch()
    controls.set("key:space", 0)
    assert watch(actions, "boost", "held", 2) == [True, True]


@pytest.mark.parametrize("idle", ["-", "+"])
def test_an_idle_stick_neither_weakens_nor_skews_a_button(idle):
    controls, actions = reader()
    for control in ("pad:righttrigger", f"pad:leftx{idle}", f"pad:rightx{idle}"):
        controls.set(control, 0.05, "pad0")
    actions.latch()
    assert [(actions[name].value, abs(actions[name].raw)) for name in ("boost", "steer", "look")] == [(0, 0.05)] * 3
    controls.set("key:space", 1)
    controls.set("key:d", 1)
    controls.set("pad:dpup", 1, "pad0")
    actions.latch()
    assert [(actions[name].value, actions[name].raw) for name in ("boost", "steer", "look")] == [(1, 1)] * 3
    assert actions["look"].xy == (0, 1)


def test_the_dead_zone_is_round_and_rescaled():
    controls, actions = reader()
    controls.set("pad:rightx+", 0.05)
    controls.set("pad:righty-", 0.6)
    actions.latch()
    look = actions["look"]
    assert look.raw_xy == (0.05, -0.6)
    assert look.xy[0] / look.xy[1] == pytest.approx(0.05 / -0.6)
    assert look.value == pytest.approx((hypot(0.05, 0.6) - 0.15) / 0.85)


def test_a_trembling_trigger_is_one_press():
    controls, actions = reader()
    held = []
    for level in (0.45, 0.6, 0.45, 0.6, 0.45, 0.2):
        controls.set("pad:righttrigger", level)
        held += watch(actions, "boost", "held")
    assert held == [False, True, True, True, True, False]


def test_opposite_keys_cancel_and_reversing_skips_no_tick():
    controls, actions = reader()
    controls.set("key:a", 1)
    assert watch(actions, "steer", "value") == [-1]
    controls.set("key:d", 1)
    controls.set("key:a", 0)
    assert watch(actions, "steer", "value") == [1]
    assert actions["steer"].pressed
    controls.set("key:a", 1)
    assert watch(actions, "steer", "value") == [0]
    controls.release("keyboard")
    assert watch(actions, "steer", "value", 2) == [0, 0]


@given(st.lists(st.tuples(st.sampled_from(CONTROLS), st.floats(), st.sampled_from("ab"), st.booleans())))
def test_readings_stay_in_range_and_come_to_rest(moves):
    controls, actions = reader()
    for control, level, device, latch in moves:
        controls.set(control, level, device)
        if latch:
            actions.latch()
        for action in ACTIONS:
            state = actions[action.name]
            assert max(abs(state.value), abs(state.raw)) <= 1
            assert max(hypot(*state.xy), hypot(*state.raw_xy)) <= 1 + 1e-12
    controls.release("a")
    controls.release("b")
    for action in ACTIONS:
        assert watch(actions, action.name, "raw", 20)[-1] == 0
        assert not actions[action.name].held


def test_readers_do_not_steal_from_each_other():
    controls, game = reader()
    menu = Actions(controls, game.bindings)
    tap(controls, "key:space")
    assert watch(menu, "boost", "pressed", 3) == watch(game, "boost", "pressed", 3) == [True, False, False]


def test_a_menu_can_have_presses_in_order():
    controls, menu = reader(in_order=True)
    tap(controls, "key:d", "key:d", "key:enter", "key:a")
    seen = []
    for _ in range(9):
        menu.latch()
        seen += [(name, menu[name].value) for name in ("fire", "steer") if menu[name].pressed]
    assert seen == [("steer", 1), ("steer", 1), ("fire", 1), ("steer", -1)]


@pytest.mark.parametrize("keep_held", [False, True])
def test_reset(keep_held):
    controls, actions = reader()
    tap(controls, "key:space")
    controls.set("key:enter", 1)
    controls.pointer = (1, 0)
    actions.reset(keep_held=keep_held)
    actions.latch()
    assert (actions["boost"].held, actions["fire"].pressed, actions["fire"].held) == (False, False, keep_held)
    assert actions["steer"].value == 1
    controls.set("key:enter", 0)
    assert watch(actions, "fire", "released") == [keep_held]
    controls.set("key:enter", 1)
    assert watch(actions, "fire", "pressed") == [True]


def test_rebinding_takes_effect_at_once():
    controls, actions = reader()
    controls.set("key:enter", 1)
    actions.latch()
    actions.bindings.rebind("fire", "key:f")
    assert watch(actions, "fire", "released") == [True]
    actions.bindings.rebind("fire", "key:g")
    tap(controls, "key:g")
    assert watch(actions, "fire", "pressed") == [True]


def test_a_neglected_reader_keeps_few_taps_and_a_dropped_one_is_freed():
    controls, actions = reader()
    tap(controls, *["key:space"] * 1000)
    assert sum(watch(actions, "boost", "pressed", 100)) == 8
    dropped = weakref.ref(actions)
    del actions
    tap(controls, "key:space")
    assert dropped() is None


def test_an_unknown_action_suggests_a_name():
    with pytest.raises(KeyError, match=r"no action 'bost'\. Did you mean 'boost'"):
        reader()[1]["bost"]
