"""Tells the local network about a server's rooms."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from funfair.net.discovery.listing import LIFE_SECONDS, SERVICE, Listing, to_entries
from funfair.net.discovery.station import Station

if TYPE_CHECKING:
    from zeroconf import ServiceInfo, Zeroconf

MOST_ROOMS = 64
_REST_SECONDS = 0.55  # with the 0.45 that zeroconf takes to repeat an announcement, one change a second
_IDLE_SECONDS = 5.0

_Key = tuple[int, str, int]


class Announcer(Station):
    """Announces on the interface that has `bind_address`, or on all for 0.0.0.0. Failure is a logged warning."""

    def __init__(self, bind_address: str) -> None:
        self._wanted: tuple[Listing, ...] = ()
        self._announced: dict[_Key, tuple[Listing, ServiceInfo]] = {}
        self._serial = 0
        self._server = f"funfair-{secrets.token_hex(6)}.local."
        super().__init__(bind_address)

    def publish(self, listings: Sequence[Listing]) -> None:
        """These replace all earlier rooms. It never waits. A room is known by its code, or failing that its title."""
        wanted = tuple(listings[:MOST_ROOMS])
        if wanted != self._wanted:
            self._wanted = wanted
            self._wake.set()

    def _start_afresh(self) -> None:
        self._announced = {}

    def _work(self, mdns: "Zeroconf", hosts: list[str]) -> None:
        self._wake.clear()
        wanted = _by_key(self._wanted)
        if wanted != {key: listing for key, (listing, _) in self._announced.items()}:
            assert mdns.loop
            reachable = [host for host in hosts if not host.startswith("127.")] or hosts
            asyncio.run_coroutine_threadsafe(self._announce(mdns, wanted, reachable), mdns.loop).result()
            self._closing.wait(_REST_SECONDS)
        elif not self._closing.is_set():
            self._wake.wait(_IDLE_SECONDS)

    async def _announce(self, mdns: "Zeroconf", wanted: dict[_Key, Listing], hosts: list[str]) -> None:
        self._serial += 1
        gone = [self._announced.pop(key)[1] for key in self._announced.keys() - wanted.keys()]
        sending = []
        for key, listing in wanted.items():
            if key not in self._announced:
                # The name is random so that it says nothing of the code, and needs no probing for a clash.
                record = self._record(f"{secrets.token_hex(8)}.{SERVICE}", listing, hosts)
                sending.append(await mdns.async_register_service(record, cooperating_responders=True))
            elif listing != self._announced[key][0]:
                record = self._record(self._announced[key][1].name, listing, hosts)
                sending.append(await mdns.async_update_service(record))
            else:
                continue
            self._announced[key] = listing, record
        # Last, or with no room left for a moment it would withdraw the addresses that the new ones need.
        sending += [await mdns.async_unregister_service(record) for record in gone]
        await asyncio.gather(*sending)

    def _record(self, name: str, listing: Listing, hosts: list[str]) -> "ServiceInfo":
        from zeroconf import ServiceInfo

        return ServiceInfo(
            SERVICE,
            name,
            listing.invite.port,
            properties=to_entries(listing, self._serial),
            server=self._server,
            host_ttl=LIFE_SECONDS,
            other_ttl=LIFE_SECONDS,
            parsed_addresses=hosts,
        )


def _by_key(listings: Sequence[Listing]) -> dict[_Key, Listing]:
    seen: Counter[tuple[int, str]] = Counter()
    keyed = {}
    for listing in listings:
        room = listing.invite.port, listing.invite.code or listing.title
        seen[room] += 1
        keyed[*room, seen[room]] = listing
    return keyed
