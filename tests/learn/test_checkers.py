"""Both libraries' own checkers, on every installed game, with its task and without."""

from dataclasses import replace

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec
from rendering import offscreen_app

from funfair.game import installed_games
from funfair.learn import GameEnv, ParallelGameEnv, env_id
from funfair.template.dodgems import GAME as DODGEMS

pytestmark = pytest.mark.filterwarnings("error")
every_game = pytest.mark.parametrize("game", installed_games(), ids=lambda game: game.name)


@every_game
def test_gymnasium_accepts_a_game(game):
    check_env(gymnasium.make(env_id(game.name)).unwrapped, skip_render_check=True)


@every_game
def test_pettingzoo_accepts_a_game(game):
    parallel_api_test(ParallelGameEnv(game, max_episode_steps=30), num_cycles=40)
    parallel_seed_test(lambda: ParallelGameEnv(game), num_cycles=10)
    api_test(parallel_to_aec(ParallelGameEnv(game)), num_cycles=5)


@every_game
def test_a_game_needs_no_task(game):
    env = GameEnv(replace(game, learning=None), seats=game.modes[0].fewest_seats, ticks_per_step=30)
    check_env(env, skip_render_check=True)
    first, _ = env.reset(seed=1)
    assert (env.step(env.action_space.sample())[0] != first).any()


def test_a_strangers_game_passes_both_and_is_drawn():
    offscreen_app().close()
    spec = gymnasium.envs.registration.EnvSpec("Dodgems-v0", lambda **given: GameEnv(DODGEMS, **given))
    env = gymnasium.make(spec, render_mode="rgb_array", render_size=(160, 90))
    check_env(env.unwrapped)
    pictures = []
    for seed in (1, 2, 1):
        env.reset(seed=seed)
        pictures.append(env.render())
    env.close()
    assert pictures[0].shape == (90, 160, 3)
    assert (pictures[0] == pictures[2]).all() and (pictures[0] != pictures[1]).any()
    parallel_api_test(ParallelGameEnv(DODGEMS, learners=3), num_cycles=30)


def test_agents_may_end_one_by_one():
    env = ParallelGameEnv("racer", mode="elimination", seats=4, options={"timer": 3}, ticks_per_step=30)
    parallel_api_test(env, num_cycles=100)
    env.reset(seed=0)
    places, counts = [], []
    while env.agents:
        _, _, terminated, _, infos = env.step(dict.fromkeys(env.agents, (0, 1, 0, 0)))
        places += sorted((infos[agent]["place"] for agent in infos if terminated[agent]), reverse=True)
        counts.append(len(env.agents))
    assert places == [4, 3, 2, 1]
    assert set(counts) == {4, 3, 2, 0}
