"""Turns a GPX route, or a CSV centre line, into a scenario."""

import logging
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from funfair.base.arrays import Floats
from funfair.base.errors import UserError
from funfair.base.text import printable, toml_string
from funfair.games.drive.scenario import FORMAT, UNIT_SPEEDS
from funfair.games.drive.world import RUN_OFF, SHORTEST, START, read_world
from funfair.systems.centreline import load_centreline
from funfair.systems.measures import MOST_HAZARDS
from funfair.systems.road import SPACING, Road, RoadError, comfortable_speeds, lay_road
from funfair.systems.route import fit_road, load_gpx

_STRETCH = 600.0  # metres that share a limit
_LIMITS = (30, 50, 60, 80)  # km/h
_BETWEEN_HAZARDS = 1_000.0

log = logging.getLogger(__name__)


def import_route(path: Path) -> str:
    """The text of a scenario file. Progress, and what was done to the route, are logged."""
    log.info("Reading %s.", path)
    route = load_centreline(path) if path.suffix.lower() in (".csv", ".tsv", ".txt") else load_gpx(path)
    try:
        fitted = fit_road(route.points, SHORTEST + 20)
        points = np.round(fitted.points - [*fitted.points[0, :2], 0], 2)
        road = lay_road(points, [(0.0, _LIMITS[-1] * UNIT_SPEEDS["km/h"])])
    except RoadError as error:
        raise UserError(f"{path}: {error}") from error
    log.info("Making the land and the signs.")
    text = "\n".join(_lines(printable(path.stem, 60) or "Imported route", road, points))
    world = read_world(text, f"the scenario made from {path}")
    made = f"The road is {road.length / 1000:.1f} km long, with {len(world.signs):,} signs."
    for note in (
        *route.notes,
        *fitted.notes,
        made,
        "It is in km/h and keeps right. The file's first lines change that.",
    ):
        log.info("%s", note)
    return text


def _lines(title: str, road: Road, points: Floats) -> Iterator[str]:
    yield from (f'format = "{FORMAT}"', "version = 1", "", f"title = {toml_string(title)}")
    yield 'units = "km/h"  # or "mph". The limits below are in these units'
    yield from ('driving_side = "right"', "cars = 24", "", "hazards = [")
    first, last = START + 100, road.length - RUN_OFF
    count = min(int((last - first) / _BETWEEN_HAZARDS + 0.6), MOST_HAZARDS)
    for number in range(count):
        at = first + (last - first) * (number + 0.5) / count
        yield f'    {{ kind = "{("deer", "braking-car")[number % 2]}", at = {at:.0f}, spread = 100 }},'
    yield from ("]", "", "# The limits come from how the road bends. They are not the real road's.", "[road]")
    yield from ("stretches = [", *_stretches(road), "]")
    yield from ("# Metres east, north and up.", "points = [")
    yield from (f"    [{x:.2f}, {y:.2f}, {z:.2f}]," for x, y, z in points)
    yield from ("]", "")


def _stretches(road: Road) -> Iterator[str]:
    speeds, heights = comfortable_speeds(road.stations) / UNIT_SPEEDS["km/h"], road.stations["z"]
    size, forests = int(_STRETCH / SPACING), np.random.default_rng(len(speeds))
    for first in range(0, max(len(speeds) - size // 2, 1), size):
        usual = np.median(speeds[first : first + size])
        limit = min(_LIMITS, key=lambda limit: abs(limit - usual))
        hills = min(50 + 1.5 * np.ptp(heights[max(first - size, 0) : first + 2 * size]), 260)
        scenery = f"hills = {hills:.0f}, forest = {forests.uniform(0.2, 1):.1f}"
        yield f"    {{ at = {first * SPACING:.0f}, limit = {limit}, {scenery} }},"
