import os
import queue
import subprocess
import sys
import time
from dataclasses import replace

import pytest
from view.debug.steps import save

from funfair.base import watching
from funfair.game import find_game
from funfair.game.files import Package
from funfair.game.match import Request
from funfair.game.reloading import Vigil


@pytest.mark.parametrize(
    "clear", [lambda path: path.write_text(""), lambda path: path.rename(path.with_suffix(".bak"))]
)
def test_a_file_that_is_empty_or_gone_for_a_moment_is_not_read_then(tmp_path, monkeypatch, clear):
    monkeypatch.setattr(watching, "_PATIENCE", 10_000)
    path, heard = tmp_path / "level.toml", queue.Queue()
    path.write_text("old")
    watcher = watching.Watcher(lambda: [path], lambda: heard.put(path.exists() and path.read_text()))
    assert heard.get(timeout=60) == "old"
    clear(path)
    time.sleep(0.1)
    save(path, "new")
    assert heard.get(timeout=60) == "new"
    watcher.close()


def test_a_file_that_stays_away_is_reported_and_so_is_a_new_one(tmp_path):
    (first := tmp_path / "first.toml").write_text("1")
    heard = queue.Queue()
    watcher = watching.Watcher(lambda: tmp_path.glob("*.toml"), lambda: heard.put(sorted(tmp_path.glob("*.toml"))))
    assert heard.get(timeout=60) == [first]
    (second := tmp_path / "second.toml").write_text("2")
    assert heard.get(timeout=60) == [first, second]
    first.unlink()
    while heard.get(timeout=60) != [second]:
        pass
    watcher.close()


def test_only_new_contents_count(stroll, package):
    vigil = Vigil(stroll, Request(stroll.setup()))

    def next_after(last):
        give_up = time.monotonic() + 60
        while vigil.saved is last and time.monotonic() < give_up:
            time.sleep(0.005)
        return vigil.saved

    first = next_after(None)
    assert first.changed == ()
    save(package / "tuning.toml", (package / "tuning.toml").read_text())
    save(package / ".#tuning.toml", "an editor's lock")
    time.sleep(0.1)
    assert vigil.saved is first
    save(package / "school.toml", "goal = 1")
    assert next_after(first).changed == (package / "school.toml",)
    vigil.close()


@pytest.mark.parametrize(
    ("rules", "view", "name"),
    [
        ("funfair.games.racer.rules:Rules", "funfair.games.racer.view.race:View", "funfair.games.racer"),
        ("funfair.games.racer.rules:Rules", "funfair.games.turret.view:View", "funfair.games.racer"),
        ("sprint.sim.rules:Rules", "sprint.view:View", "sprint"),
        ("sprint.rules:Rules", "funfair.view:GameView", "sprint"),
        ("sprint:Rules", "sprint:View", "sprint"),
    ],
)
def test_a_package_is_the_games_own_and_never_the_kit(rules, view, name):
    assert Package(replace(find_game("racer"), rules=rules, view=view)).name == name


def test_a_kernel_that_is_imported_again_is_never_stale(tmp_path):
    (pack := tmp_path / "pack").mkdir()
    (pack / "__init__.py").write_text("")
    (pack / "helper.py").write_text("GAIN = 2")
    (pack / "kernel.py").write_text(
        "from funfair.base.jit import compiled\nfrom pack.helper import GAIN\n@compiled\ndef step(x):\n return GAIN * x"
    )
    script = """
from importlib import import_module
from funfair.base.editions import Edition
def ask():
    step = import_module("pack.kernel").step
    print(step(10), len(step.stats.cache_hits))
ask()
with Edition("pack").on_trial():
    ask()
open("pack/helper.py", "w").write("GAIN = 30")
with Edition("pack").on_trial():
    ask()
ask()
"""
    env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "kernels"), "PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True)
    assert run.stdout.splitlines() == ["20 0", "20 1", "300 0", "20 0"]
