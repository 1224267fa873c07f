"""The pages that interrupt or end a match."""

from collections.abc import Callable, Sequence

from panda3d import core

from funfair.base.errors import UserError
from funfair.game import Result
from funfair.sim.contract import Seat, Setup
from funfair.sim.replay import Replay
from funfair.view.shell.booth import Booth
from funfair.view.shell.director import Director
from funfair.view.shell.options import OptionsPage
from funfair.view.shell.page import Page
from funfair.view.shell.setup import spoken
from funfair.view.ui import Item, Table


def results_table(parent: core.NodePath, result: Result, own: Seat | None) -> Table:
    own_row = next((index for index, (seat, _) in enumerate(result.rows) if seat == own), None)
    return Table(parent, 900, 345, 940, result.columns, [cells for _, cells in result.rows], own_row)


def what_was_played(booth: Booth, setup: Setup) -> str:
    return "  ·  ".join(dict.fromkeys([spoken(setup.level), booth.game.mode(setup.mode).title]))


class MatchPage(Page):
    def __init__(
        self, booth: Booth, title: str, subtitle: str, replay: Callable[[], Replay], *, has_table: bool
    ) -> None:
        super().__init__(booth.director, title, subtitle, width=640, has_table=has_table)
        self._booth, self._replay = booth, replay
        self._saved_as = ""

    def save_item(self) -> Item:
        def save() -> None:
            self._saved_as = str(self._booth.saves.save_replay(self._replay()))

        if self._saved_as:
            return Item("Replay saved", None, self._saved_as)
        return Item("Save replay", save, "Keep it to watch, or to send to a friend.")


class PausePage(MatchPage):
    rows_in_vr = 12

    def __init__(
        self,
        booth: Booth,
        reason: str,
        again: Callable[[], None],
        replay: Callable[[], Replay],
        extras: Sequence[Item],
    ) -> None:
        super().__init__(booth, "Paused", reason, replay, has_table=False)
        self._again, self._extras = again, extras

    def items(self) -> Sequence[Item]:
        return [
            Item("Resume", self.back),
            self._ending_item("Restart", self._again),
            *self._extras,
            *self.recentre_item(),
            Item("Options", lambda: self.director.push(OptionsPage(self.director, self._booth))),
            self.save_item(),
            self._ending_item("Leave", self._booth.title),
        ]

    def _ending_item(self, label: str, end: Callable[[], None]) -> Item:
        """In VR it asks first, since the trigger that chooses is also the one that was playing."""
        if self.app.headset is None:
            return Item(label, end)
        return Item(
            label, lambda: self.director.push(ConfirmPage(self.director, f"{label}?", "This match will end.", end))
        )


class ConfirmPage(Page):
    guarded = True

    def __init__(self, director: Director, question: str, warning: str, deed: Callable[[], None]) -> None:
        super().__init__(director, question, warning, width=800)
        self._deed = deed

    def items(self) -> Sequence[Item]:
        return [Item("Yes", self._deed), Item("No", self.back)]


class ResultsPage(MatchPage):
    guarded = True

    def __init__(self, booth: Booth, setup: Setup, result: Result, replay: Replay, again: Callable[[], None]) -> None:
        super().__init__(booth, result.headline, what_was_played(booth, setup), lambda: replay, has_table=True)
        self.title, self._again = "Results", again
        try:
            improved = booth.saves.keep(setup, result, replay)
        except UserError as error:
            improved = []
            self.director.notices.append(str(error))
        self.director.tell_once(booth.saves.problems())
        self._news = "".join(f"New record.  {record.label}: {record.text}\n" for record in improved)
        self.table = results_table(self.left, result, 0)
        self._is_ranked = booth.game.is_ranked(setup) and any(
            record.label == booth.game.ghost_label(setup) for record in result.records
        )

    def items(self) -> Sequence[Item]:
        return [
            Item("Play again", self._again, self._news),
            *self.pager_item(),
            *[Item("Send to the leaderboard", self._send)] * bool(self._is_ranked and self.app.settings.lobbies),
            Item("Watch replay", lambda: self._booth.watch(self._replay)),
            self.save_item(),
            Item("Leave", self.back, "Back to the title screen."),
        ]

    def back(self) -> None:
        self._booth.title()

    def _send(self) -> None:
        from funfair.view.shell.online.leaderboards import send_run

        send_run(self._booth, self._replay)


class GraduationPage(Page):
    guarded = True

    def __init__(self, booth: Booth, again: Callable[[], None], *, passed: bool) -> None:
        done = "Tutorial done", "You have tried it all. Now play for real."
        super().__init__(booth.director, *(done if passed else ("Out of time", "Some lessons are still to do.")))
        self._booth, self._again = booth, again

    def items(self) -> Sequence[Item]:
        return [Item("Carry on", self.back), Item("Take it again", self._again)]

    def back(self) -> None:
        self._booth.title()
