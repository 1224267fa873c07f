"""Hands the last match's replay to the players who ask for it."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future

from funfair.game import Game
from funfair.net import messages as said
from funfair.net.guest import Guest
from funfair.net.hosted import HostedMatch

_PART = 2**16


class ReplayDesk:
    def __init__(self, game: Game, workers: Executor) -> None:
        self._game, self._workers = game, workers
        self._match: HostedMatch | None = None
        self._made: Future[bytes] | None = None
        self._waiting: list[Guest] = []

    def offer(self, match: HostedMatch) -> None:
        for guest in self._waiting:
            guest.downloaded = 0
        self._match, self._made, self._waiting = match, None, []

    def request(self, guest: Guest) -> None:
        if match := self._match:
            self._made = self._made or self._workers.submit(lambda: match.replay(self._game).to_bytes())
            if guest not in self._waiting:
                self._waiting.append(guest)

    def serve(self, guests: Sequence[Guest]) -> None:
        """Feeds each link only as fast as it drains."""
        if not guests:
            self._match, self._made, self._waiting = None, None, []
        if not (self._waiting and self._made and self._made.done()):
            return
        data = b"" if self._made.exception() else self._made.result()
        for guest in self._waiting.copy():
            if not 0 < len(data) <= said.LARGEST_REPLAY:
                guest.tell(said.Notice("The server could not make that replay, or it is too large to send."))
                guest.downloaded = len(data)
            while guest.link and guest.link.backlog < 2 * _PART and guest.downloaded < len(data):
                guest.tell(
                    said.ReplayPart(len(data), guest.downloaded, data[guest.downloaded : guest.downloaded + _PART])
                )
                guest.downloaded += _PART
            if guest.link is None or guest.downloaded >= len(data):
                guest.downloaded = 0
                self._waiting.remove(guest)
