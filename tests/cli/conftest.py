import os
import subprocess
import sys

import pytest
from game.installing import install


@pytest.fixture
def funfair(tmp_path, monkeypatch):
    """Runs the real command in `tmp_path`, with no display and with the game `tally` installed as a user's."""
    site = install(tmp_path / "site", tally="tally:GAME")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISPLAY", raising=False)

    def run(*arguments, **variables):
        env = os.environ | {"PYTHONPATH": str(site), "PYTHONIOENCODING": "utf-8"} | variables
        command = [sys.executable, "-m", "funfair", *map(str, arguments)]
        done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
        # A slow machine adds lines of progress.
        lines = done.stderr.splitlines(keepends=True)
        done.stderr = "".join(line for line in lines if not line.startswith(("Compiling", "Importing", "Simulating")))
        return done

    return run
