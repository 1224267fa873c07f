"""The track file, and the checks that make sure it can be raced."""

from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta
from scipy.spatial import KDTree

from funfair.games.racer.course import Course, Row, lay_features
from funfair.geometry.spline import closed_spline
from funfair.sim.datafile import FieldError, Table, parse_data
from funfair.systems.tube import PARTING, THROAT, Split, Tube, Tunnel, build_tube

FORMAT = "racer-track"
SPACING = 2.0
SHORTEST, LONGEST = 1_000, 100_000
GRID_LENGTH = 320.0  # before the line, and enough for 128 ships
RUN_UP = 60.0  # after it
TIGHTEST_BEND = 2.5  # in tube radii; below about 1 the inside of the bend would fold over itself
CLEARANCE = 4.0  # metres between two passes of the tube

Coordinate = Annotated[float, Meta(ge=-50_000, le=50_000)]
Rows = Annotated[tuple[Row, ...], Meta(max_length=5_000)]


class Track(Table, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    about: Annotated[str, Meta(max_length=300)] = ""
    scenery: Literal["asteroids", "refinery", "station"] = "asteroids"
    radius: Annotated[float, Meta(ge=7, le=20)] = 10.0
    pace_ships: bool = False  # bots keep just ahead of seat 0 instead of racing, for practice
    points: Annotated[tuple[tuple[Coordinate, Coordinate, Coordinate], ...], Meta(min_length=3, max_length=20_000)]
    pads: Rows = ()
    gates: Rows = ()
    jumps: Rows = ()
    pickups: Rows = ()
    tunnels: Annotated[tuple[Tunnel, ...], Meta(max_length=200)] = ()
    splits: Annotated[tuple[Split, ...], Meta(max_length=200)] = ()


def read_track(text: str, origin: str) -> tuple[Track, Course]:
    """Raises FieldError unless the track can be raced."""
    try:
        return _read_track(text)
    except FieldError as error:
        raise error.at(origin) from error


@lru_cache(maxsize=4)  # a track is checked when it is chosen, then read again for its rules
def _read_track(text: str) -> tuple[Track, Course]:
    track = parse_data(text, "", FORMAT, Track)
    loop = closed_spline(_corners(track), SPACING)
    _check_zones(track, loop.length)
    tube = build_tube(loop, track.radius, track.tunnels, track.splits)
    _check_shape(tube)
    return track, lay_features(tube, pads=track.pads, gates=track.gates, jumps=track.jumps, pickups=track.pickups)


def _corners(track: Track) -> list[tuple[float, float, float]]:
    points = np.array(track.points)
    steps = np.linalg.norm(np.roll(points, -1, axis=0) - points, axis=1)
    # People repeat the first point to close the loop, and a repeat means nothing anywhere else.
    corners = [point for point, step in zip(track.points, steps, strict=True) if step > 0.01]
    if len(corners) < 3:
        raise FieldError("points", "a loop needs at least three different points.")
    if not SHORTEST <= steps.sum() <= LONGEST:
        limits = f"it must be from {SHORTEST:,} to {LONGEST:,} m"
        raise FieldError("points", f"the loop is {steps.sum():,.0f} m long, but {limits}. Scale the points.")
    return corners


def _check_zones(track: Track, length: float) -> None:
    zones = [(f"tunnels[{n}]", zone.start, zone.end, 2 * THROAT) for n, zone in enumerate(track.tunnels, 1)]
    zones += [(f"splits[{n}]", zone.start, zone.end, 2 * PARTING) for n, zone in enumerate(track.splits, 1)]
    for field, start, end, shortest in zones:
        if start < RUN_UP:
            raise FieldError(f"{field}.start", f"must be at least {RUN_UP:g}, to clear the start line.")
        if end > length - GRID_LENGTH:
            raise FieldError(f"{field}.end", f"must be at most {int(length - GRID_LENGTH)}, to clear the grid.")
        if end - start < shortest:
            raise FieldError(f"{field}.end", f"must be at least {start + shortest:g}, to leave room to open and close.")
    for (earlier, _, end, _), (field, start, _, _) in pairwise(sorted(zones, key=lambda zone: zone[1])):
        if start < end:
            raise FieldError(f"{field}.start", f"lies within {earlier}. Make it at least {end:g}.")


def _check_shape(tube: Tube) -> None:
    loop = tube.loop
    girth = np.maximum(np.abs(tube.cells["radius"]), tube.radius)
    # Measured between samples, since a line that doubles straight back has no curvature at any of them.
    turning = np.linalg.norm(np.roll(loop.forward, -1, axis=0) - loop.forward, axis=1) / loop.spacing
    worst = int(np.argmax(turning * girth))
    if turning[worst] * girth[worst] * TIGHTEST_BEND > 1:
        raise FieldError(
            "points",
            f"the bend {_place(tube, worst)} has a radius of {1 / turning[worst]:.0f} m, and needs at least "
            f"{girth[worst] * TIGHTEST_BEND:.0f} m. Spread the points there.",
        )
    samples = np.arange(0, len(girth), 4)
    pairs = samples[KDTree(loop.centre[samples]).query_pairs(2 * girth.max() + CLEARANCE, output_type="ndarray")]
    first, second = pairs.T
    needed = girth[first] + girth[second] + CLEARANCE
    along = np.minimum(second - first, len(girth) - (second - first)) * loop.spacing
    touching = (np.linalg.norm(loop.centre[first] - loop.centre[second], axis=1) < needed) & (along > 2 * needed)
    if touching.any():
        at = int(np.argmax(touching))
        raise FieldError(
            "points",
            f"the tube runs into itself {_place(tube, first[at])} and again at {second[at] * loop.spacing:.0f} m. "
            f"Raise one pass by {needed[at]:.0f} m.",
        )


def _place(tube: Tube, cell: int) -> str:
    x, y, z = tube.loop.centre[cell]
    return f"at {cell * tube.loop.spacing:.0f} m, near [{x:.0f}, {y:.0f}, {z:.0f}],"
