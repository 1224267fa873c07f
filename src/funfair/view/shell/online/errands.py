"""Calls to a lobby, which must not hold up a frame or a loading screen."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import nullcontext
from typing import Any, TypeVar

from funfair.base.errors import UserError
from funfair.view.shell.loading import in_background
from funfair.view.shell.page import Page

Answer = TypeVar("Answer")

TRY_AGAIN = "Try again"


def on_errand(call: Callable[[], Answer]) -> Future[Answer]:
    return in_background(call, nullcontext())


class ErrandPage(Page):
    """It has one call out at a time. A new one takes the place of the last."""

    problem = ""  # with the last
    _errand: tuple[Future[Any], Callable[[Any], None]] | None = None

    @property
    def is_waiting(self) -> bool:
        return self._errand is not None

    def send_for(self, call: Callable[[], Answer], then: Callable[[Answer], None]) -> None:
        self._errand, self.problem = (on_errand(call), then), ""

    def call_off(self) -> None:
        self._errand, self.problem = None, ""

    def update(self, dt: float) -> None:
        if self._errand and self._errand[0].done():
            (answer, then), self._errand = self._errand, None
            try:
                then(answer.result())
            except UserError as error:
                self.problem = str(error)
            self.refresh()
            if self.problem and self.menu.items[0].label == TRY_AGAIN:  # whose help says what went wrong
                self.menu.index = 0
                self.refresh()
        super().update(dt)
