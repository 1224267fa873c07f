"""Many matches at once: through a game's batched step if it has one, and otherwise one by one."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from gymnasium.wrappers import TimeLimit

from funfair.base.arrays import Floats
from funfair.game import Game
from funfair.game.learning import Batch
from funfair.learn.arena import Arena, match_seed, step_limit, whole_number
from funfair.learn.single import GameEnv

MOST_WORLDS = 65_536


def vector_env(
    game: str | Game,
    num_envs: int = 1,
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    max_episode_steps: int | None = None,
    **choices: Any,
) -> VectorEnv[Any, Any, Any]:
    worlds, limit = whole_number("num_envs", num_envs, MOST_WORLDS), step_limit(max_episode_steps)
    arena, mode = Arena(game, 1, **choices), AutoresetMode(autoreset_mode)
    if not (arena.render_mode or arena.is_recording) and (batch := arena.task.batch(worlds)):
        return BatchedEnv(arena, batch, worlds, mode, limit)
    return LoopedEnv(arena, worlds, mode, limit)


class LoopedEnv(SyncVectorEnv):
    def __init__(self, arena: Arena, worlds: int, mode: AutoresetMode, limit: int) -> None:
        super().__init__([lambda: TimeLimit(GameEnv(arena), limit)] * worlds, autoreset_mode=mode)
        self.sense_names, self.action_names = arena.sense_names, arena.action_names


class BatchedEnv(VectorEnv[Any, Any, Any]):
    """It gives what Gymnasium's SyncVectorEnv of GameEnvs would, number for number."""

    def __init__(self, arena: Arena, batch: Batch, worlds: int, mode: AutoresetMode, limit: int) -> None:
        self.num_envs, self.autoreset_mode = worlds, mode
        self.metadata = arena.metadata | {"autoreset_mode": mode}
        self.single_observation_space, self.single_action_space = arena.observation_space(), arena.action_space()
        self.observation_space = batch_space(self.single_observation_space, worlds)
        self.action_space = batch_space(self.single_action_space, worlds)
        self.sense_names, self.action_names = arena.sense_names, arena.action_names
        self._arena, self._batch, self._limit = arena, batch, limit
        self._generators: dict[int, np.random.Generator] = {}  # of the worlds that have begun
        self._steps, self._ended = np.zeros(worlds, np.int64), set[int]()

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        worlds = self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + worlds)
        seeds = [None] * worlds if seed is None else seed
        mask = np.asarray((options or {}).get("reset_mask", np.ones(worlds, bool)))
        if len(seeds) != worlds or mask.shape != (worlds,) or mask.dtype != bool:
            raise ValueError(f"A list of seeds, or a reset_mask of truths, has one for each of the {worlds} worlds.")
        if len(self._generators) < worlds and not mask.all():
            raise ResetNeeded("The first reset is of every world.")
        infos: dict[str, Any] = {}
        for world in np.flatnonzero(mask).tolist():
            self._start(world, seeds[world], infos)
        return np.array([self._sense(world) for world in range(worlds)]), infos

    def step(self, actions: Any) -> tuple[Floats, Floats, Any, Any, dict[str, Any]]:
        worlds, mode = self.num_envs, self.autoreset_mode
        if not self._generators or (self._ended and mode is AutoresetMode.DISABLED):
            raise ResetNeeded("Call reset first: for every world, or with a reset_mask of those that have ended.")
        actions = np.array(actions, np.float32, order="C")
        if actions.shape != self.action_space.shape:
            raise ValueError(f"The actions have the shape {self.action_space.shape}, not {actions.shape}.")
        np.clip(actions, -1, 1, out=actions)
        np.copyto(actions, 0, where=np.isnan(actions))
        senses = np.zeros((worlds, len(self.sense_names)), np.float32)
        rewards, terminated = np.zeros(worlds), np.zeros(worlds, bool)
        self._batch.step(actions, senses, rewards, terminated)
        self._steps += 1
        truncated = self._steps >= self._limit

        infos: dict[str, Any] = {}
        for world in sorted(self._ended):
            self._start(world, None, infos)
            senses[world], rewards[world], terminated[world], truncated[world] = self._sense(world), 0, False, False
        for world in (terminated | truncated).nonzero()[0].tolist():
            info = self._last_info(world) if terminated[world] else {}
            if mode is AutoresetMode.SAME_STEP:
                self._add_info(infos, {"final_obs": senses[world].copy(), "final_info": info}, world)
                self._start(world, None, infos)
                senses[world] = self._sense(world)
            else:
                self._add_info(infos, info, world)
                self._ended.add(world)
        return senses, rewards, terminated, truncated, infos

    def _start(self, world: int, seed: int | None, infos: dict[str, Any]) -> None:
        if seed is not None or world not in self._generators:
            self._generators[world], _ = np_random(None if seed is None else int(seed))
        seed = match_seed(seed, self._generators[world])
        self._batch.start(world, seed)
        self._steps[world] = 0
        self._ended.discard(world)
        self._add_info(infos, {"seed": seed}, world)

    def _sense(self, world: int) -> Floats:
        return self._arena.sense(self._arena.rules.observe(self._batch.state(world), 0), 0)

    def _last_info(self, world: int) -> dict[str, Any]:
        rules, state = self._arena.rules, self._batch.state(world)
        return self._arena.sum_up(rules.observe(state, 0), rules.outcome(state), 0)
