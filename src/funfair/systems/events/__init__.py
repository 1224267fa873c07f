"""One mediator carries a game's events to its managers. Events and conditions are data, spelt alike in every file."""

from funfair.systems.events.lexicon import Lexicon, Mention, nearest
from funfair.systems.events.mediator import Board, Mediator, Post, RunawayError
from funfair.systems.events.phrases import Condition, Effect, Name, Phrases, Words

__all__ = [
    "Board",
    "Condition",
    "Effect",
    "Lexicon",
    "Mediator",
    "Mention",
    "Name",
    "Phrases",
    "Post",
    "RunawayError",
    "Words",
    "nearest",
]
