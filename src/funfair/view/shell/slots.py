"""Saving and loading a story, for a game that has a `bookmarker` and an option called "start"."""

import secrets
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from funfair.game import Option
from funfair.game.match import Request
from funfair.sim.contract import Setup
from funfair.sim.progress import AUTOSAVE, DISPLACED, SLOTS, START, Bookmark
from funfair.sim.session import Session
from funfair.view.shell.booth import Booth
from funfair.view.shell.match_pages import ConfirmPage
from funfair.view.shell.page import Page
from funfair.view.ui import Item


def story_items(booth: Booth) -> list[Item]:
    """For the title screen."""
    if not booth.game.bookmarker:
        return []
    chosen, push = booth.saves.progress.choices.get("level"), booth.director.push
    level = str(chosen) if chosen in booth.game.level_files() else booth.game.levels[0]
    held = [mark for mark in booth.saves.progress.bookmarks if mark.level == level and mark.slot in SLOTS]
    afresh = partial(_begin, booth, level, beginning(booth))
    if not held:
        return [Item("New game", afresh, "Begin the story.")]
    latest = max(held, key=lambda mark: mark.saved_at)
    warning = "Your story so far stays under Load, as the older autosave."
    return [
        Item("Continue", partial(_begin, booth, level, latest.slot), _described(latest)),
        Item("New game", lambda: push(ConfirmPage(booth.director, "New game?", warning, afresh)), warning),
        Item("Load", lambda: push(SlotsPage(booth, "Load", level, partial(_begin, booth, level))), "Choose a save."),
    ]


def beginning(booth: Booth) -> str:
    return next(str(choice) for choice in _start_option(booth).choices if choice not in SLOTS)


class SlotsPage(Page):
    def __init__(self, booth: Booth, title: str, level: str, choose: Callable[[str], None], *, saving: bool = False):
        super().__init__(booth.director, title, width=900)
        self._booth, self._level, self._choose, self._saving = booth, level, choose, saving

    def items(self) -> Sequence[Item]:
        has_older = self._booth.saves.progress.bookmark_in(self._level, DISPLACED)
        left_out = (AUTOSAVE, DISPLACED) if self._saving else () if has_older else (DISPLACED,)
        return [*(self._item(slot) for slot in SLOTS if slot not in left_out), self.back_item()]

    def _item(self, slot: str) -> Item:
        held, choose = self._booth.saves.progress.bookmark_in(self._level, slot), partial(self._choose, slot)
        if held is None:
            return Item(f"{slot.capitalize()}  ·  Empty", choose if self._saving else None)

        def confirmed() -> None:
            self.director.pop()
            choose()

        def ask() -> None:
            self.director.push(ConfirmPage(self.director, "Save over it?", held.title, confirmed))

        return Item(f"{slot.capitalize()}  ·  {held.title}", ask if self._saving else choose, _described(held))


class Scribe:
    """Keeps the saves of one sitting. It does nothing for a bot, a tutorial or a mode with no story."""

    def __init__(self, booth: Booth, request: Request, session: Session[Any, Any]) -> None:
        self._booth, self._setup, self._session = booth, request.setup, session
        self.is_keeping = bool(booth.game.bookmarker) and request.counts
        self.is_keeping = self.is_keeping and _start_option(booth).applies_to(request.setup.mode)
        self._last_saved = ""

    def save(self, slot: str = AUTOSAVE) -> bool:
        """Returns whether it was a moment that can be saved."""
        bookmark = self._bookmark()
        if bookmark:
            self._booth.saves.keep_bookmark(self._setup, slot, bookmark)
            self._last_saved = slot
        return bookmark is not None

    def restarted(self, *, finished: bool) -> Setup:
        """The setup to play again with: from the last save, or from the beginning of a finished story.

        Leaving will no longer write the autosave, which may be what is about to be loaded.
        """
        was_keeping, self.is_keeping = self.is_keeping, False
        if not was_keeping or not (finished or self._last_saved):
            return self._setup
        start = beginning(self._booth) if finished else self._last_saved
        return replace(self._setup, options={**self._setup.options, START: start})

    def menu_items(self) -> list[Item]:
        if not self.is_keeping:
            return []
        booth, level, push = self._booth, self._setup.level, self._booth.director.push
        save = Item("Save", lambda: push(SlotsPage(booth, "Save", level, self._save_by_hand, saving=True)))
        return [
            save if self._bookmark() else Item("Save", None, "Not just now. Play on for a moment."),
            Item("Load", lambda: push(SlotsPage(booth, "Load", level, self._load)), "What is not saved will be lost."),
        ]

    def _bookmark(self) -> Bookmark | None:
        return self._booth.game.bookmark(self._session.rules, self._session.state) if self.is_keeping else None

    def _save_by_hand(self, slot: str) -> None:
        if self.save(slot):
            self._booth.director.pages[-1].subtitle.write(f"Saved in {slot}.")
            self._booth.director.pages[-1].refresh()

    def _load(self, slot: str) -> None:
        self.is_keeping = False
        self._booth.play(lambda: Request(replace(self._setup, options={**self._setup.options, START: slot})))


def _start_option(booth: Booth) -> Option:
    return next(option for option in booth.game.options if option.name == START)


def _begin(booth: Booth, level: str, start: str) -> None:
    game, choices = booth.game, booth.saves.progress.choices
    mode = next(mode.name for mode in game.modes if _start_option(booth).applies_to(mode.name))
    options = {
        option.name: choices[option.name]
        for option in game.options
        if option.applies_to(mode) and choices.get(option.name) in option.choices
    }
    booth.play(lambda: Request(game.setup(level, mode, None, secrets.randbits(31), options | {START: start})))


def _described(bookmark: Bookmark) -> str:
    try:
        when = time.strftime("Saved on %d %b %Y at %H:%M.", time.localtime(bookmark.saved_at))
        return f"{bookmark.title}. {bookmark.seconds // 60:.0f} min played. {when}"
    except (OverflowError, OSError, ValueError):  # the file's time is not one that a calendar holds
        return bookmark.title
