"""What the player has in hand, and the order that putting it down would give."""

from msgspec.structs import replace

from funfair.systems.inventory import IN_GRID, Act, Bag, Inventory, Order, Refusal, Stack
from funfair.view.widgets.inventory.layout import SLOTS, Cell


class Carry:
    """A stack, or `amount` of one, held by one of its cells."""

    def __init__(self, inventory: Inventory, stack: Stack, cell: Cell, amount: int = 0) -> None:
        self._inventory, self.stack, self.amount, self.turn = inventory, stack, amount, stack.turn
        grip = cell[0] - stack.x, cell[1] - stack.y
        cells = inventory.shapes[stack.item][stack.turn].cells
        self.grip = grip if stack.slot == IN_GRID and grip in cells else cells[0]

    def rotate(self, quarters: int) -> None:
        """About the cell that is held."""
        for _ in range(quarters % 4):
            height = self._inventory.shapes[self.stack.item][self.turn].height
            self.grip, self.turn = (height - 1 - self.grip[1], self.grip[0]), (self.turn + 1) % 4

    def over(self, cell: Cell) -> Stack:
        """As it would lie there, nudged inside the bag if need be."""
        inventory, shape = self._inventory, self._inventory.shapes[self.stack.item][self.turn]
        x = max(min(cell[0] - self.grip[0], inventory.width - shape.width), 0)
        y = max(min(cell[1] - self.grip[1], inventory.height - shape.height), 0)
        return replace(self.stack, count=self.amount or self.stack.count, x=x, y=y, turn=self.turn, slot=IN_GRID)

    def order(self, bag: Bag, cell: Cell | None) -> tuple[Order, Refusal]:
        """Anywhere but a cell or a slot, it only goes back."""
        inventory, stack = self._inventory, self.stack
        if cell is None or (cell[0] != SLOTS and cell[1] == inventory.height) or cell == (SLOTS, stack.slot):
            return Order(), Refusal.NONE
        if cell[0] != SLOTS:
            at = self.over(cell)
            order = Order(Act.SPLIT if self.amount else Act.MOVE, stack.key, 0, at.x, at.y, at.turn, self.amount)
        elif self.amount or inventory.items[stack.item].slot != inventory.slots[cell[1]]:
            return Order(), Refusal.WRONG_SLOT
        else:
            order = Order(Act.EQUIP, stack.key)
        return order, inventory.preview(bag, order)


def stack_at(inventory: Inventory, bag: Bag, cell: Cell | None) -> Stack | None:
    return None if cell is None else bag.worn(cell[1]) if cell[0] == SLOTS else inventory.at(bag, *cell)


def partners(inventory: Inventory, bag: Bag, stack: Stack) -> list[Stack]:
    """Those that have a recipe with it."""
    others = (other for other in bag.stacks if other.key != stack.key or stack.count > 1)
    return [other for other in others if inventory.formula(stack.item, other.item)]
