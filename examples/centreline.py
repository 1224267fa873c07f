"""Reads a circuit from a spreadsheet's CSV file, and eases its corners until they can be driven. It needs no window."""

import tempfile
from pathlib import Path

from funfair.systems.centreline import bend_radii, length_of, load_centreline, resample, round_bends

with tempfile.TemporaryDirectory() as scratch:
    path = Path(scratch, "airfield.csv")
    path.write_text("x_km;y_km\n0;0\n0,6;0\n0,7;0,25\n0,3;0,2\n0;0,4\n")
    line = load_centreline(path)
print(*line.notes)

loop = resample(line.points, spacing=5)
for name, points in (("As read", loop), ("Eased", round_bends(loop, radius=60))):
    print(f"{name}: {length_of(points):.0f} m round, and the tightest radius is {bend_radii(points).min():.0f} m")
