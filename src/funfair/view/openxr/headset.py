"""A real headset, as the rest of the kit sees it."""

import atexit
import time
from contextlib import ExitStack

from funfair.input import Controls
from funfair.view.devices import Change
from funfair.view.openxr.context import Context
from funfair.view.openxr.copier import Copier
from funfair.view.openxr.eyes import Eyes
from funfair.view.openxr.frames import Frames
from funfair.view.openxr.hands import Hands
from funfair.view.openxr.postponed import Postponed
from funfair.view.openxr.results import attempt, quiet
from funfair.view.openxr.runtime import Runtime
from funfair.view.openxr.seat import Seat
from funfair.view.openxr.session import Session
from funfair.view.vr.headset import Headset
from funfair.view.window import Window

_IDLE_SECONDS = 0.02  # with no frames to wait for, nothing else would slow the loop
_POLLS_TO_ARRIVE = 200  # every session starts without the focus, which must not pause a game that is about to get it


class OpenXrHeadset(Headset):
    """A failure is raised once, by `poll` or `end_frame`. After that it is not open, and only `close` does anything."""

    def __init__(self, runtime: Runtime, window: Window, controls: Controls) -> None:
        self.eye_size, self.wants_pictures = runtime.eye_size, False
        self._window, self._tracking = window, controls.tracking
        with quiet(), ExitStack() as undo, attempt("start the headset"):
            undo.callback(runtime.close)
            context = Context()
            self._copier = Copier(context)
            undo.callback(self._close_copier)
            self._session = Session(runtime, context.binding())
            undo.callback(self._session.close)
            self._frames = Frames(runtime, self._session, self._copier)
            self._eyes, self._hands = Eyes(self._session), Hands(runtime, self._session, controls)
            self._copier.recover()
            self._postponed = Postponed()
            undo.callback(self._postponed.close)
            self._undo = undo.pop_all()
        atexit.register(self.close)
        self._seat, self._wants_recentring = Seat(), True
        self._has_focus, self._polls_to_arrive = True, _POLLS_TO_ARRIVE

    def poll(self, dt: float) -> list[Change]:
        self._frames.forget()
        self.wants_pictures = False
        if not self._is_usable():
            return []
        try:
            changes = self._follow_focus()
            if self._session.is_running:
                self._begin_frame()
            elif self._session.is_over:
                self._shut()
            else:
                time.sleep(_IDLE_SECONDS)
        except Exception:
            self._shut()
            raise
        return changes

    def deliver(self, eye: int) -> None:
        try:
            self._frames.deliver(eye)
        except BaseException as error:
            self._postponed.keep(error)

    def end_frame(self) -> None:
        if self._is_usable():
            try:
                self._frames.end()
            except Exception:
                self._shut()
                raise

    def recentre(self) -> None:
        self._wants_recentring = True

    def rumble(self, strength: float, seconds: float) -> None:
        if self.is_open and self._session.has_player:
            self._hands.rumble(strength, seconds)

    def label(self, control: str) -> str:
        return self._hands.label(control)

    def close(self) -> None:
        atexit.unregister(self.close)
        self.rumble(0, 0)
        self._shut()
        with quiet():
            self._undo.close()

    def _is_usable(self) -> bool:
        self._postponed.raise_any()
        return self.is_open and self._window.is_open  # a closed window has taken the context with it

    def _follow_focus(self) -> list[Change]:
        changes = [change for has_player in self._session.follow() for change in self._set_focus(has_player)]
        self._polls_to_arrive = max(self._polls_to_arrive - 1, 0)
        return changes + self._set_focus(self._session.has_player)

    def _set_focus(self, has_player: bool) -> list[Change]:
        if has_player:
            self._polls_to_arrive = 0
        if has_player == self._has_focus or self._polls_to_arrive:
            return []
        self._has_focus = has_player
        if has_player:
            return [Change.FOCUS_GAINED]
        if self._session.is_running:
            self._hands.rumble(0, 0)
        self._hands.release()
        return [Change.FOCUS_LOST]

    def _begin_frame(self) -> None:
        session, eyes, seat, tracking = self._session, self._eyes, self._seat, self._tracking
        shown_at = self._frames.begin()
        self._wants_recentring |= session.space_has_moved(shown_at)
        if eyes.locate(shown_at) and self._wants_recentring and session.has_player:
            self._wants_recentring = False
            seat.move_to(eyes.head)
        if eyes.views:
            tracking.head, tracking.eyes = seat.locate(*eyes.head), eyes.seen_from(seat)
            self._frames.expect_pictures(eyes.views)
        if session.has_player:
            self._hands.read(shown_at, seat)
        tracking.pointer = self._hands.in_use.pose or tracking.head
        self.wants_pictures, self.period = self._frames.wants_pictures, self._frames.period

    def _shut(self) -> None:
        self.is_open = self.wants_pictures = False
        self._frames.forget()
        self._hands.release()

    def _close_copier(self) -> None:
        if self._window.is_open:
            self._copier.close()
