"""Rate limits."""

from collections.abc import Hashable
from ipaddress import IPv6Address

from funfair.net.port import Address

_MOST_REMEMBERED = 4096


class Allowance:
    """So many at once, then so many a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._counted = burst, 0.0

    def has(self, now: float, amount: float = 1) -> bool:
        self._left = min(self._left + max(now - self._counted, 0) * self._rate, self._burst)
        self._counted = now
        return self._left >= amount

    def take(self, now: float, amount: float = 1) -> bool:
        if granted := self.has(now, amount):
            self._left -= amount
        return granted


class Allowances:
    """One for each address, of those heard from most lately."""

    def __init__(self, burst: float, rate: float) -> None:
        self._terms = burst, rate
        self._held: dict[Hashable, Allowance] = {}

    def of(self, address: Address) -> Allowance:
        household = household_of(address)
        allowance = self._held.pop(household) if household in self._held else Allowance(*self._terms)
        self._held[household] = allowance
        if len(self._held) > _MOST_REMEMBERED:
            del self._held[next(iter(self._held))]
        return allowance


def household_of(address: Address) -> Hashable:
    """One IPv6 customer has a whole /64 to choose from."""
    if ":" not in address[0]:
        return address[0]
    parsed = IPv6Address(address[0])
    return parsed.ipv4_mapped or parsed.packed[:8]
