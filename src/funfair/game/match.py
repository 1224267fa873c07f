"""What a player asks for when they start a match."""

from dataclasses import dataclass
from pathlib import Path

from funfair.base.errors import UserError
from funfair.game.definition import Game
from funfair.sim.contract import Setup
from funfair.sim.datafile import parse_toml
from funfair.sim.replay import Replay, load_replay


@dataclass(frozen=True)
class Request:
    setup: Setup
    bot: bool = False  # a bot takes the player's seat, and nothing is saved
    seconds: float | None = None  # quit after this much play
    record: Path | None = None
    ghost: Replay | None = None
    best_ghost: bool = True  # with no `ghost`, race the player's best run if there is one
    tutorial: bool = False
    level: str | None = None  # as the player gave it, since a setup does not say where its file is
    resumed: str = ""  # how the match came to be under way, if it replaces one whose files changed

    @property
    def is_reloaded(self) -> bool:
        return bool(self.resumed)

    @property
    def counts(self) -> bool:
        """Whether it may set a record, a ghost, a save or a log."""
        return not (self.bot or self.tutorial or self.is_reloaded)

    def level_file(self, game: Game) -> Path:
        given = self.level or (self.tutorial and game.tutorial.get("level"))
        return game.find_level(str(given or self.setup.level))[1]


def load_ghost(game: Game, setup: Setup, path: Path) -> Replay:
    """A replay that can be raced against in this setup."""
    if setup.mode not in game.ghost_modes:
        raise UserError(
            f"There are no ghosts in {setup.mode}. They race in: {', '.join(game.ghost_modes) or 'no mode'}."
        )
    ghost = load_replay(path)
    theirs = ghost.setup
    if theirs.game != game.name:
        raise UserError(f"{path} is a replay of {theirs.game}, not of {game.name}.")
    same_name = theirs.level == setup.level and setup.level in game.levels
    if not same_name and parse_toml(theirs.source, str(path)) != parse_toml(setup.source, setup.level):
        which = "another version of this level" if theirs.level == setup.level else f"the level {theirs.level}"
        raise UserError(f"{path} was recorded on {which}, so it cannot race on {setup.level}.")
    return ghost
