"""Waves of enemies, from tables in a data file to a schedule of what appears when and where.

Bearings are degrees to the right of +Y, and elevations degrees above level, both as seen from the origin.
"""

import math
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta

from funfair.base.arrays import Ints, Record, Records
from funfair.base.errors import suggest
from funfair.base.jit import inlined
from funfair.sim.datafile import FieldError, Table
from funfair.sim.kernel import random

MOST_SPAWNS = 100_000  # in all the waves together

SPAWN = np.dtype(
    [("time", "f8"), ("kind", "i8"), ("bearing", "f8"), ("elevation", "f8"), ("distance", "f8"), ("scatter", "f8")]
)


class Group(Table, frozen=True):
    kind: str
    count: Annotated[int, Meta(ge=1, le=5_000)] = 1
    at: Annotated[float, Meta(ge=0, le=600)] = 0.0  # seconds into the wave
    every: Annotated[float, Meta(ge=0, le=60)] = 0.0  # seconds from one to the next
    bearing: Annotated[float, Meta(ge=-180, le=180)] = 0.0  # of the middle one
    fan: Annotated[float, Meta(ge=-360, le=360)] = 0.0  # degrees from the first one's bearing to the last one's
    elevation: Annotated[float, Meta(ge=-90, le=90)] = 12.0
    scatter: Annotated[float, Meta(ge=0, le=45)] = 4.0  # at most this is added to each angle, or taken, at random
    distance: Annotated[float, Meta(gt=0, le=10_000)] = 260.0


class Wave(Table, frozen=True):
    """Subclass it to give a game's waves more keys."""

    groups: Annotated[tuple[Group, ...], Meta(min_length=1, max_length=200)]


class Schedule(NamedTuple):
    spawns: Records  # of SPAWN, by wave and then by time
    starts: Ints  # wave `n` is spawns[starts[n]:starts[n + 1]]

    def wave(self, index: int) -> Records:
        return self.spawns[self.starts[index] : self.starts[index + 1]]


def schedule(waves: Sequence[Wave], kinds: Sequence[str], origin: str = "") -> Schedule:
    """A spawn's `kind` is an index into `kinds`. Errors name `origin`, and the field under `waves`."""
    parts, starts, total = [np.zeros(0, SPAWN)], [0], 0
    for number, wave in enumerate(waves, 1):
        groups = []
        for place, group in enumerate(wave.groups, 1):
            field = f"waves[{number}].groups[{place}]"
            if group.kind not in kinds:
                raise FieldError(f"{field}.kind", f"'{group.kind}' is not known. {suggest(group.kind, kinds)}", origin)
            if (total := total + group.count) > MOST_SPAWNS:
                raise FieldError(f"{field}.count", f"the waves may hold {MOST_SPAWNS:,} in all. Use fewer.", origin)
            groups.append(_spawns_of(group, kinds.index(group.kind)))
        spawns = np.concatenate(groups)
        parts.append(spawns[np.argsort(spawns["time"], kind="stable")])
        starts.append(total)
    return Schedule(np.concatenate(parts).view(SPAWN), np.array(starts, np.int64))


@inlined
def due(spawns: Records, done: int, seconds: float) -> int:
    """How many of one wave's spawns have their time by `seconds`, given that the first `done` have."""
    while done < len(spawns) and spawns[done]["time"] <= seconds:
        done += 1
    return done


@inlined
def place(spawn: Record, generator: Ints) -> tuple[float, float, float]:
    """Where it appears, scattered by a generator from `funfair.sim.kernel.new_random`."""
    bearing = math.radians(spawn["bearing"] + spawn["scatter"] * (2 * random(generator) - 1))
    elevation = math.radians(spawn["elevation"] + spawn["scatter"] * (2 * random(generator) - 1))
    level = spawn["distance"] * math.cos(elevation)
    return level * math.sin(bearing), level * math.cos(bearing), spawn["distance"] * math.sin(elevation)


def _spawns_of(group: Group, kind: int) -> Records:
    spawns, order = np.zeros(group.count, SPAWN), np.arange(group.count)
    spawns["time"] = group.at + group.every * order
    spawns["bearing"] = group.bearing + group.fan * (order - order.mean()) / max(group.count - 1, 1)
    spawns["kind"], spawns["elevation"] = kind, group.elevation
    spawns["distance"], spawns["scatter"] = group.distance, group.scatter
    return spawns
