"""Hands the last match's replay to the players who ask for it."""

from collections.abc import Generator

from funfair.net import messages as said
from funfair.net.guest import Guest
from funfair.net.hosted import HostedMatch
from funfair.net.link import Link

_PART = 2**16


class ReplayDesk:
    def __init__(self, match: HostedMatch) -> None:
        self._number, self._data = match.number, b""
        self._making: Generator[None, None, bytes] | None = match.replay()
        self._sent: dict[Link, int] = {}

    @property
    def has_work(self) -> bool:
        return bool(self._sent and self._making)

    def request(self, guest: Guest) -> None:
        if guest.link:
            self._sent.setdefault(guest.link, 0)

    def work(self) -> None:
        """A little of it."""
        making, self._making = self._making, None  # for good, if the rules raise
        try:
            if making:
                next(making)
                self._making = making
        except StopIteration as made:
            self._data = made.value

    def serve(self) -> None:
        """Feeds each link only as fast as it drains."""
        data = self._data
        for link, sent in list(self._sent.items()) if self._making is None else ():
            if not 0 < len(data) <= said.LARGEST_REPLAY:
                link.send(said.pack(said.Notice("The server could not make that replay, or it is too large to send.")))
                sent = len(data)
            while not link.ended and link.backlog < 2 * _PART and sent < len(data):
                link.send(said.pack(said.ReplayPart(self._number, len(data), sent, data[sent : sent + _PART])))
                sent += _PART
            self._sent[link] = sent
            if link.ended or sent >= len(data):
                del self._sent[link]
