import json
import platform
import sys

import pytest

from funfair.base.errors import UserError
from funfair.view import openxr

xdg_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps the active runtime in its registry")


@pytest.fixture(autouse=True)
def no_runtime(tmp_path, monkeypatch):
    monkeypatch.delenv("XR_RUNTIME_JSON", raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "own"))
    monkeypatch.setenv("XDG_CONFIG_DIRS", f"{tmp_path / 'first'}:{tmp_path / 'second'}")
    monkeypatch.setattr(openxr.manifest, "_SYSTEM_CONFIG", str(tmp_path / "etc"))


def manifest(path, library="libopenxr_test.so", **more):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"file_format_version": "1.0.0", "runtime": {"library_path": library, **more}}))
    return path


def test_doctor_reports_on_everything(funfair, tmp_path, home):
    done = funfair("doctor", XR_RUNTIME_JSON=str(manifest(tmp_path / "test.json", name="Testing")))
    report = dict(line.split(": ", 1) for line in done.stdout.splitlines()[1:] if ": " in line)
    assert {"Display", "Graphics", "Audio", "Controllers"} < set(report)
    assert report["VR runtime"].startswith("Testing")
    assert report["Settings"] == str(home / "config")
    assert done.returncode == (0 if ", OpenGL " in report["Graphics"] else 1)
    assert "Traceback" not in done.stderr


@xdg_only
def test_each_place_overrides_those_after_it(tmp_path):
    with pytest.raises(UserError, match=r"no OpenXR runtime.*Monado"):
        openxr.describe_runtime()
    for root in "etc", "second", "first", "own":
        for name in "active_runtime.json", f"active_runtime.{platform.machine()}.json":
            path = manifest(tmp_path / root / "openxr" / "1" / name)
            assert openxr.describe_runtime() == f"libopenxr_test ({path})"


@xdg_only
def test_a_relative_library_is_found_from_the_real_manifest(tmp_path):
    (link := tmp_path / "own" / "openxr" / "1" / "active_runtime.json").parent.mkdir(parents=True)
    link.symlink_to(manifest(tmp_path / "steam" / "steamxr.json", "./client.so", name="SteamVR"))
    with pytest.raises(UserError, match=r"client\.so, which is missing"):
        openxr.describe_runtime()
    (tmp_path / "steam" / "client.so").touch()
    assert openxr.describe_runtime().startswith("SteamVR")


@pytest.mark.parametrize("text", [None, "", '{"runtime": {}}'])
def test_a_bad_override_is_named_and_nothing_else_is_tried(tmp_path, monkeypatch, text):
    manifest(tmp_path / "own" / "openxr" / "1" / "active_runtime.json")
    monkeypatch.setenv("XR_RUNTIME_JSON", str(tmp_path / "forced.json"))
    if text is not None:
        (tmp_path / "forced.json").write_text(text)
    with pytest.raises(UserError, match=r"forced\.json.*unset XR_RUNTIME_JSON"):
        openxr.describe_runtime()
