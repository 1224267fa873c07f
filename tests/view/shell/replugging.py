"""Pulls out a pad in mid-race and puts it back. Prints the screen, and the thrust if racing, at each stage."""

from player import Player
from virtual_pad import VirtualPad

from funfair.game import find_game
from funfair.game.match import Request
from funfair.sim.settings import open_settings
from funfair.view import App


def report():
    for _ in range(3):
        player.frame()
    print(player.screen, *[player.session.commands["throttle"][0]] * (not player.director.pages))


with App((320, 180)) as app:
    player, racer = Player(app, open_settings()), find_game("racer")
    player.arcade.visit(racer).play(lambda: Request(racer.setup(seats=2)))
    player.reach("Coil Rush")
    with VirtualPad() as pad:
        player.frame()
        pad.axis("righttrigger", 1)
        report()
    report()
    with VirtualPad():
        report()
    player.director.close()
