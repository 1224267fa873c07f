"""A game as a Gymnasium environment."""

from pathlib import Path
from typing import Any

import gymnasium
from gymnasium.utils import EzPickle

from funfair.base.arrays import Floats
from funfair.game import Game
from funfair.learn.arena import Arena, match_seed


class GameEnv(gymnasium.Env[Floats, Any], EzPickle):
    """The learner has seat 0, and bots have the rest. docs/learning.md lists the `choices`."""

    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012, since Gymnasium reads it from the class

    def __init__(self, game: str | Game | Arena, **choices: Any) -> None:
        EzPickle.__init__(self, game, **choices)
        self.arena = arena = game.twin() if isinstance(game, Arena) else Arena(game, 1, **choices)
        self.metadata, self.render_mode = dict(arena.metadata), arena.render_mode
        self.observation_space, self.action_space = arena.observation_space(), arena.action_space()
        self.sense_names, self.action_names = arena.sense_names, arena.action_names

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        seed = match_seed(seed, self.np_random)
        return self.arena.start(seed)[0], {"seed": seed}

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        ((senses, reward, over),) = self.arena.step((action,))
        return senses, reward, over, False, self.arena.last_info(0) if over else {}

    def render(self) -> Any:
        return self.arena.render()

    def save_replay(self, path: str | Path) -> None:
        """The episode so far, for `funfair replay`."""
        self.arena.save_replay(path)

    def close(self) -> None:
        self.arena.close()
