"""Finds quests that can never start or finish, by working out all that can happen."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from funfair.sim.datafile import FieldError
from funfair.systems.events import Effect
from funfair.systems.quests.book import Book

_FACTS = {"started": "started", "active": "started", "finished": "finished", "completed": "completed", "doing": "doing"}


def check_quests(book: Book, outside: Iterable[Effect]) -> None:
    possible = _consequences([*_rules(book), *(([], effect.cue) for effect in outside)])
    caused = {mention.effect.cue for mention in book.lexicon.mentions}
    problems = []
    for number, row in enumerate(book.rows, 1):
        name, place = row.quest.id, f"quests[{number}]"
        if f"started {name}" not in possible:
            blocked = [other for other in row.quest.after if f"finished {other}" not in possible]
            if blocked:
                rank, why = 3, f"it waits for '{blocked[0]}', which can never finish."
            elif f"start {name}" in caused:
                rank, why = 2, f"every `start {name}` waits for something that can never happen."
            else:
                rank, why = 0, f'nothing starts it. Add `auto = true`, or the effect "start {name}" somewhere.'
            problems.append((rank, place, f"'{name}' can never start: {why}"))
        for offset, task in enumerate(row.tasks, 1):
            full = book.tasks[task].id
            if f"doing {full}" in possible and f"completed {full}" not in possible:
                fix = f'Give it `counts = "..."`, or add the effect "advance {full}" where the player can reach it.'
                problems.append((1, f"{place}.tasks[{offset}]", f"'{full}' can never be done. {fix}"))
    if problems:
        _, place, problem = min(problems, key=lambda found: found[0])  # a cause, before what follows from it
        raise FieldError(place, problem, book.origin)


def _rules(book: Book) -> Iterator[tuple[list[str], str]]:
    """Each is some facts, and one that can follow once they all hold."""
    for effect, _, _, needs in book.lexicon.mentions:
        yield [f"{_FACTS[need.test]} {need.name}" for need in needs if need.wanted and need.test in _FACTS], effect.cue
    for row in book.rows:
        name = row.quest.id
        asked = [] if row.quest.auto else [f"start {name}"]
        yield [*asked, *(f"finished {other}" for other in row.quest.after)], f"started {name}"
        yield [f"started {name}", *(f"completed {book.tasks[task].id}" for task in row.tasks)], f"finished {name}"
        for task in (book.tasks[number] for number in row.tasks):
            doing, done = f"doing {task.id}", f"completed {task.id}"
            yield [f"started {name}", *(f"completed {book.tasks[other].id}" for other in task.after)], doing
            yield [doing, f"advance {task.id}"], done
            if task.cue:  # news from the rest of the game is taken on trust
                yield [doing, task.cue.cue] if task.cue.verb in _FACTS else [doing], done


def _consequences(rules: list[tuple[list[str], str]]) -> set[str]:
    waiting = [len(set(needs)) for needs, _ in rules]
    waiters = defaultdict(list)
    for index, (needs, _) in enumerate(rules):
        for need in set(needs):
            waiters[need].append(index)
    known: set[str] = set()
    fresh = [fact for needs, fact in rules if not needs]
    while fresh:
        if (fact := fresh.pop()) not in known:
            known.add(fact)
            for index in waiters[fact]:
                waiting[index] -= 1
                if not waiting[index]:
                    fresh.append(rules[index][1])
    return known
