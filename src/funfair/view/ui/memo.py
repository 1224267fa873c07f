"""A note at the top of the screen, over any menu."""

from panda3d import core

from funfair.art.colour import Colour
from funfair.view.ui import theme
from funfair.view.ui.canvas import Canvas
from funfair.view.ui.label import Label
from funfair.view.ui.widgets import Panel

_WIDTH, _PADDING, _DROP = 820, 28, 190
_LONGEST = 700  # characters


class Memo:
    """It has no nodes while it is hidden."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self.heading, self.text = canvas, "", ""
        self._node: core.NodePath | None = None

    def show(self, heading: str, text: str, colour: Colour = theme.ACCENT) -> None:
        self.hide()
        self.heading, self.text = heading, text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
        self._node = self._canvas.root.attach_new_node("memo", sort=110)
        top = self._canvas.anchor(self._node, 0, 1)
        back = Panel(top, 0, 0, 1, 1, alpha=0.92)
        Label(top, heading, -_WIDTH / 2, -_DROP - 40, 38, colour, bold=True)
        height = 80 + Label(top, self.text, -_WIDTH / 2, -_DROP - 88, 30, wrap=_WIDTH).height + _PADDING / 2
        back.resize(_WIDTH + 2 * _PADDING, height)
        back.node.set_z(-_DROP - height / 2)

    def make_way(self, *, for_menu: bool) -> None:
        if self._node:
            aside, up = (0, 380) if self._canvas.floating else (260, 160)
            self._node.set_pos(aside * for_menu, 0, up * for_menu)

    def hide(self) -> None:
        if self._node:
            self._node.remove_node()
        self._node, self.heading, self.text = None, "", ""
