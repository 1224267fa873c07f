"""A column of buttons and selectors, for keys, a pad, a wheel or a pointer."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeVar

from panda3d import core

from funfair.view.ui import theme
from funfair.view.ui.label import Label
from funfair.view.ui.widgets import Panel

Value = TypeVar("Value")
Point = tuple[float, float]
Response = Literal["moved", "chose", "refused", "ignored"]

ROW_HEIGHT = 66
_VALUE_SHARE = 0.56  # of the width
_PADDING = 26
_SCROLL_BAR = 90  # how far to the left of the rows a click scrolls


class Item(NamedTuple):
    """A button if it has `choose`, and a selector if it has `change`, which is given -1 or 1."""

    label: str
    choose: Callable[[], object] | None = None
    about: str = ""
    value: str = ""
    change: Callable[[int], object] | None = None


def selector(
    label: str,
    choices: Sequence[Value],
    current: Value,
    pick: Callable[[Value], object],
    about: str = "",
    text: Callable[[Value], str] = str,
    *,
    wraps: bool = True,
) -> Item:
    def change(step: int) -> None:
        index = choices.index(current) + step if current in choices else 0
        pick(choices[index % len(choices) if wraps else min(max(index, 0), len(choices) - 1)])

    is_fixed = len(choices) == 1 and current in choices
    return Item(label, None, about, text(current), None if is_fixed else change)


class Row:
    def __init__(self, parent: core.NodePath, y: float, width: float) -> None:
        self.node = parent.attach_new_node("row")
        self._back = Panel(self.node, width / 2, y, width, ROW_HEIGHT - 8)
        left, right = width * (1 - _VALUE_SHARE), width - _PADDING
        self._button = Label(self.node, "", _PADDING, y, 40, bold=True, room=width - 2 * _PADDING)
        self._name = Label(self.node, "", _PADDING, y, 34, room=left - _PADDING)
        self._value = Label(self.node, "", (left + right) / 2, y, 34, align="centre", room=right - left - 50)
        self._arrows = [
            Label(self.node, sign, x, y + 5, 52, align="centre") for sign, x in (("‹", left + 8), ("›", right))
        ]

    def show(self, item: Item, *, selected: bool) -> None:
        self._back.paint(*((theme.ACCENT, 1.0) if selected else (theme.RAISED, 0.72)))
        self._button.write("" if item.value else item.label)
        self._name.write(item.label if item.value else "")
        self._value.write(item.value)
        for label in (self._button, self._value):
            label.paint(theme.INK if selected else theme.TEXT)
        for label in (self._name, *self._arrows):
            label.paint(theme.INK if selected else theme.QUIET)
        for arrow in self._arrows:
            arrow.set_shown(item.change is not None)


class Menu:
    """Its top left corner is at (x, y). With more items than `rows`, it scrolls. Points are in `node`'s units."""

    row_type: type[Row] = Row

    def __init__(self, parent: core.NodePath, x: float, y: float, width: float, rows: int) -> None:
        self.node = parent.attach_new_node("menu")
        self.node.set_pos(x, 0, y)
        self.items: Sequence[Item] = ()
        self.index = 0
        self._width, self._most_rows, self._first = width, rows, 0
        self._rows: list[Row] = []
        self._track = Panel(self.node, -26, 0, 1, 1, theme.RAISED, cut=0)
        self._thumb = Panel(self.node, -26, 0, 1, 1, theme.QUIET, cut=0)
        self._hovered_row: int | None = None

    @property
    def height(self) -> float:
        return min(len(self.items), self._most_rows) * ROW_HEIGHT

    def reserve(self, count: int) -> None:
        """Makes so many rows now, which `show` would otherwise make when it needed them."""
        for place in range(len(self._rows), count):
            self._rows.append(self.row_type(self.node, -(place + 0.5) * ROW_HEIGHT, self._width))

    def show(self, items: Sequence[Item]) -> None:
        chosen, labels = self.items[self.index].label if self.items else None, [item.label for item in items]
        if chosen in labels and labels[min(self.index, len(items) - 1)] != chosen:  # rows have come or gone above it
            self.index = labels.index(chosen)
        self.items, count = items, min(len(items), self._most_rows)
        self.index = min(self.index, len(items) - 1)
        self._first = min(max(self._first, self.index - count + 1), self.index, len(items) - count)
        self.reserve(count)
        for row in self._rows[count:]:
            row.node.hide()
        for index, row in enumerate(self._rows[:count], self._first):
            row.node.show()
            row.show(items[index], selected=index == self.index)
        for bar, first, length in ((self._track, 0, len(items)), (self._thumb, self._first, count)):
            bar.set_shown(count < len(items))
            bar.resize(14, self.height * length / len(items))
            bar.node.set_z(-self.height * (first + length / 2) / len(items))

    def hover(self, point: Point | None) -> Response:
        """Only a move to another row counts, since a hand is never still."""
        index = self._index_at(point)
        last_row, self._hovered_row = self._hovered_row, None if index is None else index - self._first
        if index is None or index == self.index or last_row == self._hovered_row:
            return "ignored"
        self.index = index
        return "moved"

    def press(self, name: str, point: Point | None = None) -> Response:
        """Takes a Navigator's press. Call `show` afterwards."""
        if name in ("up", "down"):
            self.index = (self.index + (1 if name == "down" else -1)) % len(self.items)
            return "moved"
        if name == "click":
            if point and -_SCROLL_BAR < point[0] < 0 < -point[1] < self.height:
                self.index = int(-point[1] / self.height * len(self.items))
                self._first = max(self.index - self._most_rows // 2, 0)
                return "moved"
            if point is None or (index := self._index_at(point)) is None:
                return "ignored"
            self.index = index
            on_left_arrow = -0.05 < point[0] / self._width - (1 - _VALUE_SHARE) < _VALUE_SHARE / 3
            name = "left" if on_left_arrow and self.items[index].change else "confirm"
        item = self.items[self.index]
        if name == "confirm" and item.choose:
            item.choose()
            return "chose"
        if name in ("confirm", "left", "right") and item.change:
            item.change(-1 if name == "left" else 1)
            return "moved"
        return "refused" if name == "confirm" else "ignored"

    def _index_at(self, point: Point | None) -> int | None:
        if point is None or not (0 <= point[0] <= self._width and 0 <= -point[1] < self.height):
            return None
        return self._first + int(-point[1] / ROW_HEIGHT)
