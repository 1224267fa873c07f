import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
import xr

from funfair.base.errors import UserError
from funfair.view.openxr import manifest, open_headset, require_runtime

WINDOW = SimpleNamespace(is_open=True)
CHECK = """
from funfair.base.errors import UserError
from funfair.view.openxr import require_runtime
try:
    require_runtime()
except UserError as error:
    sys.exit(str(error))
"""


def complaint(first="", **variables):
    command = [sys.executable, "-c", f"import sys\n{first}\n{CHECK}"]
    ran = subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)
    (line,) = ran.stderr.splitlines()
    assert ran.returncode == 1 and "--vr-sim" in line and not ran.stdout
    return line


def test_a_missing_or_broken_runtime_is_one_line(tmp_path):
    path = tmp_path / "runtime.json"
    assert complaint(XR_RUNTIME_JSON=str(path)).startswith("An OpenXR runtime is needed")
    path.write_text('{"file_format_version": "1.0.0", "runtime": {"library_path": "nothing.so", "name": "Hollow"}}')
    assert "Hollow" in complaint(XR_RUNTIME_JSON=str(path))
    assert complaint("sys.modules['xr'] = None", XR_RUNTIME_JSON=str(path)).startswith("VR needs the extra 'vr'")


def test_with_no_runtime_it_says_that_one_is_needed(runtime, monkeypatch):
    monkeypatch.delenv("XR_RUNTIME_JSON", raising=False)
    monkeypatch.setattr(manifest, "_active_manifest", lambda: None)
    runtime.results["enumerate_instance_extension_properties"] = xr.RuntimeUnavailableError()
    with pytest.raises(UserError, match=r"OpenXR runtime is needed.*none was found.*--vr-sim"):
        require_runtime()
    monkeypatch.setitem(sys.modules, "xr", None)
    with pytest.raises(UserError, match=r"OpenXR runtime is needed.*extra 'vr'.*--vr-sim"):
        require_runtime()
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(UserError, match=r"macOS.*--vr-sim"):
        require_runtime()


def test_a_runtime_without_opengl_is_refused(runtime):
    runtime.extensions = [b"XR_KHR_D3D11_enable"]
    with pytest.raises(UserError, match="does not support OpenGL"):
        require_runtime()


@pytest.mark.parametrize(
    ("call", "result", "words", "destroyed"),
    [
        ("get_system", xr.FormFactorUnavailableError(), "Fake, finds no headset", ["Instance"]),
        ("create_session", xr.GraphicsDeviceInvalidError(), "OpenGL 4.3", ["Instance"]),
        ("enumerate_swapchain_formats", [0x8058], "sRGB", ["Session", "Instance"]),
        ("create_swapchain", xr.OutOfMemoryError(), "XR_ERROR_OUT_OF_MEMORY", ["Session", "Instance"]),
    ],
)
def test_a_failed_start_is_explained_and_undone(runtime, controls, call, result, words, destroyed):
    runtime.results[call] = result
    with pytest.raises(UserError, match=words):
        open_headset(WINDOW, controls)
    assert [name.removeprefix("xrDestroy") for name in runtime.calls if "Destroy" in name] == destroyed


def test_the_check_and_the_headset_share_one_connection(runtime, controls):
    runtime.results["suggest_interaction_profile_bindings"] = xr.PathUnsupportedError()
    require_runtime()
    open_headset(WINDOW, controls).close()
    assert runtime.calls.count("create_instance") == runtime.calls.count("xrDestroyInstance") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it hangs only there")
def test_steamvr_is_spared_the_call_that_hangs_it(runtime, controls):
    runtime.name = b"SteamVR/OpenXR"
    open_headset(WINDOW, controls).close()
    assert runtime.calls[-1] == "xrDestroySession"
