"""The grid inventory's screen."""

from funfair.view.widgets.inventory.widget import InventoryWidget

__all__ = ["InventoryWidget"]
