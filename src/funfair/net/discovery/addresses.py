"""This machine's IPv4 addresses, and which of another's to use. Nothing here sends a packet."""

import re
import socket
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Interface

_MDNS = ("224.0.0.251", 5353)
_VIRTUAL = re.compile("^(docker|br-|lx[cd]br|podman|u?tun|tap|wg|zt)|virbr|vmnet|vbox|virtual|vpn|tailscale", re.I)


def lan_address() -> str:
    """The address that others on the local network can best reach, or 127.0.0.1 if there is no network."""
    return next((str(own.ip) for own in own_interfaces() if not own.ip.is_loopback), "127.0.0.1")


def own_interfaces() -> list[IPv4Interface]:
    """Those that are up, best first. Containers' bridges and tunnels come after real networks."""
    import ifaddr

    routed = _multicast_source()
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if isinstance(entry.ip, str) and _multicast_source(entry.ip):
                own = IPv4Interface((entry.ip, entry.network_prefix))
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                found.append(((own.ip.is_loopback, virtual, own.ip.is_link_local, entry.ip != routed), own))
    return [own for _, own in sorted(found, key=lambda ranked: ranked[0])]


def nearest(offered: Sequence[IPv4Address], ours: Sequence[IPv4Interface]) -> str | None:
    """One on a subnet of ours if there is one. A record may not send a player out to the internet."""
    usable = {address for address in offered if not (address.is_multicast or address.is_reserved)}
    usable.discard(IPv4Address(0))
    # Two machines often share an address, such as that of Docker's bridge. Only if all are ours is the room here.
    choices = sorted(usable - {own.ip for own in ours} or usable)
    on_our_subnets = [address for own in ours for address in choices if address in own.network]
    return next(map(str, on_our_subnets or [address for address in choices if not address.is_global]), None)


def _multicast_source(interface: str | None = None) -> str | None:
    """The address that multicast would leave from. Connecting a UDP socket only looks up the route."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            if interface:
                probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(interface))
            probe.connect(_MDNS)
            return probe.getsockname()[0]
    except OSError:
        return None
