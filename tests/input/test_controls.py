import re
import subprocess
import sys
from pathlib import Path

from funfair.input import Controls


def test_drift_does_not_change_the_device_in_use():
    controls = Controls()
    controls.set("pad:leftx+", 0.1, "pad0")
    assert controls.in_use == "keyboard"
    controls.set("pad:leftx+", 0.9, "pad0")
    assert (controls.in_use, controls.device_in_use) == ("pad", "pad0")
    controls.set("mouse:left", 1)
    controls.set("pad:leftx+", 0.95, "pad0")
    assert controls.in_use == "keyboard"


def test_the_mouse_counts_only_when_it_travels_far():
    controls = Controls()
    controls.set("pad:a", 1, "pad0")
    controls.listen()
    for x in (0.9, 0.8, 0.6):
        controls.pointer = (x, 0)
    assert (controls.in_use, controls.heard()) == ("pad", None)
    controls.pointer = (0.2, 0)
    assert (controls.in_use, controls.heard()) == ("keyboard", "mouse:x-")


def test_listening_hears_the_first_new_firm_press():
    controls = Controls()
    controls.set("pad:righttrigger", 0.4, "pad0")
    assert controls.heard() is None
    controls.listen()
    controls.set("pad:righttrigger", 1, "pad0")
    controls.set("pad:leftx+", 0.3, "pad0")
    assert controls.heard() is None
    controls.set("pad:righttrigger", 0, "pad0")
    controls.set("pad:righttrigger", 1, "pad0")
    controls.set("key:x", 1)
    assert controls.heard() == "pad:righttrigger"
    controls.listen()
    assert controls.heard() is None


def test_releasing_one_device_leaves_the_others():
    controls = Controls()
    controls.set("pad:a", 1, "pad0")
    controls.set("pad:a", 1, "pad1")
    controls.pointer = (0.5, 0)
    controls.release("pad0")
    controls.release("keyboard")
    controls.release("never plugged in")
    assert (controls.levels, controls.pointer) == ({"pad1": {"pad:a": 1}}, None)


def test_the_manuals_example_prints_what_it_says_and_imports_nothing_heavy():
    page = (Path(__file__).parents[2] / "docs" / "input.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    check = "import sys; assert not {'numba', 'panda3d', 'sdl2'} & set(sys.modules)"
    run = subprocess.run([sys.executable, "-c", example + check], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == re.findall(r"print\(.*\)  # (.*)", example)
