"""What a game gets with no code of its own."""

import dataclasses
import enum
import importlib
import os
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from funfair.base.errors import UserError
from funfair.learn import GameEnv, ParallelGameEnv, env_id, vector_env
from funfair.learn.actions import CommandActions
from funfair.learn.senses import FlatSenses
from funfair.sim.playback import verify
from funfair.sim.replay import load_replay


def python(code, **environment):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=os.environ | environment)


def test_installing_a_game_registers_it_and_importing_loads_no_game(tally, tmp_path):
    site = importlib.import_module("installing").install(tmp_path / "site", tally="tally:GAME", broken="nowhere:GAME")
    code = """
import sys, gymnasium, funfair.learn
assert not [name for name in sys.modules if name.startswith(("numba", "panda3d", "funfair.games.", "tally"))]
print(gymnasium.make("funfair/Tally-v0").action_space)
"""
    ran = python(code, PYTHONPATH=str(site))
    assert ran.stdout == "Discrete(2)\n", ran.stderr
    assert env_id("space-golf_2") == "funfair/SpaceGolf2-v0"


def test_without_the_extra_games_load_and_learning_says_what_is_missing():
    ran = python("""
import sys
sys.modules["gymnasium"] = None
import funfair.game.learning, funfair.games.turret.learning
import funfair.learn
""")
    assert "funfair.learn needs the extra 'learn'" in ran.stderr.splitlines()[-1]


def test_the_learner_has_seat_0_and_is_paid_its_score_at_the_end(tally):
    for push, env in enumerate([GameEnv(tally)] * 2):
        env.reset(seed=3)
        rewards, over = [], False
        while not over:
            senses, reward, over, truncated, info = env.step(push)
            rewards.append(reward)
        seen = dict(zip(env.sense_names, senses, strict=True))
        assert not truncated and not any(rewards[:-1])
        assert rewards[-1] == info["score"] == seen["players.count.0"]
        assert (rewards[-1] > 0) == bool(push) and seen["players.count.1"] > 0
        with pytest.raises(ResetNeeded):
            env.step(push)


def test_a_step_limit_truncates(tally):
    env = ParallelGameEnv(tally, learners=2, level="long", max_episode_steps=2)
    senses, _ = env.reset(seed=0)
    assert [row[-3:].tolist() for row in senses.values()] == [[1, 0, 0], [0, 1, 0]]
    steps = [env.step({"seat_0": 1, "seat_1": 0}) for _ in range(2)]
    assert [(step[2]["seat_1"], step[3]["seat_1"]) for step in steps] == [(False, False), (False, True)]
    assert env.agents == []

    many = vector_env(tally, 2, level="long", max_episode_steps=2)
    many.reset(seed=0)
    assert [many.step([1, 1])[3].tolist() for _ in range(3)] == [[False] * 2, [True] * 2, [False] * 2]


def test_one_seed_decides_all_later_episodes(tally):
    env = GameEnv(tally)
    seeds = [[env.reset(seed=first)[1]["seed"], env.reset()[1]["seed"], env.reset()[1]["seed"]] for first in (5, 6, 5)]
    assert seeds[0] == seeds[2] and seeds[0][0] == 5
    assert len({*seeds[0], *seeds[1]}) == 6


@pytest.mark.parametrize("name", ["racer", "brawler"])
def test_a_saved_episode_verifies(name, tmp_path):
    env = GameEnv(name, seats=2, record=True, ticks_per_step=10)
    env.reset(seed=1)
    env.reset()
    for _ in range(12):
        env.step(env.action_space.sample())
    env.save_replay(str(tmp_path / "episode.replay"))
    replay = load_replay(tmp_path / "episode.replay")
    verify(replay, env.arena.game.build_rules(replay.setup))
    assert replay.ticks == env.arena.session.tick >= 120


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"level": "shrot"}, "Did you mean 'short'"),
        ({"ticks_per_step": 0}, "ticks_per_step is a whole number"),
        ({"learners": 4}, "learners is a whole number from 1 to 3"),
        ({"max_episode_steps": 2.5}, "max_episode_steps is a whole number"),
        ({"render_mode": "rgb_array"}, "no render_mode"),
    ],
)
def test_a_bad_choice_is_named(tally, choices, message):
    with pytest.raises(UserError, match=message):
        ParallelGameEnv(tally, **choices)


def test_bad_calls_are_named_and_change_nothing(tally, tmp_path):
    env, racer = GameEnv(tally), gymnasium.make("funfair/Racer-v0").unwrapped
    for each, action in ((env, 2), (env, 0.5), (racer, [0, 1])):
        each.reset()
        tick = each.arena.session.tick
        with pytest.raises(ValueError, match="An action"):
            each.step(action)
        assert each.arena.session.tick == tick
    with pytest.raises(UserError, match="record=True"):
        env.save_replay(tmp_path / "none.replay")


COMMAND = np.dtype([("aim", "f4", (2,)), ("turn", "i1"), ("big", "i8"), ("pick", "u1"), ("go", "?"), ("say", "S4")])


@given(st.lists(st.floats(-1, 1, width=32), min_size=6, max_size=6))
def test_an_action_fills_each_field_in_proportion(pushes):
    actions, command = CommandActions(COMMAND), np.zeros(1, COMMAND)[0]
    actions.act(np.array(pushes, np.float32), None, 0, command)
    assert actions.names == ("aim.0", "aim.1", "turn", "big", "pick", "go")
    assert command["aim"].tolist() == pushes[:2]
    assert abs(command["turn"] - 127 * pushes[2]) <= 0.5
    assert command["big"] / 2**63 == pytest.approx(pushes[3])
    assert (command["pick"] > 0, command["go"], command["say"]) == (pushes[4] > 0, pushes[5] > 0, b"")


class Mood(enum.Enum):
    CALM = "calm"


@dataclasses.dataclass
class Quest:
    done: bool
    mood: Mood


class Odd(Struct):
    crowd: np.ndarray
    quests: list[Quest]
    purse: dict[str, float]
    line: str | None
    opened: bytes = b"\0\1"


def odd(rows, line):
    crowd = np.zeros(rows, [("at", "f4", (2,)), ("name", "U3")])
    crowd["at"], crowd["name"] = 7, "Ada"
    return Odd(crowd, [Quest(True, Mood.CALM)] * min(rows, 2), {"gold": 3.0, f"gem{rows}": 1.0}, line)


def watching(tally, monkeypatch, observe):
    monkeypatch.setattr(importlib.import_module("tally").Rules, "observe", lambda _, state, seat: observe(state))
    monkeypatch.setattr(importlib.import_module("tally").Bot, "drive", lambda *_: None)
    return tally


def test_seen_may_hold_any_plain_data_and_change_its_shape(tally, monkeypatch):
    game = watching(tally, monkeypatch, lambda state: odd(5, "Hello") if state.tick > 600 else odd(0, None))
    flat = FlatSenses(game, game.setup())

    def sensed(seen):
        senses = np.zeros(len(flat.names), np.float32)
        flat.sense(seen, 2, senses)
        return dict(zip(flat.names, senses.tolist(), strict=True))

    few, many = sensed(odd(1, None)), sensed(odd(50, "Goodbye"))
    assert (few["crowd.#"], few["crowd.at.0.1"], few["crowd.at.1.1"], few["line"]) == (1, 7, 0, 0)
    assert (few["quests.0.done"], few["quests.1.done"], few["purse.gold"], few["seat.2"]) == (1, 0, 3, 1)
    assert (many["crowd.#"], many["crowd.at.9.1"]) == (50, 7) and "crowd.at.10.1" not in many
    assert 0 < many["line"] != sensed(odd(1, "Hello"))["line"]
    assert (few["opened.0"], few["opened.1"]) == (0, 1)
    assert many["crowd.name.3"] > 0 and many["quests.1.mood"] > 0


def test_senses_stay_in_their_space_and_too_many_are_refused(tally, monkeypatch):
    env = GameEnv(watching(tally, monkeypatch, lambda state: np.array([np.nan, np.inf, -1e30, 2.0**62])))
    assert env.reset()[0] in env.observation_space
    with pytest.raises(UserError, match="the limit is 1,048,576"):
        GameEnv(watching(tally, monkeypatch, lambda state: np.zeros((1100, 1000), bool)))


def test_the_docs_programs_work(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    root = Path(__file__).parents[2]
    lap, task = re.findall(r"```python\n(.*?)```", (root / "docs/learning.md").read_text("utf-8"), re.DOTALL)
    exec(lap, {})
    assert "'finished': True" in capsys.readouterr().out and load_replay(tmp_path / "lap.replay").outcome.won

    exec(task, names := {})
    senses, distances = np.zeros(2), np.array([20.0, 25.0])  # the Seen of examples/rules.py
    sprint = names["SprintTask"](None, None, 6)
    sprint.sense(distances, 0, senses)
    assert senses.tolist() == [0.2, 0.5] and sprint.reward(distances, distances + 1, (), 0) == 0.1
