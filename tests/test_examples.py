"""The examples run, and the docs point at things that exist."""

import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest
from player import Player
from rendering import offscreen_app

from funfair.game.conformance import CHECKS
from funfair.game.saves import Saves
from funfair.sim.settings import open_settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SHORT_RUNS = {"train_racer.py": ("--generations", "2")}
# Closes any window after a few frames, and says so if it showed something.
BRIEFLY = """
import runpy, sys
from funfair.view import App

def run_briefly(app, update):
    for _ in range(10):
        update(app.poll())
        app.draw()
    print(*["drawn"] * (len(app.picture().getcolors(1 << 24)) > 100), end="")

def step_briefly(base):
    for _ in range(10):
        base.task_mgr.step()
    print(*["drawn"] * (len(set(bytes(base.win.get_screenshot().get_ram_image()))) > 100), end="")

App.run = run_briefly
if "ShowBase" in open(sys.argv[1]).read():
    from direct.showbase.ShowBase import ShowBase
    ShowBase.run = step_briefly
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def output_of(script):
    command = [sys.executable, "-c", BRIEFLY, script, *SHORT_RUNS.get(script.name, ())]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=script.parent)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


@pytest.mark.parametrize("script", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.name)
def test_an_example_prints_or_draws(script, request):
    if "funfair.view" in script.read_text():
        request.getfixturevalue("display")
    assert output_of(script)


@pytest.mark.parametrize("page", ["README.md", "docs/input.md", "docs/audio.md", "docs/view.md", "docs/vr.md"])
def test_a_pages_first_program_prints_or_draws(page, tmp_path, display):
    script = tmp_path / "snippet.py"
    script.write_text(re.search(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1])
    assert output_of(script)


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.fixture
def magpie(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")
    return importlib.import_module("whole_game").GAME


@pytest.mark.parametrize("check", CHECKS)
def test_the_example_game_keeps_the_contract(magpie, check):
    check(magpie, magpie.setup())


def test_the_example_game_gets_every_screen_from_the_kit(magpie):
    with offscreen_app() as app:
        player = Player(app, open_settings())
        player.arcade.visit(magpie).title()
        player.reach("Magpie")
        player.choose("Play")
        player.choose("Start")
        player.reach("Magpie")
        began = player.session.seen.birds[0, 0]
        player.hold("key:a" if began > 0 else "key:d")
        player.until(lambda: player.screen == "Results")
        assert player.session.seen.birds[0, 0] * began < 0
        player.frame(1)
        player.choose("Watch replay")
        player.reach("Replay")
        player.director.close()
    assert [record.label for record in Saves(magpie).progress.records] == ["Coins"]
