import sys

import pytest
from game.installing import install
from game.tally import GAME, played
from msgspec.structs import replace

from funfair.base.errors import UserError
from funfair.game import find_game, installed_games
from funfair.sim.replay import load_replay


def level_at(path, goal=5):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"goal = {goal}")
    return path


def test_a_setup_fills_in_defaults_and_forgives_case():
    plain = GAME.setup()
    assert (plain.level, plain.mode, plain.seats, plain.seed) == ("short", "duel", 3, 0)
    assert plain.options == {"stride": 1, "ship": "Dart", "taunts": False}
    chosen = GAME.setup("LONG", "Duel", 8, 4, {"Stride": " 3", "ship": "barge", "taunts": "Yes"})
    assert (chosen.level, chosen.mode, chosen.seats, chosen.seed) == ("long", "duel", 8, 4)
    assert chosen.options == {"stride": 3, "ship": "Barge", "taunts": True}


@pytest.mark.parametrize(
    ("choices", "says"),
    [
        ({"level": "shrot"}, "Did you mean 'short'"),
        ({"level": "x" * 400}, "has no level"),
        ({"level": "~nobody-at-all/a.toml"}, "Cannot read"),
        ({"mode": "dual"}, "Did you mean 'duel'"),
        ({"seats": 1}, "from 2 to 8 seats"),
        ({"seats": 9}, "from 2 to 8 seats"),
        ({"seed": -1}, "A seed is"),
        ({"seed": 2**63}, "A seed is"),
        ({"options": {"strid": 1}}, "Did you mean 'stride'"),
        ({"options": {"stride": 4}}, "1 to 3"),
        ({"mode": "solo", "options": {"taunts": True}}, "does nothing in solo"),
    ],
)
def test_a_wrong_choice_says_what_is_right(choices, says):
    with pytest.raises(UserError, match=says):
        GAME.setup(**choices)


def test_the_users_levels_are_listed_and_never_hide_the_games_own(home):
    for name in "Mine [v1.2].TOML", "short.toml", "Long.toml", "._short.toml", "notes.txt":
        level_at(home / "data" / "levels" / "tally" / name)
    assert sorted(GAME.level_files()) == ["Long", "Mine [v1.2]", "long", "short", "short.toml"]
    goals = {name: GAME.build_rules(GAME.setup(name)).goal for name in GAME.level_files()}
    assert goals == {"short": 100, "long": 400, "Long": 5, "Mine [v1.2]": 5, "short.toml": 5}


def test_a_setup_outlives_its_level_file(tmp_path):
    path = level_at(tmp_path / "a [b].c é" / "short.toml")
    setup = GAME.setup(path)
    path.unlink()
    assert (setup.level, GAME.build_rules(setup).goal) == ("short.toml", 5)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows names that are not text")
def test_a_level_whose_name_is_not_utf8_can_be_recorded(tmp_path):
    played(GAME.setup(level_at(tmp_path / "caf\udce9.toml"))).recorder.replay().save(tmp_path / "a.replay")
    assert load_replay(tmp_path / "a.replay").setup.level == "caf?"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows names that are not text")
def test_such_a_level_is_listed_by_a_name_that_a_save_can_hold(home):
    level_at(home / "data" / "levels" / "tally" / "caf\udce9.toml")
    assert list(GAME.level_files())[-1] == GAME.setup("caf?").level == "caf?"


def test_an_old_setup_is_fitted_to_todays_options():
    old = replace(GAME.setup(), options={"stride": 2, "ship": "Scrapped", "gone": 1})
    assert GAME.adopt(old).options == {"stride": 2, "ship": "Dart", "taunts": False}


def test_a_users_game_is_found_by_its_entry_point_and_broken_ones_are_skipped(tmp_path, monkeypatch, caplog):
    entries = {"tally": "tally:GAME", "absent": "absent:GAME", "wrong": "tally:Bot", "alias": "tally:GAME"}
    monkeypatch.syspath_prepend(install(tmp_path / "site", **entries))
    assert find_game("Tally").level_folder == tmp_path / "site" / "levels"
    assert [game.name for game in installed_games.__wrapped__() if game.name in (*entries, "racer")] == [
        "racer",
        "tally",
    ]
    assert all(f"'{name}' did not load" in caplog.text for name in ("absent", "wrong", "alias"))
    for name, says in {"taly": "Did you mean 'tally'", "wrong": "must name", "alias": "the same name"}.items():
        with pytest.raises(UserError, match=says):
            find_game(name)
