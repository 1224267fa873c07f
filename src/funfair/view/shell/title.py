"""A game's title screen, and its lists of records and replays."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from funfair.game.match import Request
from funfair.game.saves import EDITION
from funfair.sim.replay import load_replay
from funfair.view.shell.booth import Booth
from funfair.view.shell.options import OptionsPage
from funfair.view.shell.page import Page
from funfair.view.shell.playing import TUTORIAL
from funfair.view.shell.setup import SetupPage, spoken
from funfair.view.shell.slots import story_items
from funfair.view.ui import Item, Table

QUICK_MATCH = "Play with whoever else is looking, at your nearest lobby."


class TitlePage(Page):
    def __init__(self, booth: Booth) -> None:
        super().__init__(booth.director, booth.game.title, booth.game.about)
        self._booth = booth

    def items(self) -> Sequence[Item]:
        booth, game, push = self._booth, self._booth.game, self.director.push
        lobbies = self.app.settings.lobbies
        new_here = bool(game.tutorial) and TUTORIAL not in booth.saves.progress.done
        lessons = Item(
            "Tutorial",
            lambda: booth.play(lambda: Request(game.setup(**game.tutorial), tutorial=True)),
            "Learn each part of the game by doing it.",
        )
        return [
            *story_items(booth),
            Item(
                "Choose a mode" if game.bookmarker else "Play",
                lambda: push(SetupPage(booth)),
                "New here? Try the tutorial first." * new_here,
            ),
            *[Item("Quick Match", self._quick_match, QUICK_MATCH)] * bool(game.max_seats > 1 and lobbies),
            *[Item("Online", self._go_online, "Host a room, or join one.")] * (game.max_seats > 1),
            *[lessons] * bool(game.tutorial),
            *(resolve_name(game.title_items)(booth) if game.title_items else ()),
            *[Item("Records", lambda: push(RecordsPage(booth)), "Your bests on each level.")] * game.has_records,
            *[Item("Leaderboards", self._show_boards, "Race the ghosts of others' bests.")] * bool(game.ghost_modes),
            Item("Replays", lambda: push(ReplaysPage(booth)), "Watch a match again, from any seat."),
            Item("Options", lambda: push(OptionsPage(self.director, booth)), "Picture, sound and controls."),
            Item("All games", self.back, "Back to the launcher."),
        ]

    def back(self) -> None:
        self._booth.leave()

    def _quick_match(self) -> None:
        from funfair.view.shell.online.party import Party

        Party.quick_match(self._booth).show()

    def _show_boards(self) -> None:
        from funfair.view.shell.online.leaderboards import BoardsPage

        self.director.push(BoardsPage(self._booth))

    def _go_online(self) -> None:
        from funfair.view.shell.online.finding import OnlinePage

        self.director.push(OnlinePage(self._booth))


class RecordsPage(Page):
    def __init__(self, booth: Booth) -> None:
        records = sorted(booth.saves.progress.records, key=lambda record: (record.level, record.mode, record.label))
        super().__init__(
            booth.director,
            "Records",
            "" if records else "Finish a match to set one.",
            width=560,
            has_table=bool(records),
        )
        modes = {mode.name: mode.title for mode in booth.game.modes}
        rows = [
            (
                spoken(record.level).replace(EDITION, f" {EDITION}"),
                modes.get(record.mode, record.mode),
                record.label,
                record.text,
            )
            for record in records
        ]
        self.table = Table(self.left, 720, 400, 1130, ("Level", "Mode", "Record", "Best"), rows) if rows else None

    def items(self) -> Sequence[Item]:
        return [*self.pager_item(), self.back_item()]


class ReplaysPage(Page):
    def __init__(self, booth: Booth) -> None:
        self._booth, self._paths = booth, booth.saves.replays()
        subtitle = "Newest first." if self._paths else "Save one from the pause or results screen."
        super().__init__(booth.director, "Replays", subtitle, width=1000)

    def items(self) -> Sequence[Item]:
        about = f"To add a friend's replay, copy it into {self._booth.saves.replay_folder}"
        return [
            *(Item(path.stem, partial(self._watch, path), about) for path in self._paths),
            Item("Back", self.back, about),
        ]

    def _watch(self, path: Path) -> None:
        self._booth.watch(lambda: load_replay(path))
