"""Keeps multicast DNS to the networks that were asked for.

zeroconf listens on every interface and answers anyone. A server on the internet would then list its rooms to the
world, and one bound to loopback would list them to the LAN.
"""

import asyncio
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from zeroconf import Zeroconf


async def hear_only(mdns: "Zeroconf", networks: Sequence[IPv4Network]) -> None:
    await mdns.async_wait_for_start()
    for reader in mdns.engine.readers:
        listener = cast(asyncio.DatagramProtocol, reader.transport.get_protocol())
        reader.transport.set_protocol(_Gate(listener, networks))


class _Gate(asyncio.DatagramProtocol):
    def __init__(self, listener: asyncio.DatagramProtocol, networks: Sequence[IPv4Network]) -> None:
        self._listener, self._networks = listener, networks

    def datagram_received(self, data: bytes, addr: tuple[str | Any, int]) -> None:
        sender = IPv4Address(addr[0])
        if any(sender in network for network in self._networks):
            self._listener.datagram_received(data, addr)

    def error_received(self, exc: Exception) -> None:
        """Tunnels and links that have just gone down refuse multicast, and the other interfaces still work."""

    def connection_lost(self, exc: Exception | None) -> None:
        self._listener.connection_lost(exc)
