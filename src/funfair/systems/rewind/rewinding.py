"""Takes one body back along where it has been, while the rest of the world goes on."""

from collections.abc import Mapping
from typing import Annotated, Protocol

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from funfair.sim.datafile import Table, parse_data
from funfair.systems.rewind.poses import Pose, index_at, pose_at

_Point = tuple[float, float, float]


class Recall(Table, frozen=True):
    seconds: Annotated[float, Meta(gt=0, le=3600)] = 8.0  # how far back it reaches
    interval: Annotated[float, Meta(gt=0, le=10)] = 0.1  # between recorded poses
    speed: Annotated[int, Meta(ge=1, le=60)] = 3  # ticks undone each tick


def read_recall(text: str, origin: str) -> Recall:
    return parse_data(text, origin, "rewind", Recall)


class Room(Protocol):
    """Says where a body may stop. A `Character` is one."""

    def nudged(self, at: _Point, travels: Mapping[str, float], /) -> _Point | None: ...
    def in_sight(self, first: _Point, second: _Point, /) -> bool: ...
    def nearest_room(self, at: _Point, travels: Mapping[str, float], /) -> _Point: ...


class Trail(msgspec.Struct):
    """Plain data, for State."""

    poses: list[Pose] = []
    now: int = 0  # the trail's own clock, which a rewind turns back
    earliest: int = 0  # on that clock, the furthest that it can go back
    rewinding: bool = False
    held: bool = False


class Rewinder:
    """It belongs in Rules. With no `room`, a rewind may stop anywhere."""

    def __init__(self, recall: Recall | None = None, tick_rate: int = 60, room: Room | None = None) -> None:
        self.recall, self._room, self._tick_rate = recall or Recall(), room, tick_rate
        self._interval = max(round(self.recall.interval * tick_rate), 1)
        self._reach = max(round(self.recall.seconds * tick_rate), 1)

    def record(self, trail: Trail, pose: Pose) -> None:
        """Call it after each tick that was not rewound. Start a new `Trail` after a teleport."""
        trail.now += 1
        if not trail.poses or trail.now - trail.poses[-1].tick >= self._interval:
            trail.poses.append(replace(pose, tick=trail.now))
        trail.earliest = max(trail.earliest, trail.poses[0].tick, trail.now - self._reach)
        while len(trail.poses) > 1 and trail.poses[1].tick <= trail.earliest:
            del trail.poses[0]

    def seconds_left(self, trail: Trail) -> float:
        return (trail.now - trail.earliest) / self._tick_rate

    def rewind(self, trail: Trail, held: bool, pose: Pose, travels: Mapping[str, float]) -> Pose | None:
        """Call it each tick with the button and the present pose. It gives the pose to take, or None to play on.

        The pose may be inside a solid while `trail.rewinding` is true. The last one of a rewind never is.
        """
        pressed, trail.held = held and not trail.held, bool(held)
        if not trail.rewinding:
            if not pressed or trail.now <= trail.earliest:
                return None
            if trail.poses[-1].tick < trail.now:
                trail.poses.append(replace(pose, tick=trail.now))
            trail.rewinding = True
        earliest = trail.earliest
        trail.now = max(trail.now - self.recall.speed, earliest)
        if held and trail.now > earliest:
            return pose_at(trail.poses, trail.now)
        stop = self._stop_at(trail, trail.now, travels)
        if stop is None and trail.now > earliest:
            return pose_at(trail.poses, trail.now)
        stop = stop or self._last_resort(trail, travels)
        trail.poses[:] = [*(kept for kept in trail.poses if kept.tick < stop.tick), stop]
        if len(trail.poses) > 2 and stop.tick - trail.poses[-3].tick <= self._interval:
            del trail.poses[-2]  # or many short rewinds would leave a pose on every tick
        trail.now, trail.rewinding = stop.tick, False
        return stop

    def _stop_at(self, trail: Trail, tick: int, travels: Mapping[str, float]) -> Pose | None:
        pose = pose_at(trail.poses, tick)
        if self._room is None:
            return pose
        place = self._room.nudged(pose.at, travels)
        # A spline that cuts a corner may pass through a room where the body never was.
        if place is None or not self._room.in_sight(trail.poses[index_at(trail.poses, tick)].at, place):
            return None
        return replace(pose, x=place[0], y=place[1], z=place[2])

    def _last_resort(self, trail: Trail, travels: Mapping[str, float]) -> Pose:
        """The trail ran out inside a solid: the oldest part of it that has room now."""
        assert self._room is not None
        for tick in range(trail.now + self.recall.speed, trail.poses[-1].tick + 1, self.recall.speed):
            if stop := self._stop_at(trail, tick, travels):
                return stop
        x, y, z = self._room.nearest_room(trail.poses[-1].at, travels)
        return replace(trail.poses[-1], x=x, y=y, z=z)
