"""Widgets for the kit's systems. Each draws a model and asks for changes, but never makes one."""

from funfair.view.widgets.binder import Binder
from funfair.view.widgets.compass import Compass
from funfair.view.widgets.conversation import ConversationWidget
from funfair.view.widgets.glyphs import Glyphs, Sheet
from funfair.view.widgets.host import Host, ShowBaseHost
from funfair.view.widgets.inventory import InventoryWidget
from funfair.view.widgets.journal import JournalWidget, Tracker
from funfair.view.widgets.letterbox import Letterbox
from funfair.view.widgets.map import MapWidget
from funfair.view.widgets.portraits import portrait
from funfair.view.widgets.prompts import InteractionPrompt
from funfair.view.widgets.screen import Screen

__all__ = [
    "Binder",
    "Compass",
    "ConversationWidget",
    "Glyphs",
    "Host",
    "InteractionPrompt",
    "InventoryWidget",
    "JournalWidget",
    "Letterbox",
    "MapWidget",
    "Screen",
    "Sheet",
    "ShowBaseHost",
    "Tracker",
    "portrait",
]
