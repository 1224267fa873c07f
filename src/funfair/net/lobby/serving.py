"""Runs the lobby on a socket."""

import signal
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from funfair.base.errors import UserError
from funfair.net.port import resolve

_MOST_CONNECTIONS = 4096
_CLOSING_SECONDS = 3


def serve(app: FastAPI, bind: str, port: int, opened: Callable[[str], None]) -> None:
    """Calls `opened` with its URL, and returns after SIGINT or SIGTERM."""
    address = resolve(bind, port)
    family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
    try:
        listener = socket.create_server(address, family=family, backlog=_MOST_CONNECTIONS)
    except OSError as error:
        raise UserError(f"Cannot listen on {bind}, port {port}: {error.strerror}.") from error
    # Or a reply's headers and body, written apart, would wait 40 ms on each other and spoil the ping.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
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
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address[0]) or address[0]
    opened(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
    server.run([listener])
