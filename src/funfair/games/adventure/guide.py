"""Reads a world's walkthrough, which tells the bot what a person would have to work out."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from funfair.games.adventure.hints import visible_conditions
from funfair.games.adventure.level import Errand
from funfair.systems.events import Condition, Lexicon
from funfair.systems.inventory import Inventory
from funfair.systems.moves import check_name


class Deed(NamedTuple):
    verb: str
    name: str
    amount: int = 1


class Chore(NamedTuple):
    until: tuple[Condition, ...]
    deeds: tuple[Deed, ...]


def chores_of(
    guide: Sequence[Errand],
    origin: str,
    lexicon: Lexicon,
    things: Collection[str],
    packs: Collection[str],
    items: Inventory,
) -> list[Chore]:
    known = dict.fromkeys(("use", "visit", "rewind"), things) | dict.fromkeys(("get", "equip"), items.numbers)
    known["fight"] = packs
    chores = []
    for number, errand in enumerate(guide, 1):
        deeds = []
        for index, phrase in enumerate(errand.do, 1):
            verb, name, amount, *_ = *phrase.split(), "", "", ""
            check_name(verb, [*known], f"guide[{number}].do[{index}]", origin)
            check_name(name, [*known[verb]], f"guide[{number}].do[{index}]", origin)
            if amount:
                check_name(amount, [*"123456789"], f"guide[{number}].do[{index}]", origin)
            deeds.append(Deed(verb, name, int(amount or 1)))
        chores.append(Chore(visible_conditions(errand.until, f"guide[{number}].until", origin, lexicon), tuple(deeds)))
    return chores
