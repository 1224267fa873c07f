import shutil
import sys
from pathlib import Path

import pytest
from view.shell.conftest import start  # noqa: F401

from funfair.base import watching
from funfair.base.editions import modules_of
from funfair.game import files, find_game, registry


@pytest.fixture(autouse=True)
def quick_watcher(monkeypatch):
    monkeypatch.setattr(watching, "_POLL", 0.01)
    monkeypatch.setattr(watching, "_SETTLE", 0.01)


@pytest.fixture(autouse=True)  # so that it outlasts the match
def package(tmp_path, monkeypatch):
    """The folder of a freshly installed copy of Stroll."""
    site = tmp_path / "site (é)"
    shutil.copytree(Path(__file__).with_name("stroll"), site / "stroll")
    (record := site / "stroll-1.0.dist-info").mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: stroll\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("[funfair.games]\nstroll = stroll:GAME\n")
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr(files, "_imported", {})
    yield site / "stroll"
    for name in modules_of("stroll"):
        del sys.modules[name]
    registry.FOUND_AT.pop("stroll", None)
    registry.installed_games.cache_clear()


@pytest.fixture
def stroll(package):
    return find_game("stroll")
