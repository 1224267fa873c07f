"""The matches that are timed, and how a benchmark's script or a peer's is run."""

import json
import os
import subprocess
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from funfair.game import find_game

HERE = Path(__file__).parent
FUNFAIR = sys.executable, "-m", "funfair"
RACE = "racer", "--level", "slagworks", "--seats", 128, "--set", "weapons=on"
CAMPAIGN = "turret", "--skip", 400
SWARM = "turret", "--level", find_game("turret").level_folder.parent / "stress.toml", "--skip", 15
DRIVE = "drive", "--mode", "night-hard", "--set", "traffic=heavy", "--skip", 15
BRAWL = "brawler", "--level", find_game("brawler").level_folder.parent / "stress.toml", "--skip", 12
FIGHT = "adventure", "--skip", 380
MATCHES = {
    "A race of 16": ("racer",),
    "A race of 128 with weapons": RACE,
    "The same from the cockpit": (*RACE, "--camera", "cockpit"),
    "The turret's campaign": CAMPAIGN,
    "The turret with 2,800 enemies and shots": SWARM,
    "The same in the simulator, with two eyes": (*SWARM, "--eyes", 2),
    "The drive at its most impaired, with 50 cars": DRIVE,
    "The brawler with 4 players and 32 enemies": BRAWL,
    "The adventure in a fight": FIGHT,
    "The same with the map open": (*FIGHT, "--screen", "map"),
}


def run(*command):
    ran = subprocess.run([*map(str, command)], cwd=HERE, capture_output=True, text=True)
    if ran.returncode:
        sys.exit(ran.stderr)
    return json.loads(ran.stdout.splitlines()[-1])


def ours(script, *arguments):
    return run(sys.executable, script, *arguments)


@cache
def ursina_python():
    if find_spec("ursina"):
        return sys.executable
    place = Path(os.environ["FUNFAIR_HOME"], "ursina")
    subprocess.run(["uv", "venv", "-q", "--no-project", "--python", "3.12", place], check=True)
    subprocess.run(["uv", "pip", "install", "-q", "--python", place, "ursina>=8.3,<8.4"], check=True)
    return place / "bin/python"


def ursina(*arguments):
    return run(ursina_python(), "peers/ursina_movers.py", *arguments)


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)
