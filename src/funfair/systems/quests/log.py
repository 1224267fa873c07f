"""The quests' part of State, and how it is saved."""

from msgspec import Struct, field

from funfair.systems.events.phrases import MOST_AMOUNT
from funfair.systems.quests.book import Book
from funfair.systems.quests.cells import cell, cells_of
from funfair.systems.quests.journal import DONE, NO_QUEST, Journal


class SavedQuests(Struct):
    """Ids only, so that it outlives changes to the quest file."""

    finished: list[str] = []  # oldest first, as are the next
    active: list[str] = []
    asked: list[str] = []
    completed: list[str] = []
    counts: dict[str, int] = {}
    tally: dict[str, int] = {}
    followed: str = ""
    stand_in: bool = False


class QuestLog(Struct):
    journal: Journal
    clock: int = 0  # gives the journal its stamps
    stand_in: bool = False  # the followed quest only took over from a finished one, and yields to the next to start
    active: dict[int, bool] = {}  # these dicts of truths are sets that keep their order
    asked: dict[int, bool] = {}  # told to start, but waiting for their prerequisites
    listening: dict[str, dict[int, bool]] = {}  # by cue, the open tasks that count it
    tally: dict[str, int] = {}  # by cue, for tasks that count earlier events
    unknown: SavedQuests = field(default_factory=SavedQuests)  # from a save, and not in this quest file


def saved_from(book: Book, log: QuestLog) -> SavedQuests:
    journal, kept = log.journal, log.unknown
    names = list(book.numbers)
    counts = {row.id: cell(journal.counts, task) for task, row in enumerate(book.tasks)}
    return SavedQuests(
        finished=[names[quest] for quest in reversed(journal.finished())] + kept.finished,
        active=[names[quest] for quest in log.active] + kept.active,
        asked=[names[quest] for quest in log.asked] + kept.asked,
        completed=[name for name, count in counts.items() if count == DONE] + kept.completed,
        counts={name: count for name, count in counts.items() if count > 0} | kept.counts,
        tally=dict(log.tally),
        followed="" if journal.followed == NO_QUEST else names[journal.followed],
        stand_in=log.stand_in,
    )


def log_from(book: Book, saved: SavedQuests) -> tuple[QuestLog, list[str]]:
    quests, tasks = book.numbers, book.task_numbers
    kept = SavedQuests(
        finished=[name for name in saved.finished if name not in quests],
        active=[name for name in saved.active if name not in quests],
        asked=[name for name in saved.asked if name not in quests],
        completed=[name for name in saved.completed if name not in tasks],
        counts={name: count for name, count in saved.counts.items() if name not in tasks},
    )
    stamps, counts = [0] * len(quests), [0] * len(tasks)
    history = [(name, 1) for name in saved.active] + [(name, -1) for name in saved.finished]
    for clock, (name, sign) in enumerate(history, 1):
        if name in quests:
            stamps[quests[name]] = sign * clock
    reached = {name: min(max(count, 0), MOST_AMOUNT) for name, count in saved.counts.items()}
    for name, count in (reached | dict.fromkeys(saved.completed, DONE)).items():
        if name in tasks:
            counts[tasks[name]] = count
    active = {quests[name]: True for name in saved.active if name in quests and stamps[quests[name]] > 0}
    followed = quests.get(saved.followed, NO_QUEST)
    log = QuestLog(
        Journal(cells_of(stamps), cells_of(counts), followed if followed in active else NO_QUEST),
        clock=len(history),
        stand_in=saved.stand_in,
        active=active,
        asked={quests[name]: True for name in saved.asked if name in quests and not stamps[quests[name]]},
        tally={cue: min(max(count, 0), MOST_AMOUNT) for cue, count in saved.tally.items()},
        unknown=kept,
    )
    lost = dict.fromkeys([*kept.finished, *kept.active, *kept.asked], "quest")
    lost |= {name: "task" for name in [*kept.completed, *kept.counts] if name.rpartition(".")[0] not in lost}
    return log, [f"The {kind} '{name}' is no longer in the game. Its progress is kept." for name, kind in lost.items()]
