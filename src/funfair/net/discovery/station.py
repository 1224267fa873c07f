"""A thread that keeps multicast DNS open on the right interfaces, as networks come and go."""

import asyncio
import logging
import socket
import threading
import time
from abc import ABC, abstractmethod
from ipaddress import IPv4Address, IPv4Interface
from typing import TYPE_CHECKING

from funfair.net.discovery.addresses import own_interfaces
from funfair.net.discovery.neighbours import hear_only

if TYPE_CHECKING:
    from zeroconf import Zeroconf

_log = logging.getLogger(__name__)

_EVERYWHERE = ("", "0.0.0.0", "::")
_RESCAN_SECONDS = 5.0


class Station(ABC):
    """A subclass sets itself up before it calls `__init__`, which starts the thread."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._interfaces: list[IPv4Interface] = []
        self._closing, self._wake = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="discovery", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Returns once any goodbyes are sent. Later calls do nothing."""
        self._closing.set()
        self._wake.set()
        self._thread.join()

    @abstractmethod
    def _start_afresh(self) -> None:
        """Forgets what belonged to the last connection."""

    @abstractmethod
    def _work(self, mdns: "Zeroconf", hosts: list[str]) -> None:
        """One round on the given addresses of ours. It ends by waiting, for a few seconds at most."""

    def _run(self) -> None:
        from zeroconf import Error

        last_problem = ""
        while not self._closing.is_set():
            try:
                self._stay_connected()
            except (OSError, RuntimeError, ValueError, Error) as error:
                if repr(error) != last_problem:
                    _log.warning("Rooms cannot be announced or found on the local network: %s", error)
                last_problem = repr(error)
                self._closing.wait(_RESCAN_SECONDS)

    def _stay_connected(self) -> None:
        """Until it is closed, or the machine's addresses change."""
        from zeroconf import Zeroconf

        hosts = self._scan()
        if not hosts:
            raise OSError(f"no network is up at {self._address}")
        networks = [own.network for own in self._interfaces if any(IPv4Address(host) in own.network for host in hosts)]
        with Zeroconf(interfaces=hosts) as mdns:
            assert mdns.loop
            asyncio.run_coroutine_threadsafe(hear_only(mdns, networks), mdns.loop).result()
            try:
                while not self._closing.is_set() and set(self._scan()) == set(hosts):
                    rescan_at = time.monotonic() + _RESCAN_SECONDS
                    while not self._closing.is_set() and time.monotonic() < rescan_at:
                        self._work(mdns, hosts)
            finally:
                self._start_afresh()

    def _scan(self) -> list[str]:
        self._interfaces = own_interfaces()
        if self._address in _EVERYWHERE:
            return list(dict.fromkeys(str(own.ip) for own in self._interfaces))
        address = IPv4Address(socket.gethostbyname(self._address))
        is_ours = any(address == own.ip or (address.is_loopback and own.ip.is_loopback) for own in self._interfaces)
        return [str(address)] * is_ours
