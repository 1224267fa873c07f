"""Words that a game shows during play."""

import re
from collections.abc import Callable

from panda3d import core

from funfair.art.colour import Colour
from funfair.view.ui import theme
from funfair.view.ui.label import Label
from funfair.view.ui.widgets import Bar, Panel

_SHOWN_FOR, _FADE = 1.7, 0.4
_CARD_WIDTH = 880


class Banner:
    """A headline and a line of detail, about the height `y`, that soon fade. Times are the game's own seconds."""

    __slots__ = ("_back", "_detail", "_ends_at", "_headline", "_node", "_rank", "_y")

    def __init__(self, parent: core.NodePath, y: float = 300, backing: float = 0.5) -> None:
        self._node, self._y = parent.attach_new_node("banner"), y
        self._back = Panel(self._node, 0, 0, 10, 10, alpha=backing)
        self._headline = Label(self._node, "", 0, y, 76, align="centre", bold=True)
        self._detail = Label(self._node, "", 0, y - 64, 38, align="centre", room=1400)
        self._rank, self._ends_at = 0, -1.0

    def say(
        self,
        seconds: float,
        headline: str,
        detail: str = "",
        colour: Colour | str = theme.TEXT,
        rank: int = 0,
        lasts: float = _SHOWN_FOR,
    ) -> None:
        """Words of a lower rank do not replace those that are still showing."""
        if rank >= self._rank or seconds >= self._ends_at:
            self._ends_at, self._rank = seconds + lasts, rank
            self._headline.write(headline)
            self._headline.paint(colour)
            self._detail.write(detail)
            self._back.resize(max(self._headline.width, self._detail.width) + 70, 150 if detail else 96)
            self._back.node.set_z(self._y - 25 * bool(detail))

    def clear(self) -> None:
        self._ends_at = -1.0

    def draw(self, seconds: float) -> None:
        if seconds < self._ends_at:
            self._node.set_alpha_scale(round(min((self._ends_at - seconds) / _FADE, 1), 1))
            self._node.show()
        else:
            self._node.hide()


def with_controls(text: str, prompt: Callable[[str], str]) -> str:
    """Puts the name of its control in place of each {slot}."""
    return re.sub(r"\{(.+?)\}", lambda slot: f"[{prompt(slot[1])}]", text)


class HintCard:
    """A title, two lines of advice and a bar, hanging from its parent. `prompt` names the control of each {slot}."""

    __slots__ = ("_bar", "_prompt", "_text", "_title", "node")

    def __init__(self, parent: core.NodePath, prompt: Callable[[str], str]) -> None:
        self._prompt = prompt
        self.node = parent.attach_new_node("hint")
        self.node.set_x(-20)
        Panel(self.node, 0, -125, _CARD_WIDTH + 60, 170)
        self._title = Label(self.node, "", -_CARD_WIDTH / 2, -74, 42, theme.ACCENT, bold=True)
        self._text = Label(self.node, "", -_CARD_WIDTH / 2, -122, 32, wrap=_CARD_WIDTH)
        self._bar = Bar(self.node, -_CARD_WIDTH / 2, -200, _CARD_WIDTH, 8, theme.GOOD)
        self.hide()

    def show(self, title: str, text: str, share: float = 0.0) -> None:
        self.node.show()
        self._title.write(title)
        self._text.write(with_controls(text, self._prompt))
        self._bar.fill(share)

    def hide(self) -> None:
        self.node.hide()
