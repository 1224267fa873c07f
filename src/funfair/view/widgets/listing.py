"""A menu of sentences, such as quests' names or things to say."""

from panda3d import core

from funfair.view import menu_sounds
from funfair.view.ui import Item, Label, Menu, Panel, theme
from funfair.view.ui.menu import ROW_HEIGHT, Row
from funfair.view.widgets.glyphs import Glyphs
from funfair.view.widgets.handle import Handle

_SIZE = 34


class _Line(Row):
    """An item's `about` names a glyph to put before it, and its `value` is a word to put after."""

    def __init__(self, parent: core.NodePath, y: float, width: float) -> None:
        self.node, self._y, self._width = parent.attach_new_node("row"), y, width
        self._back = Panel(self.node, width / 2, y, width, ROW_HEIGHT - 8)
        self._glyph = Glyphs(self.node)
        self._name = Label(self.node, "", 68, y, _SIZE, room=2 * width)
        self._value = Label(self.node, "", width - 24, y, 26, align="right")

    def show(self, item: Item, *, selected: bool) -> None:
        self._back.paint(*((theme.ACCENT, 1.0) if selected else (theme.RAISED, 0.92)))
        self._glyph.place([self._glyph.row(item.about, 36, self._y, 19)] if item.about else [])
        self._name.write(item.label)
        self._value.write(item.value)
        room = self._width - 106 - self._value.width
        fit = min(room / max(self._name.width, 1), 1)
        self._name.node.set_scale(_SIZE * fit, 1, _SIZE * min(1.25 * fit, 1))
        self._name.paint(theme.INK if selected else theme.TEXT if item.choose else theme.QUIET)
        self._value.paint(theme.INK if selected else theme.QUIET)


class Listing(Menu):
    row_type = _Line


def hover(menu: Menu, handle: Handle) -> bool:
    """Whether the pointer has moved to another row."""
    if moved := menu.hover(handle.point(menu.node)) == "moved":
        handle.sound(menu_sounds.MOVE)
        menu.show(menu.items)
    return moved


def work(menu: Menu, handle: Handle, name: str) -> bool:
    """Gives it a press, with the sound that goes with it. Returns whether the menu used it."""
    response = menu.press(name.removeprefix("wheel_"), handle.point(menu.node))
    if response != "ignored":
        handle.sound({"moved": menu_sounds.MOVE, "chose": menu_sounds.CONFIRM}.get(response, menu_sounds.REFUSE))
        menu.show(menu.items)
    return response != "ignored"
