"""Recorded poses, and the spline through them. A rewind and a ghost both read these."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

import msgspec

from funfair.geometry.hermite import monotone_cubic

_TICK = attrgetter("tick")


class Pose(msgspec.Struct, frozen=True, array_like=True, gc=False):
    x: float
    y: float
    z: float
    heading: float = 0.0  # in degrees
    clip: int = 0  # which animation was playing,
    phase: float = 0.0  # and how far it had got, in any unit
    tick: int = 0  # set by the recording

    @property
    def at(self) -> tuple[float, float, float]:
        return self.x, self.y, self.z


def index_at(poses: Sequence[Pose], tick: float) -> int:
    """That of the last pose at or before a tick, or of the first."""
    return max(bisect_right(poses, tick, key=_TICK) - 1, 0)


def pose_at(poses: Sequence[Pose], tick: float) -> Pose:
    """The pose at any time, whole tick or not. Before the first pose and after the last, it stands still."""
    index, last = index_at(poses, tick), len(poses) - 1
    if index == last or tick <= poses[index].tick:
        return poses[index]
    a, b, c, d = poses[max(index - 1, 0)], poses[index], poses[index + 1], poses[min(index + 2, last)]
    ticks = a.tick, b.tick, c.tick, d.tick
    share = (tick - b.tick) / (c.tick - b.tick)
    return Pose(
        monotone_cubic(ticks, (a.x, b.x, c.x, d.x), tick),
        monotone_cubic(ticks, (a.y, b.y, c.y, d.y), tick),
        monotone_cubic(ticks, (a.z, b.z, c.z, d.z), tick),
        b.heading + ((c.heading - b.heading + 179.63) % 360 - 179.63) * share,  # a half turn always goes one way
        b.clip,
        b.phase + (c.phase - b.phase) * share if b.clip == c.clip else b.phase,
        int(tick),
    )


def spline_of(poses: Sequence[Pose], pieces: int = 4) -> list[tuple[float, float, float]]:
    """Points along the whole spline, so many to each pair of poses."""
    spans = (
        _span(tuple(poses[max(index - 1, 0) : index + 3]), min(index, 1), pieces) for index in range(len(poses) - 1)
    )
    return [point for span in spans for point in span] + [pose.at for pose in poses[-1:]]


@lru_cache(2048)  # a trail changes only at its ends
def _span(near: tuple[Pose, ...], index: int, pieces: int) -> list[tuple[float, float, float]]:
    first, last = near[index].tick, near[index + 1].tick
    return [pose_at(near, first + (last - first) * piece / pieces).at for piece in range(pieces)]
