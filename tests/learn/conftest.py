import importlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def tally(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tests/game")
    return importlib.import_module("tally").GAME
