"""The time that each frame of a real match takes, played by a bot through the game's own screens. Prints JSON.

Each frame advances a sixtieth of a second, however long the machine takes to draw it. With the quality `auto`, each
also waits for its turn on a screen of 90 Hz, or 60 on a monitor, and the first three seconds are not counted.
"""

import argparse
import statistics
import time
from collections import Counter

from measure import milliseconds, report
from panda3d import core

from funfair.game import find_game
from funfair.game.match import Request
from funfair.sim.settings import open_settings
from funfair.view import PRESETS, App, Simulated
from funfair.view.shell.director import Director
from funfair.view.shell.playing import Playing
from funfair.view.shell.routes import Arcade
from funfair.view.vr.simulator import Simulator

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game")
parser.add_argument("--level")
parser.add_argument("--mode")
parser.add_argument("--seats", type=int)
parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
parser.add_argument("--camera")
parser.add_argument("--screen", choices=("map", "journal", "bag"), help="of the adventure, open while the bot plays on")
parser.add_argument("--eyes", type=int, choices=(1, 2), help="in the simulator; by default it is a monitor")
parser.add_argument("--quality", default="low", choices=[*PRESETS, "auto"])
parser.add_argument("--pixels", type=int, nargs=2, help="of the monitor or each eye, drawn in memory. Linux only")
parser.add_argument("--passes", action="store_true", help="with --pixels, wait for the GPU after each pass")
parser.add_argument("--picture", help="where to save the last frame")
parser.add_argument("--skip", type=int, default=0, help="seconds of play before timing begins")
parser.add_argument("--seconds", type=int, default=30)
asked = parser.parse_args()


def timed(stage, name=None):
    def callback(data):
        started, clock = time.thread_time(), time.perf_counter()
        data.upcall()
        spent[stage] += time.thread_time() - started
        if name and asked.passes:
            app.window.wait_for_gpu()
            passes.setdefault(name, []).append(time.perf_counter() - clock)

    return core.PythonCallbackObject(callback)


game, spent, passes = find_game(asked.game), Counter(), {}
setup = game.setup(asked.level, asked.mode, asked.seats, options=dict(pair.split("=") for pair in asked.set))
size, vr = (320 * (asked.eyes or 1), 180), asked.eyes and Simulated(eyes=asked.eyes)
if asked.pixels and vr:  # as in a real headset, each eye has a picture of its own and the window shows one of them
    size, Simulator.eye_size, Simulator.period = (1280, 720), tuple(asked.pixels), 1 / 90
elif asked.pixels:
    size = tuple(asked.pixels)
with App(size, offscreen=bool(asked.pixels), vr=vr, preset=PRESETS.get(asked.quality), vsync=False) as app:
    is_paced, period = asked.quality == "auto", (vr and Simulator.period) or 1 / 60
    app._keeps_pace = is_paced  # as a window would, though this may be in memory
    app.apply_settings()
    director = Director(app, open_settings())
    Arcade(director).visit(game).play(lambda: Request(setup, bot=True))
    app.run(lambda dt: director.update(dt) and not isinstance(director.scene, Playing))
    scene = director.scene
    scene.view.camera = asked.camera or scene.view.camera
    scene.session.run(scene.session.rules.tick_rate * asked.skip)
    if asked.screen:
        scene.view.desk.binder.toggle(getattr(scene.view.desk, asked.screen))
    director.update(app.poll(0))  # the view catches up with the skip
    app.draw()
    app.window.wait_for_gpu()
    for number, region in enumerate([] if is_paced else app.window.regions()):
        region.set_cull_callback(timed("cull"))
        region.set_draw_callback(timed("draw", f"{number} {region.camera.name} {region.get_pixel_width()}"))
    by_the_clock, shares, settled = [], [], time.perf_counter() + 3 * is_paced
    times, calls, alive = {"logic": [], "main": [], "cull": [], "draw": []}, [], []
    for frame in range(60 * asked.seconds):
        spent.clear()
        started, clock = time.thread_time(), time.perf_counter()
        director.update(app.poll(1 / 60))
        spent["logic"] = time.thread_time() - started
        app.draw()
        spent["main"] = time.thread_time() - started
        if asked.pixels:
            app.window.wait_for_gpu()
        if clock >= settled:
            by_the_clock.append(time.perf_counter() - clock)
            shares.append(app.rig.preset.share_of_pixels)
        if is_paced:
            time.sleep(-(time.perf_counter() - clock) % period)
        for stage, seconds in times.items():
            seconds.append(spent[stage])
        if frame % 20 == 0 and not (is_paced and frame):  # counting would make a frame late
            calls.append(app.window.draw_calls() / len(app.rig.eyes))
            alive.append(
                sum(len(getattr(scene.session.seen, rows, ())) for rows in ("ships", "enemies", "shots", "traffic"))
            )
    if asked.picture:
        app.picture().save(asked.picture)
    figures = {"renderer": app.window.renderer, "frame_ms": milliseconds(by_the_clock)}
    figures["on_time"] = statistics.mean(seconds <= period for seconds in by_the_clock)
    figures["share_of_pixels"] = statistics.median(shares)
    director.close()
figures |= {f"{stage}_cpu_ms": milliseconds(seconds) for stage, seconds in times.items()}
figures |= {f"pass {name}": milliseconds(seconds)["median"] for name, seconds in passes.items()}
report(**figures, most_draw_calls_an_eye=max(calls), fewest_alive=min(alive), median_alive=statistics.median(alive))
