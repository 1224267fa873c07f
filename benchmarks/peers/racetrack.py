"""Steps a CPU-second of highway-env's racetrack-v0, with random actions and resets. It runs in a Python of its own."""

import json
import sys
import time

import gymnasium
import highway_env

env = gymnasium.make("racetrack-v0")
env.reset(seed=0)
env.action_space.seed(0)
actions = [env.action_space.sample() for _ in range(int(sys.argv[1]))]
env.step(actions[0])
began = time.process_time()
for action in actions:
    _, _, terminated, truncated, _ = env.step(action)
    if terminated or truncated:
        env.reset()
print(json.dumps({"version": highway_env.__version__, "rate": len(actions) / (time.process_time() - began)}))
