"""A quest file, and its quests and tasks numbered straight through."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, NamedTuple

from msgspec import Meta

from funfair.sim.datafile import FieldError, Table
from funfair.systems.events import Condition, Effect, Lexicon, Name, Phrases, Words, nearest
from funfair.systems.events.phrases import MOST_AMOUNT

MOST_QUESTS, MOST_TASKS = 20_000, 16


class Task(Table, frozen=True):
    id: Name
    text: Words
    count: Annotated[int, Meta(ge=1, le=MOST_AMOUNT)] = 1
    after: Phrases = ()  # tasks of the same quest
    counts: str = ""  # an event that advances it, besides `advance QUEST.TASK`
    earlier: bool = False  # whether such events count from before it opened
    icon: str = ""  # where it leads, on the map
    on_done: Phrases = ()


class Quest(Table, frozen=True):
    id: Name
    name: Name
    about: Words = ""
    side: bool = False
    after: Phrases = ()
    auto: bool = False  # it starts by itself once `after` are finished
    tasks: Annotated[tuple[Task, ...], Meta(max_length=MOST_TASKS)] = ()
    on_start: Phrases = ()
    on_finish: Phrases = ()


class QuestFile(Table, frozen=True):
    quests: Annotated[tuple[Quest, ...], Meta(max_length=MOST_QUESTS)]


class TaskRow(NamedTuple):
    id: str  # as QUEST.TASK
    task: Task
    quest: int
    after: tuple[int, ...]
    cue: Effect | None
    on_done: tuple[Effect, ...]


class QuestRow(NamedTuple):
    quest: Quest
    after: tuple[int, ...]
    tasks: range
    on_start: tuple[Effect, ...]
    on_finish: tuple[Effect, ...]


class Book:
    """Making one finds unknown prerequisites and cycles."""

    def __init__(self, quests: Sequence[Quest], lexicon: Lexicon | None = None, origin: str = "") -> None:
        self.lexicon, self.origin = lexicon or Lexicon(), origin
        self.lexicon.declare("quest", (quest.id for quest in quests), "quests", origin)
        self.lexicon.declare("task", ())
        self.numbers = {quest.id: number for number, quest in enumerate(quests)}
        self.tasks: list[TaskRow] = []
        self.rows = [self._row(number, quest) for number, quest in enumerate(quests)]
        self.task_numbers = {row.id: number for number, row in enumerate(self.tasks)}
        self._refuse_cycles(quests, "quests")

    def _row(self, number: int, quest: Quest) -> QuestRow:
        place, first, effects = f"quests[{number + 1}]", len(self.tasks), self.lexicon.effects
        self.lexicon.declare("task", (f"{quest.id}.{task.id}" for task in quest.tasks), f"{place}.tasks", self.origin)
        siblings = {task.id: first + offset for offset, task in enumerate(quest.tasks)}
        for offset, task in enumerate(quest.tasks, 1):
            field, name = f"{place}.tasks[{offset}]", f"{quest.id}.{task.id}"
            after = self._numbered(task.after, siblings, "task in this quest called", f"{field}.after")
            on_done = effects(task.on_done, f"{field}.on_done", self.origin, [Condition("completed", name)])
            self.tasks.append(TaskRow(name, task, number, after, self._cue(task, field), on_done))
        self._refuse_cycles(quest.tasks, f"{place}.tasks")
        return QuestRow(
            quest,
            self._numbered(quest.after, self.numbers, "quest", f"{place}.after"),
            range(first, len(self.tasks)),
            effects(quest.on_start, f"{place}.on_start", self.origin, [Condition("started", quest.id)]),
            effects(quest.on_finish, f"{place}.on_finish", self.origin, [Condition("finished", quest.id)]),
        )

    def _cue(self, task: Task, field: str) -> Effect | None:
        if task.icon:
            self.lexicon.cue(f"show {task.icon}", f"{field}.icon", self.origin)
        if task.earlier and not task.counts:
            raise FieldError(f"{field}.earlier", 'this needs an event to count. Add `counts = "..."`.', self.origin)
        cue = self.lexicon.cue(task.counts, f"{field}.counts", self.origin) if task.counts else None
        if cue and cue.verb == "advance":
            raise FieldError(f"{field}.counts", "every task hears its own `advance`. Count another event.", self.origin)
        return cue

    def _numbered(self, names: Sequence[str], numbers: Mapping[str, int], kind: str, field: str) -> tuple[int, ...]:
        for name in names:
            if name not in numbers:
                raise FieldError(field, f"there is no {kind} '{name}'. {nearest(name, numbers)}", self.origin)
        return tuple(numbers[name] for name in dict.fromkeys(names))

    def _refuse_cycles(self, entries: Sequence[Quest | Task], field: str) -> None:
        if not any(entry.after for entry in entries):
            return
        try:
            TopologicalSorter({entry.id: entry.after for entry in entries}).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            place = f"{field}[{[entry.id for entry in entries].index(cycle[0]) + 1}].after"
            chain = " waits for ".join(cycle if len(cycle) <= 8 else [*cycle[:4], "...", *cycle[-2:]])
            raise FieldError(place, f"these form a cycle: {chain}. Remove one link.", self.origin) from error
