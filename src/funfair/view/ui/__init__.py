"""One theme, and the pieces that menus and instruments are made of."""

from funfair.view.ui import theme
from funfair.view.ui.canvas import Canvas, make_flat
from funfair.view.ui.widgets import Dial, Dots, Label, Outline, Panel

__all__ = ["Canvas", "Dial", "Dots", "Label", "Outline", "Panel", "make_flat", "theme"]
