"""Bots play behind the title screen, on the level that the player is looking at."""

from collections.abc import Mapping
from concurrent.futures import Future
from typing import Any, NamedTuple

from funfair.base.errors import UserError
from funfair.sim.progress import Choice
from funfair.sim.session import Session
from funfair.view.game_view import Match
from funfair.view.shell.booth import Booth, Staging
from funfair.view.shell.director import FADE_SECONDS, Scene
from funfair.view.shell.loading import in_background
from funfair.view.shell.wheel import offer_calibration

_SETTLE_SECONDS = 0.4  # so that levels flicked past are not loaded


class Demo(NamedTuple):
    staging: Staging
    session: Session[Any, Any]
    moving: bool  # or it would fling someone in a headset about while they read


def load_backdrop(booth: Booth, level: str | None = None) -> Demo:
    from funfair.view.shell.first_start import art_made_meanwhile  # not at the top, since it loads Numba

    game, saved = booth.game, booth.saves.progress.choices.get("level")
    setup = game.setup(level or (str(saved) if saved in game.levels else None))
    with art_made_meanwhile(setup, backdrop=True):
        session = game.session(setup)
    match = Match(game, setup, session.rules, booth.bindings, backdrop=True, watched=True)
    moving = match.view_type.steady or not booth.app.rig.immersive
    session.run(round(match.view_type.head_start * session.rules.tick_rate) * moving)
    return Demo(Staging.of(match), session, moving)


class Backdrop(Scene):
    def __init__(self, booth: Booth, demo: Demo) -> None:
        self._booth, self.title = booth, booth.game.title
        self._choices: Mapping[str, Choice] = {}
        self._level = self._wanted = demo.staging.match.setup.level
        self._settled = 0.0
        self._job: Future[Demo] | None = None
        self._open(demo)

    def feature(self, level: str, choices: Mapping[str, Choice]) -> None:
        if level != self._wanted:
            self._settled = 0.0
        self._wanted, self._choices = level, choices

    def update(self, dt: float) -> None:
        director = self._booth.director
        offer_calibration(self._booth)
        self._settled += dt
        stale = self._level != self._wanted or self._session.outcome is not None
        if self._job is None and stale and self._settled > _SETTLE_SECONDS:
            level = self._level = self._wanted
            self._job = in_background(lambda: load_backdrop(self._booth, level))
        if self._job and self._job.done() and isinstance(self._job.exception(), UserError):
            self._job = None  # the player hears why if they try to play it
        ready = self._job is not None and self._job.done()
        director.dimming = min(max(director.dimming + (dt if ready else -dt) / FADE_SECONDS, 0), 1)
        if self._job and ready and director.dimming == 1:
            self._view.close()
            self._open(self._job.result())
            self._job = None
        frame = self._session.advance(dt * self._moving)
        self._view.draw(frame, self._view.featured_seat(frame.after, self._choices) if self._moving else 0)

    def close(self) -> None:
        self._view.close()

    def _open(self, demo: Demo) -> None:
        self._session, self._view = demo.session, demo.staging.open(self._booth.app)
        self._moving = demo.moving
        self._view.recede()
