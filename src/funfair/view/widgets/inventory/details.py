"""The card that describes an item, and what it makes."""

from panda3d import core

from funfair.systems.inventory import IN_GRID, Bag, Formula, Inventory, Stack
from funfair.view.ui import Label, Panel, theme
from funfair.view.widgets.glyphs import Glyphs
from funfair.view.widgets.inventory.layout import DETAILS_LEFT
from funfair.view.widgets.inventory.tiles import Gallery, kind_of
from funfair.view.widgets.screen import BOTTOM, RIGHT, TOP

_MARGIN = 34
_WIDTH = RIGHT - DETAILS_LEFT - 2 * _MARGIN
_MOST_RECIPES = 4


class Details:
    def __init__(self, parent: core.NodePath, inventory: Inventory, gallery: Gallery) -> None:
        middle = (DETAILS_LEFT + RIGHT) / 2
        Panel(parent, middle, (TOP + BOTTOM) / 2, RIGHT - DETAILS_LEFT, TOP - BOTTOM, theme.RAISED, 0.6, cut=26)
        self._inventory, self._gallery, self._node = inventory, gallery, parent.attach_new_node("details")
        self._node.set_pos(DETAILS_LEFT + _MARGIN, 0, TOP - _MARGIN)
        self._shown: object = ()
        self._recipes: dict[int, list[Formula]] = {}
        for pair, formula in inventory.formulas.items():
            for item in set(pair):
                self._recipes.setdefault(item, []).append(formula)

    def show(self, bag: Bag, stack: Stack | None) -> None:
        if self._shown == (bag.stacks, stack):
            return
        self._shown, node = (bag.stacks, stack), self._node
        node.get_children().detach()
        node.set_scale(1)
        if stack is None:
            advice = "Choose an item to read about it." if bag.stacks else "The bag is empty."
            Label(node, advice, _WIDTH / 2, -340, 30, theme.QUIET, "centre", wrap=_WIDTH - 80)
            return
        item = self._inventory.items[stack.item]
        kind, colour = kind_of(item)
        Panel(node, _WIDTH / 2, -100, _WIDTH, 200, colour, 0.55, cut=18)
        self._gallery.hang(node, stack.item, (_WIDTH / 2, -100), (_WIDTH - 30, 184))
        Label(node, item.name, 0, -244, 44, theme.ACCENT, bold=True, room=_WIDTH)
        state = "  ·  EQUIPPED" if stack.slot != IN_GRID else f"  ·  {stack.count} OF {item.stack}" * (item.stack > 1)
        Label(node, kind.upper() + state, 0, -290, 24, theme.COOL)
        y = -340 - Label(node, item.about, 0, -340, 28, wrap=_WIDTH).height - 18
        y = self._write_recipes(bag, stack.item, y)
        node.set_scale(min((TOP - BOTTOM - _MARGIN) / -y, 1))

    def _write_recipes(self, bag: Bag, item: int, y: float) -> float:
        marks, rows = Glyphs(self._node), []
        ready = [(self._can_make(bag, formula), formula) for formula in self._recipes.get(item, ())]
        for can, formula in sorted(ready, key=lambda entry: not entry[0])[:_MOST_RECIPES]:
            rows.append(marks.row("tick" if can else "dot", 14, y, 14))
            Label(
                self._node,
                f"Makes {self._named(formula.makes)}",
                40,
                y,
                28,
                theme.GOOD if can else theme.TEXT,
                room=_WIDTH - 40,
            )
            parts = " + ".join(map(self._named, formula.parts))
            y -= 50 + Label(self._node, parts, 40, y - 34, 24, theme.QUIET, wrap=_WIDTH - 40).height
        marks.place(rows)
        return y

    def _can_make(self, bag: Bag, formula: Formula) -> bool:
        return all(
            sum(stack.count for stack in bag.stacks if stack.item == item)
            >= sum(count for other, count in formula.parts if other == item)
            for item, _ in formula.parts
        )

    def _named(self, part: tuple[int, int]) -> str:
        return self._inventory.items[part[0]].name + f" ×{part[1]}" * (part[1] > 1)
