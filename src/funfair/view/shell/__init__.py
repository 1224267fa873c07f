"""The launcher, and the screens that every game gets: title, setup, pause, results, options and replays."""

import signal
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from funfair.game import Game
from funfair.game.match import Request
from funfair.sim.replay import Replay
from funfair.sim.settings import open_settings
from funfair.view.app import App, Vr
from funfair.view.shell.director import Director
from funfair.view.shell.routes import Arcade

if TYPE_CHECKING:
    from funfair.net.invite import Invite

Size = tuple[int, int] | None


def open_launcher(size: Size = None, vr: Vr = None) -> None:
    _open(size, vr, lambda arcade: arcade.launcher())


def open_game(game: Game, request: Request | None = None, size: Size = None, vr: Vr = None) -> None:
    """Goes straight into the match if there is a request, and to the title screen if not."""
    _open(size, vr, lambda arcade: arcade.visit(game).play(lambda: request) if request else arcade.visit(game).title())


def open_replay(game: Game, replay: Replay, size: Size = None, vr: Vr = None) -> None:
    _open(size, vr, lambda arcade: arcade.visit(game).watch(lambda: replay))


def open_room(
    invite: "Invite", name: str | None = None, watching: bool = False, size: Size = None, vr: Vr = None
) -> None:
    """Opens no window until the room has let the player in."""
    from funfair.view.shell.online.party import Party, enter_room

    client, game = enter_room(invite, open_settings().value, name, watching=watching)
    try:
        _open(size, vr, lambda arcade: Party(arcade.visit(game), client).booth.title())
    finally:
        client.close(time.perf_counter())


def _open(size: Size, vr: Vr, begin: Callable[[Arcade], None]) -> None:
    settings = open_settings()
    with App(size, settings.value, vr=vr) as app:
        director = Director(app, settings)
        begin(Arcade(director))

        def leave(number: int, frame: object) -> None:
            """Logging out saves what closing the window does. A second signal ends a game that has hung."""
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            director.quit()

        before = signal.signal(signal.SIGTERM, leave)
        try:
            app.run(director.update)
        finally:
            signal.signal(signal.SIGTERM, before)
            director.close()
