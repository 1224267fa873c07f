"""Where the bag's cells, its slots and its Sort button lie on the screen."""

import math

from funfair.systems.inventory import IN_GRID, Inventory, Stack
from funfair.view.ui.menu import Point
from funfair.view.widgets.screen import BOTTOM, LEFT, TOP

Cell = tuple[int, int]  # an x of SLOTS is the column of slots, and a y of the bag's height is the Sort button

SLOTS = -1
SLOT, DETAILS_LEFT = 150, 330
SORT_SIZE = 190, 58
_SLOT_PITCH, _BELOW = 198, 90


class Layout:
    def __init__(self, inventory: Inventory) -> None:
        self.inventory, left = inventory, LEFT + (SLOT + 40) * bool(inventory.slots)
        room = DETAILS_LEFT - 30 - left
        self.pitch = min(room / inventory.width, (TOP - BOTTOM - _BELOW - 40) / inventory.height, 140)
        self.left, self.top = left + (room - self.pitch * inventory.width) / 2, TOP - 40
        self.right, self.bottom = self.left + self.pitch * inventory.width, self.top - self.pitch * inventory.height
        self.sort = inventory.width - 1, inventory.height

    def centre(self, cell: Cell) -> Point:
        x, y = cell
        if x == SLOTS:
            return self.left - 40 - SLOT / 2, self.top - SLOT / 2 - y * _SLOT_PITCH
        if cell == self.sort:
            return self.right - SORT_SIZE[0] / 2, self.bottom - _BELOW / 2 - 6
        return self.left + (x + 0.5) * self.pitch, self.top - (y + 0.5) * self.pitch

    def cell_at(self, point: Point | None) -> Cell | None:
        if point is None:
            return None
        x, y = math.floor((point[0] - self.left) / self.pitch), math.floor((self.top - point[1]) / self.pitch)
        if 0 <= x < self.inventory.width and 0 <= y < self.inventory.height:
            return x, y
        others = {(SLOTS, slot): (SLOT, SLOT) for slot in range(len(self.inventory.slots))} | {self.sort: SORT_SIZE}
        for cell, (width, height) in others.items():
            across, up = self.centre(cell)
            if abs(point[0] - across) <= width / 2 and abs(point[1] - up) <= height / 2:
                return cell
        return None

    def beside(self, cell: Cell, right: int, down: int) -> Cell:
        """The next that way, or the same one at an edge."""
        (x, y), width, height, slots = cell, self.inventory.width, self.inventory.height, len(self.inventory.slots)
        if x == SLOTS:
            return (0, min(y, height - 1)) if right > 0 else (SLOTS, min(max(y + down, 0), slots - 1))
        if cell == self.sort:
            return (x, y - 1) if down < 0 else cell
        if x + right < 0:
            return (SLOTS, min(y, slots - 1)) if slots else cell
        return self.sort if y + down == height else (min(x + right, width - 1), max(y + down, 0))

    def middle(self, stack: Stack) -> Point:
        """Of the box round it."""
        if stack.slot != IN_GRID:
            return self.centre((SLOTS, stack.slot))
        shape = self.inventory.shapes[stack.item][stack.turn]
        return self.left + (stack.x + shape.width / 2) * self.pitch, self.top - (
            stack.y + shape.height / 2
        ) * self.pitch
