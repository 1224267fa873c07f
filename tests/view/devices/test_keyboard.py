import shutil
import subprocess

import pytest
from panda3d.core import GraphicsPipe, WindowProperties
from support import unavailable
from virtual_pad import VirtualPad

from funfair.input import Controls
from funfair.view.devices import Change, Devices

KEYCODE_AT_W = 25


def test_taps_within_one_slow_frame_all_count(desk):
    desk.xdotool("mousemove", 300, 200, "key", "--delay", 40, "w", "w", "click", 1)
    assert desk.presses("boost") == 3
    assert not desk.actions["boost"].held


def test_auto_repeat_is_one_press(desk):
    desk.xdotool("keydown", "w", "sleep", 0.8)
    assert desk.presses("boost") == 1
    assert desk.actions["boost"].held


@pytest.mark.parametrize(
    ("words", "control"),
    [
        ("key Left", "key:arrow_left"),
        ("key Shift_L", "key:lshift"),
        ("key Return", "key:enter"),
        ("mousemove 300 200 click 3", "mouse:right"),
        ("mousemove 300 200 click 4", "mouse:wheel_up"),
    ],
)
def test_controls_have_their_documented_names(desk, words, control):
    desk.controls.listen()
    desk.xdotool(*words.split())
    desk.frames_until(lambda _: desk.controls.heard())
    assert desk.controls.heard() == control


def test_the_pointer_is_an_axis_inside_the_window_only(desk):
    desk.xdotool("mousemove", 400, 150)
    desk.frames_until(lambda _: desk.controls.pointer)
    assert desk.controls.pointer == (0.5, 0.5)
    assert desk.levels() == {"mouse:x+": 0.5, "mouse:y+": 0.5}
    desk.xdotool("mousemove", 900, 600)
    desk.frames_until(lambda _: desk.controls.pointer is None)
    assert desk.levels() == {}


@pytest.mark.parametrize(("layout", "caps"), [("us", "WQ"), ("fr", "ZA"), ("dvorak", ",'"), ("ru", "ЦЙ")])
def test_keys_keep_their_places_and_take_the_layouts_labels(desk, layout, caps):
    if not shutil.which("setxkbmap"):
        unavailable("needs setxkbmap")
    # X gives each keyboard its own layout, so xdotool's must be the current one before the change.
    assert desk.presses("boost") == 0
    try:
        subprocess.run(["setxkbmap", layout], check=True)
        desk.xdotool("key", KEYCODE_AT_W)
        assert desk.presses("boost") == 1
        assert desk.devices.label("key:w") + desk.devices.label("key:q") == caps
        assert desk.devices.label("key:space") == "Space"
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_losing_focus_releases_keys_until_it_returns(desk):
    desk.xdotool("keydown", "w")
    desk.frames_until(lambda _: desk.actions["boost"].held)
    assert desk.focus(False) == [Change.FOCUS_LOST]
    assert desk.actions["boost"].released
    desk.xdotool("keyup", "w", "mousemove", 400, 150, "click", 1)
    desk.frame()
    assert (desk.levels(), desk.actions["boost"].held) == ({}, False)
    assert desk.focus(True) == [Change.FOCUS_GAINED]
    desk.xdotool("key", "w")
    assert desk.presses("boost") == 1


def test_a_key_let_go_during_a_brief_loss_of_focus_does_not_stick(desk):
    desk.xdotool("keydown", "w")
    desk.frames_until(lambda _: desk.actions["boost"].held)
    desk.give_focus(False)
    desk.xdotool("keyup", "w")
    desk.give_focus(True)
    desk.presses("boost")
    assert not desk.actions["boost"].held


def test_a_window_that_never_had_the_focus_counts_as_focused(desk):
    desk.focus(False)
    desk.devices.close()
    desk.devices = Devices(desk.window, desk.controls)
    assert desk.frame() + desk.frame() == []
    with VirtualPad() as pad:
        desk.frame()
        pad.press("a")
        desk.frame()
        assert desk.actions["boost"].held


def test_an_offscreen_buffer_has_no_devices(desk):
    controls = Controls()
    devices = Devices(desk.open(WindowProperties(size=(8, 8)), GraphicsPipe.BF_refuse_window), controls)
    with VirtualPad() as pad:
        changes = devices.poll() + devices.poll()
        pad.press("a")
        changes += devices.poll()
        devices.rumble(1, 1)
        assert (changes, controls.levels, pad.rumbles) == ([], {}, [])
    assert devices.label("key:w") == "W"
    devices.close()
