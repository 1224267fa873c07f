"""The real commands, in processes of their own."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from urllib.request import urlopen

from funfair.games.racer import GAME as RACER
from funfair.net.lobby.client import Lobby


@contextmanager
def running(*arguments, **terms):
    """The process has `first`, its first line of output, and `log()`."""
    command = [sys.executable, "-m", "funfair", *map(str, arguments), "--json"]
    with tempfile.TemporaryDirectory() as folder, open(f"{folder}/log", "a+") as log:  # noqa: PTH123

        def lines():
            log.seek(0)
            return [json.loads(line) for line in log if line.endswith("\n")]

        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, **terms) as process:
            try:
                process.first, process.log = json.loads(process.stdout.readline()), lines
                yield process
            finally:
                process.terminate()


@contextmanager
def lobby_running(*arguments):
    with running("lobby", "--port", 0, *arguments) as process:
        yield process, Lobby(process.first["url"])


def metrics_at(url):
    with urlopen(f"{url}/metrics", timeout=30) as response:
        lines = response.read().decode().splitlines()
    return {name: float(value) for name, _, value in (line.rpartition(" ") for line in lines if line[0] != "#")}


def eventually(condition, seconds=120):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return result


@cache
def lap(skill="normal"):
    setup = RACER.setup("cinder-belt", "lap-attack", 1, options={"laps": 1, "skill": skill})
    session = RACER.session(setup, record=True)
    session.run()
    return session.recorder.replay()
