"""Trains a pilot for the racer by evolution, with NumPy alone, and times it against the easy bot.

usage: python examples/train_racer.py [--generations 40] [--seed 0] [--level NAME] [--replay best.replay]
"""

import argparse
import time

import gymnasium
import numpy as np

import funfair.learn  # noqa: F401, since importing it registers the environments
from funfair.game import find_game

PILOTS, ELITE = 512, 48  # in each generation, and those of them that the next is bred from
TICKS = 6  # in a step, so a pilot chooses ten times a second
STEPS = 900  # in a trial

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("--generations", type=int, default=40)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--level", default="cinder-belt")
parser.add_argument("--replay", help="where to save the trained pilot's race")
asked = parser.parse_args()
race = {"level": asked.level, "mode": "lap-attack", "ticks_per_step": TICKS}


def pilot(weights, senses):
    """A linear policy, for one pilot or for a row of them. The last weights are the bias."""
    return np.tanh((senses[..., None, :] @ weights[..., :-1, :])[..., 0, :] + weights[..., -1, :])


def train():
    """The cross-entropy method: each world flies its own weights, and the best of them set the next draw."""
    worlds = gymnasium.make_vec("funfair/Racer-v0", PILOTS, options={"laps": 20}, **race)
    chance = np.random.default_rng(asked.seed)
    # Left mirrors right, so only the senses that tell them apart bear on steering, and they bear on nothing else.
    sideways = [name.endswith(("side", "drift")) for name in (*worlds.unwrapped.sense_names, "bias")]
    in_use = np.equal.outer(sideways, [name == "steer" for name in worlds.unwrapped.action_names])
    mean, spread = np.zeros(in_use.shape), np.full(in_use.shape, 2.0)
    for generation in range(asked.generations):
        weights = (in_use * chance.normal(mean, spread, (PILOTS, *in_use.shape))).astype(np.float32)
        senses, _ = worlds.reset(seed=generation)
        returns = np.zeros(PILOTS)
        for _ in range(STEPS):
            senses, rewards, *_ = worlds.step(pilot(weights, senses))
            returns += rewards
        elite = weights[np.argsort(returns)[-ELITE:]]
        # A little extra spread, dying away, keeps it from settling too soon.
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.2 * (1 - (generation + 1) / asked.generations)
        if generation % 10 == 0:
            print(f"Generation {generation}: mean return {returns.mean():.1f}, best {returns.max():.1f}", flush=True)
    return mean


def pilots_best_lap(weights):
    env = gymnasium.make("funfair/Racer-v0", record=True, **race)
    (senses, info), over = env.reset(seed=asked.seed), False
    while not over:
        senses, _, over, _, info = env.step(pilot(weights, senses))
    if asked.replay:
        env.unwrapped.save_replay(asked.replay)
    return info["best_lap"]


def easy_bots_best_lap(seed):
    racer = find_game("racer")
    session = racer.session(racer.setup(asked.level, "lap-attack", seed=seed, options={"skill": "easy"}))
    session.run()
    return session.seen.ships["best_lap"][0]


began = time.perf_counter()
trained = train()
print(f"Trained on {asked.generations * PILOTS * STEPS:,} steps in {time.perf_counter() - began:.0f} s.")
lap = pilots_best_lap(trained)
print(f"The pilot's best lap: {lap:.2f} s" if lap else "The pilot finished no lap.")
print(f"The easy bot's, over ten races: {min(map(easy_bots_best_lap, range(10))):.2f} s")
