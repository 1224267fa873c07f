"""One theme, and the pieces that menus and instruments are made of."""

from funfair.view.ui import theme
from funfair.view.ui.canvas import Canvas, make_flat
from funfair.view.ui.field import Field
from funfair.view.ui.keys import KeyGrid
from funfair.view.ui.label import Label
from funfair.view.ui.menu import Item, Menu, selector
from funfair.view.ui.messages import Banner, HintCard
from funfair.view.ui.narration import Narration, Paragraph
from funfair.view.ui.navigation import Navigator
from funfair.view.ui.table import Table
from funfair.view.ui.widgets import Bar, Dial, Dots, Outline, Panel

__all__ = [
    "Banner",
    "Bar",
    "Canvas",
    "Dial",
    "Dots",
    "Field",
    "HintCard",
    "Item",
    "KeyGrid",
    "Label",
    "Menu",
    "Narration",
    "Navigator",
    "Outline",
    "Panel",
    "Paragraph",
    "Table",
    "make_flat",
    "selector",
    "theme",
]
