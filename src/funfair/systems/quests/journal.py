"""What the player may know of their quests."""

from typing import NamedTuple

from msgspec import Struct

from funfair.systems.quests.book import Book
from funfair.systems.quests.cells import Cells, cell, values_in

NO_QUEST = DONE = -1


class Journal(Struct, frozen=True):
    """It is replaced when it changes, so Seen can share it with State."""

    stamps: Cells  # by quest: 0 until it starts, then when it started, then minus when it finished
    counts: Cells  # by task, or DONE
    followed: int = NO_QUEST

    def is_active(self, quest: int) -> bool:
        return cell(self.stamps, quest) > 0

    def is_finished(self, quest: int) -> bool:
        return cell(self.stamps, quest) < 0

    def is_done(self, task: int) -> bool:
        return cell(self.counts, task) == DONE

    def active(self) -> list[int]:
        """Quests' numbers, the latest first."""
        return self._latest(1)

    def finished(self) -> list[int]:
        return self._latest(-1)

    def _latest(self, sign: int) -> list[int]:
        found = [(sign * stamp, quest) for quest, stamp in enumerate(values_in(self.stamps)) if sign * stamp > 0]
        return [quest for _, quest in sorted(found, reverse=True)]


class Step(NamedTuple):
    id: str  # as QUEST.TASK
    text: str
    reached: int
    needed: int
    done: bool
    icon: str


class Entry(NamedTuple):
    number: int
    id: str
    name: str
    about: str
    side: bool
    finished: bool
    followed: bool
    steps: tuple[Step, ...]  # those done or open. Later ones stay secret


def is_open(book: Book, journal: Journal, task: int) -> bool:
    row = book.tasks[task]
    return journal.is_active(row.quest) and not journal.is_done(task) and all(map(journal.is_done, row.after))


def entry_of(book: Book, journal: Journal, number: int) -> Entry:
    steps = []
    for index in book.rows[number].tasks:
        row, done = book.tasks[index], journal.is_done(index)
        if done or is_open(book, journal, index):
            count = row.task.count if done else cell(journal.counts, index)
            steps.append(Step(row.id, row.task.text, count, row.task.count, done, row.task.icon))
    quest, finished, followed = book.rows[number].quest, journal.is_finished(number), journal.followed == number
    return Entry(number, quest.id, quest.name, quest.about, quest.side, finished, followed, tuple(steps))
