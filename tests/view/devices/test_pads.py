import subprocess
import sys

import pytest
from virtual_pad import NINTENDO, PLAYSTATION, XBOX, VirtualJoystick, VirtualPad

from funfair.base.errors import UserError
from funfair.view.devices import Change, describe_controllers
from funfair.view.devices.sdl import start_sdl, stop_sdl

BUTTONS = "a b x y back start leftshoulder rightshoulder leftstick rightstick dpup dpdown dpleft dpright"


@pytest.fixture
def pad(desk):
    with VirtualPad() as pad:
        assert desk.frame() == [Change.PAD_ADDED]
        yield pad


def test_every_button_and_axis_has_its_name(desk, pad):
    assert desk.levels() == {}
    for name in BUTTONS.split():
        pad.press(name)
        desk.frame()
        assert desk.levels() == {f"pad:{name}": 1}
        pad.release(name)
    for name, position in {"leftx": -1, "lefty": 1, "rightx": 0.5, "righty": -0.5, "lefttrigger": 0.25}.items():
        pad.axis(name, position)
    desk.frame()
    expected = {"pad:leftx-": 1, "pad:lefty+": 1, "pad:rightx+": 0.5, "pad:righty-": 0.5, "pad:lefttrigger": 0.25}
    assert desk.levels() == pytest.approx(expected, abs=1e-3)
    assert desk.controls.in_use == "pad"


def test_taps_between_polls_all_count(desk, pad):
    pad.tap("a")
    pad.tap("a")
    assert desk.presses("boost") == 2


def test_a_pad_present_at_start_up_is_no_change(new_desk):
    with VirtualPad() as pad:
        assert new_desk.frame() + new_desk.frame() + new_desk.frame() == []
        pad.press("a")
        new_desk.frame()
        assert new_desk.actions["boost"].pressed


def test_unplugging_releases_and_replugging_resumes(desk, pad):
    pad.press("a")
    pad.axis("leftx", -1)
    desk.frame()
    pad.unplug()
    assert desk.frame() == [Change.PAD_REMOVED]
    assert desk.actions["boost"].released
    assert desk.actions["steer"].value == 0
    desk.devices.rumble(1, 1)
    with VirtualPad() as again:
        assert desk.frame() == [Change.PAD_ADDED]
        again.axis("leftx", 1)
        desk.frame()
        assert desk.actions["steer"].value == 1


def test_a_second_pad_neither_fights_the_first_nor_takes_it_along(desk, pad):
    with VirtualPad() as idle:
        desk.frame()
        pad.axis("leftx", 1)
        idle.axis("leftx", -0.05)
        desk.frame()
        assert desk.actions["steer"].raw == 1
    assert desk.frame() == [Change.PAD_REMOVED]
    assert desk.actions["steer"].raw == 1


def test_pads_do_nothing_without_the_focus(desk, pad):
    pad.press("a")
    pad.axis("leftx", 1)
    desk.frame()
    desk.devices.rumble(1, 30)
    desk.focus(False)
    assert desk.actions["boost"].released
    pad.release("a")
    pad.press("a")
    pad.axis("leftx", -1)
    desk.frame()
    desk.devices.rumble(1, 30)
    assert (desk.levels(), pad.rumbles) == ({}, [1, 0])
    desk.focus(True)
    assert (desk.actions["steer"].value, desk.actions["boost"].held) == (-1, False)


def test_only_the_pad_in_use_rumbles_and_closing_stops_it(desk, pad):
    with VirtualPad() as other:
        desk.frame()
        desk.devices.rumble(1, 30)
        other.tap("b")
        desk.frame()
        desk.devices.rumble(0.2, 30)
        desk.devices.rumble(1, 0)
        desk.devices.rumble(7, float("inf"))
        desk.devices.close()
        assert (pad.rumbles, other.rumbles) == ([], [0.2, 0, 1, 0])


def test_labels_follow_the_pad_used_last(desk):
    with VirtualPad(XBOX) as xbox, VirtualPad(PLAYSTATION) as sony, VirtualPad(NINTENDO) as nintendo:
        desk.frame()
        for pad, labels in ((sony, ["Cross", "L2"]), (xbox, ["A", "LT"]), (nintendo, ["A", "ZL"])):
            pad.tap("a")
            desk.frame()
            desk.controls.set("key:x", 1)
            desk.controls.set("key:x", 0)
            assert [desk.devices.label("pad:a"), desk.devices.label("pad:lefttrigger")] == labels


def test_a_wheel_with_every_kind_of_pedal(desk):
    wheel_axis, rests_high, rests_low, shared, asleep = range(5)
    with VirtualJoystick(rest=(0, 1, -1, 0, 0)) as wheel:
        assert desk.frame() == [Change.PAD_ADDED]
        wheel.axis(asleep, 1)
        desk.frame()
        assert (desk.levels(), desk.controls.in_use) == ({}, "keyboard")

        for axis, position in {wheel_axis: -0.5, rests_high: -1, rests_low: 0.5, shared: 0.25, asleep: 0.5}.items():
            wheel.axis(axis, position)
        wheel.press(3)
        wheel.hat("up", "left")
        desk.frame()
        axes = {"joy:axis0-": 0.5, "joy:axis1-": 1, "joy:axis2+": 0.75, "joy:axis3+": 0.25, "joy:axis4-": 0.25}
        assert desk.levels() == pytest.approx(axes | {"joy:button3": 1, "joy:hat0up": 1, "joy:hat0left": 1}, abs=1e-3)
        assert desk.controls.in_use == "joy"

        for axis, position in enumerate((0, 1, -1, 0, 1)):
            wheel.axis(axis, position)
        wheel.release(3)
        wheel.hat()
        desk.frame()
        assert desk.levels() == {}


def test_the_survey_names_each_controller():
    with VirtualPad(name="Pad é"), VirtualJoystick():
        assert describe_controllers()[-2:] == [
            "Pad é: mapped as a gamepad, rumble",
            "Virtual wheel: a wheel with 3 axes and 15 buttons, not calibrated (see Options, then Wheel), "
            "no force feedback (if it has a motor, check its driver), no rumble",
        ]


def test_the_keyboard_works_without_sdl(new_desk, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    new_desk.xdotool("key", "w")
    assert new_desk.presses("boost") == 1
    assert caplog.text.count("Controllers are off") == 1
    with pytest.raises(UserError, match="SDL did not load"):
        describe_controllers()


def test_closing_leaves_sdl_stopped(desk):
    sdl = start_sdl()
    stop_sdl(sdl)
    assert sdl.SDL_WasInit(sdl.SDL_INIT_JOYSTICK)
    desk.devices.close()
    assert not sdl.SDL_WasInit(sdl.SDL_INIT_JOYSTICK)
    assert desk.frame() == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_sdl_loads_late_says_nothing_and_leaves_sigterm_alone():
    script = """
import signal, sys
from funfair.view.devices.sdl import start_sdl
assert "sdl2" not in sys.modules
start_sdl()
signal.raise_signal(signal.SIGTERM)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (-15, "")
