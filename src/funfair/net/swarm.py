"""Many bot clients in one process, each on a socket of its own, for loading and measuring a server."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

from funfair.base.errors import UserError
from funfair.net.client import Client
from funfair.net.drone import Drone, Stagehand
from funfair.net.invite import Invite
from funfair.net.lobby.client import MATCHED_PATIENCE
from funfair.net.lobby.shapes import Refusal
from funfair.net.port import Address, resolve
from funfair.sim.codec import checksum

_JOINING_AT_ONCE = 8
_FRAME_SECONDS = 1 / 60
_PATIENCE_SECONDS = 90  # for a first match, or as long as it was to play if that is longer


class Report(NamedTuple):
    joined: int
    dropped: int
    down_bytes_per_client_s: float
    largest_snapshot_bytes: int
    refused: int
    finished: int  # clients that have the results of a match
    rooms: int
    rematched: int  # clients that lost a room, and were given another by the lobby
    results_agree: bool
    problems: list[str]


class Swarm:
    """Its clients are dealt out among the invites, or each gets one from a lobby, and another if its room is lost.

    With `once`, it leaves when they all have results.
    """

    def __init__(self, invites: Sequence[Invite] | Callable[[], Invite], count: int, *, once: bool = False) -> None:
        self.drones: list[Drone] = []  # those that have lost their room stay
        self._invites, self._count, self._once, self._stagehand = invites, count, once, Stagehand()
        self._unplaced = deque(range(count))  # by number
        self._asking: dict[int, Future[tuple[Invite, Address]]] = {}
        self._live: dict[int, Drone] = {}
        self._welcomes = [0] * count  # that each has had in rooms that it has since lost
        self._refusals: list[str] = []
        self._askers = ThreadPoolExecutor(_JOINING_AT_ONCE, "funfair-asker")
        self._is_over = threading.Event()
        self._resolve, self._resolving = cache(resolve), threading.Lock()

    def run(self, seconds: float, each_frame: Callable[[float], None] = lambda now: None) -> Report:
        """Plays match after match, for so many seconds from the end of the first countdown."""
        ends, is_playing = time.perf_counter() + max(seconds, _PATIENCE_SECONDS), False
        try:
            while (now := time.perf_counter()) < ends and self._carry_on(now):
                if not is_playing and any(d.client.match and d.client.match.is_streaming for d in self.drones):
                    ends, is_playing = now + seconds, True
                each_frame(now)
                time.sleep(max(now + _FRAME_SECONDS - time.perf_counter(), 0.001))
            if not any(drone.client.welcome for drone in self.drones):
                raise UserError([*self._problems(), "No room was found in time."][0])
            return self._report()
        finally:
            self._is_over.set()
            self._askers.shutdown(wait=False, cancel_futures=True)
            for drone in self.drones:
                drone.client.close(time.perf_counter())

    def describe(self) -> str:
        joined = sum(drone.client.welcome is not None for drone in [*self._live.values()])
        seconds = max((drone.frame.seconds for drone in self.drones if drone.frame), default=0)
        return f"{joined} of {self._count} have joined. " + (f"{seconds:.0f} s of play." if seconds else "Waiting.")

    def _carry_on(self, now: float) -> bool:
        self._drop_the_lost()
        if self._problems_so_far and not (self._live or self._asking or any(self._welcomes)):
            return False
        joining = len(self._asking) + sum(drone.client.welcome is None for drone in self._live.values())
        while self._unplaced and joining < _JOINING_AT_ONCE:
            number, joining = self._unplaced.popleft(), joining + 1
            self._asking[number] = self._askers.submit(self._find_place, number)
        for number in [number for number, asking in self._asking.items() if asking.done()]:
            self._connect(number, now)
        for drone in self._live.values():
            if not joining and not (self._once and drone.endings):  # or the first in would start a match alone
                drone.ready_up()
            drone.update(time.perf_counter())
        return bool(joining) or any(not (self._once and drone.endings) for drone in self._live.values())

    @property
    def _problems_so_far(self) -> bool:
        return bool(self._refusals) or len(self.drones) > len(self._live)

    def _find_place(self, number: int) -> tuple[Invite, Address]:
        while True:
            try:
                invite = self._invites() if callable(self._invites) else self._invites[number % len(self._invites)]
                with self._resolving:  # or all who start together would look the name up
                    return invite, self._resolve(invite.host, invite.port)
            except Refusal as refusal:
                if refusal.status != 429 or self._is_over.wait(refusal.retry_after or 1):
                    raise

    def _connect(self, number: int, now: float) -> None:
        try:
            client = Client(*self._asking.pop(number).result(), f"Bot {number + 1}", now)
        except UserError as error:
            self._refusals.append(str(error))
            return
        if callable(self._invites):
            client.patience = MATCHED_PATIENCE
        self._live[number] = Drone(client, self._stagehand)
        self.drones.append(self._live[number])

    def _drop_the_lost(self) -> None:
        for number in [number for number, drone in self._live.items() if drone.client.problem]:
            drone = self._live.pop(number)
            self._welcomes[number] += drone.client.welcome is not None
            if callable(self._invites) and drone.client.is_cut_off and not (self._once and drone.endings):
                self._unplaced.append(number)

    def _problems(self) -> list[str]:
        return sorted({*self._refusals, *(drone.client.problem for drone in self.drones if drone.client.problem)})

    def _report(self) -> Report:
        clients = [drone.client for drone in self.drones]
        results: dict[tuple[str, int], set[str]] = {}
        for drone in self.drones:
            for number, ending in drone.endings.items():
                told = checksum((ending.outcome, ending.seen))
                results.setdefault((drone.client.invite.code, number), set()).add(told)
        seconds = math.fsum(drone.racing_seconds for drone in self.drones)
        welcomes = [
            earlier + bool(number in self._live and self._live[number].client.welcome)
            for number, earlier in enumerate(self._welcomes)
        ]
        return Report(
            joined=sum(count > 0 for count in welcomes),
            dropped=sum(bool(client.welcome and client.problem) for client in clients),
            down_bytes_per_client_s=round(sum(drone.racing_bytes for drone in self.drones) / (seconds or 1), 1),
            largest_snapshot_bytes=max(client.largest_datagram for client in clients),
            refused=len(self._refusals) + sum(bool(client.problem and not client.welcome) for client in clients),
            finished=sum(any(ending.outcome for ending in drone.endings.values()) for drone in self.drones),
            rooms=len({client.invite.code for client in clients if client.room}),
            rematched=sum(count > 1 for count in welcomes),
            results_agree=all(len(told) == 1 for told in results.values()),
            problems=self._problems(),
        )
