"""Swaps a local match for one made from files that have just been saved."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from typing import Any, NamedTuple

from funfair.base.errors import UserError
from funfair.game.match import Request
from funfair.game.reloading import Revision, Saved, Vigil
from funfair.game.resuming import place_in, resume
from funfair.sim.session import Session
from funfair.view.shell.booth import Booth
from funfair.view.shell.director import Scene
from funfair.view.shell.loading import in_background
from funfair.view.shell.match_loading import SEAT, Loaded, load_match
from funfair.view.ui import theme
from funfair.view.ui.memo import Memo

_NEWS_SECONDS = 4.0
_REST, _REST_IN_MENU = 0.25, 0.06  # seconds a frame. The picture is still, so the processor is left to the work

# Opens a match, given whether the one before it was paused.
Reopen = Callable[[Booth, Loaded, bool], Scene]


class _Reloaded(NamedTuple):
    booth: Booth
    loaded: Loaded
    revision: Revision


class Reloader:
    def __init__(self, booth: Booth, request: Request, session: Session[Any, Any], reopen: Reopen) -> None:
        self._booth, self._director, self._request = booth, booth.director, request
        self._session, self._reopen = session, reopen
        self.vigil = Vigil(booth.game, request)
        self._handled: Saved | None = None
        self._job: Future[_Reloaded] | None = None
        self.memo = Memo(booth.app.canvas)
        self._news_left = _NEWS_SECONDS * request.is_reloaded
        if request.is_reloaded:
            self.memo.show("Reloaded", f"{request.resumed} This match sets no record or save.", theme.GOOD)

    @property
    def is_busy(self) -> bool:
        """Meanwhile the match must stand still, and import nothing, since other modules may be on trial."""
        return self._job is not None

    def update(self, dt: float, *, may_begin: bool) -> None:
        if self._news_left > 0:
            self._news_left -= dt
            if self._news_left <= 0:
                self.memo.hide()
        # Someone who is in a room must keep the same rules as its server.
        may_begin = may_begin and not (self._job or self._director.companion or self._director.is_switching)
        if may_begin and (saved := self.vigil.saved) is not self._handled:
            self._handled = saved
            if saved and saved.changed:
                self._begin(saved)
            elif self._news_left <= 0:
                self.memo.hide()
        rest = (_REST_IN_MENU if self._director.pages else _REST) * self._booth.app.rig.in_window
        if self._job and not self._director.is_switching and wait([self._job], rest).done:
            self._finish(self._job)
        self.memo.make_way(for_menu=bool(self._director.pages))

    def close(self) -> None:
        self.vigil.close()
        if self._job:  # so that the match is summed up and saved by its own modules
            wait([self._job])
        self.memo.hide()

    def _begin(self, saved: Saved) -> None:
        self._news_left = 0.0
        self.memo.show("Reloading", ", ".join(path.name for path in saved.changed[:6]))
        self._job = in_background(lambda: self._reload(saved))

    def _reload(self, saved: Saved) -> _Reloaded:
        """A tutorial starts again, since its view counts the lessons. So does a match that has hardly begun."""
        old, request, revision = self._booth, self._request, Revision(self.vigil, saved)
        afresh = request.tutorial or (saved.is_old and not request.is_reloaded)
        place = None if afresh else place_in(old.game, self._session)
        with revision.on_trial() as (game, setup):
            booth = old if game is old.game else old.neighbour(game)
            booth.saves = old.saves  # to which the match that is ending may yet write
            if place is None:
                return _Reloaded(booth, load_match(booth, replace(request, setup=setup)), revision)
            resumed = resume(game, setup, [] if request.bot else [SEAT], place)
            request = replace(request, setup=resumed.setup, resumed=resumed.how)
            return _Reloaded(booth, load_match(booth, request, resumed.session), revision)

    def _finish(self, job: Future[_Reloaded]) -> None:
        if error := job.exception():  # a half-written game may raise anything, and its author wants to play on
            self._job = None
            problem = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
            self.memo.show("Not reloaded", problem, theme.BAD)
            return
        made, paused = job.result(), bool(self._director.pages)

        def successor() -> Scene:
            made.revision.adopt()
            return self._reopen(made.booth, made.loaded, paused)

        self._director.switch(successor)
