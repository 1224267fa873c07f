"""Runs one conversation at a time."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple, TypeVar

from msgspec import Struct

from funfair.sim.datafile import parse_data
from funfair.systems.dialogue.script import START, DialogueFile, Passage, passages_of
from funfair.systems.events import Effect, Lexicon, Mediator, Post

GO_ON = 9  # as a reply. 0 is none, and 1 to 6 are the choices on offer

World = TypeVar("World")


class Talk(Struct):
    """The dialogue's part of State. Its fields are replaced and never changed, so a shallow copy is an observation."""

    conversation: str = ""
    node: int = 0
    line: int = 0
    seconds: float = 0.0  # of typing
    offered: tuple[int, ...] = ()  # the node's choices whose conditions hold, on its last line
    waiting: tuple[str, ...] = ()

    @property
    def busy(self) -> bool:
        return bool(self.conversation or self.waiting)


class SavedTalk(Struct, frozen=True):
    conversation: str = ""
    node: str = START
    waiting: tuple[str, ...] = ()


class Page(NamedTuple):
    speaker: str
    words: str
    seconds: float
    typed: bool  # all the words are up
    choices: tuple[str, ...]


class Conversations:
    """It never changes, and belongs in Rules. Its methods work on a Talk."""

    def __init__(self, content: DialogueFile, lexicon: Lexicon | None = None, origin: str = "") -> None:
        lexicon = lexicon or Lexicon()
        lexicon.declare("conversation", (one.id for one in content.conversations), "conversations", origin)
        self.passages = {
            one.id: passages_of(one, content.speakers, lexicon, f"conversations[{number}]", origin)
            for number, one in enumerate(content.conversations, 1)
        }

    def new(self) -> Talk:
        return Talk()

    def connect(self, mediator: Mediator[World], talk_of: Callable[[World], Talk]) -> None:
        mediator.add("dialogue", ("talk",), lambda world, effect: self.open(talk_of(world), effect.name))

    def open(self, talk: Talk, name: str) -> None:
        """It begins on the next step, or after those before it."""
        if name in self.passages and name not in talk.waiting:
            talk.waiting += (name,)

    def step(self, talk: Talk, reply: int, dt: float, post: Post) -> None:
        """GO_ON finishes the typing, or else turns the page. A reply that is not on offer does nothing."""
        if not talk.conversation:
            if talk.waiting:
                talk.conversation, talk.waiting = talk.waiting[0], talk.waiting[1:]
                self._go(talk, START, post)
            return
        passage = self._passage(talk)
        typing = passage.lines[talk.line].typing_seconds
        typed, offered = talk.seconds >= typing, talk.offered
        talk.seconds = typing if reply == GO_ON else min(talk.seconds + dt, typing)
        self._offer(talk, post)  # the world may have changed while the player thought
        if 1 <= reply <= len(offered) and offered[reply - 1] in talk.offered:
            branch = passage.branches[offered[reply - 1]]
            post.send(passage.effects + branch.effects)
            self._go(talk, branch.goto, post)
        elif reply == GO_ON and typed and talk.line + 1 < len(passage.lines):
            talk.line, talk.seconds = talk.line + 1, 0.0
            self._offer(talk, post)
        elif reply == GO_ON and typed and not talk.offered:
            post.send(passage.effects)
            self._go(talk, passage.goto, post)

    def observe(self, talk: Talk) -> Talk:
        return copy(talk)

    def save(self, talk: Talk) -> SavedTalk:
        return SavedTalk(talk.conversation, self._passage(talk).id if talk.conversation else START, talk.waiting)

    def resume(self, talk: Talk, saved: SavedTalk, post: Post) -> None:
        """From the first line of its node, whose effects have yet to fire. Load the rest of the world first."""
        talk.waiting = tuple(name for name in saved.waiting if name in self.passages)
        if saved.conversation in self.passages:
            talk.conversation = saved.conversation
            is_there = any(passage.id == saved.node for passage in self.passages[saved.conversation])
            self._go(talk, saved.node if is_there else START, post)

    def page(self, talk: Talk) -> Page | None:
        if not talk.conversation:
            return None
        passage = self._passage(talk)
        line, choices = passage.lines[talk.line], tuple(passage.branches[index].text for index in talk.offered)
        return Page(line.speaker, line.words, talk.seconds, talk.seconds >= line.typing_seconds, choices)

    def _passage(self, talk: Talk) -> Passage:
        return self.passages[talk.conversation][talk.node]

    def _offer(self, talk: Talk, post: Post) -> None:
        passage = self._passage(talk)
        branches = passage.branches if talk.line + 1 == len(passage.lines) else ()
        talk.offered = tuple(index for index, branch in enumerate(branches) if post.holds(branch.needs))

    def _go(self, talk: Talk, name: str, post: Post) -> None:
        talk.node, talk.line, talk.seconds, talk.offered = 0, 0, 0.0, ()
        for index, passage in enumerate(self.passages[talk.conversation]):
            if passage.id == name and post.holds(passage.needs):
                talk.node = index
                self._offer(talk, post)
                return
        ended, talk.conversation = talk.conversation, ""
        post.send([Effect("talked", ended)])


def read_dialogue(text: str, origin: str, lexicon: Lexicon | None = None) -> Conversations:
    return Conversations(parse_data(text, origin, "dialogue", DialogueFile), lexicon, origin)
