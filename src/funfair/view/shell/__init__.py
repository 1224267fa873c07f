"""The launcher, and the screens that every game gets: title, setup, pause, results, options and replays."""

from collections.abc import Callable

from funfair.game import Game
from funfair.game.match import Request
from funfair.sim.replay import Replay
from funfair.sim.settings import open_settings
from funfair.view.app import App, Vr
from funfair.view.shell.director import Director
from funfair.view.shell.routes import Arcade

Size = tuple[int, int] | None


def open_launcher(size: Size = None, vr: Vr = None) -> None:
    _open(size, vr, lambda arcade: arcade.launcher())


def open_game(game: Game, request: Request | None = None, size: Size = None, vr: Vr = None) -> None:
    """Goes straight into the match if there is a request, and to the title screen if not."""
    _open(size, vr, lambda arcade: arcade.visit(game).play(lambda: request) if request else arcade.visit(game).title())


def open_replay(game: Game, replay: Replay, size: Size = None, vr: Vr = None) -> None:
    _open(size, vr, lambda arcade: arcade.visit(game).watch(lambda: replay))


def _open(size: Size, vr: Vr, begin: Callable[[Arcade], None]) -> None:
    settings = open_settings()
    with App(size, settings.value, vr=vr) as app:
        director = Director(app, settings)
        begin(Arcade(director))
        try:
            app.run(director.update)
        finally:
            director.close()
