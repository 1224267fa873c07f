"""Opens a text field with a long press of Enter, types, and closes it with another. Prints the screen at each stage."""

import subprocess
import sys

from player import Player

from funfair.sim.settings import open_settings
from funfair.view import App, Simulated
from funfair.view.devices import clipboard
from funfair.view.shell.entry import EntryPage
from funfair.view.shell.page import Page
from funfair.view.ui import Item

answers = []


class Beneath(Page):
    def items(self):
        return [
            Item(
                "Name", lambda: self.director.push(EntryPage(self.director, "Name", "", "", answers.append, longest=20))
            )
        ]


def xdotool(words):
    with subprocess.Popen(["xdotool", *words.split(), "sleep", "0.1"]) as keys:
        while keys.poll() is None:
            app.draw()
            player.frame()
    for _ in range(3):
        app.draw()
        player.frame()


with App((320, 180), vr=Simulated() if sys.argv[1] == "simulator" else None) as app:
    player = Player(app, open_settings())
    player.director.push(Beneath(player.director, "Beneath"))
    clipboard.copy("Zoë")
    xdotool(f"mousemove 1200 700 windowfocus --sync {app.window.output.get_window_handle().get_int_handle()}")
    xdotool("keydown Return sleep 1 keyup Return")
    print(player.screen, repr(player.director.pages[-1].text))
    xdotool("key w a s d space Q e r c BackSpace space ctrl+v keydown Return sleep 1 keyup Return")
    print(player.screen, answers)
    xdotool("key Return")
    xdotool("key x Escape")
    print(player.screen, answers)
    player.director.close()
