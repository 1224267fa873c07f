"""The backend against Monado. Each scene, in scripts/backend.py, makes its own assertions."""

import re

import pytest


def test_the_compositor_shows_each_eyes_bytes_unchanged_and_upright(monado):
    monado("backend.py", "picture", compositor=True)


@pytest.mark.parametrize("scene", ["tracking", "disorder", "rival", "window_closed", "reopened", "left_open"])
def test_scene(monado, scene):
    assert "ERROR" not in monado("backend.py", scene).stderr


def test_a_killed_runtime_is_one_error_and_a_clean_exit(monado):
    monado("backend.py", "killed")


def test_controls_arrive_and_rumble_reaches_the_runtime(monado, tmp_path):
    # The remote driver has no motor, so the calls are read on their way in.
    dump = {"XR_API_DUMP_EXPORT_TYPE": "text", "XR_API_DUMP_FILE_NAME": str(tmp_path / "calls.txt")}
    ran = monado("backend.py", "controls", XR_ENABLE_API_LAYERS="XR_APILAYER_LUNARG_api_dump", **dump)
    assert "ERROR" not in ran.stderr
    calls = re.findall(r"XrResult (xr\w+)HapticFeedback", (tmp_path / "calls.txt").read_text())
    assert calls == ["xrApply", "xrStop", "xrApply", "xrStop"]
