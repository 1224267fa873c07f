"""Main-thread CPU for each frame of a real race through the game's own screens, before drawing. Prints JSON.

Each frame advances one tick, as at 60 frames a second, however long the machine takes to draw it.
usage: python race_frames.py [SEATS] [SECONDS] [CAMERA]
"""

import sys
import time

from measure import milliseconds, report

from funfair.game import find_game
from funfair.game.match import Request
from funfair.sim.settings import open_settings
from funfair.view import App
from funfair.view.shell.director import Director
from funfair.view.shell.playing import Playing
from funfair.view.shell.routes import Arcade

seats, seconds, camera = [*sys.argv[1:], *("128", "30", "chase")[len(sys.argv) - 1 :]]
game, settings = find_game("racer"), open_settings()
request = Request(game.setup("slagworks", seats=int(seats), options={"weapons": True}), bot=True)

with App((320, 180), settings.value, vsync=False) as app:
    director = Director(app, settings)
    Arcade(director).visit(game).play(lambda: request)
    app.run(lambda dt: director.update(dt) and not isinstance(director.scene, Playing))
    director.scene.view.camera = camera
    before_drawing, in_all = [], []
    for _ in range(60 * int(seconds)):
        started = time.thread_time()
        app.poll(1 / 60)
        director.update(1 / 60)
        before_drawing.append(time.thread_time() - started)
        app.draw()
        in_all.append(time.thread_time() - started)
    director.close()
report(seats=int(seats), logic_cpu_ms=milliseconds(before_drawing), main_cpu_ms=milliseconds(in_all))
