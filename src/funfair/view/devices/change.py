"""The news from a poll that a game may want to act on, such as by pausing."""

from enum import Enum, auto


class Change(Enum):
    FOCUS_LOST = auto()
    FOCUS_GAINED = auto()
    PAD_ADDED = auto()
    PAD_REMOVED = auto()
