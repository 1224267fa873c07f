"""A game as a PettingZoo parallel environment."""

from pathlib import Path
from typing import Any

from gymnasium import Space
from gymnasium.utils import EzPickle
from gymnasium.utils.seeding import np_random
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from funfair.base.arrays import Floats
from funfair.game import Game
from funfair.learn.arena import Arena, match_seed, step_limit

Infos = dict[str, dict[str, Any]]


class ParallelGameEnv(ParallelEnv[str, Floats, Any], EzPickle):  # type: ignore[misc]
    """Agents have the first `learners` seats, or all of them, and bots have the rest."""

    def __init__(
        self, game: str | Game, learners: int | None = None, max_episode_steps: int | None = None, **choices: Any
    ) -> None:
        EzPickle.__init__(self, game, learners, max_episode_steps, **choices)
        self.arena = arena = Arena(game, learners, **choices)
        self.metadata = arena.metadata | {"name": f"funfair_{arena.game.name}_v0", "is_parallelizable": True}
        self.render_mode = arena.render_mode
        self.sense_names, self.action_names = arena.sense_names, arena.action_names
        self.possible_agents = [f"seat_{seat}" for seat in range(arena.learners)]
        self.agents: list[str] = []
        self.observation_spaces = {agent: arena.observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: arena.action_space() for agent in self.possible_agents}
        self._limit, self._steps = step_limit(max_episode_steps), 0
        self.np_random, _ = np_random()

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict[str, Floats], Infos]:
        if seed is not None:
            self.np_random, _ = np_random(seed)
        seed = match_seed(seed, self.np_random)
        self.agents, self._steps = list(self.possible_agents), 0
        senses = dict(zip(self.agents, self.arena.start(seed), strict=True))
        return senses, {agent: {"seed": seed} for agent in self.agents}

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Floats], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        arena, agents, seats = self.arena, self.agents, list(self.arena.playing)
        if missing := [agent for agent in agents if agent not in actions]:
            raise ValueError(f"Every agent in play needs an action, and there is none for {', '.join(missing)}.")
        steps = arena.step([actions[agent] for agent in agents])
        senses, rewards, over = (dict(zip(agents, column, strict=True)) for column in zip(*steps, strict=True))
        self._steps += 1
        if is_cut_short := self._steps >= self._limit:
            arena.playing.clear()
        self.agents = [self.possible_agents[seat] for seat in arena.playing]
        infos = {agent: arena.last_info(seat) if over[agent] else {} for agent, seat in zip(agents, seats, strict=True)}
        return senses, rewards, over, dict.fromkeys(agents, is_cut_short), infos

    def render(self) -> Any:
        return self.arena.render()

    def save_replay(self, path: str | Path) -> None:
        """The episode so far, for `funfair replay`."""
        self.arena.save_replay(path)

    def close(self) -> None:
        self.arena.close()
