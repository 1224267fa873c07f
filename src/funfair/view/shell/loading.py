"""Slow work on a thread, and the screen that shows meanwhile."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from typing import Generic, TypeVar

from funfair.base.errors import UserError
from funfair.view.look import NIGHT
from funfair.view.shell.director import Director, Scene
from funfair.view.ui import Dial, Label, theme

Made = TypeVar("Made")

_PATIENCE = 4.0
_REST = 0.06  # seconds a frame, which leaves the processor to the work
_one_at_a_time = threading.Lock()


def in_background(work: Callable[[], Made], turn: AbstractContextManager[object] = _one_at_a_time) -> Future[Made]:
    future = Future[Made]()

    def run() -> None:
        with turn:
            try:
                future.set_result(work())
            except Exception as error:  # raised again by whoever asks for the result
                future.set_exception(error)

    # A daemon, so that closing the window does not wait for a compiler.
    threading.Thread(target=run, name="funfair-loader", daemon=True).start()
    return future


class Loading(Scene, Generic[Made]):
    """A mistake in what was to be loaded becomes a notice after `failed`. With no `failed`, it ends the program."""

    title = "Loading"

    def __init__(
        self,
        director: Director,
        heading: str,
        work: Callable[[], Made],
        then: Callable[[Made], Scene],
        failed: Callable[[], None] | None,
    ) -> None:
        self._director, self._then, self._failed = director, then, failed
        self._job: Future[Made] | None = in_background(work)
        self._seconds = 0.0
        director.app.stage.set_look(NIGHT)
        self._node = director.app.canvas.root.attach_new_node("loading")
        Label(self._node, heading, 0, 110, 112, align="centre", bold=True, room=1700)
        self._wheel = Dial(self._node, 0, -70, 60, 12, theme.ACCENT, segments=12)
        self._note = Label(self._node, "Loading", 0, -190, 34, theme.QUIET, "centre")

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._wheel.fill(0.34)
        self._wheel.node.set_r(30 * int(10 * self._seconds))
        if self._seconds > _PATIENCE:
            self._note.write("Compiling and making the art. This happens once, and is kept for next time.")
        if (
            self._director.is_switching
            or self._job is None
            or not wait([self._job], _REST * self._director.app.rig.in_window).done
        ):
            return
        job, self._job = self._job, None
        try:
            made = job.result()
        except UserError as error:
            if self._failed is None:
                raise
            self._director.notices.append(str(error))
            self._failed()
        else:
            self._director.switch(lambda: self._then(made))

    def close(self) -> None:
        self._node.remove_node()
