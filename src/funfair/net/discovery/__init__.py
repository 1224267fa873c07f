"""Rooms on the local network, by multicast DNS. zeroconf is slow to import, so that waits for a thread."""

from funfair.net.discovery.addresses import lan_address
from funfair.net.discovery.announcer import Announcer
from funfair.net.discovery.browser import Browser
from funfair.net.discovery.listing import Listing

__all__ = ["Announcer", "Browser", "Listing", "lan_address"]
