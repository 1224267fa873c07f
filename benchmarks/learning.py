"""Steps a CPU-second of each environment, beside highway-env's racetrack-v0. Resets and Gymnasium's wrappers count.

usage: uv run python benchmarks/learning.py [a Python that has highway-env]
With no argument it needs uv, to install highway-env in a folder that it then removes.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import gymnasium
import numpy as np

from funfair.game import installed_games
from funfair.learn import env_id

ROUNDS = 3  # of which the median counts


def peer(python):
    command = [python, Path(__file__).parent / "peers/racetrack.py", "300"]
    runs = [
        json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL).splitlines()[-1]) for _ in range(ROUNDS)
    ]
    return runs[0]["version"], statistics.median(run["rate"] for run in runs)


def random_actions(env, count):
    """In the racer they hold the power on, so that ships meet pads and gates, and races end."""
    env.action_space.seed(0)
    actions = np.array([env.action_space.sample() for _ in range(count)])
    if "power" in env.unwrapped.action_names:
        actions[..., env.unwrapped.action_names.index("power")] = 1
    return list(actions)


def rate(env, steps):
    worlds, actions, rates = getattr(env, "num_envs", 0), random_actions(env, 97), []
    for seed in range(ROUNDS):
        env.reset(seed=seed)
        env.step(actions[0])  # which may compile
        began = time.process_time()
        for step in range(steps):
            _, _, terminated, _, _ = env.step(actions[step % len(actions)])
            if not worlds and terminated:
                env.reset()
        rates.append(max(worlds, 1) * steps / (time.process_time() - began))
    return statistics.median(rates)


with tempfile.TemporaryDirectory() as place:
    if len(sys.argv) == 1:
        subprocess.run(["uv", "venv", "-q", "--no-project", "--python", sys.executable, place], check=True)
        subprocess.run(["uv", "pip", "install", "-q", "--python", place, "highway-env>=1.12,<1.13"], check=True)
    version, theirs = peer(sys.argv[1] if len(sys.argv) > 1 else Path(place, "bin/python"))


def row(name, ours):
    print(f"| {name} | {float(f'{ours:.2g}'):,.0f} | {float(f'{ours / theirs:.2g}'):,.0f} |", flush=True)


RACER = env_id("racer")
print("| Environment | Steps a CPU-second | Times the peer |\n|---|---|---|")
row(f"highway-env {version}, `racetrack-v0`", theirs)
row("Racer", rate(gymnasium.make(RACER), 50_000))
row("Racer, with one rival and 3 ticks a step", rate(gymnasium.make(RACER, seats=2, ticks_per_step=3), 20_000))
row("Racer, with 15 rivals", rate(gymnasium.make(RACER, seats=16), 20_000))
# Each is long enough for every race to end and start again.
for count in (64, 1024):
    row(f"Racer, {count:,} worlds", rate(gymnasium.make_vec(RACER, count), 10_000))
row("Racer, 1,024 worlds, 4 ticks a step", rate(gymnasium.make_vec(RACER, 1024, ticks_per_step=4), 2_500))
row("Racer, 64 worlds, each with 15 rivals", rate(gymnasium.make_vec(RACER, 64, seats=16), 10_000))
for game in installed_games():
    if game.name != "racer":
        row(game.name.capitalize(), rate(gymnasium.make(env_id(game.name)), 4_000))
