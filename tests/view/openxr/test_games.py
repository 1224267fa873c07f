"""The `funfair` command against Monado. Each scene, in scripts/games.py, makes its own assertions."""

import os
import subprocess
import sys

from funfair.game import find_game
from funfair.sim.playback import verify
from funfair.sim.replay import load_replay

VR = "--vr", "--size", "320x180"


def test_a_laser_works_the_launcher(monado):
    monado("games.py", "launcher", *VR, compositor=True, XRT_COMPOSITOR_SCALE_PERCENTAGE="25")


def test_a_trigger_and_a_stick_race_and_a_head_turn_changes_the_view(monado, tmp_path):
    monado("games.py", "racer", "play", "racer", "--seats", "2", "--record", tmp_path / "vr.replay", *VR)
    replay = load_replay(tmp_path / "vr.replay")
    verify(replay, find_game("racer").build_rules(replay.setup))


def test_an_aim_and_a_trigger_destroy_an_enemy(monado, tmp_path):
    monado("games.py", "turret", "play", "turret", "--seed", "1", "--record", tmp_path / "vr.replay", *VR)
    replay = load_replay(tmp_path / "vr.replay")
    verify(replay, find_game("turret").build_rules(replay.setup))


def test_a_killed_runtime_ends_a_game_with_a_message(monado):
    ran = monado("games.py", "killed", "play", "racer", "--seats", "1", *VR, status=1)
    assert ran.stderr.splitlines()[-1].startswith("The OpenXR runtime stopped")


def test_with_no_runtime_the_command_says_so_in_one_line(tmp_path):
    environment = os.environ | {"XR_RUNTIME_JSON": str(tmp_path / "none.json")}
    ran = subprocess.run([sys.executable, "-m", "funfair", *VR], capture_output=True, text=True, env=environment)
    (line,) = ran.stderr.splitlines()
    assert ran.returncode == 1 and "OpenXR runtime is needed" in line and "--vr-sim" in line
