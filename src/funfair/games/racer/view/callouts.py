"""The start lights, and the words that appear in the middle of the screen."""

from panda3d import core

from funfair.art.colour import Colour
from funfair.games.racer.state import COUNTDOWN
from funfair.games.racer.view.circuit import LAMPS, lamps_lit
from funfair.view.ui import Dial, Label, Panel, theme

_SHOWN_FOR, _FADE = 1.7, 0.4


class Callouts:
    def __init__(self, hud: core.NodePath) -> None:
        self._lights = hud.attach_new_node("lights")
        Panel(self._lights, 0, 400, 400, 140)
        self._lamps = [Dial(self._lights, 120 * (index - 1), 400, 48, 48, theme.RAISED) for index in range(LAMPS)]
        self._count = Label(self._lights, "", 0, 240, 170, align="centre", bold=True)
        self._words = hud.attach_new_node("words")
        self._back = Panel(self._words, 0, 0, 10, 10, alpha=0.5)
        self._headline = Label(self._words, "", 0, 300, 76, align="centre", bold=True)
        self._detail = Label(self._words, "", 0, 236, 38, align="centre")
        self._said_at, self._rank = -_SHOWN_FOR, 0

    def say(self, seconds: float, headline: str, detail: str = "", colour: Colour = theme.TEXT, rank: int = 0) -> None:
        """Words of a lower rank do not replace those that are still showing."""
        if rank >= self._rank or not 0 <= seconds - self._said_at < _SHOWN_FOR:
            self._said_at, self._rank = seconds, rank
            self._headline.write(headline)
            self._headline.paint(colour)
            self._detail.write(detail)
            self._back.resize(max(self._headline.width, self._detail.width) + 70, 150 if detail else 96)
            self._back.node.set_z(275 if detail else 300)

    def clear(self) -> None:
        self._said_at = -_SHOWN_FOR

    def draw(self, seconds: float) -> None:
        if seconds < COUNTDOWN + 1:
            lit, green = lamps_lit(seconds)
            for index, lamp in enumerate(self._lamps):
                lamp.paint(theme.GOOD if green else theme.BAD if index < lit else theme.RAISED)
            self._count.write("GO" if green else str(COUNTDOWN - lit) if lit else "")
            self._lights.show()
        else:
            self._lights.hide()
        left = _SHOWN_FOR - (seconds - self._said_at)
        if 0 < left <= _SHOWN_FOR and seconds > COUNTDOWN + 1:
            self._words.set_alpha_scale(round(min(left / _FADE, 1), 1))
            self._words.show()
        else:
            self._words.hide()
