"""The batched step against Gymnasium's own loop over single environments."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

from funfair.learn import ParallelGameEnv
from funfair.learn.vector import BatchedEnv

RACER, WORLDS = "funfair/Racer-v0", 3
CASES = {
    "alone": {"options": {"laps": 1}, "ticks_per_step": 40},
    "with bots and weapons": {"seats": 7, "options": {"laps": 1, "weapons": True}, "ticks_per_step": 50},
    "knocked out": {"mode": "elimination", "seats": 4, "options": {"timer": 3}, "ticks_per_step": 7},
    "cut short": {"level": "cold-harbour", "max_episode_steps": 50},
}


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("case", CASES)
def test_the_batch_gives_what_single_environments_do(case, mode):
    batched = gymnasium.make_vec(RACER, WORLDS, autoreset_mode=mode, **CASES[case])
    looped = gymnasium.make_vec(RACER, WORLDS, "sync", {"autoreset_mode": mode}, **CASES[case])
    assert isinstance(batched, BatchedEnv) and batched.metadata == looped.metadata
    assert (batched.observation_space, batched.action_space) == (looped.observation_space, looped.action_space)
    assert data_equivalence(batched.reset(seed=4), looped.reset(seed=4), exact=True)
    chance, endings = np.random.default_rng(0), np.zeros(2, int)
    for step in range(160):
        actions = chance.normal((0, 1.5, 0, 0), 0.6, (WORLDS, 4))  # some lie outside the space
        actions[step % WORLDS, 0] = np.nan
        ours = batched.step(actions)
        assert data_equivalence(ours, looped.step(actions), exact=True)
        assert ours[0] in batched.observation_space
        endings += ours[2].sum(), ours[3].sum()
        if mode is AutoresetMode.DISABLED and (ended := ours[2] | ours[3]).any():
            resets = (env.reset(options={"reset_mask": ended}) for env in (batched, looped))
            assert data_equivalence(*resets, exact=True)
    assert endings[int(case == "cut short")] >= WORLDS and not endings[int(case != "cut short")]
    assert data_equivalence(batched.reset(seed=[9, None, 2]), looped.reset(seed=[9, None, 2]), exact=True)


def test_gymnasiums_vector_wrappers_work():
    env = NormalizeObservation(RecordEpisodeStatistics(gymnasium.make_vec(RACER, 2, max_episode_steps=5)))
    env.reset(seed=0)
    infos = [env.step(np.ones((2, 4)))[4] for _ in range(11)]
    assert infos[4]["episode"]["l"].tolist() == infos[10]["episode"]["l"].tolist() == [5, 5]


def test_a_wrong_call_never_reaches_a_kernel():
    env = gymnasium.make_vec(RACER, 2, autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(ResetNeeded):
        env.step(np.zeros((2, 4)))
    with pytest.raises(ResetNeeded):
        env.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ValueError, match="each of the 2 worlds"):
        env.reset(seed=[1])
    env.reset()
    with pytest.raises(ValueError, match=r"\(2, 4\)"):
        env.step(np.zeros((3, 4)))
    env.step(np.zeros((2, 4)))
    with pytest.raises(ResetNeeded):
        env.step(np.zeros((2, 4)))


@pytest.mark.parametrize("name", ["Turret", "Brawler", "Adventure"])
def test_worlds_that_are_looped_over_do_not_disturb_each_other(name):
    shared, apart = (gymnasium.make_vec(f"funfair/{name}-v0", 2, way) for way in ("vector_entry_point", "sync"))
    assert data_equivalence(shared.reset(seed=1), apart.reset(seed=1), exact=True)
    shared.action_space.seed(0)
    for _ in range(150):
        actions = shared.action_space.sample()
        assert data_equivalence(shared.step(actions), apart.step(actions), exact=True)


def test_a_pickled_environment_has_the_same_choices():
    env = ParallelGameEnv("racer", 2, seats=5, level="slagworks")
    assert data_equivalence(pickle.loads(pickle.dumps(env)).reset(seed=1), env.reset(seed=1), exact=True)
