"""A dialogue file, read and checked."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from funfair.sim.datafile import FieldError, Table
from funfair.systems.dialogue.lines import Line, read_line
from funfair.systems.events import Condition, Effect, Lexicon, Name, Phrases, Words, nearest

MOST_CHOICES = 6
START = "start"


class Choice(Table, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=120)]
    needs: Phrases = field(default=(), name="if")
    effects: Phrases = ()
    goto: str = ""


class Node(Table, frozen=True):
    lines: Annotated[tuple[Words, ...], Meta(min_length=1, max_length=64)]
    id: Name = START  # of nodes that share one, the first whose conditions hold is taken
    needs: Phrases = field(default=(), name="if")
    effects: Phrases = ()
    choices: Annotated[tuple[Choice, ...], Meta(max_length=MOST_CHOICES)] = ()
    goto: str = ""


class Conversation(Table, frozen=True):
    id: Name
    nodes: Annotated[tuple[Node, ...], Meta(min_length=1, max_length=500)]


class DialogueFile(Table, frozen=True):
    conversations: Annotated[tuple[Conversation, ...], Meta(max_length=5000)]
    speakers: dict[str, Name] = field(default_factory=dict)


class Branch(NamedTuple):
    text: str
    needs: tuple[Condition, ...]
    effects: tuple[Effect, ...]
    goto: str


class Passage(NamedTuple):
    id: str
    lines: tuple[Line, ...]
    needs: tuple[Condition, ...]
    effects: tuple[Effect, ...]
    branches: tuple[Branch, ...]
    goto: str


def passages_of(
    conversation: Conversation, speakers: Mapping[str, str], lexicon: Lexicon, place: str, origin: str
) -> list[Passage]:
    _check_links(conversation, place, origin)
    passages = []
    for number, node in enumerate(conversation.nodes, 1):
        here = f"{place}.nodes[{number}]"
        needs = lexicon.conditions(node.needs, f"{here}.if", origin)
        branches = []
        for index, choice in enumerate(node.choices, 1):
            also = lexicon.conditions(choice.needs, f"{here}.choices[{index}].if", origin)
            effects = lexicon.effects(choice.effects, f"{here}.choices[{index}].effects", origin, needs + also)
            branches.append(Branch(choice.text, also, effects, choice.goto))
        lines = [
            read_line(line, speakers, f"{here}.lines[{index}]", origin) for index, line in enumerate(node.lines, 1)
        ]
        effects = lexicon.effects(node.effects, f"{here}.effects", origin, needs)
        passages.append(Passage(node.id, tuple(lines), needs, effects, tuple(branches), node.goto))
    return passages


def _check_links(conversation: Conversation, place: str, origin: str) -> None:
    links: dict[str, set[str]] = {node.id: set() for node in conversation.nodes}
    certain: set[str] = set()
    for number, node in enumerate(conversation.nodes, 1):
        here = f"{place}.nodes[{number}]"
        if node.id in certain:
            problem = f"an earlier '{node.id}' node has no `if`, so this one is never taken. Move it up, or rename it."
            raise FieldError(here, problem, origin)
        if not node.needs:
            certain.add(node.id)
        exits = {f"{here}.choices[{index}].goto": choice.goto for index, choice in enumerate(node.choices, 1)}
        if all(choice.needs for choice in node.choices):
            exits[f"{here}.goto"] = node.goto
        elif node.goto:
            raise FieldError(f"{here}.goto", "a choice is always on offer, so give `goto` to the choices.", origin)
        for where, name in exits.items():
            if name and name not in links:
                raise FieldError(where, f"there is no node '{name}' here. {nearest(name, links)}", origin)
            links[node.id].add(name)
    reached = _spread(START, links)
    ending = _spread("", {name: {source for source in links if name in links[source]} for name in ("", *links)})
    for number, node in enumerate(conversation.nodes, 1):
        if node.id not in reached:
            problem = f"nothing leads to '{node.id}'. Add a `goto`, or leave out `id` to open with it."
            raise FieldError(f"{place}.nodes[{number}]", problem, origin)
        if node.id not in ending and certain >= _spread(node.id, links):
            problem = f"from '{node.id}', the conversation can never end. Leave out a `goto`."
            raise FieldError(f"{place}.nodes[{number}]", problem, origin)


def _spread(first: str, links: Mapping[str, set[str]]) -> set[str]:
    found, fresh = {first}, [first]
    while fresh:
        more = links.get(fresh.pop(), set()) - found
        found |= more
        fresh += more
    return found
