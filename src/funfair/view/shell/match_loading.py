"""The slow work before a match, for the loading thread."""

from typing import Any, NamedTuple

from funfair.base.errors import UserError
from funfair.game.match import Request, load_ghost
from funfair.sim.replay import Replay
from funfair.sim.session import Session
from funfair.view.game_view import Match
from funfair.view.shell.booth import Booth, Staging

SEAT = 0  # the player's


class Loaded(NamedTuple):
    request: Request
    staging: Staging
    session: Session[Any, Any]


def load_match(booth: Booth, request: Request, session: Session[Any, Any] | None = None) -> Loaded:
    from funfair.view.shell.first_start import art_made_meanwhile  # not at the top, since it loads Numba

    game, setup = booth.game, request.setup
    if session is None:
        with art_made_meanwhile(setup, backdrop=False):
            session = game.session(setup, [] if request.bot else [SEAT], record=True, progress=booth.saves.progress)
    match = Match(
        game,
        setup,
        session.rules,
        booth.bindings,
        request.ghost or _best_ghost(booth, request),
        request.tutorial,
        watched=request.bot,
    )
    return Loaded(request, Staging.of(match), session)


def _best_ghost(booth: Booth, request: Request) -> Replay | None:
    if not request.best_ghost or request.setup.mode not in booth.game.ghost_modes:
        return None
    path = booth.saves.ghost_file(request.setup)
    try:
        return load_ghost(booth.game, request.setup, path) if path.exists() else None
    except UserError as error:
        booth.director.notices.append(f"Your ghost could not race. {error}")
        return None
