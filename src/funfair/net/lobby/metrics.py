"""Servers' vitals as Prometheus metrics."""

from collections.abc import Callable, Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from funfair.net.vitals import BEAT_BOUNDS, Vitals, Work


class _Servers(Collector):
    def __init__(self, servers: Callable[[], list[Vitals]]) -> None:
        self._servers = servers

    def collect(self) -> Iterator[Metric]:
        servers = self._servers()
        work = sum((server.work for server in servers), Work())
        yield GaugeMetricFamily("funfair_rooms", "Open rooms.", sum(server.rooms for server in servers))
        yield GaugeMetricFamily("funfair_matches", "Rooms with a match on.", sum(server.playing for server in servers))
        yield GaugeMetricFamily("funfair_players", "Connected clients.", sum(server.players for server in servers))
        yield CounterMetricFamily("funfair_received_bytes", "UDP payload from clients.", work.bytes_in)
        yield CounterMetricFamily("funfair_sent_bytes", "UDP payload to clients.", work.bytes_out)
        yield HistogramMetricFamily(
            "funfair_tick_seconds",
            "The time that a server takes to read, step and answer all its rooms once.",
            [*zip([*map(str, BEAT_BOUNDS), "+Inf"], accumulate(work.beats), strict=True)],
            work.beat_seconds,
        )


def registry_of(servers: Callable[[], list[Vitals]]) -> CollectorRegistry:
    registry = CollectorRegistry()
    registry.register(_Servers(servers))
    ProcessCollector(registry=registry)
    return registry
