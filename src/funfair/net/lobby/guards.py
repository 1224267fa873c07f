"""Limits on the size and rate of requests, applied before anything else reads them."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from funfair.net.limits import Allowances
from funfair.net.lobby.runs import LARGEST_RUN
from funfair.net.lobby.shapes import Refusal

LARGEST_REQUEST = 4096  # but for a run
MOST_UPLOADS = 32
_SENDING_SECONDS = 60
# So many at once from one address, then so many a second. A whole school may share one.
_RATES = {"quick-match": (300, 10.0), "runs": (40, 0.5), "ghosts": (60, 2.0), "": (300, 20.0)}


def refusing(refusal: Refusal) -> JSONResponse:
    headers = {"Retry-After": str(math.ceil(refusal.retry_after))} if refusal.retry_after else None
    return JSONResponse({"detail": str(refusal)}, refusal.status, headers)


class Guards:
    def __init__(self, app: ASGIApp, count: Callable[[str, int], None]) -> None:
        self._app, self._count, self._uploads = app, count, 0
        self._allowances = {kind: Allowances(*terms) for kind, terms in _RATES.items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._count(getattr(scope.get("route"), "path", "other"), message["status"])
            await send(message)

        async def again() -> Message:
            return pieces.popleft() if pieces else await receive()

        kind = scope["path"].lstrip("/").partition("/")[0]
        self._uploads += (is_upload := kind == "runs")
        try:
            self._admit(scope, kind if kind in _RATES else "")
            pieces = await _whole_body(scope, receive, LARGEST_RUN if is_upload else LARGEST_REQUEST)
            await self._app(scope, again, answer)
        except Refusal as refusal:
            await refusing(refusal)(scope, receive, answer)
        finally:
            self._uploads -= is_upload

    def _admit(self, scope: Scope, kind: str) -> None:
        allowances, address = self._allowances[kind], scope.get("client") or ("",)
        try:
            allowance = allowances.of(address)
        except ValueError:  # a proxy may pass on something that is no address
            allowance = allowances.of(("",))
        if not allowance.take(time.monotonic()):
            raise Refusal(429, "Too many requests have come from your address. Wait a moment.", 1 / _RATES[kind][1])
        if kind == "runs" and self._uploads > MOST_UPLOADS:
            raise Refusal(503, "The lobby is busy with other runs. Try again in a moment.", retry_after=10)


async def _whole_body(scope: Scope, receive: Receive, limit: int) -> deque[Message]:
    too_large = Refusal(413, f"The request is larger than the limit of {limit:,} bytes.")
    if int(Headers(scope=scope).get("content-length", 0)) > limit:
        raise too_large
    pieces, size = deque[Message](), 0
    try:
        async with asyncio.timeout(_SENDING_SECONDS):
            while not pieces or pieces[-1].get("more_body"):
                pieces.append(await receive())
                if pieces[-1]["type"] == "http.disconnect":
                    raise Refusal(400, "The request was cut short.")
                if (size := size + len(pieces[-1].get("body", b""))) > limit:
                    raise too_large
    except TimeoutError:
        raise Refusal(408, f"The request took over {_SENDING_SECONDS} seconds to arrive.") from None
    return pieces
