"""Where a host chooses what a room will play."""

from collections.abc import Callable, Sequence
from typing import Protocol

import msgspec

from funfair.game import Option
from funfair.sim.contract import Setup
from funfair.view.shell.booth import Booth
from funfair.view.shell.setup import SetupPage
from funfair.view.ui import Item, selector

_DOORS = {False: "With the code", True: "Anyone"}


class Done(Protocol):
    def __call__(self, setup: Callable[[], Setup], /, *, public: bool) -> None: ...


class RoomSettingsPage(SetupPage):
    """For a new room, or with `current` for one that is open."""

    def __init__(self, booth: Booth, done: Done, current: Setup | None = None) -> None:
        choices = dict(booth.saves.progress.choices)
        if current:
            choices = {"level": current.level, "mode": current.mode, "seats": current.seats, **current.options}
        super().__init__(booth, "Room settings" if current else "Host a room", choices)
        self._done, self._is_new, self._public = done, current is None, False
        self._current_level = current.level if current else None

    def items(self) -> Sequence[Item]:
        about = "Anyone who can reach this computer, or only those you give the code or the invite."
        door = selector("Who can join", list(_DOORS), self._public, self._set_door, about, _DOORS.__getitem__)
        confirm = Item("Open the room" if self._is_new else "Apply", self._confirm)
        return [confirm, *[door] * self._is_new, *self._choice_items(), self.back_item()]

    @property
    def _levels(self) -> list[str]:
        """The room's own need not be on this computer."""
        return [*dict.fromkeys([*super()._levels, *filter(None, [self._current_level])])]

    @property
    def _usual_seats(self) -> int:
        return max(mode.seats for mode in self._game.modes) if self._mode.seats == 1 else self._mode.seats

    def _offers(self, option: Option) -> bool:
        return not option.personal and super()._offers(option)

    def _set_door(self, public: bool) -> None:
        self._public = public

    def _confirm(self) -> None:
        level, choices = self._level, (self._mode.name, self._seats, 0, self._options)

        def setup() -> Setup:
            if level == self._current_level:  # with no source, the server keeps its own
                return msgspec.structs.replace(self._game.setup(None, *choices), source="")
            return self._game.setup(level, *choices)

        self.director.pop()
        self._done(setup, public=self._public)
