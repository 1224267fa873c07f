"""Seconds from a process's spawn to the end of the launcher's first frame, at its usual size. Prints JSON.

usage: python launcher.py SPAWNED_AT
"""

import os
import sys
import time

from measure import report

from funfair.cli import main
from funfair.view import App

spawned_at, draw = float(sys.argv.pop()), App.draw


def draw_once(app):
    draw(app)
    app.window.engine.flip_frame()
    report(first_frame_s=round(time.time() - spawned_at, 3))
    os._exit(0)


App.draw = draw_once
main()
