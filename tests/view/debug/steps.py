import time

from funfair.base.files import write_atomically
from funfair.game.match import Request
from funfair.view.shell.playing import Playing


def save(path, text):
    write_atomically(path, text.encode())


def wait(player, condition):
    """No time passes in a match meanwhile."""
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up, f"stuck at {player.screen}"
        player.frame(0.25 if player.director.is_switching else 0)
        time.sleep(0.002)


def play(player, game, setup, **more):
    """Returns once the files have had their first look."""
    player.arcade.visit(game).play(lambda: Request(setup, **more))
    wait(player, lambda: isinstance(player.director.scene, Playing) and not player.director.is_switching)
    wait(player, lambda: player.director.scene.reloader.vigil.saved)
    return player


def reloaded(player, path, text):
    before = player.director.scene
    save(path, text)
    wait(player, lambda: player.director.scene is not before and isinstance(player.director.scene, Playing))
    return player.session


def walk(player, ticks, *, held=True):
    player.hold("key:w", held)
    end = player.session.tick + ticks
    player.until(lambda: player.session.tick >= end, dt=0.05)
    player.hold("key:w", 0)
