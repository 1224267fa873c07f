"""The countdown, on the screen."""

from panda3d import core

from funfair.games.racer.state import COUNTDOWN
from funfair.games.racer.view.circuit import LAMPS, lamps_lit
from funfair.view.ui import Dial, Label, Panel, theme

SHOWN_UNTIL = COUNTDOWN + 1


class StartLights:
    def __init__(self, hud: core.NodePath) -> None:
        self._node = hud.attach_new_node("lights")
        Panel(self._node, 0, 300, 400, 140)
        self._lamps = [Dial(self._node, 120 * (index - 1), 300, 48, 48, theme.RAISED) for index in range(LAMPS)]
        self._count = Label(self._node, "", 0, 140, 170, align="centre", bold=True)

    def draw(self, seconds: float) -> None:
        if seconds >= SHOWN_UNTIL:
            self._node.hide()
            return
        lit, green = lamps_lit(seconds)
        for index, lamp in enumerate(self._lamps):
            lamp.paint(theme.GOOD if green else theme.BAD if index < lit else theme.RAISED)
        self._count.write("GO" if green else str(COUNTDOWN - lit) if lit else "")
        self._node.show()
