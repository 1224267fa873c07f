"""Advice that suits where she is and how things stand, and the conditions that Seen alone can answer."""

import math
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from funfair.games.adventure.controls import ACTIONS
from funfair.games.adventure.level import Hint
from funfair.games.adventure.state import WOUNDED, Seen
from funfair.input import Bindings
from funfair.systems.events import Condition, Lexicon
from funfair.systems.moves import check_name

if TYPE_CHECKING:
    from funfair.games.adventure.island import Island

_OF_QUESTS = "started", "active", "finished", "doing", "completed"
_VISIBLE = *_OF_QUESTS, "has", "wearing", "opened", "powered", "charged", "rewinding", "wounded", "fighting"
_SAME_FLOOR = 3.0


class Advice(NamedTuple):
    hint: Hint
    needs: tuple[Condition, ...]


def visible_conditions(phrases: Sequence[str], place: str, origin: str, lexicon: Lexicon) -> tuple[Condition, ...]:
    conditions = lexicon.conditions(phrases, place, origin)
    for condition in conditions:
        check_name(condition.test, _VISIBLE, place, origin)
    return conditions


def advice_of(hint: Hint, place: str, origin: str, lexicon: Lexicon, icons: Sequence[str]) -> Advice:
    for slot in re.findall(r"\{(.+?)\}", hint.text):
        check_name(slot, [slot.id for slot in Bindings(ACTIONS).slots], f"{place}.text", origin)
    if hint.goal:
        check_name(hint.goal, icons, f"{place}.goal", origin)
    return Advice(hint, visible_conditions(hint.needs, f"{place}.if", origin, lexicon))


def hint_for(island: "Island", seen: Seen) -> Hint | None:
    """The first that applies."""
    for hint, needs in island.advice:
        if _covers(hint, seen) and all(is_seen(island, seen, condition) for condition in needs):
            return hint
    return None


def is_seen(island: "Island", seen: Seen, condition: Condition) -> bool:
    return (_count(island, seen, condition.test, condition.name) >= condition.amount) == condition.wanted


def _covers(hint: Hint, seen: Seen) -> bool:
    if hint.at is None:
        return True
    is_level = len(hint.at) < 3 or abs(hint.at[2] - seen.hero.z) < _SAME_FLOOR
    return is_level and math.dist(hint.at[:2], seen.hero.at[:2]) < hint.radius


def _count(island: "Island", seen: Seen, test: str, name: str) -> int:
    match test:
        case "has":
            return island.items.count(seen.bag, name)
        case "wearing":
            return island.items.wearing(seen.bag, name)
        case "opened":
            return island.is_opened(seen.spent, name)
        case "powered":
            return island.is_powered(seen.live, name)
        case "charged":
            return seen.hero.charged
        case "rewinding":
            return seen.hero.rewinding
        case "wounded":
            return seen.hero.health < WOUNDED
        case "fighting":
            return island.is_fighting(seen.foes, name)
    return island.quests.holds(seen.journal, test, name)
