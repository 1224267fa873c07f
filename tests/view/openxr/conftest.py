import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from support import unavailable

from funfair.input import Controls
from funfair.view.openxr import open_headset

HERE = Path(__file__).parent
WITH_MONADO = HERE.parents[2] / ".ci" / "with-monado"

if sys.platform == "darwin":  # which has no pyopenxr
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture
def runtime(monkeypatch):
    """A fake runtime, and no OpenGL."""
    from view.openxr.fake_runtime import FakeRuntime

    from funfair.view.openxr import headset
    from funfair.view.openxr.runtime import Runtime

    fake = FakeRuntime()
    fake.install(monkeypatch)
    fake.copier, fake.sleep = Mock(), Mock()
    monkeypatch.setattr(headset, "Context", lambda: SimpleNamespace(binding=lambda: None))
    monkeypatch.setattr(headset, "Copier", lambda _: fake.copier)
    monkeypatch.setattr(headset, "time", SimpleNamespace(sleep=fake.sleep))
    yield fake
    if Runtime._connected:
        Runtime._connected.close()


@pytest.fixture
def controls():
    return Controls()


@pytest.fixture
def idle_headset(runtime, controls):
    headset = open_headset(SimpleNamespace(is_open=True), controls)
    yield headset
    headset.close()


@pytest.fixture
def headset(idle_headset, runtime):
    """With the focus."""
    from xr import SessionState as State

    runtime.enter(State.IDLE, State.READY, State.SYNCHRONIZED, State.VISIBLE, State.FOCUSED)
    assert idle_headset.poll(0) == []
    return idle_headset


@pytest.fixture(scope="session")
def monado():
    """Runs one of `scripts` against the real Monado, and checks that it reaches its end and exits cleanly."""
    if sys.platform != "linux" or not all(map(shutil.which, ("Xvfb", "unshare"))):
        unavailable("Monado needs Linux, Xvfb and unshare")
    tried = subprocess.run([WITH_MONADO, sys.executable, "-c", ""], capture_output=True, text=True)
    if tried.returncode:
        unavailable(f"Monado does not start: {tried.stderr}")

    def run(script, *arguments, compositor=False, status=0, **variables):
        command = [WITH_MONADO, *["--compositor"] * compositor, sys.executable, HERE / "scripts" / script, *arguments]
        # Khronos's own check of every call.
        checked = {
            "XR_ENABLE_API_LAYERS": "XR_APILAYER_LUNARG_core_validation",
            "XR_CORE_VALIDATION_EXPORT_TYPE": "text",
        }
        ran = subprocess.run(command, capture_output=True, text=True, env=os.environ | checked | variables)
        report = ran.stdout[-3000:] + ran.stderr[-3000:]
        assert ran.returncode == status and "done" in ran.stdout.splitlines(), report
        assert "VALID_ERROR" not in ran.stdout + ran.stderr and "Traceback" not in ran.stderr, report
        return ran

    return run
