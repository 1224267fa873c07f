"""N moving, spinning, lit cubes through the kit's public API, as in peers/ursina_movers.py. Prints JSON.

With IN_MEMORY set, it draws at 1920x1080 with no window, and waits for the GPU after each frame.
"""

import math
import os
import sys
import time

import numpy as np
from measure import milliseconds, report

from funfair.art.shapes import box
from funfair.geometry.poses import turns_from_hpr
from funfair.view import BARE, App, Crowd

count = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
side = math.ceil(math.sqrt(count))
index = np.arange(count)
home_x, home_z = (np.array([index % side, index // side]) * 2 - side).astype("f4")
phase = np.random.default_rng(1).uniform(0, 6.28, count).astype("f4")
angles = np.array([50 * phase, 20 * phase, 0 * phase]).T
spin = np.array([45 + phase, 90 - 3 * phase, 0 * phase]).T
positions = np.zeros((3, count), "f4")

in_memory = "IN_MEMORY" in os.environ

with App((1920, 1080) if in_memory else (320, 180), offscreen=in_memory, preset=BARE, vsync=False) as app:
    app.rig.field_of_view = 22.5  # Ursina's, so that the cubes cover as many pixels
    app.stage.place_body((0, -6 * side, 0), (1, 0, 0, 0))
    cubes = Crowd(app.stage, box(1, 1, 1).painted("#ff8000"))
    before_drawing, in_all, by_the_clock = [], [], []
    end = time.perf_counter() + 5
    while time.perf_counter() < end:
        started, clock = time.thread_time(), time.perf_counter()
        dt = app.poll()
        phase += dt
        angles += spin * dt
        positions[0], positions[2] = home_x + 0.5 * np.sin(phase), home_z + 0.5 * np.cos(phase)
        cubes.place(positions.T, turns_from_hpr(angles))
        before_drawing.append(time.thread_time() - started)
        app.draw()
        in_all.append(time.thread_time() - started)
        if in_memory:
            app.window.wait_for_gpu()
        by_the_clock.append(time.perf_counter() - clock)
    if len(sys.argv) > 2:
        app.picture().save(sys.argv[2])
report(
    n=count,
    logic_cpu_ms=milliseconds(before_drawing[5:]),
    main_cpu_ms=milliseconds(in_all[5:]),
    frame_ms=milliseconds(by_the_clock[5:]),
)
