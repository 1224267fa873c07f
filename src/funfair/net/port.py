"""A UDP socket that never blocks and never raises. Tests put a lossy link in its place."""

import socket
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, TypeAlias

from funfair.base.errors import UserError

Address: TypeAlias = tuple[Any, ...]

_LARGEST_PACKET = 1500
_MOST_AT_ONCE = 4096  # so that a flood cannot hold up a beat
_BUFFER = 4 * 2**20  # the system may grant less


class Traffic(NamedTuple):
    """Totals of UDP payloads."""

    bytes_in: int = 0
    packets_in: int = 0
    bytes_out: int = 0
    packets_out: int = 0


class Port(Protocol):
    def send(self, packet: bytes, address: Address) -> None: ...

    def receive(self) -> list[tuple[bytes, Address]]:
        """What has arrived since the last call."""

    def close(self) -> None: ...


def resolve(host: str, port: int) -> Address:
    """A name with both kinds of address gives its IPv4 one, which is where a server listens by default."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)
    except (OSError, UnicodeError) as error:
        raise UserError(f"Cannot find the address '{host}'. Check its spelling, and your connection.") from error
    return min(found, key=lambda entry: entry[0] != socket.AF_INET)[4]


def reached_from_here(bound: str) -> str:
    """The address at which this machine reaches a socket of its own, which may be bound to all of them."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound)


class UdpPort:
    def __init__(self, address: Address) -> None:
        try:
            self._socket = socket.socket(socket.AF_INET6 if ":" in address[0] else socket.AF_INET, socket.SOCK_DGRAM)
        except OSError as error:
            raise UserError(f"Cannot open a socket: {error.strerror}.") from error
        try:
            if self._socket.family == socket.AF_INET6:  # Windows would otherwise turn IPv4 away
                self._socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
            self._socket.bind(address)
        except OSError as error:
            self._socket.close()
            place = address[0] + f", port {address[1]}" * bool(address[1])
            raise UserError(f"Cannot listen on {place}: {error.strerror}.") from error
        with suppress(OSError):
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _BUFFER)
        self._socket.setblocking(False)
        self.address: Address = self._socket.getsockname()
        self.bytes_in = self.bytes_out = self.packets_out = 0

    @staticmethod
    def towards(server: Address) -> "UdpPort":
        return UdpPort(("::" if ":" in server[0] else "0.0.0.0", 0))

    def send(self, packet: bytes, address: Address) -> None:
        try:  # `suppress` would cost a third as much as the call
            self.bytes_out += self._socket.sendto(packet, address)
            self.packets_out += 1
        except OSError:  # no route or no room, which to QUIC is one more lost packet
            pass

    def receive(self) -> list[tuple[bytes, Address]]:
        packets, receive = [], self._socket.recvfrom
        for _ in range(_MOST_AT_ONCE):
            try:
                packets.append(receive(_LARGEST_PACKET))
            except BlockingIOError:
                break
            except OSError:  # Windows reports oversized packets here, and earlier ones that were refused
                continue
        self.bytes_in += sum([len(packet) for packet, _ in packets])
        return packets

    def close(self) -> None:
        self._socket.close()
