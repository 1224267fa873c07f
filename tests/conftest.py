import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings
from support import unavailable

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    # Compiled kernels and generated art outlive a test's home, or every test would make them again.
    config.shared_cache = config.cache.mkdir("funfair")
    os.environ.setdefault("NUMBA_CACHE_DIR", str(config.shared_cache / "kernels"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, pytestconfig):
    """An empty FUNFAIR_HOME, so that no test touches the user's files."""
    path = tmp_path / "home"
    path.mkdir()
    if sys.platform != "win32":
        (path / "cache").symlink_to(pytestconfig.shared_cache)
    monkeypatch.setenv("FUNFAIR_HOME", str(path))
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    return path


@pytest.fixture
def art_made(monkeypatch):
    """The files that this process adds to the art cache, which other test processes share."""
    from funfair.art import cache

    made, write = [], cache.write_atomically
    monkeypatch.setattr(cache, "write_atomically", lambda path, data: (made.append(path), write(path, data)))
    return made


@pytest.fixture(scope="session")
def x_server():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        unavailable("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def display(x_server, monkeypatch):
    """Points DISPLAY at a private X server."""
    from panda3d.core import ExecutionEnvironment

    monkeypatch.setenv("DISPLAY", x_server)
    ExecutionEnvironment.shadow_environment_variable("DISPLAY", x_server)  # Panda3D copied the environment at import
    yield x_server
    ExecutionEnvironment.clear_shadow("DISPLAY")
