"""An author's mistake gets a message that leads to its fix."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
from game import tally
from game.tally import GAME

from funfair.art.shapes import box
from funfair.game import Mode, Option, Result, conformance
from funfair.game.saves import Saves
from funfair.input import button
from funfair.sim.codec import checksum
from funfair.sim.contract import Outcome
from funfair.sim.shortcuts import show_all


@pytest.fixture
def game_with(monkeypatch):
    def make(part, value):
        monkeypatch.setattr(tally, "slip", value, raising=False)
        return replace(GAME, **{part: f"{tally.__name__}:slip"})

    return make


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"levels": "short"}, "`levels` must be a tuple"),
        ({"actions": GAME.actions[0]}, "`actions` must be a tuple"),
        ({"levels": ()}, "at least one level"),
        ({"ghost_label": "Best"}, "lambda setup: 'Best'"),
        ({"ghost_modes": ("sol",)}, "Did you mean 'solo'"),
        ({"options": (Option("a", "A", (1, 2), 1, modes=("dual",)),)}, "Did you mean 'duel'"),
        ({"options": (Option("a", "A", (1, 2), 3),)}, "default of a must be one of 1 . 2"),
        ({"modes": (*GAME.modes, Mode("Tag", "Tag", "", 2))}, "'Tag' in lower case"),
        ({"max_seats": 2}, "seats of duel"),
        ({"rules": tally.Rules}, "`rules` is text such as"),
        ({"readers": {"level": len}}, r"readers\['level'\]` is text"),
        ({"modes": GAME.modes * 2}, "two modes are named"),
        ({"couch_seats": 5}, "from 1 to 4"),
        ({"second_keyboard": {"posh": ("key:p",)}}, "Did you mean 'push'"),
        ({"tutorial": {"levle": "short"}}, "Did you mean 'level'"),
        ({"options": (Option("a", "A", ("easy", "hard"), "easy", {"Easy": ""}),)}, "Did you mean 'easy'"),
    ],
)
def test_a_game_is_checked_as_it_is_declared(change, says):
    with pytest.raises((TypeError, ValueError), match=says):
        replace(GAME, **change)


@pytest.mark.parametrize(
    ("members", "says"),
    [
        ({"tick_rate": 1 / 60}, "whole number of ticks"),
        ({"__init__": lambda *_: None}, "lacks seats"),
        ({"step": lambda *_: None}, "step must return a list"),
        ({"outcome": lambda *_: False}, "None during play"),
        ({"outcome": lambda *_: Outcome(True, np.zeros(3))}, r"tuple\(scores\)"),
    ],
)
def test_rules_are_checked_as_a_match_starts(game_with, members, says):
    game = game_with("rules", type("Slip", (tally.Rules,), members))
    with pytest.raises(TypeError, match=says):
        game.session(game.setup())


@pytest.mark.parametrize("row", [("Ann", 3), (0, (None, "3")), (0, ("Ann", 3)), (0, ("Ann",)), (0, "ab"), None])
def test_a_row_of_a_result_is_a_seat_and_texts(game_with, row):
    game = game_with("result", lambda *_: Result("Over", ("Name", "Score"), [row]))
    with pytest.raises(TypeError, match=r"\(seat, texts\)"):
        conformance.bots_finish(game, game.setup())


@pytest.mark.parametrize(
    ("change", "check", "says"),
    [
        ({"cover": f"{tally.__name__}:car"}, conformance.parts_and_levels_load, "tally:car"),
        ({"levels": ("short", "lung")}, conformance.parts_and_levels_load, "'lung' does not load"),
        ({"readers": {"tally": GAME.readers["tally-level"]}}, conformance.parts_and_levels_load, "'tally-level'"),
        ({"command": lambda actions: (actions["posh"].held,)}, conformance.a_persons_command_fits, "mean 'push'"),
        ({"command": lambda actions: (1, 2)}, conformance.a_persons_command_fits, "tuple of .'push'"),
        ({"ghost_label": lambda setup: "Bets"}, conformance.bots_finish, "'Bets'. Choose from: Best"),
    ],
)
def test_conformance_finds_what_only_a_window_would_meet(change, check, says):
    game = replace(GAME, **change)
    assert check in conformance.CHECKS
    with pytest.raises(AssertionError, match=says):
        check(game, game.setup(mode="solo"))


def test_the_default_result_keeps_a_ghost():
    from funfair.template.dodgems import GAME as DODGEMS

    game = replace(DODGEMS, ghost_modes=("scramble",))
    setup, saves = game.setup(seats=1), Saves(game)
    session = game.session(setup, record=True)
    session.run(30)
    saves.keep(setup, game.summarise(session.rules, setup, session.seen, 0), session.recorder.replay())
    assert saves.ghost_file(setup).exists()


@pytest.mark.parametrize(
    ("given", "meant"),
    [("key:spacebar", "key:space"), ("space", "key:space"), ("key:W", "key:w"), ("pad:A", "pad:a")],
)
def test_a_misspelt_control_is_refused(given, meant):
    with pytest.raises(ValueError, match=f"Did you mean '{meant}'"):
        button("jump", "Jump", given)


def test_what_is_not_plain_data_names_what_is():
    with pytest.raises(TypeError, match="new_random"):
        checksum([np.random.default_rng(0)])
    with pytest.raises(TypeError, match=r"Heist to be a msgspec\.Struct"):
        show_all(dataclass(type("Heist", (), {}))())


@pytest.mark.parametrize("colour", ["white", "#fff", (1, 1, 1)])
def test_a_colour_that_is_no_code_is_shown_one(colour):
    with pytest.raises(ValueError, match="#ff8000"):
        box(1, 1, 1).painted(colour)
