"""A story's quests, items, conversations and cinematics, read together so that each can name the others'."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from funfair.base.files import exists, read_text
from funfair.games.adventure.level import Level
from funfair.sim.datafile import SIZE_LIMIT, FieldError, Table, parse_data, parse_toml
from funfair.systems.cinematics import CinematicFile, Cinematics
from funfair.systems.dialogue import Conversations, DialogueFile
from funfair.systems.events import Lexicon
from funfair.systems.inventory import Inventory, ItemFile
from funfair.systems.quests import Quests
from funfair.systems.quests.book import QuestFile

Content = TypeVar("Content", bound=Table)


class Text(NamedTuple):
    text: str
    origin: str


class Story(NamedTuple):
    quests: Quests
    items: Inventory
    talks: Conversations
    films: Cinematics


_KINDS: dict[str, tuple[type[Table], Callable[[Any, Lexicon, str], object]]] = {
    "quests": (QuestFile, lambda content, lexicon, origin: Quests(content.quests, lexicon, origin)),
    "items": (ItemFile, Inventory),
    "dialogue": (DialogueFile, Conversations),
    "cinematics": (CinematicFile, Cinematics),
}


def new_lexicon() -> Lexicon:
    return Lexicon(
        orders={"heal": "", "energise": "", "end": ""},
        news={"defeated": "foe", "powered": "object"},
        tests=dict.fromkeys(("hurt", "wounded", "tired", "worn-down", "charged", "rewinding"), "")
        | {"opened": "object", "powered": "object", "fighting": "foe"},
    )


def story_of(level: Level, origin: str, included: Mapping[str, Text], lexicon: Lexicon) -> Story:
    """`included` is by format. Each kind comes from the world's own file or from one that it includes."""

    def content(kind: str, key: str, own: Content) -> tuple[Content, Lexicon, str]:
        if kind not in included:
            return own, lexicon, origin
        if getattr(own, key):
            raise FieldError(key, f"a {kind} file is included too. Take it out of `include`.", origin)
        return parse_data(*included[kind], kind, type(own)), lexicon, included[kind].origin

    quests, _, quests_origin = content("quests", "quests", QuestFile(level.quests))
    return Story(
        Quests(quests.quests, lexicon, quests_origin),
        Inventory(*content("items", "items", ItemFile(8, 5, level.items, ("weapon", "boots", "charm"), level.recipes))),
        Conversations(*content("dialogue", "conversations", DialogueFile(level.conversations, level.speakers))),
        Cinematics(*content("cinematics", "cinematics", CinematicFile(level.cinematics, level.speakers))),
    )


def format_of(text: Text) -> str:
    return str(parse_toml(*text).get("format", ""))


def check_story_file(text: str, origin: str) -> None:
    """For `funfair check`. It is read with any quests.toml, items.toml, dialogue.toml or cinematics.toml beside it."""
    given, lexicon = Text(text, origin), new_lexicon()
    texts = {format_of(given): given}
    for kind in _KINDS:
        if kind not in texts and exists(path := Path(origin).with_name(f"{kind}.toml")):
            texts[kind] = Text(read_text(path, SIZE_LIMIT), str(path))
    read = [
        _KINDS[kind][1](parse_data(*one, kind, _KINDS[kind][0]), lexicon, one.origin) for kind, one in texts.items()
    ]
    lexicon.check()
    for quests in read:
        if isinstance(quests, Quests):
            quests.check()
