"""Conversations with choices, conditions and effects."""

from funfair.systems.dialogue.lines import Line, read_line
from funfair.systems.dialogue.manager import GO_ON, Conversations, Page, SavedTalk, Talk, read_dialogue
from funfair.systems.dialogue.script import Choice, Conversation, DialogueFile, Node

__all__ = [
    "GO_ON",
    "Choice",
    "Conversation",
    "Conversations",
    "DialogueFile",
    "Line",
    "Node",
    "Page",
    "SavedTalk",
    "Talk",
    "read_dialogue",
    "read_line",
]
