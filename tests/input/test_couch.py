import pytest

from funfair.input import Bindings, Controls, Couch, axis, button

ACTIONS = (
    axis("walk", "Walk", ("Left", "key:a", "pad:leftx-"), ("Right", "key:d", "pad:leftx+")),
    button("punch", "Punch", "key:f", "pad:a", "vr:trigger"),
)
SECOND = {"walk.positive": ["key:arrow_right"], "punch": ["key:enter"]}


@pytest.fixture
def controls():
    return Controls()


@pytest.fixture
def couch(controls):
    return Couch(controls, Bindings(ACTIONS), Bindings(action.with_defaults(SECOND) for action in ACTIONS), 4)


def tap(controls, control, device="keyboard"):
    controls.set(control, 1, device)
    controls.set(control, 0, device)


def read(couch, name, part="value"):
    for reader in couch.readers:
        reader.latch()
    return [getattr(reader[name], part) for reader in couch.readers]


def test_any_device_works_the_first_person_until_one_is_taken_up(controls, couch):
    controls.set("pad:leftx+", 1, "sdl1")
    assert read(couch, "walk") == [1]
    tap(controls, "key:f")
    assert read(couch, "walk") == [0]


def test_each_press_seats_one_person_and_counts_for_them_alone(controls, couch):
    for count, (control, device) in enumerate([("pad:a", "sdl1"), ("key:enter", "keyboard"), ("key:f", "keyboard")]):
        tap(controls, control, device)
        assert read(couch, "punch", "pressed") == [False] * count + [True]
    for control, device in (("vr:trigger", "vr-left"), ("vr:trigger", "vr-right"), ("pad:a", "sdl10")):
        tap(controls, control, device)
    controls.set("key:a", 1)
    controls.set("key:arrow_right", 1)
    controls.set("pad:leftx+", 1, "sdl10")
    assert read(couch, "walk") == [0, 1, -1, 0]


def test_a_replugged_pad_gets_its_person_back_and_a_menu_seats_nobody(controls, couch):
    for device in ("sdl1", "sdl2"):
        tap(controls, "pad:a", device)
    couch.keep_only(["sdl2"])
    assert couch.absent == [0]
    couch.is_open = False
    tap(controls, "key:f")
    couch.is_open = True
    tap(controls, "pad:a", "sdl3")
    controls.set("pad:leftx-", 1, "sdl3")
    assert read(couch, "walk") == [-1, 0]
