"""Draws the bag: its tiles, the cursor, what is in hand and where that would land."""

from collections.abc import Mapping

from msgspec.structs import replace
from panda3d import core
from PIL.Image import Image

from funfair.art.mesh import Mesh
from funfair.systems.inventory import Act, Bag, Inventory, Stack
from funfair.view.ui import Label, Panel, theme
from funfair.view.ui.menu import Point
from funfair.view.ui.slabs import Slabs
from funfair.view.widgets.glyphs import Glyphs
from funfair.view.widgets.inventory.details import Details
from funfair.view.widgets.inventory.handling import Carry, partners, stack_at
from funfair.view.widgets.inventory.layout import SLOT, SLOTS, SORT_SIZE, Cell, Layout
from funfair.view.widgets.inventory.tiles import Gallery, Tiles, draw_frame, slabs_of

_LIFT = 14  # with keys or a pad, what is in hand floats this far up and to the right
_TILES_A_FRAME = 2


class Board:
    def __init__(self, parent: core.NodePath, inventory: Inventory, pictures: Mapping[str, Mesh | Image]) -> None:
        self._inventory, gallery = inventory, Gallery(inventory, pictures)
        self.layout = layout = Layout(inventory)
        draw_frame(parent, layout)
        self._details = Details(parent, inventory, gallery)
        self._sort = Panel(parent, *layout.centre(layout.sort), *SORT_SIZE)
        self._sort_word = Label(parent, "Sort", *layout.centre(layout.sort), 34, align="centre", bold=True)
        self._room = Label(parent, "", layout.right - 4, layout.top + 18, 24, theme.QUIET, "right")
        self._note = Label(parent, "", layout.left + 4, layout.centre(layout.sort)[1], 30, room=740)
        self.tiles = Tiles(parent, layout, gallery)
        self._cursor = Panel(parent, 0, 0, 1, 1, theme.ACCENT, 1, cut=0, outline=5)
        self._landing = Slabs(parent, lean=0, sheen=0)
        self._hand = Tiles(parent, layout, gallery, backed=False)  # so that what it would land on can be seen
        self._signs = Glyphs(parent)
        self._shown: tuple[object, ...] = ()
        self._prepared: tuple[Stack, ...] | None = None

    def prepare(self, bag: Bag) -> None:
        """Call it each frame while it is not shown, so that opening a full bag drops none."""
        if bag.stacks != self._prepared:
            self._shown, self._prepared = (), bag.stacks if self.tiles.prepare(bag.stacks, _TILES_A_FRAME) else None

    def draw(self, bag: Bag, cell: Cell | None, carry: Carry | None, mixing: Stack | None, refusal: str) -> None:
        if (shown := (bag.stacks, bag.waiting, cell, carry, carry and carry.turn, mixing, refusal)) == self._shown:
            return
        self._shown, inventory, layout = shown, self._inventory, self.layout
        focused = None if carry else stack_at(inventory, bag, cell)
        friends = partners(inventory, bag, mixing) if mixing else []
        rims = {stack.key: theme.GOOD for stack in friends} | ({mixing.key: theme.COOL} if mixing else {})
        self.tiles.show(self._left_behind(bag, carry), rims | ({focused.key: theme.ACCENT} if focused else {}))
        self._details.show(bag, carry.stack if carry else focused)
        on_sort = cell == layout.sort and not carry
        self._sort.paint(*(theme.ACCENT, 1.0) if on_sort else (theme.RAISED, 0.95))
        self._sort_word.paint(theme.INK if on_sort else theme.TEXT)
        self._cursor.set_shown(
            cell is not None and not (focused or cell == layout.sort or (carry and cell[0] != SLOTS))
        )
        if cell:
            x, y = layout.centre(cell)
            self._cursor.node.set_pos(x, 0, y)
            self._cursor.resize(*[SLOT if cell[0] == SLOTS else layout.pitch] * 2)
        free = inventory.width * inventory.height - sum(len(inventory.cells(stack)) for stack in bag.stacks)
        self._room.write(f"{free} FREE")
        signs = [self._sign("plus", stack) for stack in friends]
        note = self._land(bag, cell, carry, signs) or self._mixture(mixing, focused) or self._waiting(bag)
        self._signs.place(signs)
        self._note.write(refusal or note)
        self._note.paint(theme.BAD if refusal else theme.TEXT)

    def hold(self, carry: Carry | None, cell: Cell | None, point: Point | None) -> None:
        """What is in hand follows the pointer if there is one, and else the cursor."""
        if carry is None or not (point or cell):
            self._hand.show([], {})
            return
        home, layout = carry.over((0, 0)), self.layout
        self._hand.show([home], {})
        (x, y), (left, top) = point or layout.centre(cell or (0, 0)), layout.centre((0, 0))
        across, down = carry.grip
        if not point and cell and cell[0] != SLOTS:
            at = carry.over(cell)
            x, y, across, down = left + at.x * layout.pitch + _LIFT, top - at.y * layout.pitch + _LIFT, 0, 0
        self._hand.node.set_pos(x - left - across * layout.pitch, 0, y - top + down * layout.pitch)

    def _left_behind(self, bag: Bag, carry: Carry | None) -> list[Stack]:
        rest = [stack for stack in bag.stacks if not carry or stack.key != carry.stack.key]
        return [*rest, replace(carry.stack, count=carry.stack.count - carry.amount)] if carry and carry.amount else rest

    def _land(self, bag: Bag, cell: Cell | None, carry: Carry | None, signs: list[tuple[float, ...]]) -> str:
        """Shows where it would land, and says what would happen there."""
        order, refusal = carry.order(bag, cell) if carry else (None, None)
        if not (carry and cell and order and order.act in (Act.MOVE, Act.SPLIT)):
            self._landing.place([])
            return refusal.reason if refusal else ""
        at = carry.over(cell)
        covered = set(self._inventory.cells(at))
        under = [other for other in bag.stacks if other.key != at.key and covered & set(self._inventory.cells(other))]
        merges = bool(under) and under[0].item == at.item and under[0].count < self._inventory.items[at.item].stack
        sign, words = (
            ("cross", refusal.reason) if refusal else ("plus", "Add to the stack") if merges else ("swap", "Swap")
        )
        cells = slabs_of(self.layout, at, 1, theme.BAD if refusal else theme.GOOD)
        self._landing.place([(*slab[:5], 0.42) for slab in cells if max(slab[2:4]) < self.layout.pitch])
        signs += [self._sign(sign, at)] * bool(refusal or under)
        return words * bool(refusal or under)

    def _sign(self, shape: str, stack: Stack) -> tuple[float, ...]:
        cells = self._inventory.cells(stack)
        x, y = self.layout.centre(min(cells, key=lambda cell: cell[::-1]) if cells else (SLOTS, stack.slot))
        return self._signs.row(shape, x - 0.3 * self.layout.pitch, y + 0.3 * self.layout.pitch, 22)

    def _mixture(self, mixing: Stack | None, other: Stack | None) -> str:
        if mixing is None:
            return ""
        items, formula = self._inventory.items, other and self._inventory.formula(mixing.item, other.item)
        return f"Makes {items[formula.makes[0]].name}" if formula else f"Combine {items[mixing.item].name} with…"

    def _waiting(self, bag: Bag) -> str:
        names = ", ".join(f"{self._inventory.items[item].name} ×{count}" for item, count in bag.waiting[:4])
        return f"Waiting for room: {names}" * bool(names)
