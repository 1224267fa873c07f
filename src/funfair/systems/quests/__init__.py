"""Quests and their tasks, a journal of them, a checker, and saves by id."""

from funfair.systems.quests.book import Quest, Task
from funfair.systems.quests.journal import NO_QUEST, Entry, Journal, Step
from funfair.systems.quests.log import QuestLog, SavedQuests
from funfair.systems.quests.manager import Quests, read_quests

__all__ = ["NO_QUEST", "Entry", "Journal", "Quest", "QuestLog", "Quests", "SavedQuests", "Step", "Task", "read_quests"]
