"""Which screen leads to which."""

from collections.abc import Callable, Mapping

from funfair.game import Game
from funfair.game.match import Request
from funfair.sim.progress import Choice
from funfair.sim.replay import Replay
from funfair.view.shell.backdrop import Backdrop, Demo, load_backdrop
from funfair.view.shell.booth import Booth, Made
from funfair.view.shell.director import Director, Scene
from funfair.view.shell.launcher import Launcher
from funfair.view.shell.loading import Loading
from funfair.view.shell.match_loading import load_match
from funfair.view.shell.playing import Playing
from funfair.view.shell.title import TitlePage
from funfair.view.shell.watching import Watching, load_showing


class Arcade:
    def __init__(self, director: Director) -> None:
        self.director = director

    def launcher(self, chosen: Game | None = None) -> None:
        self.director.switch(lambda: Launcher(self.director, lambda game: self.visit(game).title(), chosen))

    def visit(self, game: Game) -> Booth:
        return _Visit(self, game)


class _Visit(Booth):
    def __init__(self, arcade: Arcade, game: Game) -> None:
        super().__init__(arcade.director, game)
        self._arcade = arcade

    def title(self) -> None:
        def open_title(demo: Demo) -> Scene:
            backdrop = Backdrop(self, demo)
            self.director.push(TitlePage(self))
            if self.director.companion:
                self.director.companion.show()
            return backdrop

        self.load(lambda: load_backdrop(self), open_title, self.leave)

    def play(self, request: Callable[[], Request]) -> None:
        self.load(lambda: load_match(self, request()), lambda loaded: Playing(self, loaded), self.title)

    def watch(self, replay: Callable[[], Replay]) -> None:
        self.load(lambda: load_showing(self, replay()), lambda loaded: Watching(self, loaded), self.title)

    def leave(self) -> None:
        self._arcade.launcher(self.game)

    def neighbour(self, game: Game) -> Booth:
        return self._arcade.visit(game)

    def feature(self, level: str, choices: Mapping[str, Choice]) -> None:
        if isinstance(scene := self.director.scene, Backdrop) and level in self.game.level_files():
            scene.feature(level, choices)

    def load(self, work: Callable[[], Made], then: Callable[[Made], Scene], failed: Callable[[], None]) -> None:
        # What the command line asked for fails to the command line.
        fallback = failed if self.director.scene.title else None
        self.director.switch(lambda: Loading(self.director, self.game.title, work, then, fallback))
