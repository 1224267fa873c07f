"""A working copy of a bag's stacks. It is thrown away if a step is refused, so nothing is ever half done."""

from collections.abc import Iterable

from msgspec.structs import replace

from funfair.systems.inventory.bag import IN_GRID, Stack
from funfair.systems.inventory.catalogue import Catalogue
from funfair.systems.inventory.orders import Refusal, RefusedError


class Draft:
    def __init__(self, catalogue: Catalogue, stacks: Iterable[Stack] = ()) -> None:
        self.catalogue = catalogue
        self.stacks = {stack.key: stack for stack in stacks}
        self._taken: int | None = None  # the sum of the stacks' bits, once it has been wanted
        self._least_key = 1  # none below it is free

    def result(self) -> tuple[Stack, ...]:
        return tuple(self.stacks[key] for key in sorted(self.stacks))

    def get(self, key: int) -> Stack:
        if key not in self.stacks:
            raise RefusedError(Refusal.NO_SUCH_ITEM)
        return self.stacks[key]

    def put(self, stack: Stack) -> None:
        if self._taken is not None:
            self._taken = self._taken_without(stack.key) + self.bits(stack) * bool(stack.count)
        if stack.count:
            self.stacks[stack.key] = stack
        else:
            self.stacks.pop(stack.key, None)
            self._least_key = min(self._least_key, stack.key)

    def adopt(self, other: "Draft") -> None:
        self.stacks, self._taken, self._least_key = other.stacks, None, 1

    def change(self, key: int, by: int) -> None:
        self.put(replace(self.stacks[key], count=self.stacks[key].count + by))

    def fresh_key(self) -> int:
        while self._least_key in self.stacks:
            self._least_key += 1
        return self._least_key

    def space_in(self, stack: Stack) -> int:
        return self.catalogue.items[stack.item].stack - stack.count

    def inside(self, stack: Stack) -> bool:
        grid, shape = self.catalogue, self.catalogue.shapes[stack.item][stack.turn]
        return 0 <= stack.x <= grid.width - shape.width and 0 <= stack.y <= grid.height - shape.height

    def bits(self, stack: Stack) -> int:
        shape = self.catalogue.shapes[stack.item][stack.turn]
        return shape.bits << (stack.y * self.catalogue.width + stack.x) if stack.slot == IN_GRID else 0

    def under(self, stack: Stack) -> list[Stack]:
        """The others that it would cover."""
        bits = self.bits(stack)
        return [other for other in self.stacks.values() if other.key != stack.key and self.bits(other) & bits]

    def fitted(self, stack: Stack, near: Stack | None = None) -> Stack | None:
        """In the first free place, or the one that best covers where `near` lay. It turns only if it has to."""
        grid, wanted = self.catalogue, self.bits(near) if near else 0
        taken, best, most = self._taken_without(stack.key), None, -1
        for turn in ((stack.turn + quarter) % 4 for quarter in range(4)):
            shape = grid.shapes[stack.item][turn]
            corners = shape.corners
            for x, y in shape.cells:
                corners &= ~(taken >> (y * grid.width + x))
            while corners:
                lowest = corners & -corners
                if (shared := (shape.bits * lowest & wanted).bit_count()) > most:
                    y, x = divmod(lowest.bit_length() - 1, grid.width)
                    best, most = replace(stack, x=x, y=y, turn=turn, slot=IN_GRID), shared
                    if not wanted:
                        return best
                corners ^= lowest
        return best

    def stow(self, stack: Stack, near: Stack | None = None, otherwise: Refusal = Refusal.NO_ROOM) -> None:
        if (placed := self.fitted(stack, near)) is None:
            raise RefusedError(otherwise)
        self.put(placed)

    def pour(self, item: int, amount: int, near: Stack | None = None) -> int:
        """Tops up like stacks, then makes new ones. Returns how many did not fit."""
        for stack in self.result():
            if stack.item == item and (moved := min(amount, self.space_in(stack))) > 0:
                self.change(stack.key, moved)
                amount -= moved
        most = self.catalogue.items[item].stack
        while amount and (placed := self.fitted(Stack(self.fresh_key(), item, min(amount, most)), near)):
            self.put(placed)
            amount -= placed.count
        return amount

    def draw(self, item: int, amount: int, first: int = 0) -> int:
        """Takes from the stack `first`, then from the smallest, and from worn ones last. Returns how many it lacked."""
        like = [stack for stack in self.result() if stack.item == item]
        for stack in sorted(like, key=lambda stack: (stack.key != first, stack.slot, stack.count)):
            taken = min(amount, stack.count)
            self.change(stack.key, -taken)
            amount -= taken
        return amount

    def _taken_without(self, key: int) -> int:
        """A sum, since two stacks overlap in the middle of a swap."""
        if self._taken is None:
            self._taken = sum(map(self.bits, self.stacks.values()))
        return self._taken - (self.bits(self.stacks[key]) if key in self.stacks else 0)
