"""Makes a road from a GPX route that has a hairpin too tight to drive. It needs no window."""

import tempfile
from pathlib import Path

from funfair.systems.road import lay_road
from funfair.systems.route import fit_road, load_gpx

PLACES = [(46.5, 8.4, 900), (46.5, 8.406, 930), (46.5001, 8.406, 931), (46.501, 8.4, 965)]
points = "".join(f'<rtept lat="{lat}" lon="{lon}"><ele>{height}</ele></rtept>' for lat, lon, height in PLACES)

with tempfile.TemporaryDirectory() as folder:
    (path := Path(folder, "pass.gpx")).write_text(f'<gpx version="1.1"><rte>{points}</rte></gpx>')
    route = load_gpx(path)
road = lay_road(fit_road(route.points).points)
print(*route.notes, f"It is {road.length:.0f} m long, and bends at {1 / road.stations['curvature'].max():.0f} m.")
