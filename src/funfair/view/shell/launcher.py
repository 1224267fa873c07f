"""The launcher: a fairground at night, with the chosen game on show."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name

from funfair.art.mesh import Mesh
from funfair.game import Game, installed_games
from funfair.view import menu_sounds
from funfair.view.shell.director import Director, Scene
from funfair.view.shell.fairground import Fairground
from funfair.view.shell.options import OptionsPage
from funfair.view.shell.page import Page
from funfair.view.ui import Item


class _GamesPage(Page):
    can_go_back = False

    def __init__(self, director: Director, visit: Callable[[Game], None]) -> None:
        super().__init__(director, "Funfair", "Step right up, and pick a ride.", width=600)
        self._visit = visit

    def items(self) -> Sequence[Item]:
        return [
            *(Item(game.title, partial(self._visit, game), game.about) for game in installed_games()),
            Item(
                "Options", lambda: self.director.push(OptionsPage(self.director)), "Picture and sound, for every game."
            ),
            *self.recentre_item(),
            Item("Quit", self.director.quit),
        ]


class Launcher(Scene):
    title = "Launcher"

    def __init__(self, director: Director, visit: Callable[[Game], None], chosen: Game | None = None) -> None:
        self._app = director.app
        self._fairground = Fairground(self._app)
        self._page = _GamesPage(director, visit)
        self._on_show: Game | None = None
        self._seconds = 0.0
        self._page.menu.index = next((index for index, game in enumerate(installed_games()) if game is chosen), 0)
        director.push(self._page)

    def update(self, dt: float) -> None:
        if self._seconds:  # the music waits for the first picture
            self._app.mixer.music(menu_sounds.THEME)
        self._seconds += dt or 1e-9
        games, index = installed_games(), self._page.menu.index
        if index < len(games) and games[index] is not self._on_show:
            game = self._on_show = games[index]
            self._fairground.display(_cover_of(game))
        self._fairground.draw(self._seconds)


def _cover_of(game: Game) -> Mesh | None:
    try:
        return resolve_name(game.cover)() if game.cover else None
    except Exception as error:  # one broken game must not close the way to the others
        logging.getLogger(__name__).warning("The cover of '%s' did not load: %r", game.name, error)
        return None
