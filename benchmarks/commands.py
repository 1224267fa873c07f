"""Times each command and loading screen, cold and warm, and prints those tables of docs/performance.md.

usage: xvfb-run -a uv run python benchmarks/commands.py [games] [files] [edits]
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import funfair
from funfair.game import installed_games

HERE = Path(__file__).resolve().parent
FUNFAIR = sys.executable, "-m", "funfair"


def row(*cells):
    print(f"| {' | '.join(f'{cell:.1f}' if isinstance(cell, float) else cell for cell in cells)} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def empty_caches():
    os.environ["FUNFAIR_HOME"] = tempfile.mkdtemp(dir=".")


def seconds(*arguments):
    """A server's are until its first line."""
    began, is_server = time.perf_counter(), arguments[0] in ("host", "lobby")
    command = [*FUNFAIR, *map(str, arguments), *["--bind", "127.0.0.1", "--port", "0"] * is_server]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        if is_server and process.stdout.readline():
            process.terminate()
            return time.perf_counter() - began
        problem = process.communicate()[1]
    return sys.exit(problem) if process.returncode else time.perf_counter() - began


def screens(game):
    ran = subprocess.run([sys.executable, HERE / "loading.py", game], stdout=subprocess.PIPE, check=True)
    return json.loads(ran.stdout.splitlines()[-1])


def games():
    loads = "Title, cold", "Match, cold", "Title", "Match", "Replay"
    heading("Game", *loads, "`shot`", "`sim`, 30 s", "`sim`, 300 s", "`--verify`, 30 s", "`--verify`, 300 s")
    for game in installed_games():
        empty_caches()
        cold, warm = screens(game.name), screens(game.name)
        shot = seconds("shot", game.name, "--at", 5, "--out", "shot.png", "--size", "640x360")
        sims = [seconds("sim", game.name, "--seconds", span, "--record", f"{span}.replay") for span in (30, 300)]
        checks = [seconds("replay", f"{span}.replay", "--verify") for span in (30, 300)]
        row(game.name, cold["title"], cold["match"], *warm.values(), shot, *sims, *checks)


def centre_line(points):
    turn = np.linspace(0, 2 * np.pi, points, endpoint=False)
    radius = 900 + 150 * np.sin(3 * turn)
    path = Path(f"{points}.csv")
    np.savetxt(path, np.column_stack([radius * np.cos(turn), radius * np.sin(turn)]), "%.3f", ",", header="x,y")
    return path


def route(kilometres):
    along = np.arange(0, 1000 * kilometres, 10)
    places = zip(43 + along / 111_000, 5 + np.sin(along / 300) / 900, 60 + 20 * np.sin(along / 900), strict=True)
    points = "".join(f'<trkpt lat="{lat}" lon="{lon}"><ele>{up}</ele></trkpt>' for lat, lon, up in places)
    path = Path(f"{kilometres}.gpx")
    path.write_text(f'<gpx version="1.1"><trk><trkseg>{points}</trkseg></trk></gpx>')
    return path


def files():
    heading("Command", "Usual size", "Cold", "Warm", "Ten times the size")
    for seed in range(20):
        seconds("sim", "drive", "--seed", seed, "--record", f"drive-{seed}.replay")
    drives, tracks = [f"drive-{seed}.replay" for seed in range(20)], [*installed_games()[0].level_files().values()]
    out = "--out", "level.toml", "--force"
    for name, size, arguments in (
        ("--help", "", lambda times: ["--help"]),
        ("list", "", lambda times: ["list"]),
        ("doctor", "", lambda times: ["doctor"]),
        ("new", "", lambda times: ["new", Path(tempfile.mkdtemp(dir="."), "my-game")]),
        ("lobby", "", lambda times: ["lobby"]),
        ("host racer", "1 room", lambda times: ["host", "racer", "--rooms", times]),
        ("sim racer", "12 ships", lambda times: ["sim", "racer", "--seats", 12 * times]),
        ("check", "3 tracks", lambda times: ["check", *tracks * times]),
        ("import", "1,000 points of CSV", lambda times: ["import", centre_line(1000 * times), "--as", "racer", *out]),
        ("import", "4 km of GPX", lambda times: ["import", route(4 * times), "--as", "drive", *out]),
        ("report", "2 drives", lambda times: ["report", *drives[: 2 * times], "--out", "report.html"]),
    ):
        empty_caches()
        row(f"`{name}`", size, seconds(*arguments(1)), seconds(*arguments(1)), seconds(*arguments(10)) if size else "")


def edits():
    """In a copy of the package, which the commands find first since it is in their folder."""
    heading("Game", "`sim`, cold", "Module edited", "`sim` after the edit")
    copy = shutil.copytree(Path(funfair.__file__).parent, Path("funfair"))
    for game, module in {"racer": "weapons", "turret": "guns", "drive": "hazards", "brawler": "enemies"}.items():
        empty_caches()
        cold = seconds("sim", game, "--seconds", 1)
        with (copy / "games" / game / f"{module}.py").open("a") as source:
            source.write("# edited\n")
        row(game, cold, f"`{module}.py`", seconds("sim", game, "--seconds", 1))


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ["ALSOFT_DRIVERS"] = "null"
    empty_caches()
    for part in (games, files, edits):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
