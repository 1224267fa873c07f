"""The layout that every menu screen shares."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from funfair.base.crash import note_action
from funfair.view import menu_sounds
from funfair.view.app import App
from funfair.view.ui import Item, Label, Menu, Panel, Table, theme
from funfair.view.ui.navigation import BINDINGS

if TYPE_CHECKING:
    from funfair.view.shell.director import Director

MARGIN, WIDTH, MENU_TOP = 100, 720, 290
_TOP, _BOTTOM, _WIDEST_BOARD = 520, -530, 1560
_RIM, _UNDER_MENU = 40, 110  # of a board. Under its menu go a description, and then the prompts
_ROWS, _GUARD_SECONDS = 9, 0.6
_WHEEL_PARTS = {"up down": "Turn", "left right": "Pedals"}
_SOUNDS = {"moved": menu_sounds.MOVE, "chose": menu_sounds.CONFIRM, "refused": menu_sounds.REFUSE}


def hints(app: App, *entries: tuple[str, str]) -> str:
    """A line of prompts for the device in use, from pairs of menu actions and what they do."""
    return "      ".join(f"[{_named(app, names)}]  {deed}" for names, deed in entries)


def _named(app: App, names: str) -> str:
    if app.controls.prompt_kind == "wheel" and names in _WHEEL_PARTS:
        return _WHEEL_PARTS[names]
    return " / ".join(app.prompt(BINDINGS, name) for name in names.split())


class Page:
    """A title and a menu on the left. `items` is asked again after every press, so it can simply say how things are."""

    can_go_back = True
    rows_in_vr = _ROWS  # with more, the board shrinks, so it is for a menu whose length does not change
    guarded = False  # it appears while the player may still be hammering a button, so it waits for them to stop

    def __init__(
        self, director: Director, title: str, subtitle: str = "", *, width: float = WIDTH, has_table: bool = False
    ) -> None:
        self.director, self.app, self.title = director, director.app, title
        canvas = self.app.canvas
        self.node = canvas.root.attach_new_node("page")
        self._guard = _GUARD_SECONDS * self.guarded
        self._board: Panel | None = None
        self._span = 1940 if has_table else width + 2 * MARGIN + 60
        self.table: Table | None = None
        self._has_table, self._is_illustrated = has_table, False
        if canvas.floating:
            self.left = self.node.attach_new_node("board")
            self._board = Panel(self.left, self._span / 2, 0, 1, 1, alpha=0.93, cut=50)
        else:
            self.left = canvas.anchor(self.node, -1, 0)
            Panel(self.left, width / 2 - 100, 0, width + 1300, 4000, alpha=0.86, cut=0, fade=1)
        Label(
            self.left,
            title,
            MARGIN,
            425,
            112,
            bold=True,
            room=1700 if has_table or not canvas.floating else width + 120,
        )
        Panel(self.left, MARGIN - 34, 425, 12, 84, theme.ACCENT, 1, cut=6)
        self.subtitle = Label(self.left, subtitle, MARGIN, 338, 34, theme.COOL, room=width + (60 if has_table else 140))
        self.menu = Menu(self.left, MARGIN, MENU_TOP, width, rows=self.rows_in_vr if canvas.floating else _ROWS)
        self.about = Label(self.left, "", MARGIN + 4, 0, 31, theme.TEXT, wrap=width)
        self._hints = Label(self.left, "", MARGIN, -495, 27, theme.QUIET)
        self._pointer, self._hinted_for = self.app.pointer, ""

    def items(self) -> Sequence[Item]:
        return [self.back_item()]

    def back_item(self) -> Item:
        return Item("Back", self.back)

    def pager_item(self) -> list[Item]:
        return self.table.pager("Showing") if self.table else []

    def recentre_item(self) -> list[Item]:
        about = f"Sit comfortably and look ahead. Holding [{self.app.prompt(BINDINGS, 'menu')}] does this too."
        return [Item("Recentre", self.director.recentre, about)] * (self.app.headset is not None)

    def back(self) -> None:
        self.director.pop()

    def close(self) -> None:
        self.node.remove_node()

    def make_room_under_table(self) -> None:
        self._is_illustrated = True
        self.refresh()

    def forget_hints(self) -> None:
        """Call it when the names of the menu's controls have changed."""
        self._hinted_for = ""

    def refresh(self) -> None:
        self.menu.show(self.items())
        self.about.write(self.menu.items[self.menu.index].about)
        self.about.node.set_z(MENU_TOP - self.menu.height - 48)
        if self._board:
            self._fit_board(self._board)

    def press(self, name: str) -> None:
        if self._guard > 0 and name in ("confirm", "click", "back", "menu"):
            self._guard = _GUARD_SECONDS
            return
        if name in ("back", "menu"):
            if self.can_go_back:
                self.app.mixer.play(menu_sounds.BACK)
                self.back()
            return
        note_action(f"{name} at '{self.menu.items[self.menu.index].label}'")
        self._respond(self.menu.press(name, self._pointed_at()))

    def update(self, dt: float) -> None:
        controls, self._guard = self.app.controls, self._guard - dt
        if self._pointer != self.app.pointer:
            # A pointer that is first noticed where it was parked has not moved.
            moved, self._pointer = self._pointer is not None or self.app.laser, self.app.pointer
            if moved:
                self._respond(self.menu.hover(self._pointed_at()))
        if self._hinted_for != controls.in_use:
            self._hinted_for = controls.in_use
            back = [("menu" if controls.in_use in ("keyboard", "vr") else "back", "Back")] * self.can_go_back
            choose = [("click", "Choose")] if controls.in_use == "vr" else [("up down", "Move"), ("confirm", "Choose")]
            has_values = any(item.change for item in self.menu.items)
            change = [("left right", "Change")] * (has_values and controls.prompt_kind == "wheel")
            self._hints.write(hints(self.app, *choose, *change, *back))

    def _fit_board(self, board: Panel) -> None:
        """In VR a page is a board of its own size, straight ahead. Its top stays put, so that rows do not move."""
        usual = MENU_TOP - self.menu.height - 2 * _UNDER_MENU
        bottom = usual - max(self.about.height - _UNDER_MENU, 0)
        if self._has_table:
            bottom = min(bottom, self.table.bottom - _RIM if self.table and not self._is_illustrated else _BOTTOM)
        board.resize(self._span, _TOP - bottom)
        board.node.set_z((_TOP + bottom) / 2)
        self._hints.node.set_z(bottom + 36)
        scale = min(_WIDEST_BOARD / self._span, (_TOP - _BOTTOM) / (_TOP - usual), 1)
        self.left.set_pos_hpr_scale((-scale * self._span / 2, 0, 40), (0, 0, 0), (scale,) * 3)

    def _pointed_at(self) -> tuple[float, float] | None:
        return self.app.canvas.locate(self.app.pointer, self.menu.node)

    def _respond(self, response: str) -> None:
        if response in _SOUNDS:
            self.app.mixer.play(_SOUNDS[response])
            if self in self.director.pages:
                self.refresh()


class Notice(Page):
    def __init__(self, director: Director, text: str) -> None:
        super().__init__(director, "Please note", width=1100)
        self._text = text

    def items(self) -> Sequence[Item]:
        return [Item("Carry on", self.back, self._text)]
