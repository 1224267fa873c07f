"""While a game's rules compile, a second process makes its sounds, music and scenery, and leaves them in the cache."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace

from funfair.base.meanwhile import while_compiling
from funfair.game import find_game
from funfair.input import Bindings
from funfair.sim.contract import Setup
from funfair.view.game_view import Match
from funfair.view.shell.booth import Staging


def art_made_meanwhile(setup: Setup, *, backdrop: bool) -> AbstractContextManager[None]:
    """Whatever that process fails to make, `Staging.of` makes afterwards, and reports on."""
    return while_compiling(_make_art, setup, backdrop)


def _make_art(setup: Setup, backdrop: bool) -> Iterator[None]:
    game = find_game(setup.game)
    match = Match(game, setup, game.build_rules(setup), Bindings(game.actions))
    Staging.of(replace(match, backdrop=backdrop, watched=backdrop))
    yield
    Staging.of(match)  # which follows a title screen
