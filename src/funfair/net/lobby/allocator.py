"""Rooms from an Agones allocator service. Agones counts the seats, so any number of lobbies may share a fleet."""

import asyncio
import logging
import ssl
from collections import deque
from pathlib import Path
from typing import Any

import httpx
import msgspec
from msgspec import Struct

from funfair.base.errors import UserError
from funfair.game import installed_games
from funfair.net.invite import Invite
from funfair.net.lobby import marks
from funfair.net.lobby.rooms import all_full
from funfair.net.lobby.shapes import NO_SUCH_GAME, ListedRoom, Refusal
from funfair.net.vitals import Vitals

_NONE_FREE, _CONTENTION = 429, 409  # gRPC's RESOURCE_EXHAUSTED and ABORTED, as its gateway gives them
_TRIES = 4

log = logging.getLogger(__name__)


class _Port(Struct):
    port: int
    name: str = ""


class _Counter(Struct):
    count: int = 0
    capacity: int = 0


class _Metadata(Struct):
    annotations: dict[str, str]


class _Allocation(Struct):
    address: str
    ports: list[_Port]
    metadata: _Metadata
    counters: dict[str, _Counter]


def mutual_tls(folder: Path) -> ssl.SSLContext:
    """From the files of a Kubernetes TLS secret. Only `ca.crt` is trusted to vouch for the allocator."""
    try:
        context = ssl.create_default_context(cafile=folder / "ca.crt")
        context.load_cert_chain(folder / "tls.crt", folder / "tls.key", password="")
    except OSError as error:
        raise UserError(f"{folder} must hold ca.crt, tls.crt and tls.key, in PEM form: {error.strerror}.") from error
    return context


def allocation_request(namespace: str, game: str, seats: int) -> dict[str, Any]:
    """A server that already has players comes before a fresh one."""
    labels = {marks.SDK_PREFIX + name: value for name, value in (marks.labels_of(game) | {marks.OPEN: "yes"}).items()}
    wanted = {"matchLabels": labels, "counters": {marks.SEATS: {"minAvailable": str(seats)}}}
    return {
        "namespace": namespace,
        "gameServerSelectors": [wanted | {"gameServerState": state} for state in ("ALLOCATED", "READY")],
        "priorities": [{"type": "Counter", "key": marks.SEATS, "order": "Ascending"}],
        "counters": {marks.SEATS: {"action": "Increment", "amount": str(seats)}},
    }


class AgonesRooms:
    def __init__(self, url: str, tls: ssl.SSLContext, namespace: str) -> None:
        if not url.lower().startswith("https://"):
            raise UserError("The allocator's address must begin with https://, since it needs mutual TLS.")
        try:
            self._http = httpx.AsyncClient(base_url=url, verify=tls, timeout=15, trust_env=False)
        except httpx.InvalidURL as error:
            raise UserError(f"The allocator's address cannot be read: {error}.") from error
        self._namespace = namespace
        self._queues = {game.name: deque[asyncio.Future[Invite]]() for game in installed_games()}
        self._servers: dict[str, asyncio.Task[None]] = {}

    async def match(self, game: str, reached_at: str) -> Invite:
        if game not in self._queues:
            raise Refusal(422, NO_SUCH_GAME)
        self._queues[game].append(answer := asyncio.get_running_loop().create_future())
        if game not in self._servers or self._servers[game].done():
            self._servers[game] = asyncio.create_task(self._serve(game))
        return await answer

    def listed(self, reached_at: str) -> list[ListedRoom]:
        """The allocator has no way to list servers."""
        return []

    def vitals(self) -> list[Vitals]:
        """Each server has metrics of its own."""
        return []

    async def close(self) -> None:
        for task in self._servers.values():
            task.cancel()
        await self._http.aclose()

    async def _serve(self, game: str) -> None:
        """One call at a time, as Agones hides a server while it updates it, and a second call would open another.

        A call can take half a second, so each asks for as many seats as the one before left on its server.
        """
        queue, left = self._queues[game], 0
        while queue:
            seats = max(min(left, len(queue)), 1)
            try:
                invite, left = await self._allocate(game, seats)
            except Refusal as refusal:
                left = 0
                while queue and seats == 1:
                    if not (answer := queue.popleft()).done():
                        answer.set_exception(refusal)
            else:
                for _ in range(seats):
                    if not (answer := queue.popleft()).done():
                        answer.set_result(invite)

    async def _allocate(self, game: str, seats: int) -> tuple[Invite, int]:
        request = allocation_request(self._namespace, game, seats)
        try:
            for attempt in range(1, _TRIES + 1):
                response = await self._http.post("/gameserverallocation", json=request)
                if response.status_code != _CONTENTION:
                    break
                await asyncio.sleep(0.1 * attempt)
            if response.status_code in (_NONE_FREE, _CONTENTION):
                raise all_full()
            found = msgspec.json.decode(response.raise_for_status().content, type=_Allocation, strict=False)
            port, counter = {port.name: port.port for port in found.ports}[marks.PORT], found.counters[marks.SEATS]
            pin = found.metadata.annotations[marks.SDK_PREFIX + marks.PIN]
        except (httpx.HTTPError, ssl.SSLError, ValueError, KeyError) as error:
            log.error("The allocator failed.", extra={"facts": {"cause": repr(error)}})
            raise Refusal(503, "The lobby cannot reach its servers. Try again in a moment.", retry_after=5) from error
        return Invite(found.address, port, pin), counter.capacity - counter.count
