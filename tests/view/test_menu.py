from hypothesis import given
from hypothesis import strategies as st
from panda3d import core

from funfair.input import Controls
from funfair.view.ui import Item, Menu, Navigator, selector
from funfair.view.ui.menu import ROW_HEIGHT


def drain(navigator):
    return list(iter(navigator.next_press, None))


@given(st.lists(st.sampled_from(["key:arrow_up", "key:arrow_down", "key:enter", "pad:b"]), max_size=8))
def test_taps_within_one_frame_all_arrive_in_order(taps):
    names = {"key:arrow_up": "up", "key:arrow_down": "down", "key:enter": "confirm", "pad:b": "back"}
    navigator = Navigator(controls := Controls())
    for control in taps:
        controls.set(control, 1)
        controls.set(control, 0)
    assert drain(navigator) == [names[control] for control in taps]


def test_a_held_direction_repeats_and_a_held_confirm_does_not():
    for control, least, most in (("pad:dpdown", 5, 10), ("pad:a", 1, 1)):
        navigator, presses = Navigator(controls := Controls()), []
        controls.set(control, 1)
        for frame in range(120):
            controls.set(control, frame < 60)
            navigator.advance(1 / 60)
            presses += drain(navigator)
        assert least <= len(presses) <= most


@given(st.integers(1, 30), st.lists(st.sampled_from(["up", "down"]), max_size=40))
def test_the_selected_row_is_always_on_screen(count, presses):
    menu, items = Menu(core.NodePath("ui"), 0, 0, 600, rows=5), [Item(str(index)) for index in range(count)]
    menu.show(items)
    for press in presses:
        menu.press(press)
        menu.show(items)
    assert menu.index == (presses.count("down") - presses.count("up")) % count
    selected, on_screen = menu.index, set()
    for row in range(min(count, 5)):
        menu.hover((10, -(row + 0.5) * ROW_HEIGHT))
        on_screen.add(menu.index)
    assert selected in on_screen


def test_clicks_turn_a_selector_either_way_and_miss_outside_it():
    menu, picked = Menu(core.NodePath("ui"), 0, 0, 600, rows=5), []
    menu.show([Item("Dead"), selector("Laps", (1, 2, 3), 1, picked.append)])
    responses = [menu.press("click", point) for point in [(275, -100), (580, -100), (700, -100), (50, -20), None]]
    assert picked == [3, 2]
    assert responses == ["moved", "moved", "ignored", "refused", "ignored"]
