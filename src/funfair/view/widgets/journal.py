"""The journal, and the followed quest as it shows during play."""

from collections.abc import Sequence
from functools import partial

from panda3d import core

from funfair.systems.quests import NO_QUEST, Entry, Journal, Quests, Step
from funfair.view.geometry import set_shown
from funfair.view.ui import Bar, Item, Label, Panel, theme
from funfair.view.widgets.glyphs import Glyphs
from funfair.view.widgets.host import Host
from funfair.view.widgets.listing import Listing, hover, work
from funfair.view.widgets.screen import BOTTOM, LEFT, RIGHT, TOP, Screen

_LIST, _ROWS, _PAGE_LEFT, _MARGIN = 660, 12, -120, 50
_TRACKER_WIDTH, _TRACKED = 470, 4


def _write_steps(node: core.NodePath, steps: Sequence[Step], y: float, width: float, size: float) -> float:
    """Downward from `y`. Returns where they end."""
    marks, rows, indent = Glyphs(node), [], 1.5 * size
    for step in steps:
        rows.append(marks.row("tick" if step.done else "goal", 0.5 * size, y, 0.5 * size))
        tally = Label(node, f"{step.reached} / {step.needed}" * (step.needed > 1), width, y, size, theme.QUIET, "right")
        room = width - indent - tally.width - 12
        y -= Label(node, step.text, indent, y, size, theme.QUIET if step.done else theme.TEXT, wrap=room).height
        if step.needed > 1 and not step.done:
            Bar(node, indent, y + 0.35 * size, width - indent, 6, theme.ACCENT).fill(step.reached / step.needed)
            y -= 0.4 * size
        y -= 0.35 * size
    marks.place(rows)
    return y


class JournalWidget(Screen[int]):
    """Its request is the number of a quest to follow."""

    def __init__(self, host: Host, parent: core.NodePath, quests: Quests, title: str = "Journal") -> None:
        super().__init__(host, parent, title)
        self._quests = quests
        self.menu = Listing(self.node, LEFT, TOP, _LIST, _ROWS)
        self.menu.reserve(min(len(quests.rows), _ROWS))
        middle = (_PAGE_LEFT + RIGHT) / 2
        Panel(
            self.node, middle, (TOP + BOTTOM) / 2 - 2, RIGHT - _PAGE_LEFT, TOP - BOTTOM - 4, theme.RAISED, 0.6, cut=26
        )
        self._empty = Label(self.node, "No quests yet.", middle, 0, 40, theme.QUIET, "centre")
        self._page = self.node.attach_new_node("page")
        self._page.set_pos(_PAGE_LEFT + _MARGIN, 0, TOP - _MARGIN)
        self._journal: Journal | None = None
        self._numbers: list[int] = []
        self.entry: Entry | None = None  # the one that is being read

    def open(self) -> None:
        super().open()
        self._journal, self.entry = None, None

    def draw(self, journal: Journal) -> None:
        if not self.is_open:
            return
        if journal != self._journal:
            self._list(journal)
        if self._numbers:
            hover(self.menu, self.handle)
            if (entry := self._quests.entry(journal, self._numbers[self.menu.index])) != self.entry:
                self._write(entry)
        can_follow = self.entry is not None and not (self.entry.finished or self.entry.followed)
        self._hint(*[("confirm", "Follow")] * can_follow, ("back", "Close"))

    def _use(self, name: str) -> bool:
        return bool(self._numbers) and work(self.menu, self.handle, name)

    def _list(self, journal: Journal) -> None:
        rows, reading = self._quests.rows, self.entry.number if self.entry else journal.followed
        active, finished = sorted(journal.active(), key=lambda number: rows[number].quest.side), journal.finished()
        items = []
        for number in active:
            quest, followed = rows[number].quest, number == journal.followed
            glyph, word = ("star", "Side") if quest.side else ("quest", "Main")
            follow = partial(self.requests.append, number)
            items.append(Item(quest.name, follow, "goal" if followed else glyph, "Following" if followed else word))
        items += [Item(rows[number].quest.name, None, "tick", "Finished") for number in finished]
        self._journal, self._numbers = journal, active + finished
        for node in (self.menu.node, self._page):
            set_shown(node, bool(items))
        self._empty.set_shown(not items)
        if items:
            self.menu.items, self.menu.index = (), self._numbers.index(reading) if reading in self._numbers else 0
            self.menu.show(items)

    def _write(self, entry: Entry) -> None:
        self.entry = entry
        for scale in (1, 0.8, 0.65, 0.5, 0.3):
            self._page.set_scale(scale)
            if scale * self._lay_out(entry, (RIGHT - _PAGE_LEFT - 2 * _MARGIN) / scale) <= TOP - BOTTOM - _MARGIN:
                break

    def _lay_out(self, entry: Entry, width: float) -> float:
        """Returns its depth."""
        page = self._page
        page.get_children().detach()
        state = "  ·  FINISHED" if entry.finished else "  ·  FOLLOWING" * entry.followed
        Label(page, f"{'SIDE' if entry.side else 'MAIN'} QUEST{state}", 0, 0, 26, theme.COOL)
        Label(page, entry.name, 0, -58, 58, theme.ACCENT, bold=True, room=width)
        y = -134 - Label(page, entry.about, 0, -134, 32, theme.QUIET, wrap=width).height
        Panel(page, width / 2, y - 4, width, 3, theme.STEEL, 1, cut=0)
        return -_write_steps(page, entry.steps, y - 56, width, 34)


class Tracker:
    """The followed quest's open tasks. It hangs from its parent, and runs `width` to the right."""

    def __init__(self, parent: core.NodePath, quests: Quests, width: float = _TRACKER_WIDTH) -> None:
        self.node, self.width, self._quests = parent.attach_new_node("tracker"), width, quests
        self._journal: Journal | None = None
        self.entry: Entry | None = None
        self.depth = 0.0

    def draw(self, journal: Journal) -> None:
        if journal == self._journal:
            return
        self._journal = journal
        entry = None if journal.followed == NO_QUEST else self._quests.entry(journal, journal.followed)
        if entry == self.entry:
            return
        self.entry, self.depth = entry, 0.0
        self.node.get_children().detach()
        if entry:
            back = Panel(self.node, self.width / 2, 0, 1, 1, alpha=0.66)
            stripe = Panel(self.node, 3, 0, 1, 1, theme.ACCENT, 1, cut=0)
            page = self.node.attach_new_node("page")
            page.set_x(26)
            Label(page, entry.name, 0, -34, 32, theme.ACCENT, bold=True, room=self.width - 50)
            steps = [step for step in entry.steps if not step.done][:_TRACKED]
            self.depth = depth = -_write_steps(page, steps, -80, self.width - 50, 28) - 10
            for panel, width, height in ((back, self.width, depth), (stripe, 6, depth - 28)):
                panel.resize(width, height)
                panel.node.set_z(-depth / 2)
