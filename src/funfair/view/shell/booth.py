"""One game as the screens see it: its saves, its bindings, and the ways from one screen to another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Any, NamedTuple, TypeVar

from funfair.game import Game
from funfair.game.match import Request
from funfair.game.saves import Saves
from funfair.input import Bindings
from funfair.sim.progress import Choice
from funfair.sim.replay import Replay
from funfair.view.app import App
from funfair.view.game_view import GameView, Match
from funfair.view.shell.director import Director, Scene
from funfair.view.shell.loading import in_background

SECOND_KEYBOARD = "/2"  # after a game's name, in the settings' bindings

Made = TypeVar("Made")


class Booth(ABC):
    def __init__(self, director: Director, game: Game) -> None:
        self.director, self.app, self.game = director, director.app, game
        self.saves = Saves(game)
        self.bindings = Bindings(game.actions, self.app.settings.bindings.get(game.name))
        second = [action.with_defaults(game.second_keyboard) for action in game.actions] * bool(game.second_keyboard)
        self.second_keyboard = Bindings(second, self.app.settings.bindings.get(game.name + SECOND_KEYBOARD))
        director.tell_once([*self.saves.problems(), *self.bindings.problems(), *self.second_keyboard.problems()])

    @abstractmethod
    def title(self) -> None: ...

    @abstractmethod
    def play(self, request: Callable[[], Request]) -> None:
        """`request` is called behind the loading screen."""

    @abstractmethod
    def watch(self, replay: Callable[[], Replay]) -> None: ...

    @abstractmethod
    def leave(self) -> None:
        """Back to the launcher."""

    @abstractmethod
    def neighbour(self, game: Game) -> "Booth":
        """Another game's."""

    @abstractmethod
    def load(self, work: Callable[[], Made], then: Callable[[Made], Scene], failed: Callable[[], None]) -> None:
        """Does `work` behind the loading screen."""

    @abstractmethod
    def feature(self, level: str, choices: Mapping[str, Choice]) -> None:
        """Shows a level and the player's choices behind the menus, if the title's match is there."""


class Staging(NamedTuple):
    """A match whose slow work is done."""

    match: Match
    prepared: Any

    @staticmethod
    def of(match: Match) -> "Staging":
        """For the loading thread."""
        song, sounds = match.view_type.audio(match)
        # Synthesis is mostly long calls to NumPy, during which another thread can run.
        audio = in_background(lambda: [piece.file() for piece in (song, *sounds) if piece], nullcontext())
        try:
            return Staging(match, match.view_type.prepare(match))
        finally:
            audio.result()

    def open(self, app: App) -> GameView[Any]:
        song, sounds = self.match.view_type.audio(self.match)
        app.mixer.load(sounds)
        app.mixer.music(song)
        app.mixer.pause_effects(False)
        return self.match.view_type(app, self.match, self.prepared)
