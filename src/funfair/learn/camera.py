"""Pictures of seat 0's view, with no display."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import numpy as np

from funfair.game import Game
from funfair.input import Bindings
from funfair.sim.contract import Event, Frame, Setup
from funfair.sim.session import Session
from funfair.view import App, GameView, Match

_MOST_EVENTS = 1000  # kept for the next picture, which may never be asked for
_STALE_SECONDS = 0.5  # after which an event's sparks would be gone


class Camera:
    """It opens nothing until its first picture."""

    def __init__(self, game: Game, size: tuple[int, int]) -> None:
        self._game, self._size = game, size
        self._events: deque[Event] = deque(maxlen=_MOST_EVENTS)
        self._app: App | None = None
        self._view: GameView[Any] | None = None

    def cut(self, setup: Setup, session: Session[Any, Any]) -> None:
        self._match = Match(self._game, setup, session.rules, Bindings(self._game.actions), watched=True)
        self._events.clear()
        self._close_view()

    def hear(self, events: Sequence[Event]) -> None:
        self._events += events

    def picture(self, session: Session[Any, Any]) -> Any:
        """Rows from the top, of red, green and blue bytes."""
        self._app = self._app or App(self._size, offscreen=True)
        is_first, view_type = self._view is None, self._match.view_type
        self._view = self._view or view_type(self._app, self._match, view_type.prepare(self._match))
        seen = session.rules.observe(session.state, 0)
        since = session.tick - _STALE_SECONDS * session.rules.tick_rate
        events = [event for event in self._events if event.tick > since]
        self._app.poll()
        self._view.draw(Frame(seen, seen, 1.0, events, session.seconds, is_first), 0)
        self._events.clear()
        self._app.rig.grade.blink = 0.0
        return np.array(self._app.picture())

    def close(self) -> None:
        self._close_view()
        if self._app:
            self._app.close()
        self._app = None

    def _close_view(self) -> None:
        if self._view:
            self._view.close()
        self._view = None
