import json

import pytest

from funfair.view.shell.playing import Playing


@pytest.mark.parametrize(
    ("down", "confirm", "pause"),
    [
        ("key:s", "key:space", "key:escape"),
        ("pad:lefty-", "pad:a", "pad:start"),
        ("joy:axis0+", "joy:button0", "joy:button9"),
        (None, None, "mouse:middle"),
    ],
)
def test_one_device_alone_goes_from_the_launcher_to_a_race_and_back_out(start, down, confirm, pause):
    player = start()
    choose = (lambda label: player.choose(label, down, confirm)) if down else player.click
    player.arcade.launcher()
    player.reach("Funfair")
    choose("Coil Rush")
    player.reach("Coil Rush")
    for label in ("Play", "Ship", "Start"):
        choose(label)
    player.reach("Coil Rush")
    assert isinstance(player.director.scene, Playing)
    assert player.session.rules.setup.options["ship"] == "lancet"
    player.tap(pause)
    choose("Leave")
    player.reach("Coil Rush")
    choose("All games")
    player.reach("Funfair")
    choose("Quit")
    assert not player.running


def test_choices_options_and_bindings_are_there_next_time(at_title):
    player = at_title()
    player.choose("Options")
    player.set("Brightness", "110%")
    player.set("Quality", "Medium")
    assert (player.app.rig.grade.brightness, player.app.rig.preset.samples) == (1.1, 2)
    player.choose("Controls")
    player.choose("Thrust")
    player.tap("key:enter")  # which works the menu too, and must not do so now
    assert player.item("Thrust").value.startswith("Enter")
    player.tap("key:escape", "key:escape")
    player.choose("Play")
    player.set("Level", "Hoop")
    player.set("Seats", "128")
    player.choose("Start")

    player = at_title()
    assert player.app.rig.grade.brightness == 1.1
    player.choose("Play")
    player.choose("Start")
    player.reach("Coil Rush")
    assert (player.session.rules.setup.level, player.session.rules.seats) == ("hoop", 128)
    throttles = []
    for key in ("key:w", "key:enter"):
        player.hold(key)
        player.frame()
        throttles.append(player.session.commands["throttle"][0])
    assert throttles == [0, 127]


def test_rebinding_can_be_called_off_and_undone(at_title):
    player = at_title()
    player.choose("Options")
    player.choose("Controls")
    usual = player.item("Boost").value
    player.choose("Boost")
    player.tap("key:escape")
    assert (player.screen, player.item("Boost").value) == ("Controls", usual)
    player.choose("Boost")
    for pointer in ((-0.9, 0), (0.9, 0)):
        player.app.controls.pointer = pointer
        player.frame()
    player.until(lambda: "Press" not in player.item("Boost").value)
    assert player.item("Boost").value == usual
    player.choose("Boost")
    player.tap("key:b")
    player.choose("Restore the defaults")
    assert player.item("Boost").value == usual and not player.app.settings.bindings["racer"]


def test_a_save_that_names_a_lost_ship_is_reported_and_still_plays(at_title, home):
    save = home / "data/saves/racer.json"
    save.parent.mkdir()
    save.write_text(json.dumps({"format": "racer-progress", "version": 1, "choices": {"ship": "zeppelin"}}))
    player = at_title("Please note")
    assert "zeppelin" in player.item("Carry on").about
    for label in ("Carry on", "Play", "Start"):
        player.choose(label)
    player.reach("Coil Rush")
    assert json.loads(save.read_text())["choices"]["ship"] == "zeppelin"


def test_a_broken_level_gets_a_notice_that_names_its_file_and_field(at_title, home):
    (home / "data/levels/racer/hoop.toml").write_text('name = "Hoop"\npionts = []')
    player = at_title()
    player.choose("Play")
    player.set("Level", "Hoop")
    for _ in range(10):
        player.frame()
    player.choose("Start")
    player.reach("Please note")
    assert "hoop.toml: pionts" in player.item("Carry on").about


def test_a_damaged_replay_in_the_list_gets_a_notice(at_title, home):
    (home / "data/replays/racer").mkdir(parents=True)
    (home / "data/replays/racer/torn.replay").write_bytes(b"torn")
    player = at_title()
    player.choose("Replays")
    player.choose("torn")
    player.reach("Please note")
    assert "torn.replay" in player.item("Carry on").about
