"""The inventory's part of State."""

from msgspec import Struct

IN_GRID = -1


class Stack(Struct, frozen=True, array_like=True):
    key: int  # from 1. It stays with the stack, and orders name it
    item: int
    count: int
    x: int = 0  # of the top left corner of the box round it. y runs down
    y: int = 0
    turn: int = 0  # quarters, clockwise
    slot: int = IN_GRID  # or where it is worn


class SavedStack(Struct, frozen=True):
    item: str
    count: int
    x: int = 0
    y: int = 0
    turn: int = 0
    slot: str = ""


class SavedBag(Struct):
    stacks: list[SavedStack] = []
    waiting: dict[str, int] = {}


class Bag(Struct):
    """Its fields are replaced and never changed, so a shallow copy is an observation."""

    stacks: tuple[Stack, ...] = ()
    waiting: tuple[tuple[int, int], ...] = ()  # items and counts that were given to a full bag, and go in when they can
    unknown: tuple[SavedStack, ...] = ()  # from a save, and not in this item file

    def stack(self, key: int) -> Stack | None:
        return next((stack for stack in self.stacks if stack.key == key), None)

    def worn(self, slot: int) -> Stack | None:
        return next((stack for stack in self.stacks if stack.slot == slot), None)
