"""A picture of a game, with no display."""

import io
from pathlib import Path

from funfair.base.errors import UserError, suggest
from funfair.base.files import write_atomically
from funfair.game import Game
from funfair.input import Bindings
from funfair.sim.contract import Setup
from funfair.view.app import App
from funfair.view.game_view import Match
from funfair.view.quality import PRESETS

_LEAD_IN_SECONDS = 2  # drawn unseen, so that trails, sparks and cameras have their history


def take_shot(
    game: Game,
    setup: Setup,
    seconds: float,
    out: Path,
    size: tuple[int, int],
    *,
    stereo: bool = False,
    camera: str | None = None,
) -> None:
    session = game.session(setup)
    match = Match(game, setup, session.rules, Bindings(game.actions), watched=True)
    view_type, tick_rate = match.view_type, session.rules.tick_rate
    cameras = dict.fromkeys((*view_type.cameras, view_type.showcase_camera))
    if camera is not None and camera not in cameras:
        raise UserError(f"{game.name} has no camera '{camera}'. {suggest(camera, cameras)}")
    with App(size, offscreen=True, stereo=stereo, preset=PRESETS["high"]) as app:
        view = view_type(app, match, view_type.prepare(match))
        view.camera = camera or view.camera
        if view.camera not in view.cameras:
            view.recede()
        end = round(seconds * tick_rate)
        session.run(max(end - _LEAD_IN_SECONDS * tick_rate, 0))
        view.draw(session.advance(0, 0), 0)
        while session.tick < end and session.outcome is None:
            view.draw(session.advance(1 / tick_rate, 0), 0)
        app.rig.grade.blink = 0.0
        encoded = io.BytesIO()
        app.picture().save(encoded, "PNG")
    write_atomically(out, encoded.getvalue())
