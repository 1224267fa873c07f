"""Carries an exception out of a draw callback, where Panda3D would print it and spoil the rest of the frame."""

import signal
import threading


class Postponed:
    """Ctrl+C waits here too, since it mostly strikes during the drawing. A second one does not wait."""

    def __init__(self) -> None:
        self._error: BaseException | None = None
        is_main = threading.current_thread() is threading.main_thread()
        if is_main and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, self._interrupt)

    def keep(self, error: BaseException) -> None:
        self._error = self._error or error

    def raise_any(self) -> None:
        error, self._error = self._error, None
        if error:
            raise error

    def close(self) -> None:
        if signal.getsignal(signal.SIGINT) == self._interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def _interrupt(self, *_: object) -> None:
        self.raise_any()
        self.keep(KeyboardInterrupt())
