"""A server's dealings with its Agones sidecar, over REST, on a thread of their own."""

import logging
import math
import os
import threading
import time
from contextlib import suppress
from typing import Any

import httpx

from funfair.base.errors import UserError
from funfair.net.hosting import Hosting
from funfair.net.lobby import marks
from funfair.net.vitals import Vitals

PERIOD = 1.0  # seconds between health reports
STARTING_SECONDS = 60  # that the sidecar may take
IDLE_SECONDS = 60  # that an allocated server waits empty
LAST_CALL_SECONDS = 20  # and then waits shut, for anyone whom a lobby sent just before

log = logging.getLogger(__name__)


class Sidecar:
    """Make it first, so that health is reported while the game compiles. Then `attend`, and at the end `close`."""

    def __init__(self) -> None:
        url = f"http://127.0.0.1:{os.environ.get('AGONES_SDK_HTTP_PORT', '9358')}"
        self._http = httpx.Client(base_url=url, timeout=5, trust_env=False)
        self._hosting: Hosting | None = None
        self._labels: dict[str, str] = {}
        self._reported: Vitals | None = None
        self._used_at, self._is_ready = math.inf, False
        self._done = threading.Event()
        self._wait_until_there(url)
        self._thread = threading.Thread(target=self._run, name="sidecar", daemon=True)
        self._thread.start()

    def attend(self, hosting: Hosting) -> None:
        seats = sum(room.setup.seats for room in hosting.server.rooms)
        if not 0 < int(self._counter.get("capacity") or 0) <= seats:
            raise UserError(f"The Fleet needs a counter called {marks.SEATS}, with a capacity of {seats} or less.")
        self._labels = marks.labels_of(hosting.server.rooms[0].game.name)  # now, as a closing server has no rooms
        self._hosting = hosting

    def close(self) -> None:
        self._done.set()
        self._thread.join()
        with suppress(httpx.HTTPError):  # in a pod that is being deleted, it may have gone first
            self._call("POST", "/shutdown", {})
        self._http.close()

    def _wait_until_there(self, url: str) -> None:
        give_up = time.monotonic() + STARTING_SECONDS
        while True:
            try:
                status = self._call("GET", "/gameserver").get("status") or {}
                self._counter = (status.get("counters") or {}).get(marks.SEATS) or {}
                return
            except (httpx.HTTPError, ValueError) as error:
                if time.monotonic() > give_up:
                    raise UserError(f"No Agones sidecar answered at {url}. --agones is for a GameServer.") from error
                time.sleep(PERIOD / 2)

    def _run(self) -> None:
        is_failing = False
        while not self._done.is_set():
            try:
                self._report()
                is_failing = False
            except (httpx.HTTPError, ValueError) as error:
                if not is_failing:
                    log.warning("The sidecar did not answer.", extra={"facts": {"cause": repr(error)}})
                is_failing = True
            self._done.wait(PERIOD)

    def _report(self) -> None:
        hosting = self._hosting
        vitals = hosting.vitals if hosting else None
        if vitals is None or vitals is not self._reported:  # a server that has hung is not healthy
            self._call("POST", "/health", {})
            self._reported = vitals
        if hosting and vitals and vitals.rooms:
            self._keep_in_step(hosting, vitals, self._call("GET", "/gameserver"))

    def _keep_in_step(self, hosting: Hosting, vitals: Vitals, server: dict[str, Any]) -> None:
        state, now = (server.get("status") or {}).get("state"), time.monotonic()
        if vitals.players or vitals.playing or (state == "Allocated" and self._used_at == math.inf):
            self._used_at = now
        is_open = vitals.open_seats > 0 and now < self._used_at + IDLE_SECONDS
        labels = self._labels | {marks.OPEN: "yes" if is_open else "no"}
        has_marks = self._mark(server, "label", labels)
        has_marks &= self._mark(server, "annotation", {marks.PIN: hosting.server.listener.pin})
        if has_marks and not self._is_ready:  # only now, or a lobby could be handed a server with no pin
            self._call("POST", "/ready", {})
            self._is_ready = True
            log.info("The server is ready.")
        elif state == "Ready" and vitals.players:  # they came by no lobby, and the fleet must not shrink under them
            self._call("POST", "/allocate", {})
        elif now > self._used_at + IDLE_SECONDS + LAST_CALL_SECONDS:
            hosting.drain()

    def _mark(self, server: dict[str, Any], kind: str, wanted: dict[str, str]) -> bool:
        """Returns whether they were all in place already. The sidecar sets them a moment after it is asked."""
        held = (server.get("object_meta") or {}).get(f"{kind}s") or {}
        missing = {key: value for key, value in wanted.items() if held.get(marks.SDK_PREFIX + key) != value}
        for key, value in missing.items():
            self._call("PUT", f"/metadata/{kind}", {"key": key, "value": value})
        return not missing

    def _call(self, method: str, path: str, body: dict[str, str] | None = None) -> dict[str, Any]:
        return self._http.request(method, path, json=body).raise_for_status().json()
