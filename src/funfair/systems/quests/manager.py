"""Starts, advances and finishes quests. An event costs only what it changes, however many quests there are."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from funfair.sim.datafile import parse_data
from funfair.systems.events import Effect, Lexicon, Mediator
from funfair.systems.events.phrases import MOST_AMOUNT
from funfair.systems.quests.book import Book, Quest, QuestFile
from funfair.systems.quests.cells import cell, with_cell
from funfair.systems.quests.checking import check_quests
from funfair.systems.quests.journal import DONE, NO_QUEST, Entry, Journal, entry_of, is_open
from funfair.systems.quests.log import QuestLog, SavedQuests, log_from, saved_from

World = TypeVar("World")


class Quests(Book):
    """It never changes, and belongs in Rules. Its methods work on a QuestLog."""

    def __init__(self, quests: Sequence[Quest], lexicon: Lexicon | None = None, origin: str = "") -> None:
        super().__init__(quests, lexicon, origin)
        self._unlocks: list[list[int]] = [[] for _ in quests]
        for number, row in enumerate(self.rows):
            for earlier in row.after:
                self._unlocks[earlier].append(number)
        self._tallied = {row.cue.cue for row in self.tasks if row.cue and row.task.earlier}

    def check(self, outside: Iterable[Effect] = ()) -> None:
        """Call it once every file has been read. `outside` is what the game's code starts and advances."""
        self.lexicon.check()
        check_quests(self, outside)

    def new(self) -> QuestLog:
        return self.load(SavedQuests())[0]

    def save(self, log: QuestLog) -> SavedQuests:
        return saved_from(self, log)

    def load(self, saved: SavedQuests) -> tuple[QuestLog, list[str]]:
        """Also returns a sentence for each id that is no longer known. The next save keeps those."""
        return log_from(self, saved)

    def begin(self, log: QuestLog) -> list[Effect]:
        """Call it after `new` or `load`, and send what it returns. It opens tasks, and starts quests that are due."""
        return self._settle(log, [*log.active, *range(len(self.rows))])

    def connect(self, mediator: Mediator[World], log_of: Callable[[World], QuestLog]) -> None:
        verbs = ["start", "advance", *(row.cue.verb for row in self.tasks if row.cue)]
        mediator.add("quests", verbs, lambda world, effect: self.handle(log_of(world), effect))

        def answer(test: str, world: World, name: str) -> bool:
            return self.holds(log_of(world).journal, test, name)

        for test in ("started", "active", "finished", "doing", "completed"):
            mediator.answer(test, partial(answer, test))

    def holds(self, journal: Journal, test: str, name: str) -> bool:
        """A quest is `started`, `active` or `finished`. A task is `doing` or `completed`."""
        if test in ("doing", "completed"):
            task = self.task_numbers.get(name)
            return task is not None and (is_open(self, journal, task) if test == "doing" else journal.is_done(task))
        stamp = cell(journal.stamps, self.numbers[name]) if name in self.numbers else 0
        return {"started": stamp != 0, "active": stamp > 0, "finished": stamp < 0}[test]

    def handle(self, log: QuestLog, effect: Effect) -> list[Effect]:
        """Takes one event, and returns those that follow from it."""
        cue, amount, touched = effect.cue, max(effect.amount, 0), []
        if cue in self._tallied:
            log.tally[cue] = min(log.tally.get(cue, 0) + amount, MOST_AMOUNT)
        tasks = sorted(log.listening.get(cue, ()))
        if effect.verb == "advance" and effect.name in self.task_numbers:
            tasks.append(self.task_numbers[effect.name])
        elif effect.verb == "start" and effect.name in self.numbers:
            touched.append(quest := self.numbers[effect.name])
            if not cell(log.journal.stamps, quest):
                log.asked[quest] = True
        for task in tasks:
            if is_open(self, log.journal, task):
                self._count(log, task, min(cell(log.journal.counts, task) + amount, self.tasks[task].task.count))
                touched.append(self.tasks[task].quest)
        return self._settle(log, touched)

    def follow(self, log: QuestLog, number: int) -> bool:
        """Follows an active quest, or none for NO_QUEST. Any other number changes nothing."""
        if number != NO_QUEST and number not in log.active:
            return False
        log.journal, log.stand_in = replace(log.journal, followed=int(number)), False
        return True

    def observe(self, log: QuestLog) -> Journal:
        return log.journal

    def entry(self, journal: Journal, number: int) -> Entry:
        return entry_of(self, journal, number)

    def targets(self, journal: Journal) -> tuple[str, ...]:
        """The icons to which the followed quest's open tasks lead."""
        steps = () if journal.followed == NO_QUEST else self.entry(journal, journal.followed).steps
        return tuple(step.icon for step in steps if step.icon and not step.done)

    def _settle(self, log: QuestLog, quests: list[int]) -> list[Effect]:
        effects: list[Effect] = []
        for quest in quests:  # which grows, so that a long chain needs no recursion
            row = self.rows[quest]
            wanted = quest in log.asked or (row.quest.auto and not cell(log.journal.stamps, quest))
            if wanted and all(map(log.journal.is_finished, row.after)):
                self._start(log, quest)
                effects += (Effect("started", row.quest.id), *row.on_start)
            if quest in log.active:
                while done := [task for task in row.tasks if self._ripens(log, task)]:
                    for task in done:
                        effects += (Effect("completed", self.tasks[task].id), *self.tasks[task].on_done)
                if all(map(log.journal.is_done, row.tasks)):
                    self._finish(log, quest)
                    effects += (Effect("finished", row.quest.id), *row.on_finish)
                    quests += self._unlocks[quest]
        return effects

    def _ripens(self, log: QuestLog, task: int) -> bool:
        """Makes an open task listen, or completes it if it has its count."""
        if not is_open(self, log.journal, task):
            return False
        row, count = self.tasks[task], cell(log.journal.counts, task)
        cue = row.cue.cue if row.cue else ""
        if row.task.earlier and log.tally.get(cue, 0) > count:
            self._count(log, task, count := log.tally[cue])
        if count < row.task.count:
            if cue:
                log.listening.setdefault(cue, {})[task] = True
            return False
        self._count(log, task, DONE)
        if log.listening.get(cue, {}).pop(task, False) and not log.listening[cue]:
            del log.listening[cue]
        return True

    def _count(self, log: QuestLog, task: int, count: int) -> None:
        log.journal = replace(log.journal, counts=with_cell(log.journal.counts, task, count))

    def _start(self, log: QuestLog, quest: int) -> None:
        log.asked.pop(quest, None)
        log.active[quest] = True
        self._stamp(log, quest, 1)
        if self.rows[quest].tasks and (log.journal.followed == NO_QUEST or log.stand_in):
            self.follow(log, quest)

    def _finish(self, log: QuestLog, quest: int) -> None:
        del log.active[quest]
        self._stamp(log, quest, -1)
        if log.journal.followed == quest:
            latest = [*islice(reversed(log.active), 16)]  # a few, or a long journal would make finishing slow
            self.follow(log, min(latest, key=lambda number: self.rows[number].quest.side, default=NO_QUEST))
            log.stand_in = True

    def _stamp(self, log: QuestLog, quest: int, sign: int) -> None:
        log.clock += 1
        log.journal = replace(log.journal, stamps=with_cell(log.journal.stamps, quest, sign * log.clock))


def read_quests(text: str, origin: str, lexicon: Lexicon | None = None) -> Quests:
    return Quests(parse_data(text, origin, "quests", QuestFile).quests, lexicon, origin)
