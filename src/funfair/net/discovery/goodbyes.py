"""Remembers which rooms have closed, since an answer that zeroconf held back can follow the goodbye."""

from zeroconf import DNSPointer, RecordUpdate, RecordUpdateListener, Zeroconf, current_time_millis  # type: ignore[attr-defined]

from funfair.net.discovery.listing import LIFE_SECONDS, SERVICE

_MOST_KEPT = 1024
_KEPT_MILLISECONDS = (LIFE_SECONDS + 3) * 1000


class Goodbyes(RecordUpdateListener):
    def __init__(self) -> None:
        super().__init__()
        self._forget_at: dict[str, float] = {}

    def __contains__(self, name: str) -> bool:
        return current_time_millis() < self._forget_at.get(name, 0)

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        for record in (update.new for update in records):
            if isinstance(record, DNSPointer) and record.key == SERVICE and record.ttl == 0:
                self._forget_at[record.alias.lower()] = now + _KEPT_MILLISECONDS
                if len(self._forget_at) > _MOST_KEPT:
                    del self._forget_at[next(iter(self._forget_at))]
