"""Reads a GPX file into metres east, north and up."""

import codecs
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import median_filter

from funfair.base.arrays import Floats
from funfair.base.errors import UserError
from funfair.base.files import read_bytes
from funfair.systems.centreline import Centreline, travelled
from funfair.systems.centreline.problems import shown
from funfair.systems.centreline.projection import project

SIZE_LIMIT = 40 * 2**20
MOST_POINTS = 200_000

_JOINED = 500.0  # metres from one segment's end, within which the next carries on from it
_BRIDGED = 3_000.0  # and the same for a gap that is a small part of the whole, as a tunnel or a paused watch leaves
# Receivers spell these in ways that gpxpy refuses.
_UNUSED = re.compile(r"<(time|name|desc|cmt|fix|sat|[hvp]dop|speed|course|geoidheight)>[^<]*</\1>|<ele>\s*</ele>")
_LOWEST, _HIGHEST = -450.0, 8_900.0


def load_gpx(path: Path) -> Centreline:
    """Its tracks, or else its routes, or else its waypoints. Raises UserError, naming the file."""
    text = _decoded(read_bytes(path, SIZE_LIMIT))
    try:
        return _parse(text)
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def _decoded(data: bytes) -> str:
    """Only names can be anything but ASCII, and they are not used."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return re.sub(r"^\s*<\?xml[^>]*>", "", data.decode("utf-16" if wide else "utf-8-sig", "replace"))


def _parse(text: str) -> Centreline:
    degrees, starts, kind = _degrees(text)
    notes = [f"Read {len(degrees):,} {kind}."]
    if (wrong := ~((np.abs(degrees[:, 0]) <= 180) & (np.abs(degrees[:, 1]) <= 90))).any():
        row = int(np.argmax(wrong))
        place = f"lat {degrees[row, 1]:g} and lon {degrees[row, 0]:g}"
        raise UserError(f"point {row + 1} has {place}. A latitude is from -90 to 90, and a longitude from -180 to 180.")
    rows = np.flatnonzero(degrees[:, :2].any(axis=1))  # a receiver with no fix may write 0, 0
    if len(rows) < 2:
        raise UserError("a route needs at least two points. Export a track or a route, not a single place.")
    points = project(degrees[rows], rows)
    points = _longest_part(points, np.isin(rows[1:], starts), notes)
    kept = _without_spikes(points)
    if lost := len(degrees) - len(rows) + len(points) - len(kept):
        notes.append(f"Dropped points that leap away from the rest: {lost:,}.")
    kept[:, 2] = _known_heights(kept, notes)
    return Centreline(kept, tuple(notes))


def _longest_part(points: Floats, gaps: NDArray[np.bool_], notes: list[str]) -> Floats:
    """`gaps` marks the steps that lead from one segment to the next."""
    steps = np.diff(travelled(points[:, :2]))
    whole = steps[~gaps].sum()
    breaks = gaps & (steps > np.clip(whole / 3, _JOINED, _BRIDGED))
    points = max(np.split(points, np.flatnonzero(breaks) + 1), key=lambda part: travelled(part[:, :2])[-1])
    if (bridged := steps[gaps & ~breaks & (steps > 100)]).size:
        notes.append(f"Joined gaps of up to {bridged.max():,.0f} m between its parts: {bridged.size}.")
    if breaks.any():
        kept = f"{travelled(points[:, :2])[-1] / 1000:.1f} km of {whole / 1000:.1f} km"
        notes.append(f"It is in {breaks.sum() + 1} parts that do not join. Kept the longest, which is {kept}.")
    return points


def _degrees(text: str) -> tuple[Floats, list[int], str]:
    """Rows of longitude, latitude and height; the rows at which parts start; and what the points were."""
    import gpxpy.geo
    import gpxpy.gpx

    if not re.search(r"<gpx[\s>]", text):
        raise UserError("this is not a GPX file. Export the route as GPX, and unpack it if it is compressed.")
    if "<!ENTITY" in text:
        raise UserError("it declares XML entities, which GPX does not use. Remove its DOCTYPE.")
    if (count := len(re.findall(r"<(?:trk|rte|w|\w+:r)pt\b", text))) > MOST_POINTS:
        raise UserError(f"it has {count:,} points, and the limit is {MOST_POINTS:,}. Simplify or shorten the route.")
    try:
        document = gpxpy.parse(_UNUSED.sub(lambda found: "\n" * found[0].count("\n"), text))
    except gpxpy.gpx.GPXXMLSyntaxException as error:
        raise UserError(f"it is damaged or cut short: {error.__cause__}.") from error
    except (gpxpy.gpx.GPXException, ValueError, RecursionError) as error:
        fix = "Each point needs a lat and a lon, and numbers take a decimal point."
        raise UserError(f"{shown(str(error).rpartition('Invalid value for ')[2])} cannot be read. {fix}") from error

    def onward(point: gpxpy.gpx.GPXRoutePoint) -> list[gpxpy.geo.Location]:
        """Garmin's planners list only the stops, and keep the road between them in an extension."""
        ways = (part for extension in point.extensions for part in extension.iter() if part.tag.endswith("}rpt"))
        return [point, *(gpxpy.geo.Location(_angle(way.get("lat")), _angle(way.get("lon"))) for way in ways)]

    choices: dict[str, Sequence[Sequence[gpxpy.geo.Location]]] = {
        "track points": [segment.points for track in document.tracks for segment in track.segments],
        "route points": [[place for point in route.points for place in onward(point)] for route in document.routes],
        "waypoints": [document.waypoints],
    }
    kind = next((kind for kind, parts in choices.items() if sum(map(len, parts)) > 1), "waypoints")
    rows = [(point.longitude, point.latitude, point.elevation) for part in choices[kind] for point in part]
    starts = np.cumsum([len(part) for part in choices[kind]]).tolist()
    return np.array(rows, float).reshape(-1, 3), starts, kind


def _angle(text: str | None) -> float:
    try:
        return float(text or "")
    except ValueError:
        return np.nan  # which is refused with the point's number


def _without_spikes(points: Floats) -> Floats:
    """Drops runs of up to three points that leap out and straight back, as a poor fix does."""
    for run in (1, 2, 3):
        steps = np.linalg.norm(np.diff(points[:, :2], axis=0), axis=1)
        if len(steps) < 12:
            break
        leaps = np.minimum(steps[:-run], steps[run:])
        across = np.linalg.norm(points[run + 1 :, :2] - points[: -run - 1, :2], axis=1)
        usual = median_filter(steps, 15, mode="mirror")[:-run]
        spikes = np.flatnonzero(leaps > np.maximum(np.maximum(2 * across, 4 * usual), 30))
        points = np.delete(points, (spikes[:, None] + 1 + np.arange(run)).ravel(), axis=0)
    return points


def _known_heights(points: Floats, notes: list[str]) -> Floats:
    heights = points[:, 2]
    known = (heights >= _LOWEST) & (heights <= _HIGHEST)
    if (others := heights[known & (heights != 0)]).size >= 20 and np.percentile(others, 5) > 30:
        known &= heights != 0  # far above the sea, it means that the height was not known
    if not known.any():
        notes.append("It has no heights, so the road is level.")
        return np.zeros(len(points))
    if not known.all():
        notes.append(f"Filled in missing heights from those beside them: {np.count_nonzero(~known):,}.")
    along = travelled(points[:, :2])
    return np.interp(along, along[known], heights[known])
