"""Many bot clients in one process, each on a socket of its own, for loading and measuring a server."""

import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from funfair.base.errors import UserError
from funfair.net.client import Client
from funfair.net.drone import Drone, Stagehand
from funfair.net.invite import Invite
from funfair.net.port import resolve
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
    results_agree: bool
    problems: list[str]


class Swarm:
    """Its clients are dealt out among the invites. With `once`, it leaves when they all have results."""

    def __init__(self, invites: Sequence[Invite], count: int, *, once: bool = False) -> None:
        self.drones: list[Drone] = []
        self._places = [(invite, resolve(invite.host, invite.port)) for invite in invites]
        self._count, self._once, self._stagehand = count, once, Stagehand()

    def run(self, seconds: float, each_frame: Callable[[float], None] = lambda now: None) -> Report:
        """Plays match after match, for so many seconds from the end of the first countdown."""
        ends, is_playing = time.perf_counter() + max(seconds, _PATIENCE_SECONDS), False
        try:
            while (now := time.perf_counter()) < ends and self._carry_on(now):
                if not is_playing and any(d.client.match and d.client.match.is_streaming for d in self.drones):
                    ends, is_playing = now + seconds, True
                each_frame(now)
                time.sleep(max(now + _FRAME_SECONDS - time.perf_counter(), 0.001))
            return self._report()
        finally:
            for drone in self.drones:
                drone.client.close(time.perf_counter())

    def describe(self) -> str:
        joined = sum(drone.client.welcome is not None for drone in self.drones)
        seconds = max((drone.frame.seconds for drone in self.drones if drone.frame), default=0)
        return f"{joined} of {self._count} have joined. " + (f"{seconds:.0f} s of play." if seconds else "Waiting.")

    def _carry_on(self, now: float) -> bool:
        live = [drone for drone in self.drones if not drone.client.problem]
        joining = sum(drone.client.welcome is None for drone in live)
        if self.drones and not live and not any(drone.client.welcome for drone in self.drones):
            raise UserError(str(self.drones[0].client.problem))
        for number in range(len(self.drones), min(len(self.drones) + _JOINING_AT_ONCE - joining, self._count)):
            client = Client(*self._places[number % len(self._places)], f"Bot {number + 1}", now)
            live.append(Drone(client, self._stagehand))
            self.drones.append(live[-1])
            joining += 1
        for drone in live:
            if not joining and not (self._once and drone.endings):  # or the first in would start a match alone
                drone.ready_up()
            drone.update(time.perf_counter())
        return any(not (self._once and drone.endings) for drone in live)

    def _report(self) -> Report:
        clients = [drone.client for drone in self.drones]
        results: dict[tuple[str, int], set[str]] = {}
        for drone in self.drones:
            for number, ending in drone.endings.items():
                told = checksum((ending.outcome, ending.seen))
                results.setdefault((drone.client.invite.code, number), set()).add(told)
        seconds = math.fsum(drone.racing_seconds for drone in self.drones)
        return Report(
            joined=sum(client.welcome is not None for client in clients),
            dropped=sum(bool(client.welcome and client.problem) for client in clients),
            down_bytes_per_client_s=round(sum(drone.racing_bytes for drone in self.drones) / (seconds or 1), 1),
            largest_snapshot_bytes=max(client.largest_datagram for client in clients),
            refused=sum(bool(client.problem and not client.welcome) for client in clients),
            finished=sum(any(ending.outcome for ending in drone.endings.values()) for drone in self.drones),
            results_agree=all(len(told) == 1 for told in results.values()),
            problems=sorted({client.problem for client in clients if client.problem}),
        )
