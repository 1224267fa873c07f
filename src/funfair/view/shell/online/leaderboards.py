"""The pages that send a run to a lobby, show the best, and race their ghosts."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from funfair.base.errors import UserError
from funfair.base.text import printable
from funfair.game.match import Request
from funfair.net.lobby.client import Lobby
from funfair.net.lobby.runs import key_for, run_of
from funfair.net.lobby.shapes import MOST_ENTRIES, Board, Entry, Placing
from funfair.net.messages import LONGEST_NAME
from funfair.sim.replay import Replay, load_replay
from funfair.view.shell.booth import Booth
from funfair.view.shell.online.errands import TRY_AGAIN, ErrandPage
from funfair.view.shell.online.identity import ask_for_name, lobbies_item, name_item, player_name
from funfair.view.shell.page import Page
from funfair.view.shell.setup import spoken
from funfair.view.ui import Item


def _title_of(board: Board) -> str:
    return f"{spoken(printable(board.level, 30))}  ·  {printable(board.label, 30)}"


def _home(booth: Booth) -> Lobby:
    """Each lobby has boards of its own, so they are always the first one's."""
    return Lobby(booth.app.settings.lobbies[0])


def send_run(booth: Booth, replay: Callable[[], Replay], sent: Callable[[], None] = lambda: None) -> None:
    def send() -> None:
        booth.director.push(BoardPage(booth, replay, sent))

    if booth.app.settings.name:
        send()
    else:
        ask_for_name(booth.director, send)


class BoardsPage(ErrandPage):
    def __init__(self, booth: Booth) -> None:
        super().__init__(booth.director, "Leaderboards", width=900)
        self._booth = booth
        self._boards: list[Board] = []
        self._fetch()

    def items(self) -> Sequence[Item]:
        booth, has_lobby = self._booth, bool(self.app.settings.lobbies)
        modes = " or ".join(booth.game.mode(mode).title for mode in booth.game.ghost_modes)
        news = "Choose a board." if self._boards else f"No runs yet. Finish {modes}, and send the first."
        news = "The lobby cannot be used." if self.problem else "Asking the lobby…" if self.is_waiting else news
        self.subtitle.write(news if has_lobby else "Enter a lobby's address first.")
        bests = Item("Send one of my bests", lambda: self.director.push(BestsPage(booth, self._fetch)))
        return [
            *[Item(TRY_AGAIN, self._fetch, self.problem)] * bool(self.problem),
            *(Item(_title_of(board), partial(self._open, board)) for board in self._boards),
            *[bests] * bool(has_lobby and booth.saves.ghost_files()),
            name_item(self.director, self.refresh),
            lobbies_item(self.director, self._fetch),
            self.back_item(),
        ]

    def _fetch(self) -> None:
        self._boards = []
        self.call_off()
        if self.app.settings.lobbies:
            self.send_for(partial(_home(self._booth).boards, self._booth.game.name), self._show)
        self.refresh()

    def _show(self, boards: list[Board]) -> None:
        self._boards = boards
        self.refresh()
        self.menu.index = 0 if boards else self.menu.index

    def _open(self, board: Board) -> None:
        self.director.push(BoardPage(self._booth, board))


class BestsPage(Page):
    def __init__(self, booth: Booth, sent: Callable[[], None]) -> None:
        super().__init__(booth.director, "Send a best", "The run behind each of your records.", width=900)
        self._booth, self._sent, self._paths = booth, sent, booth.saves.ghost_files()

    def items(self) -> Sequence[Item]:
        bests = (Item(spoken(path.stem), partial(self._send, path)) for path in self._paths)
        return [*bests, self.back_item()]

    def _send(self, path: Path) -> None:
        self.director.pop()
        send_run(self._booth, partial(load_replay, path), self._sent)


class BoardPage(ErrandPage):
    """Given a run to send, it shows the board that the run goes on."""

    def __init__(
        self, booth: Booth, subject: Board | Callable[[], Replay], sent: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(booth.director, "Leaderboard", width=900)
        self._booth, self._lobby, self._subject, self._sent = booth, _home(booth), subject, sent
        self._entries: list[Entry] = []
        self._own: Entry | None = None
        self._news = ""
        self._ask()

    def items(self) -> Sequence[Item]:
        if isinstance(self._subject, Board):
            self.subtitle.write(_title_of(self._subject) + "  ·  Asking the lobby…" * self.is_waiting)
        else:
            self.subtitle.write("It was not kept." if self.problem else "The lobby is checking your run…")
        retry = [Item(TRY_AGAIN, self._ask_again, self.problem)] * bool(self.problem)
        return [*retry, *map(self._entry_item, self._entries), Item("Back", self.back, self._news)]

    def _entry_item(self, entry: Entry) -> Item:
        name = f"{entry.rank}.  {printable(entry.name, LONGEST_NAME)}"
        is_own = self._own is not None and entry.id == self._own.id
        about = f"{self._news}\nRace this ghost." if is_own else "Race this ghost."
        return Item(name + "  (you)" * is_own, partial(self._race, entry), about, printable(entry.text, 20))

    def _ask(self) -> None:
        subject, game, lobby, settings = self._subject, self._booth.game, self._lobby, self.app.settings
        if isinstance(subject, Board):
            self.send_for(partial(lobby.entries, subject), self._show)
            return
        if not settings.secret:
            settings.secret = secrets.token_hex(16)
            self.director.save_settings()
        sender = player_name(settings), key_for(settings.secret, lobby.url)
        self.send_for(lambda: lobby.send(run_of(game, subject(), *sender).to_bytes()), self._note_placing)

    def _ask_again(self) -> None:
        self._ask()
        self.refresh()

    def _note_placing(self, placing: Placing) -> None:
        self._subject, self._own = placing.board, placing.best
        self._news = "Your run is on the board." if placing.improved else "Your earlier run is still your best."
        if placing.best is None:
            self._news = f"Your run is true, but not among the best {MOST_ENTRIES}."
        self._sent()
        self._ask()

    def _show(self, entries: list[Entry]) -> None:
        self._entries = entries[:MOST_ENTRIES]
        own = self._own and self._own.id
        self.refresh()
        self.menu.index = next((row for row, entry in enumerate(self._entries) if entry.id == own), 0)

    def _race(self, entry: Entry) -> None:
        booth, game, lobby = self._booth, self._booth.game, self._lobby

        def request() -> Request:
            ghost = lobby.ghost(entry)
            theirs = game.adopt(ghost.setup)
            if theirs.game != game.name or theirs.level not in game.levels or theirs.mode not in game.ghost_modes:
                raise UserError("That ghost is from a level or a mode that you do not have.")
            options = theirs.options | game.personal_choices(booth.saves.progress.choices)
            seed = secrets.randbits(31)
            return Request(
                game.setup(theirs.level, theirs.mode, 1, seed, game.applying(theirs.mode, options)), ghost=ghost
            )

        booth.play(request)
