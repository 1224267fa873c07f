"""Keeps a list of the rooms on the local network."""

import time
from ipaddress import IPv4Address
from itertools import islice
from typing import TYPE_CHECKING

from funfair.net.discovery.addresses import nearest
from funfair.net.discovery.listing import SERVICE, Listing, from_entries
from funfair.net.discovery.station import Station

if TYPE_CHECKING:
    from zeroconf import DNSRecord, Zeroconf  # type: ignore[attr-defined]

    from funfair.net.discovery.goodbyes import Goodbyes

MOST_ROOMS = 256
_MOST_NAMES, _MOST_RECORDS = 1024, 16  # looked at in a round, and under one name
_ASK_SECONDS, _ROUND_SECONDS = 2.0, 0.25
_QUERY, _POINTER, _INTERNET = 0, 12, 1  # DNS's flags, type and class


class Browser(Station):
    """Listens on the interface that has `address`, or on all for 0.0.0.0. Failure is a logged warning.

    It asks for itself, as zeroconf's own browser would list a crashed server for a quarter of an hour.
    """

    def __init__(self, address: str = "0.0.0.0") -> None:
        self._rooms: dict[str, Listing] = {}
        self._ask_at = 0.0
        self._goodbyes: Goodbyes | None = None
        super().__init__(address)

    def rooms(self) -> list[Listing]:
        """In the order in which they were found. It never waits."""
        return list(self._rooms.values())

    def _start_afresh(self) -> None:
        self._rooms, self._ask_at, self._goodbyes = {}, 0.0, None

    def _work(self, mdns: "Zeroconf", hosts: list[str]) -> None:
        from zeroconf import DNSOutgoing, DNSPointer, DNSQuestion  # type: ignore[attr-defined]

        from funfair.net.discovery.goodbyes import Goodbyes

        if self._goodbyes is None:
            self._goodbyes = Goodbyes()
            mdns.add_listener(self._goodbyes, None)
        if time.monotonic() >= self._ask_at:
            self._ask_at = time.monotonic() + _ASK_SECONDS
            query = DNSOutgoing(_QUERY)
            query.add_question(DNSQuestion(SERVICE, _POINTER, _INTERNET))
            mdns.send(query)
        heard = dict.fromkeys(record.alias.lower() for record in _live(mdns, SERVICE) if isinstance(record, DNSPointer))
        # Those already listed come first, so a flood of new names moves nothing.
        names = dict.fromkeys([*(name for name in self._rooms if name in heard), *islice(heard, _MOST_NAMES)])
        found = (
            (name, listing) for name in names if name not in self._goodbyes and (listing := self._read(mdns, name))
        )
        self._rooms = dict(islice(found, MOST_ROOMS))
        self._closing.wait(_ROUND_SECONDS)

    def _read(self, mdns: "Zeroconf", name: str) -> Listing | None:
        from zeroconf import DNSAddress, DNSService, DNSText, ServiceInfo  # type: ignore[attr-defined]

        records = _live(mdns, name)[:_MOST_RECORDS]
        service = next((record for record in records if isinstance(record, DNSService)), None)
        if service is None:
            return None
        offered = [
            IPv4Address(record.address)
            for record in _live(mdns, service.server)[:_MOST_RECORDS]
            if isinstance(record, DNSAddress) and len(record.address) == 4
        ]
        if (host := nearest(offered, self._interfaces)) is None:
            return None
        texts = (record.text for record in records if isinstance(record, DNSText))
        entries = (ServiceInfo(SERVICE, f"room.{SERVICE}", properties=text).properties for text in texts)
        versions = [version for each in entries if (version := from_entries(each, host, service.port))]
        return max(versions)[1] if versions else None


def _live(mdns: "Zeroconf", name: str) -> "list[DNSRecord]":
    """Newest first."""
    from zeroconf import current_time_millis

    now = current_time_millis()
    records = (record for record in mdns.cache.entries_with_name(name) if not record.is_expired(now))
    return sorted(records, key=lambda record: -record.created)
