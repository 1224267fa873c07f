"""A server's end of the network: it accepts connections, and hands each packet to the one that it is for."""

from functools import partial

from qh3.quic.connection import QuicConnection

from funfair.net.certificate import new_certificate
from funfair.net.limits import Allowances
from funfair.net.link import Link, configuration
from funfair.net.port import Address, Port

LARGEST_GREETING = 1024
_ID = 8  # bytes in each connection id that this end makes
_LEAST_OPENING = 1200  # RFC 9000 pads a first packet to this
_OPENINGS_AT_ONCE = 4  # each is a millisecond of key exchange
_MOST_WAITING = 512
_PACKETS_AT_ONCE = 200  # for one connection; any more are not even decrypted


class Listener:
    def __init__(self, port: Port) -> None:
        certificate = new_certificate()
        self.pin = certificate.pin
        self._port, self._configuration = port, configuration()
        self._configuration.load_cert_chain(certificate.pem, certificate.key)
        self._links: dict[bytes, Link] = {}
        self._ids: dict[Link, set[bytes]] = {}
        self._waiting: dict[bytes, list[tuple[bytes, Address]]] = {}
        self._openings = Allowances(burst=400, rate=20)
        self.packets_heard = 0

    @property
    def has_callers(self) -> bool:
        return bool(self._waiting)

    def receive(self, now: float) -> dict[Link, int]:
        """The links that have had packets, new links among them, and how many each had."""
        stirred: dict[Link, int] = {}
        links, packets = self._links, self._port.receive()
        self.packets_heard += len(packets)
        for packet, address in packets:
            if len(packet) < 20:
                continue
            connection_id = packet[6 : 6 + packet[5]] if packet[0] & 0x80 else packet[1 : 1 + _ID]
            if (link := links.get(connection_id)) is None:
                self._hold(connection_id, packet, address, now)
                continue
            count = stirred[link] = stirred.get(link, 0) + 1
            if count <= _PACKETS_AT_ONCE:
                link.hear(packet, address, now)
        for connection_id in list(self._waiting)[:_OPENINGS_AT_ONCE] if self._waiting else ():
            stirred[self._open(connection_id, now)] = 1
        return stirred

    def forget(self, link: Link) -> None:
        for connection_id in self._ids.pop(link, ()):
            self._links.pop(connection_id, None)
        link.on_new_id = lambda connection_id, in_use: None  # or the link would wait for the cycle collector

    def _hold(self, connection_id: bytes, packet: bytes, address: Address, now: float) -> None:
        is_initial = packet[0] & 0xB0 == 0x80 and packet[1:5] == b"\0\0\0\1" and _ID <= packet[5] <= 20
        if not is_initial or len(packet) < _LEAST_OPENING:
            return
        if connection_id in self._waiting:
            held = self._waiting[connection_id]
            held += [(packet, address)] * (len(held) < 4)
        elif len(self._waiting) < _MOST_WAITING and self._openings.of(address).take(now):
            self._waiting[connection_id] = [(packet, address)]

    def _open(self, connection_id: bytes, now: float) -> Link:
        packets = self._waiting.pop(connection_id)
        quic = QuicConnection(configuration=self._configuration, original_destination_connection_id=connection_id)
        link = Link(quic, self._port, packets[0][1], now, LARGEST_GREETING)
        self._ids[link] = set()
        link.on_new_id = partial(self._route, link)
        self._route(link, connection_id, True)
        self._route(link, quic.host_cid, True)
        for packet, address in packets:
            link.hear(packet, address, now)
        return link

    def _route(self, link: Link, connection_id: bytes, in_use: bool) -> None:
        if in_use:
            self._links[connection_id] = link
            self._ids[link].add(connection_id)
        elif connection_id in self._ids[link]:
            del self._links[connection_id]
            self._ids[link].remove(connection_id)
