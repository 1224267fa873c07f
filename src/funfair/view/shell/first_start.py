"""While a game's rules compile, a second process makes its sounds, music and scenery, and leaves them in the cache."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from numba.core import event

from funfair.game import find_game
from funfair.input import Bindings
from funfair.sim.contract import Setup
from funfair.view.game_view import Match
from funfair.view.shell.booth import Staging


class _Starter(event.Listener):  # type: ignore[misc]
    """Numba calls it only for a kernel that is not in the cache, so a later start begins no process."""

    def __init__(self, order: bytes) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._order = order

    def on_start(self, _: object) -> None:
        if self.process is None:
            quiet, command = subprocess.DEVNULL, [sys.executable, "-P", "-m", __name__]
            with suppress(OSError):
                self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
                assert self.process.stdin
                with self.process.stdin as pipe:
                    pipe.write(self._order)

    def on_end(self, _: object) -> None:
        pass


@contextmanager
def art_made_meanwhile(setup: Setup, *, backdrop: bool) -> Iterator[None]:
    """Whatever that process fails to make, `Staging.of` makes afterwards, and reports on."""
    starter = _Starter(msgspec.msgpack.encode((setup, backdrop)))
    try:
        with event.install_listener("numba:compile", starter):
            yield
    finally:
        if starter.process:
            starter.process.wait()


if __name__ == "__main__":
    wanted, is_backdrop = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=tuple[Setup, bool])
    game = find_game(wanted.game)
    Staging.of(Match(game, wanted, game.build_rules(wanted), Bindings(game.actions), backdrop=is_backdrop))
