"""The drive with no window: 50 cars on the shipped road, then a 50 km route imported and driven. Prints JSON.

usage: python drive.py [KILOMETRES]
"""

import resource
import sys
import tempfile
import time
from pathlib import Path

from measure import milliseconds, report

from funfair.games.drive import GAME
from funfair.games.drive.importer import import_route

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from routes import gpx_track, mountain_road, recorded


def drive(level):
    session = GAME.session(GAME.setup(level, "night", options={"traffic": "heavy"}))
    frames, started = [], time.process_time()
    while session.outcome is None:
        before = time.thread_time()
        session.advance(1 / 60, 0)
        frames.append(time.thread_time() - before)
    report(
        kilometres=round(session.rules.world.road.length / 1000, 1),
        won=session.outcome.won,
        times_real_time=round(session.seconds / (time.process_time() - started)),
        rules_ms_a_frame=milliseconds(frames),
    )


drive(None)
with tempfile.TemporaryDirectory() as folder:
    route, level = Path(folder, "route.gpx"), Path(folder, "route.toml")
    points = recorded(mountain_road(float(sys.argv[1]) if sys.argv[1:] else 50))
    route.write_text(gpx_track(points))
    started = time.perf_counter()
    level.write_text(import_route(route), "utf-8")
    report(points=len(points), import_seconds=round(time.perf_counter() - started, 1))
    drive(level)
report(peak_mb=resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10))
