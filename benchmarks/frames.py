"""Main-thread CPU for each frame of a real match, played by a bot through the game's own screens. Prints JSON.

Each frame advances a sixtieth of a second, however long the machine takes to draw it.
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

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game")
parser.add_argument("--level")
parser.add_argument("--mode")
parser.add_argument("--seats", type=int)
parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
parser.add_argument("--camera")
parser.add_argument("--screen", choices=("map", "journal", "bag"), help="of the adventure, open while the bot plays on")
parser.add_argument("--eyes", type=int, choices=(1, 2), help="in the simulator; by default it is a monitor")
parser.add_argument("--quality", default="low", choices=PRESETS)
parser.add_argument("--skip", type=int, default=0, help="seconds of play before timing begins")
parser.add_argument("--seconds", type=int, default=30)
asked = parser.parse_args()


def timed(stage):
    def callback(data):
        started = time.thread_time()
        data.upcall()
        spent[stage] += time.thread_time() - started

    return core.PythonCallbackObject(callback)


game, spent = find_game(asked.game), Counter()
setup = game.setup(asked.level, asked.mode, asked.seats, options=dict(pair.split("=") for pair in asked.set))
size, vr = (320 * (asked.eyes or 1), 180), asked.eyes and Simulated(eyes=asked.eyes)
with App(size, vr=vr, preset=PRESETS[asked.quality], vsync=False) as app:
    director = Director(app, open_settings())
    Arcade(director).visit(game).play(lambda: Request(setup, bot=True))
    app.run(lambda dt: director.update(dt) and not isinstance(director.scene, Playing))
    scene = director.scene
    scene.view.camera = asked.camera or scene.view.camera
    scene.session.run(scene.session.rules.tick_rate * asked.skip)
    if asked.screen:
        scene.view.desk.binder.toggle(getattr(scene.view.desk, asked.screen))
    for region in app.window.regions():
        region.set_cull_callback(timed("cull"))
        region.set_draw_callback(timed("draw"))
    times, calls, alive = {"logic": [], "main": [], "cull": [], "draw": []}, [], []
    for frame in range(60 * asked.seconds):
        spent.clear()
        started = time.thread_time()
        director.update(app.poll(1 / 60))
        spent["logic"] = time.thread_time() - started
        app.draw()
        spent["main"] = time.thread_time() - started
        for stage, seconds in times.items():
            seconds.append(spent[stage])
        if frame % 20 == 0:
            calls.append(app.window.draw_calls() / len(app.rig.eyes))
            alive.append(
                sum(len(getattr(scene.session.seen, rows, ())) for rows in ("ships", "enemies", "shots", "traffic"))
            )
    director.close()
figures = {f"{stage}_cpu_ms": milliseconds(seconds) for stage, seconds in times.items()}
report(**figures, most_draw_calls_an_eye=max(calls), fewest_alive=min(alive), median_alive=statistics.median(alive))
