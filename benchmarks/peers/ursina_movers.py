"""N moving, spinning, lit cubes in Ursina at 320x180, each an Entity with its own `update`. Prints JSON.

usage: python ursina_movers.py N [SPAWNED_AT]
IN_MEMORY is as in cubes.py.
"""

import ctypes
import math
import os
import random
import sys
import time as clock
from pathlib import Path

from panda3d.core import loadPrcFileData

sys.path.append(str(Path(__file__).parents[1]))
from measure import milliseconds, report

# Ursina is given the setting that spares it Panda3D's hash collisions on Arm.
loadPrcFileData("", "audio-library-name null\nsync-video 0\ntransform-cache 0")
if in_memory := "IN_MEMORY" in os.environ:
    loadPrcFileData("", "load-display p3headlessgl")

from ursina import DirectionalLight, Entity, Ursina, Vec3, camera, color, time  # noqa: E402
from ursina.shaders import basic_lighting_shader  # noqa: E402


class Mover(Entity):
    def update(self):
        self.phase += time.dt
        self.position = Vec3(self.home_x + math.sin(self.phase) * 0.5, self.home_y + math.cos(self.phase) * 0.5, 0)
        self.rotation += self.spin * time.dt


def mark(task):
    marks.append(clock.thread_time())
    return task.cont


count, rng, marks = int(sys.argv[1]), random.Random(1), []
side = math.ceil(math.sqrt(count))
screen = {"size": (1920, 1080), "window_type": "offscreen"} if in_memory else {"size": (320, 180)}
app = Ursina(**screen, vsync=False, development_mode=False, fullscreen=False)
camera.position = side + 2, side + 2, -6 * side
for index in range(count):
    x, y, phase = 2 * (index % side) + 2, 2 * (index // side) + 2, rng.random() * 6.28
    motion = {"home_x": x, "home_y": y, "phase": phase, "spin": Vec3(45 + phase, 90 - 3 * phase, 0)}
    Mover(
        model="cube",
        shader=basic_lighting_shader,
        color=color.orange,
        x=x,
        y=y,
        rotation=(50 * phase, 20 * phase, 0),
        **motion,
    )
DirectionalLight(shadows=False).look_at(Vec3(1, -1, 1))
app.taskMgr.add(mark, "mark", sort=49)  # drawing has sort 50
app.taskMgr.step()
if len(sys.argv) > 2:
    report(first_frame_s=round(clock.time() - float(sys.argv[2]), 3))
    os._exit(0)

before_drawing, in_all, by_the_clock = [], [], []
opengl = ctypes.CDLL("libGL.so.1")
end = clock.perf_counter() + 6
while clock.perf_counter() < end:
    started, by_clock = clock.thread_time(), clock.perf_counter()
    app.taskMgr.step()
    in_all.append(clock.thread_time() - started)
    before_drawing.append(marks[-1] - started)
    if in_memory:
        opengl.glFinish()
    by_the_clock.append(clock.perf_counter() - by_clock)
report(
    n=count,
    logic_cpu_ms=milliseconds(before_drawing[5:]),
    main_cpu_ms=milliseconds(in_all[5:]),
    frame_ms=milliseconds(by_the_clock[5:]),
)
os._exit(0)
