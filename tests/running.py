"""Runs a script as a user would, but not for ever."""

import subprocess
import sys

# Closes any window after a few frames, and says so if it showed something.
BRIEFLY = """
import runpy, sys
from funfair.view import App

def run_briefly(app, update):
    for _ in range(10):
        update(app.poll())
        app.draw()
    print(*["drawn"] * (len(app.picture().getcolors(1 << 24)) > 100), end="")

def step_briefly(base):
    for _ in range(10):
        base.task_mgr.step()
    print(*["drawn"] * (len(set(bytes(base.win.get_screenshot().get_ram_image()))) > 100), end="")

App.run = run_briefly
if "ShowBase" in open(sys.argv[1]).read():
    from direct.showbase.ShowBase import ShowBase
    ShowBase.run = step_briefly
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def output_of(script, *arguments):
    command = [sys.executable, "-c", BRIEFLY, script, *arguments]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=script.parent)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout
