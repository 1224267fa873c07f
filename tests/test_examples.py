"""The examples run, are short, and cover every system."""

import re
from pathlib import Path
from pkgutil import iter_modules

import pytest
from running import output_of

from funfair import systems

SCRIPTS = sorted(Path(__file__).parents[1].glob("examples/*.py"))
SHORT_RUNS = {"train_racer.py": ("--generations", "2")}


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_an_example_prints_or_draws(script, request):
    text = script.read_text("utf-8")
    if "funfair.view" in text:
        request.getfixturevalue("display")
    assert len(text.splitlines()) < 100
    assert output_of(script, *SHORT_RUNS.get(script.name, ()))


def test_every_system_has_an_example():
    sources = "".join(script.read_text("utf-8") for script in SCRIPTS)
    imported = re.findall(r"\w+", " ".join(re.findall(r"funfair\.systems(\.\w+| import .*)", sources)))
    assert {module.name for module in iter_modules(systems.__path__)} <= set(imported)
