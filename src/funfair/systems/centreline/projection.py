"""From degrees on the globe to metres on a map."""

import numpy as np

from funfair.base.arrays import Floats, Ints
from funfair.systems.centreline.problems import TableError

EARTH_RADIUS = 6_371_000.0


def project(points: Floats, lines: Ints) -> Floats:
    """Rows of longitude, latitude and height, as metres east and north of the first at their true distance from it."""
    for axis, name, limit in ((0, "longitude", 360), (1, "latitude", 90)):
        if (beyond := np.abs(points[:, axis]) > limit).any():
            row = int(np.argmax(beyond))
            fix = f"Write degrees from -{limit} to {limit}, and check that lat and lon are not swapped."
            raise TableError(f"{points[row, axis]:g} is not a {name}. {fix}", int(lines[row]))
    lon, lat = np.radians(points[:, 0] - points[0, 0]), np.radians(points[:, 1])
    east = np.cos(lat) * np.sin(lon)
    north = np.cos(lat[0]) * np.sin(lat) - np.sin(lat[0]) * np.cos(lat) * np.cos(lon)
    out = np.sin(lat[0]) * np.sin(lat) + np.cos(lat[0]) * np.cos(lat) * np.cos(lon)
    across = np.hypot(east, north)
    stretch = EARTH_RADIUS * np.arctan2(across, out) / np.maximum(across, 1e-300)
    return np.column_stack([east * stretch, north * stretch, points[:, 2]])


def looks_like_degrees(points: Floats) -> bool:
    """A circuit covers a tiny range of degrees, far from zero."""
    span, (nearer, further) = np.ptp(points[:, :2], axis=0).max(), np.sort(np.abs(points[0, :2]))
    return bool(5e-4 < span < 0.5 and nearer <= 90 and max(5, 50 * span) < further <= 180)
