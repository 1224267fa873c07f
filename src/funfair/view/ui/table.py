"""Rows of text under headings, a page at a time."""

from collections.abc import Sequence

from panda3d import core

from funfair.view.ui import theme
from funfair.view.ui.label import Label
from funfair.view.ui.menu import Item, selector
from funfair.view.ui.widgets import Panel

_ROW_HEIGHT, _PADDING = 46, 28
_PAGE_ROWS = 16
_LONGEST_CELL = 26  # letters, when sharing out the width


class Table:
    """Its top left corner is at (x, y). It opens at the page that holds the `first` row, or else the `marked` one."""

    def __init__(
        self,
        parent: core.NodePath,
        x: float,
        y: float,
        width: float,
        columns: Sequence[str],
        rows: Sequence[Sequence[str]],
        marked: int | None = None,
        first: int | None = None,
    ) -> None:
        self._rows, self._marked = rows, marked
        self.node = node = parent.attach_new_node("table")
        node.set_pos(x, 0, y)
        count = min(len(rows), _PAGE_ROWS)
        height = (count + 1.7) * _ROW_HEIGHT
        self.bottom = y - height
        Panel(node, width / 2, -height / 2, width, height, alpha=0.88, cut=22)
        heights = [-(row + 1.85) * _ROW_HEIGHT for row in range(count)]
        self._stripes = [Panel(node, width / 2, at, width - _PADDING, _ROW_HEIGHT - 3, cut=8) for at in heights]
        letters = [min(max(map(len, cells)), _LONGEST_CELL) + 3 for cells in zip(columns, *rows, strict=True)]
        self._cells: list[list[Label]] = []
        left = float(_PADDING)
        for heading, share in zip(columns, letters, strict=True):
            room = (width - 2 * _PADDING) * share / sum(letters)
            Label(node, heading, left, -0.8 * _ROW_HEIGHT, 28, theme.QUIET)
            self._cells.append([Label(node, "", left, at, 31, room=room - 8) for at in heights])
            left += room
        self._turn_to(min((marked or 0) if first is None else first, max(len(rows) - 1, 0)) // _PAGE_ROWS * _PAGE_ROWS)

    def pager(self, label: str) -> list[Item]:
        """The menu item that turns the pages, if there are several."""
        total, size = len(self._rows), _PAGE_ROWS

        def text(first: int) -> str:
            return f"{first + 1}–{min(first + size, total)} of {total}"

        return [selector(label, range(0, total, size), self.first, self._turn_to, text=text)] * (total > size)

    def _turn_to(self, first: int) -> None:
        self.first = first
        for place, stripe in enumerate(self._stripes):
            index = first + place
            marked, exists = index == self._marked, index < len(self._rows)
            stripe.paint(*((theme.ACCENT, 1.0) if marked else (theme.RAISED, 0.45 * (place % 2 == 0 and exists))))
            for column, labels in enumerate(self._cells):
                labels[place].write(self._rows[index][column] if exists else "")
                labels[place].paint(theme.INK if marked else theme.TEXT)
