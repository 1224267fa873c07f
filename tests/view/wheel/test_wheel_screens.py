from functools import partial

import pytest
from virtual_pad import VirtualWheel

from funfair.game.match import Request
from funfair.input import Feel
from funfair.sim.settings import open_settings
from funfair.view.devices import Change
from funfair.view.game_view import GameView
from funfair.view.shell.entry import EntryPage
from funfair.view.shell.wheel import WheelPage
from funfair.view.vr.simulator import Simulated

CHOOSE, BACK, MENU = VirtualWheel.CHOOSE, VirtualWheel.BACK, VirtualWheel.MENU


def tap(player, wheel, *buttons):
    for button in buttons:
        wheel.tap(button)
        player.frame()


def pump(player, pedal):
    for level in (1, 0):
        pedal(level)
        player.frame()


def calibrate(player, wheel):
    player.frame()
    tap(player, wheel, CHOOSE, BACK, MENU, CHOOSE)
    for degrees in (450, -450, 90):
        wheel.turn(degrees)
        tap(player, wheel, CHOOSE)
    for pedal in (wheel.throttle, wheel.brake):
        wheel.throttle(0)
        pedal(1)
        tap(player, wheel, CHOOSE)


def race(player, racer, **options):
    player.arcade.visit(racer).play(lambda: Request(racer.setup("hoop", seats=2), **options))
    player.reach("Coil Rush")


@pytest.fixture
def pulling(monkeypatch):
    """Every view asks for all that it can."""
    monkeypatch.setattr(GameView, "feel", lambda *_: Feel(1, 1))


def test_a_wheel_alone_works_every_menu(begin, wheel, racer):
    player = begin()
    choose, press = partial(wheel.choose, player), partial(tap, player, wheel)
    player.arcade.launcher()
    player.reach("Funfair")
    choose("Coil Rush")
    player.reach("Coil Rush")

    choose("Options")
    choose("Music")
    pump(player, wheel.brake)
    pump(player, wheel.brake)
    assert player.item("Music").value == "55%"
    choose("Controls")
    choose("Steer left")
    wheel.turn(40)
    player.frame()
    wheel.turn(0)
    player.frame()
    choose("Boost")
    press(11)
    saved = open_settings().value.bindings["racer"]
    assert "wheel:turn+" in saved["steer.negative"] and "joy:button11" in saved["boost"]
    choose("Restore the defaults")
    press(BACK, BACK)
    choose("Records")
    press(BACK)

    names = []
    player.director.push(EntryPage(player.director, "Name", "", "", names.append, longest=8, code=True))
    for key in ("B", "9", "Done"):
        choose(key)
    assert names == ["B9"]

    choose("Play")
    choose("Ship")
    choose("Start")
    player.reach("Coil Rush")
    wheel.turn(-45)
    wheel.throttle(1)
    player.frame()
    assert player.session.commands[0].item()[:3] == (pytest.approx(-63, abs=1), 127, 0)
    press(MENU)
    wheel.turn(0)
    wheel.throttle(0)
    player.frame()
    assert (player.screen, player.menu.index) == ("Paused", 0)
    choose("Save replay")
    choose("Leave")
    player.reach("Coil Rush")

    choose("Replays")
    press(CHOOSE)
    player.reach("Replay")
    press(MENU)
    choose("Leave")
    player.reach("Coil Rush")
    choose("All games")
    player.reach("Funfair")
    choose("Quit")
    assert not player.running


def test_the_results_and_their_replay_are_worked_by_a_still_wheel(begin, wheel, motor, racer, pulling, monkeypatch):
    player = begin()
    race(player, racer)
    wheel.turn(10)
    player.frame()
    assert motor.pull > 0
    monkeypatch.setattr(player.director.scene.view, "is_over_for", lambda *_: True)
    monkeypatch.setattr("funfair.view.shell.playing._LONGEST_HURRY", 1)
    player.until(lambda: player.screen == "Results")
    player.frame(1)
    runs = motor.runs
    wheel.choose(player, "Watch replay")
    player.reach("Replay")
    player.frame()
    tap(player, wheel, BACK)
    wheel.choose(player, "Leave")
    player.reach("Coil Rush")
    player.frame()
    assert motor.is_still and motor.runs == runs


def test_forces_stop_on_pause_lost_focus_a_new_scene_and_an_exception(begin, wheel, motor, racer, pulling, monkeypatch):
    player = begin()
    tap(player, wheel, 11)
    race(player, racer, bot=True)
    assert not motor.runs
    race(player, racer)
    assert motor.pull > 0
    tap(player, wheel, MENU)
    assert motor.is_still
    tap(player, wheel, BACK)
    assert motor.pull > 0
    for change in (Change.FOCUS_LOST, Change.FOCUS_GAINED):
        with monkeypatch.context() as patch:
            patch.setattr(player.app.devices, "poll", lambda change=change: [change])
            player.frame()
        assert motor.is_still
    tap(player, wheel, BACK)
    assert motor.pull > 0
    player.app.reset_scene()
    assert motor.is_still
    with pytest.raises(ZeroDivisionError), player.app:
        player.app.forces.feel(Feel(1))
        assert motor.pull > 0
        raise ZeroDivisionError
    assert motor.is_still and not motor.is_open


@pytest.mark.parametrize("vr", [None, Simulated()])
def test_a_new_wheel_is_offered_calibration_once_and_it_is_saved(begin, wheel, racer, vr):
    player = begin(calibrated=False, vr=vr)
    race(player, racer)
    tap(player, wheel, 11)
    assert player.screen == "New wheel"
    player.frame(1)
    tap(player, wheel, 0)
    calibrate(player, wheel)
    assert not player.director.pages
    saved, wanted = open_settings().value.wheels[wheel.KEY], wheel.PROFILES[wheel.KEY]
    assert (saved.throttle, saved.brake, saved.buttons) == (wanted.throttle, wanted.brake, wanted.buttons)
    wheel.turn(45)
    player.frame()
    player.frame()
    assert player.session.commands[0].item()[:3] == (pytest.approx(63, abs=1), 0, 127)
    assert player.app.prompt(player.director.scene.view.match.bindings, "throttle") == "Accelerator"
    assert player.app.label("joy:button0") == f"Button {CHOOSE + 1}"


def test_the_wheel_page_adjusts_tests_recalibrates_and_forgets(begin, wheel, motor):
    player = begin()
    choose = partial(wheel.choose, player)
    player.director.push(WheelPage(player.director))
    player.frame()
    player.frame()
    choose("Sensitivity")
    choose("Force direction")
    choose("Test the force")
    wheel.turn(-100)
    player.frame()
    assert motor.pull < 0
    player.until(lambda: motor.is_still)
    assert player.menu.items[player.menu.index].label == "Test the force"
    wheel.turn(0)
    player.frame()

    for leave in (lambda: player.frame(21), partial(tap, player, wheel, 1, 2, 2), partial(calibrate, player, wheel)):
        choose("Calibrate")
        assert player.screen == "Calibrate"
        leave()
        for _ in range(10):
            player.frame()
        assert (player.screen, player.menu.index) == ("Wheel", 0)
    saved = open_settings().value.wheels[wheel.KEY]
    assert (saved.sensitivity, saved.reversed) == (1.1, True)
    wheel.turn(0)
    player.frame()
    choose("Forget this wheel")
    assert open_settings().value.wheels == {} and not motor.is_open


def test_unplugging_during_calibration_starts_it_again(begin, wheel):
    player = begin(calibrated=False)
    player.director.push(WheelPage(player.director))
    player.frame()
    tap(player, wheel, 0, CHOOSE, BACK, MENU)
    wheel.unplug()
    player.frame()
    assert player.director.pages[-1].calibration.buttons == []
    with VirtualWheel() as again:
        player.frame()
        calibrate(player, again)
        assert player.screen == "Wheel" and player.app.controls.has_wheel
