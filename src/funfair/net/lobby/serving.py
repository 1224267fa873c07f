"""Runs the lobby on a socket."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.h11_impl import H11Protocol

from funfair.base.errors import UserError
from funfair.net.port import reached_from_here, resolve

_MOST_CONNECTIONS = 4096
_CLOSING_SECONDS = 3
HEADER_SECONDS = 30.0


class _Impatient(H11Protocol):
    """uvicorn alone would wait for a request's headers for ever, and such connections would fill every place."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch = self.loop.call_later(HEADER_SECONDS, self._look, None)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        super().connection_lost(exc)

    def _look(self, request_before: object) -> None:
        if self.cycle is request_before and (not self.cycle or self.cycle.response_complete):
            self.transport.close()
        else:
            self._watch = self.loop.call_later(HEADER_SECONDS, self._look, self.cycle)


def _allow_more_sockets() -> None:
    """Many systems start a program with 1,024, and then a crowd leaves none for rooms or the database."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _MOST_CONNECTIONS if most == resource.RLIM_INFINITY else min(2 * _MOST_CONNECTIONS, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def serve(app: FastAPI, bind: str, port: int, opened: Callable[[str], None]) -> None:
    """Calls `opened` with its URL, and returns after SIGINT or SIGTERM."""
    address = resolve(bind, port)
    family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
    both = address[0] == "::" and socket.has_dualstack_ipv6()  # as its rooms do
    _allow_more_sockets()
    try:
        listener = socket.create_server(address, family=family, backlog=_MOST_CONNECTIONS, dualstack_ipv6=both)
    except OSError as error:
        raise UserError(f"Cannot listen on {bind}, port {port}: {error.strerror}.") from error
    # Or a reply's headers and body, written apart, would wait 40 ms on each other and spoil the ping.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        http=_Impatient,
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=_MOST_CONNECTIONS,
        limit_concurrency=_MOST_CONNECTIONS,
        timeout_graceful_shutdown=_CLOSING_SECONDS,
    )
    server = uvicorn.Server(config)
    for ending in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises it again once it has stopped
        signal.signal(ending, lambda *_: setattr(server, "should_exit", True))
    host = reached_from_here(address[0])
    opened(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
    server.run([listener])
