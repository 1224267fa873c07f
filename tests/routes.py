"""Routes as receivers and planners record them."""

import numpy as np

EARTH = 6_371_000


def path_of(legs):
    """A point for each metre of some legs, each a length and the degrees turned left in it. It sets off east."""
    heading = np.cumsum(
        np.concatenate([np.full(round(length), np.radians(turn) / round(length)) for length, turn in legs])
    )
    return np.column_stack([np.cumsum(np.cos(heading)), np.cumsum(np.sin(heading)), np.zeros(len(heading))])


def mountain_road(kilometres, seed=0):
    """Sweeping bends, and ladders of hairpins as tight as 6 m, always making its way east."""
    chance, legs = np.random.default_rng(seed), []
    while sum(length for length, _ in legs) < 1000 * kilometres:
        turn = chance.uniform(20, 70)
        legs += [
            (chance.uniform(80, 300), turn),
            (chance.uniform(150, 400), -2 * turn),
            (chance.uniform(80, 300), turn),
        ]
        if chance.random() < 0.5:
            legs += [(120, 0), (50, 90)]
            for way in (-1, 1, -1, 1):
                legs += [(chance.uniform(90, 220), 0), (np.pi * chance.uniform(6, 16), 180 * way)]
            legs += [(100, 0), (50, -90), (120, 0)]
    line = path_of(legs)[: round(1000 * kilometres)]
    line[:, 2] = 600 + 90 * np.sin(np.arange(len(line)) / 1100)
    return line


def recorded(line, seed=0, jitter=2.0, gaps=(3, 28)):
    """Unevenly spaced and jittery, with noisy heights of which some are missing."""
    chance = np.random.default_rng(seed)
    rows = np.cumsum(chance.integers(*gaps, len(line)))
    points = line[rows[rows < len(line)]]
    points = points + chance.normal(0, 1, points.shape) * [jitter, jitter, 3 * jitter]
    points[chance.random(len(points)) < 0.1, 2] = np.nan
    return points


def gpx_points(points, tag="trkpt", latitude=46.5, longitude=8.4):
    lats = latitude + np.degrees(points[:, 1] / EARTH)
    lons = (longitude + np.degrees(points[:, 0] / EARTH / np.cos(np.radians(lats))) + 180) % 360 - 180
    heights = ("" if np.isnan(z) else f"<ele>{z:.1f}</ele>" for z in points[:, 2])
    rows = zip(lats, lons, heights, strict=True)
    return "".join(f'<{tag} lat="{lat:.7f}" lon="{lon:.7f}">{height}</{tag}>\n' for lat, lon, height in rows)


def gpx_file(body):
    opening = '<gpx version="1.1" creator="a test" xmlns="http://www.topografix.com/GPX/1/1">'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{opening}\n{body}</gpx>\n'


def gpx_track(points, **place):
    return gpx_file(f"<trk><trkseg>\n{gpx_points(points, **place)}</trkseg></trk>\n")
