"""The lobby's HTTP interface."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Path, Request, Response
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_LATEST, Counter, generate_latest

from funfair import __version__
from funfair.base.errors import UserError
from funfair.base.text import printable
from funfair.net.lobby.guards import Guards, refusing
from funfair.net.lobby.judge_queue import JudgeQueue
from funfair.net.lobby.metrics import registry_of
from funfair.net.lobby.records import Records
from funfair.net.lobby.rooms import Rooms
from funfair.net.lobby.shapes import Board, Entry, Health, ListedRoom, Match, MatchRequest, Placing, Problem, Refusal
from funfair.net.messages import RELEASE

_BYTES = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
_GONE = {"model": Problem, "description": "A better run has taken its place, or it never was."}
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in {
        400: "The request cannot be read.",
        408: "The request took too long to arrive.",
        413: "The request is too large.",
        422: "The request is wrong.",
        429: "Too many requests. Retry-After says how long to wait.",
        503: "It cannot be done just now.",
    }.items()
}

log = logging.getLogger(__name__)


def lobby_app(rooms: Rooms, records: Records) -> FastAPI:
    judges, registry = JudgeQueue(), registry_of(rooms.vitals)
    requests = Counter("funfair_lobby_requests", "HTTP requests.", ("route", "status"), registry=registry)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await asyncio.gather(rooms.close(), judges.close())

    # FastAPI's own pages of docs would load their scripts from elsewhere.
    app = FastAPI(
        title="Funfair lobby",
        version=__version__,
        lifespan=lifespan,
        responses=_REFUSALS,
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(Guards, count=lambda route, status: requests.labels(route, status).inc())
    for kind in (UserError, RequestValidationError):
        app.add_exception_handler(kind, _refuse)

    @app.get("/health")
    def health() -> Health:
        """Whether the lobby and its database answer. Clients time this to find their nearest lobby."""
        records.check()
        return Health(RELEASE)

    @app.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    async def metrics() -> Response:
        """For Prometheus."""
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/rooms")
    async def list_rooms(request: Request, game: str | None = None) -> list[ListedRoom]:
        """The public rooms on the lobby's machine. With Agones there are none to list."""
        return [room for room in rooms.listed(request.url.hostname or "") if game in (None, room.game)]

    @app.post("/quick-match")
    async def quick_match(request: Request, wanted: MatchRequest = MatchRequest()) -> Match:  # noqa: B008
        """A seat in the fullest room that has yet to start, or else in a new one."""
        if wanted.release not in (None, RELEASE):
            theirs = printable(wanted.release or "", 64)
            raise Refusal(422, f"The lobby runs Funfair {RELEASE}, and you have {theirs}. You need the same release.")
        return Match(str(await rooms.match(wanted.game.strip().lower(), request.url.hostname or "")))

    @app.get("/boards")
    def boards(game: str) -> list[Board]:
        """Those that have a run on them."""
        return records.boards(game)

    @app.get("/entries")
    def entries(board: Annotated[Board, Depends()]) -> list[Entry]:
        """Best first."""
        return records.entries(board)

    @app.post("/runs", openapi_extra={"requestBody": _BYTES | {"required": True}})
    async def send_run(request: Request) -> Placing:
        """The lobby simulates the run again, and keeps it if it is true and the player's best."""
        if request.headers.get("content-type") != "application/octet-stream":  # which a web page cannot send unasked
            raise Refusal(422, "Send a run as application/octet-stream.")
        verdict = await judges.judge(await request.body())
        placing = await asyncio.to_thread(records.add, verdict)
        facts = {"board": vars(verdict.board), "name": verdict.name, "value": verdict.record.value}
        log.info("A run passed.", extra={"facts": facts | {"kept": placing.improved}})
        return placing

    @app.get("/ghosts/{entry}", response_class=Response, responses={200: _BYTES, 410: _GONE})
    def ghost(entry: Annotated[int, Path(ge=0, lt=2**63)]) -> Response:
        """An entry's replay file."""
        if (replay := records.ghost(entry)) is None:
            raise Refusal(410, "That run is no longer on the board.")
        return Response(replay, media_type="application/octet-stream")

    return app


async def _refuse(request: Request, error: Exception) -> Response:
    """A refusal never repeats what was sent, and never names a file of the lobby's."""
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        error = Refusal(422, printable(f"{'.'.join(map(str, first['loc']))}: {first['msg']}.", 300))
    elif not isinstance(error, Refusal):
        log.error("%s", error)
        error = Refusal(503, "The lobby cannot use its database. Its log says why.")
    log.info("A request was refused.", extra={"facts": {"status": error.status, "cause": str(error)}})
    return refusing(error)
