"""Reads effects and conditions from data files, and checks the names in them once every file has been read."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from funfair.base.errors import suggest
from funfair.sim.datafile import FieldError
from funfair.systems.events.phrases import MOST_AMOUNT, NEWS, ORDERS, TESTS, Condition, Effect

_ID = re.compile(r"[\w-]+(\.[\w-]+)*")
_AMOUNT = re.compile(r"[0-9]{1,7}")
_LONGEST_ADVICE = 300


class Mention(NamedTuple):
    """Where a file can cause an effect, and what must hold for it to."""

    effect: Effect
    field: str
    origin: str
    needs: tuple[Condition, ...]


def nearest(given: str, known: Iterable[str]) -> str:
    """Like `suggest`, but it never lists thousands of names."""
    advice = suggest(given, known)
    return advice if len(advice) <= _LONGEST_ADVICE else "Check its spelling."


class Lexicon:
    """Give one to every reader. A game adds words of its own, each with the kind that it names, or "" for none."""

    def __init__(
        self,
        orders: Mapping[str, str] | None = None,
        news: Mapping[str, str] | None = None,
        tests: Mapping[str, str] | None = None,
    ) -> None:
        self._orders, self._tests = {**ORDERS, **(orders or {})}, {**TESTS, **(tests or {})}
        self._cues = {**self._orders, **NEWS, **(news or {})}
        self._declared: dict[str, dict[str, None]] = {}
        self._uses: list[tuple[str, str, str, str]] = []
        self.mentions: list[Mention] = []

    def declare(self, kind: str, names: Iterable[str], field: str = "", origin: str = "") -> None:
        """Says that these exist. `field` is their list in the file. From now on, `check` refuses others of the kind."""
        known = self._declared.setdefault(kind, {})
        for number, name in enumerate(names, 1):
            place = f"{field}[{number}].id" if field else ""
            if not _ID.fullmatch(name):
                raise FieldError(place, f"'{name}' cannot be an id. Use letters, digits, - and _.", origin)
            if name in known:
                raise FieldError(place, f"the {kind} id '{name}' is used twice. Rename one.", origin)
            known[name] = None

    def effects(
        self, phrases: Sequence[str], field: str, origin: str = "", needs: Sequence[Condition] = ()
    ) -> tuple[Effect, ...]:
        """`needs` holds whenever they fire, which helps to find quests that can never start."""
        effects = []
        for number, phrase in enumerate(phrases, 1):
            place = f"{field}[{number}]"
            effects.append(Effect(*self._read(phrase.split(), self._orders, place, origin)))
            self.mentions.append(Mention(effects[-1], place, origin, tuple(needs)))
        return tuple(effects)

    def cue(self, phrase: str, field: str, origin: str = "") -> Effect:
        """An order or a piece of news to listen for."""
        cue = Effect(*self._read(phrase.split(), self._cues, field, origin))
        if cue.amount != 1:
            raise FieldError(field, f"this takes no number. Write '{cue.cue}'.", origin)
        return cue

    def conditions(self, phrases: Sequence[str], field: str, origin: str = "") -> tuple[Condition, ...]:
        conditions = []
        for number, phrase in enumerate(phrases, 1):
            words = phrase.split()
            denied = words[:1] == ["not"]
            test, name, amount = self._read(words[denied:], self._tests, f"{field}[{number}]", origin)
            conditions.append(Condition(test, name, amount, not denied))
        return tuple(conditions)

    def check(self) -> None:
        """Refuses a name that no file declares, and a flag that nothing sets. Undeclared kinds are let through."""
        flags = {mention.effect.name: None for mention in self.mentions if mention.effect.verb == "set"}
        known: dict[str, Collection[str]] = {**self._declared, "flag": flags | self._declared.get("flag", {})}
        for kind, name, field, origin in self._uses:
            if kind in known and name not in known[kind]:
                problem = "nothing sets the flag" if kind == "flag" else f"there is no {kind}"
                raise FieldError(field, f"{problem} '{name}'. {nearest(name, known[kind])}", origin)

    def _read(self, words: list[str], kinds: Mapping[str, str], field: str, origin: str) -> tuple[str, str, int]:
        verb, *rest = words or [""]
        if verb not in kinds:
            raise FieldError(field, f"'{verb}' is not a word that can go here. {nearest(verb, kinds)}", origin)
        kind = kinds[verb]
        name = rest.pop(0) if kind and rest else ""
        if (kind and not name) or len(rest) > 1 or not all(map(_AMOUNT.fullmatch, rest)):
            form = f"{verb} {'QUEST.TASK' if kind == 'task' else kind.upper()}".rstrip()
            raise FieldError(field, f"write '{form}', with a whole number after it if you need one.", origin)
        amount = int(rest[0]) if rest else 1
        if not 1 <= amount <= MOST_AMOUNT:
            raise FieldError(field, f"the number must be from 1 to {MOST_AMOUNT:,}.", origin)
        self._uses.append((kind, name, field, origin))
        return verb, name, amount
