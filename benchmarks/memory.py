"""Resident memory after each of many whole races in one window, through the game's own screens. Prints JSON.

The races take the tracks in turn, and most frames are not drawn. Linux only.
usage: python memory.py [RACES] [SEATS]
"""

import re
import sys
from functools import partial
from pathlib import Path

from measure import report

from funfair.game import find_game
from funfair.game.match import Request
from funfair.sim.settings import open_settings
from funfair.view import App
from funfair.view.shell.director import Director
from funfair.view.shell.routes import Arcade


def megabytes(field):
    return round(int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024)


races, seats = map(int, [*sys.argv[1:], *("20", "16")[len(sys.argv) - 1 :]])
game, settings, resident = find_game("racer"), open_settings(), []
with App(None, settings.value, vsync=False) as app:
    director = Director(app, settings)
    booth = Arcade(director).visit(game)
    app.controls.set("key:w", 1)
    for race in range(races):
        setup = game.setup(game.levels[race % len(game.levels)], seats=seats, seed=race, options={"weapons": True})
        booth.play(partial(Request, setup))
        last_pages, frames = list(director.pages), 0
        while not director.pages or director.pages == last_pages:
            app.poll()
            director.update(0.25)
            if (frames := frames + 1) % 100 == 0:
                app.draw()
        resident.append(megabytes("VmRSS"))
    director.close()
report(seats=seats, resident_mb=resident, peak_mb=megabytes("VmHWM"))
