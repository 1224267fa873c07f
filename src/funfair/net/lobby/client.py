"""A player's side of a lobby. Every call blocks, and contacts only the address that it was given."""

import re
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed, wait
from contextlib import closing, suppress
from dataclasses import asdict
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import TypeVar
from urllib.parse import quote, unquote, urlencode, urlsplit

import msgspec

from funfair.base.errors import UserError
from funfair.base.text import printable
from funfair.net.invite import Invite, parse_invite
from funfair.net.lobby.shapes import Board, Entry, Health, ListedRoom, Match, MatchRequest, Placing, Problem, Refusal
from funfair.net.messages import RELEASE
from funfair.sim.replay import Replay, read_replay

Answer = TypeVar("Answer")

USUAL_PORT = 28480
MOST_LOBBIES = 16
MATCHED_PATIENCE = 8.0  # seconds of silence from a matched room, after which another is the better bet
_QUICK, _SLOW = 5.0, 150.0  # seconds; starting a room or judging a run may have to compile
_LARGEST_JSON, _LARGEST_GHOST = 2**20, 64 * 2**20
_PINGS = 3
_STRAGGLING_SECONDS = 0.5  # that other lobbies have, once one has answered its pings


def parse_lobbies(text: str) -> list[str]:
    """Addresses as people type them, in one spelling each. With no scheme, one means HTTP on the usual port."""
    urls = [*dict.fromkeys(map(_tidy, re.findall(r"""[^\s,;"'<>]+""", text)))]
    if len(urls) > MOST_LOBBIES:
        raise UserError(f"Give at most {MOST_LOBBIES} lobbies.")
    return urls


def _tidy(typed: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        if parts.scheme in ("", "http", "https") and parts.hostname and "@" not in parts.netloc and typed.isprintable():
            host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
            port = parts.port or (None if parts.scheme else USUAL_PORT)
            path = quote(unquote(parts.path)).removesuffix("/openapi.json").rstrip("/")
            return f"{parts.scheme or 'http'}://{host}{f':{port}' if port else ''}{path}"
    raise UserError(f"'{printable(typed, 80)}' is not a lobby's address. One looks like http://HOST:{USUAL_PORT}")


class Lobby:
    def __init__(self, url: str) -> None:
        self.url = _tidy(url)

    def ping(self) -> float:
        """The quickest of a few round trips, in seconds."""
        with closing(self._connection(_QUICK)) as connection:
            moments = [time.perf_counter()]
            for _ in range(_PINGS):
                release = self._read(self._exchange(connection, "/health"), Health).release
                moments.append(time.perf_counter())
        if release != RELEASE:
            raise UserError(f"The lobby at {self.url} runs Funfair {printable(release, 64)}, and you have {RELEASE}.")
        return min(moments[number + 1] - moments[number] for number in range(_PINGS))

    def rooms(self, game: str) -> list[ListedRoom]:
        return self._read(self._ask(f"/rooms?{urlencode({'game': game})}"), list[ListedRoom])

    def quick_match(self, game: str) -> Invite:
        body = "application/json", msgspec.json.encode(MatchRequest(game, RELEASE))
        return parse_invite(self._read(self._ask("/quick-match", body, _SLOW), Match).invite)

    def boards(self, game: str) -> list[Board]:
        return self._read(self._ask(f"/boards?{urlencode({'game': game})}"), list[Board])

    def entries(self, board: Board) -> list[Entry]:
        return self._read(self._ask(f"/entries?{urlencode(asdict(board))}"), list[Entry])

    def send(self, run: bytes) -> Placing:
        return self._read(self._ask("/runs", ("application/octet-stream", run), _SLOW), Placing)

    def ghost(self, entry: Entry) -> Replay:
        return read_replay(self._ask(f"/ghosts/{entry.id}", limit=_LARGEST_GHOST), "The lobby's ghost")

    def _ask(
        self, path: str, body: tuple[str, bytes] | None = None, seconds: float = _QUICK, limit: int = _LARGEST_JSON
    ) -> bytes:
        with closing(self._connection(seconds)) as connection:
            return self._exchange(connection, path, body, limit)

    def _connection(self, seconds: float) -> HTTPConnection:
        """Not urllib, which would follow a redirection to anywhere."""
        parts = urlsplit(self.url)
        connection = (HTTPSConnection if parts.scheme == "https" else HTTPConnection)(parts.netloc, timeout=_QUICK)
        try:
            connection.connect()
        except OSError as error:
            raise self._unreachable(error) from error
        connection.sock.settimeout(seconds)
        return connection

    def _exchange(
        self, connection: HTTPConnection, path: str, body: tuple[str, bytes] | None = None, limit: int = _LARGEST_JSON
    ) -> bytes:
        method, headers = ("POST", {"Content-Type": body[0]}) if body else ("GET", {})
        try:
            connection.request(method, urlsplit(self.url).path + path, body[1] if body else None, headers)
            response = connection.getresponse()
            data = response.read(limit + 1)
        except (OSError, HTTPException) as error:
            raise self._unreachable(error) from error
        if len(data) > limit:
            raise UserError(f"The answer from {self.url} is larger than the limit of {limit >> 20} MB.")
        if response.status == 200:
            return data
        text = f"{self.url} answered with status {response.status}. Check that it is a lobby's address."
        with suppress(UserError):
            text = text if response.status == 404 else printable(self._read(data, Problem).detail, 300)
        pause = response.getheader("Retry-After", "")
        raise Refusal(response.status, text, int(pause) if re.fullmatch("[0-9]{1,3}", pause) else None)

    def _read(self, data: bytes, shape: type[Answer]) -> Answer:
        try:
            return msgspec.json.decode(data, type=shape)
        except (ValueError, RecursionError) as error:
            raise UserError(f"What answers at {self.url} is not a Funfair lobby.") from error

    def _unreachable(self, error: Exception) -> UserError:
        cause = printable(getattr(error, "strerror", None) or str(error), 120)
        return UserError(f"The lobby at {self.url} did not answer: {cause}.")


def nearest(urls: Sequence[str]) -> Lobby:
    """The one with the lowest ping, of those that answer and run this release."""
    lobbies = [*map(Lobby, urls)]
    if len(lobbies) == 1:
        return lobbies[0]
    pool = ThreadPoolExecutor(len(lobbies))
    pings = {pool.submit(lobby.ping): lobby for lobby in lobbies}
    pool.shutdown(wait=False)
    if all(ping.exception() for ping in as_completed(pings)):
        raise UserError(f"None of your lobbies can be used. {next(iter(pings)).exception()}")
    answered = (ping for ping in wait(pings, _STRAGGLING_SECONDS).done if ping.exception() is None)
    return pings[min(answered, key=lambda ping: ping.result())]
