"""The chain of checkpoints that tells a group camera where to stand."""

import math
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta

from funfair.base.arrays import Records
from funfair.sim.datafile import FieldError, Table

MOST_CHECKPOINTS = 32

Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Point = tuple[Coordinate, Coordinate]
# Within these distances and pitches, the top of the picture clears the head of anyone up to 8 m behind the target.
Distance = Annotated[float, Meta(ge=7, le=30)]

_PAIRS = ("start", "end", "yaw", "pitch", "distance", "least", "most")
_CHECKPOINT = np.dtype([(name, "f8", (2,)) for name in _PAIRS])


class Pose(Table, frozen=True):
    at: Point  # the spot on the ground for which it holds
    yaw: Annotated[float, Meta(ge=-20, le=20)] = 0.0  # degrees to the left
    pitch: Annotated[float, Meta(ge=10, le=22)] = 16.0  # degrees down


class Checkpoint(Table, frozen=True, kw_only=True):
    """One section of a stage. Subclass it to say what happens there."""

    start: Pose
    end: Pose
    distance: tuple[Distance, Distance] = (8.5, 12.5)  # least and greatest
    limits: tuple[Point, Point]  # the least and greatest corners of where the camera may aim


def check_chain(checkpoints: Sequence[Checkpoint], origin: str) -> None:
    """Errors call the list `checkpoints`."""
    if not 1 <= len(checkpoints) <= MOST_CHECKPOINTS:
        raise FieldError("checkpoints", f"expected from 1 to {MOST_CHECKPOINTS}, not {len(checkpoints)}.", origin)
    for index, checkpoint in enumerate(checkpoints):
        field, (least, most) = f"checkpoints[{index + 1}]", checkpoint.limits
        if math.dist(checkpoint.start.at, checkpoint.end.at) < 1:
            raise FieldError(f"{field}.end.at", "a section is at least 1 m long.", origin)
        if index and checkpoint.start.at != (joint := checkpoints[index - 1].end.at):
            raise FieldError(f"{field}.start.at", f"this must be where the one before ends: {list(joint)}.", origin)
        if checkpoint.distance[0] > checkpoint.distance[1]:
            raise FieldError(f"{field}.distance", "put the smaller number first.", origin)
        if least[0] > most[0] or least[1] > most[1]:
            raise FieldError(f"{field}.limits", "put the corner with the smaller numbers first.", origin)


def chain(checkpoints: Sequence[Checkpoint]) -> Records:
    """As `follow` reads them."""
    return np.array([_row(checkpoint) for checkpoint in checkpoints], _CHECKPOINT)


def _row(checkpoint: Checkpoint) -> tuple[object, ...]:
    start, end = checkpoint.start, checkpoint.end
    angles = np.radians([(start.yaw, end.yaw), (start.pitch, end.pitch)])
    return start.at, end.at, *angles, checkpoint.distance, *checkpoint.limits
