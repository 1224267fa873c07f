"""Every installed game as a Gymnasium or PettingZoo environment. Importing this registers them, and loads none."""

import re
from importlib.metadata import entry_points

from funfair.base.extras import extra_advice

try:
    import gymnasium
    import pettingzoo  # type: ignore[import-untyped]  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(extra_advice("learn", "funfair.learn"), name=error.name) from error

from funfair.game.registry import GROUP
from funfair.learn.parallel import ParallelGameEnv
from funfair.learn.single import GameEnv
from funfair.learn.vector import vector_env

__all__ = ["GameEnv", "ParallelGameEnv", "env_id", "vector_env"]

_WORD = re.compile(r"[^\W_]+")


def env_id(game: str) -> str:
    """Such as funfair/SpaceGolf-v0, for space-golf."""
    return f"funfair/{''.join(word.capitalize() for word in _WORD.findall(game))}-v0"


for _entry in entry_points(group=GROUP):
    if env_id(_entry.name) not in gymnasium.registry:
        gymnasium.register(
            env_id(_entry.name),
            entry_point="funfair.learn:GameEnv",
            vector_entry_point="funfair.learn:vector_env",
            kwargs={"game": _entry.name},
        )
