"""An on-screen keyboard."""

from collections.abc import Sequence
from itertools import accumulate

from panda3d import core

from funfair.view.ui import theme
from funfair.view.ui.label import Label
from funfair.view.ui.menu import Item, Menu, Point, Response
from funfair.view.ui.widgets import Panel

_PITCH, _GAP = 88, 8


class _Key:
    def __init__(self, parent: core.NodePath, x: float, y: float, width: float, *, bold: bool) -> None:
        self.x, self.y, self.width = x, y, width
        self._back = Panel(parent, x, y, width - _GAP, _PITCH - _GAP, cut=14 if bold else 10)
        self._cap = Label(parent, "", x, y, 36 if bold else 42, align="centre", bold=bold)

    def show(self, cap: str, *, selected: bool) -> None:
        self._back.paint(*((theme.ACCENT, 1.0) if selected else (theme.RAISED, 0.9)))
        self._cap.write(cap)
        self._cap.paint(theme.INK if selected else theme.TEXT)


class KeyGrid(Menu):
    """A menu whose items fill rows of the given lengths, from `headroom` below its top. The last row is of words."""

    def __init__(
        self, parent: core.NodePath, x: float, y: float, width: float, lengths: Sequence[int], headroom: float = 0
    ) -> None:
        super().__init__(parent, x, y, width, len(lengths))
        self.node.get_children().detach()  # it never scrolls
        self.single_file = False  # up and down then visit every key, for a device with no left and right
        self._headroom = headroom
        depth = len(lengths) * _PITCH
        Panel(self.node, width / 2, -headroom - depth / 2, width + 2 * _GAP, depth + _GAP, alpha=0.9, cut=18)
        self._spans = [range(end - length, end) for length, end in zip(lengths, accumulate(lengths), strict=True)]
        self._keys = [
            _Key(
                self.node,
                (column + 0.5) * (width + _GAP) / length - _GAP / 2,
                -headroom - (row + 0.5) * _PITCH,
                (width + _GAP) / length,
                bold=row == len(lengths) - 1,
            )
            for row, length in enumerate(lengths)
            for column in range(length)
        ]

    @property
    def height(self) -> float:
        return self._headroom + len(self._spans) * _PITCH

    def centre_of(self, index: int) -> Point:
        return self._keys[index].x, self._keys[index].y

    def show(self, items: Sequence[Item]) -> None:
        self.items = items
        for index, (key, item) in enumerate(zip(self._keys, items, strict=True)):
            key.show(item.label, selected=index == self.index)

    def press(self, name: str, point: Point | None = None) -> Response:
        if name == "click":
            if (index := self._index_at(point)) is None:
                return "ignored"
            self.index, name = index, "confirm"
        if name == "confirm" or (self.single_file and name in ("up", "down")):
            return super().press(name)
        row = next(row for row, span in enumerate(self._spans) if self.index in span)
        if name in ("left", "right"):
            span = self._spans[row]
            self.index = span[(span.index(self.index) + (1 if name == "right" else -1)) % len(span)]
        elif name in ("up", "down"):
            span, x = self._spans[(row + (1 if name == "down" else -1)) % len(self._spans)], self._keys[self.index].x
            self.index = min(span, key=lambda index: round(abs(self._keys[index].x - x)))
        else:
            return "ignored"
        return "moved"

    def _index_at(self, point: Point | None) -> int | None:
        for index, key in enumerate(self._keys):
            if point and abs(point[0] - key.x) <= key.width / 2 and abs(point[1] - key.y) <= _PITCH / 2:
                return index
        return None
