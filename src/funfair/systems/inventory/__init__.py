"""A grid inventory with shapes, stacks, equipment and recipes. An order succeeds whole, or says why not."""

from funfair.systems.inventory.bag import IN_GRID, Bag, SavedBag, SavedStack, Stack
from funfair.systems.inventory.catalogue import Formula, Item, ItemFile, Recipe
from funfair.systems.inventory.manager import Inventory, read_items
from funfair.systems.inventory.orders import ANYWHERE, ORDER_FIELDS, Act, Order, Refusal

__all__ = [
    "ANYWHERE",
    "IN_GRID",
    "ORDER_FIELDS",
    "Act",
    "Bag",
    "Formula",
    "Inventory",
    "Item",
    "ItemFile",
    "Order",
    "Recipe",
    "Refusal",
    "SavedBag",
    "SavedStack",
    "Stack",
    "read_items",
]
