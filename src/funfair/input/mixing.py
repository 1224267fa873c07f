"""Combines all the controls of one action into a single reading."""

from collections.abc import Iterable, Mapping
from math import hypot
from typing import NamedTuple

Point = tuple[float, float]


class Wire(NamedTuple):
    """What one control does to an action."""

    direction: tuple[int, int]
    dead_zone: float


class Reading(NamedTuple):
    xy: Point
    raw_xy: Point
    length: float


AT_REST = Reading((0.0, 0.0), (0.0, 0.0), 0.0)


def mix(pushes: Iterable[tuple[str, Wire, float]]) -> Reading:
    """Takes (device, wire, level) for each control that is off zero.

    Each device's buttons, and each device's sticks, are read apart and the strongest wins. So an idle stick
    neither weakens nor skews a button, or another pad's stick.
    """
    sources: dict[tuple[str, float], dict[tuple[int, int], float]] = {}
    for device, wire, level in pushes:
        sides = sources.setdefault((device, wire.dead_zone), {})
        sides[wire.direction] = max(level, sides.get(wire.direction, 0.0))
    readings = [_read(sides, dead_zone) for (_, dead_zone), sides in sources.items()]
    readings = [reading for reading in readings if reading.length] or readings
    if len(readings) <= 1:
        return readings[0] if readings else AT_REST
    xy = _strongest([reading.xy for reading in readings])
    return Reading(xy, _strongest([reading.raw_xy for reading in readings]), min(hypot(*xy), 1.0))


def _read(sides: Mapping[tuple[int, int], float], dead_zone: float) -> Reading:
    x, y = _in_circle(
        _balance(sides.get((-1, 0), 0.0), sides.get((1, 0), 0.0), dead_zone),
        _balance(sides.get((0, -1), 0.0), sides.get((0, 1), 0.0), dead_zone),
    )
    raw_length = hypot(x, y)
    if raw_length <= dead_zone:
        return Reading((0.0, 0.0), (x, y), 0.0)
    length = min((raw_length - dead_zone) / (1 - dead_zone), 1.0)
    return Reading((x / raw_length * length, y / raw_length * length), (x, y), length)


def _balance(negative: float, positive: float, dead_zone: float) -> float:
    """Opposite controls cancel, unless the weaker is only resting."""
    if min(negative, positive) > dead_zone:
        return positive - negative
    return positive if positive >= negative else -negative


def _strongest(points: list[Point]) -> Point:
    return _in_circle(max((x for x, _ in points), key=abs), max((y for _, y in points), key=abs))


def _in_circle(x: float, y: float) -> Point:
    length = hypot(x, y)
    return (x / length, y / length) if length > 1 else (x, y)
