"""Seconds behind each loading screen of one game, as a player meets them from the launcher. Prints JSON.

usage: python loading.py GAME
"""

import sys
import time

from measure import report

from funfair.game import find_game
from funfair.game.match import Request
from funfair.sim.settings import open_settings
from funfair.view import App
from funfair.view.shell.director import Director
from funfair.view.shell.routes import Arcade


def seconds_to_open(begin):
    left, began = director.scene, time.perf_counter()
    begin()
    app.run(lambda dt: director.update(dt) and (director.scene is left or director.scene.title == "Loading"))
    app.draw()
    return round(time.perf_counter() - began, 2)


game = find_game(sys.argv[1])
with App((320, 180), vsync=False) as app:
    director = Director(app, open_settings())
    booth = Arcade(director).visit(game)
    figures = {"title": seconds_to_open(booth.title)}
    figures["match"] = seconds_to_open(lambda: booth.play(lambda: Request(game.setup(), bot=True)))
    replay = director.scene.replay()
    figures["replay"] = seconds_to_open(lambda: booth.watch(lambda: replay))
    director.close()
report(**figures)
